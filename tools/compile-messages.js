// Compiles the ICU messages of languages/*.json into typed functions in src/messages, so that nothing
// is parsed at run time. English gives a module for each section, and the type of every message. Each
// other language gives one module. A translation that lacks a key or a value stops the build.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from '@messageformat/parser';

const [from = 'languages', to = 'src/messages'] = process.argv.slice(2);

/** What `{name, FORMAT, style}` takes, and the code that words it. */
const FORMATS = {
  number: ['number | bigint', (value) => `intl.number(LOCALE, ${value})`],
  list: [
    'readonly string[]',
    (value, style) => `intl.list(LOCALE, ${value}, '${style || 'and'}', ANDS)`,
  ],
  phrase: ['intl.Phrase', (value, style) => `${value}('${style}')`],
  opening: ['intl.Phrase', (value, style) => `intl.opening(${value}('${style}'))`],
};

/** The code of a message. Notes the type of each value in `types`, and those shown in `shown`. */
function compile(tokens, uses, counted) {
  const parts = tokens.map((token) => {
    if (token.type === 'content') return JSON.stringify(token.value);
    const name = token.type === 'octothorpe' ? counted : token.arg;
    const value = `v.${name}`;
    if (token.cases) return compileChoice(token, uses, counted);
    uses.shown.add(name);
    if (token.type === 'argument') {
      uses.types[name] ??= 'string | number';
      return `\`\${${value}}\``;
    }
    const format = FORMATS[token.key ?? 'number'];
    if (!format) throw new Error(`there is no format "${token.key}"`);
    uses.types[name] = format[0];
    return format[1](value, token.param?.[0].value.trim() ?? '');
  });
  return parts.join(' + ') || "''";
}

function compileChoice({ type, arg, cases, pluralOffset }, uses, counted) {
  if (type === 'selectordinal' || pluralOffset) throw new Error(`{${arg}} must be a plain plural`);
  const isPlural = type === 'plural';
  uses.types[arg] = isPlural ? 'number | bigint' : 'string';
  const branch = ({ tokens }) => compile(tokens, uses, isPlural ? arg : counted);
  const test = (key) => {
    if (!isPlural) return `v.${arg} === '${key}'`;
    if (key.startsWith('=')) return `Number(v.${arg}) === ${key.slice(1)}`;
    return `intl.plural(LOCALE, v.${arg}) === '${key}'`;
  };
  const other = cases.find(({ key }) => key === 'other');
  if (!other) throw new Error(`{${arg}} has no "other" case`);
  const tests = cases
    .filter((each) => each !== other)
    .map((c) => `${test(c.key)} ? ${branch(c)} : `);
  return `(${tests.join('')}${branch(other)})`;
}

function analyse(message) {
  const uses = { types: {}, shown: new Set() };
  return { code: compile(parse(message), uses), ...uses };
}

const faults = [];

/** A group of messages as an object of functions, held to the same group in English. */
function compileGroup(group, english, path) {
  if (typeof group !== typeof english) {
    faults.push(`${path}: ${group === undefined ? 'is missing' : 'is not like the English entry'}`);
    return '';
  }
  if (typeof group !== 'string') {
    const keys = [...new Set([...Object.keys(english), ...Object.keys(group)])];
    const entry = (key) => `'${key}': ${compileGroup(group[key], english[key], `${path}.${key}`)}`;
    return `{\n${keys.map(entry).join(',\n')}\n}`;
  }
  try {
    const [own, model] = [analyse(group), analyse(english)];
    for (const name of model.shown)
      if (!own.shown.has(name)) throw new Error(`{${name}} is missing`);
    for (const [name, type] of Object.entries(own.types)) {
      if (!model.types[name]) throw new Error(`there is no {${name}}`);
      // The type checker would let a phrase or a list be printed as it stands.
      const needsFormat = [FORMATS.phrase[0], FORMATS.list[0]].includes(model.types[name]);
      if (needsFormat && type !== model.types[name]) throw new Error(`{${name}} lacks its format`);
    }
    const fields = Object.entries(model.types).map(([name, type]) => `${name}: ${type}`);
    const parameter = `${own.code.includes('v.') ? '' : '_'}v: { ${fields.join('; ')} }`;
    return `(${fields.length > 0 ? parameter : ''}): string => ${own.code}`;
  } catch (error) {
    faults.push(`${path}: ${error.message}`);
    return '';
  }
}

/** What `intl.list` puts between items. Asking for it at run time would cost a command 15 ms. */
function andsOf(locale) {
  const between = (length) =>
    new Intl.ListFormat(locale).format(Array(length).fill('0')).split('0');
  return [between(2)[1], ...between(3).slice(1, 3)];
}

function moduleOf(locale, body) {
  const intl = `import * as intl from '../core/intl.js';\n`;
  const head = [
    body.includes('intl.') ? intl : '',
    body.includes('LOCALE') ? `const LOCALE = '${locale}';\n` : '',
    body.includes('ANDS') ? `const ANDS = ${JSON.stringify(andsOf(locale))};\n` : '',
  ].join('');
  return `// Compiled from languages/. Do not edit.\n${head}${body}\n`;
}

function readCatalogue(file) {
  const tag = basename(file, '.json');
  try {
    if (!/^[a-z]{2,3}$/.test(tag)) throw new Error('name it after a language alone, as in pt.json');
    return [tag, JSON.parse(readFileSync(join(from, file), 'utf8'))];
  } catch (error) {
    console.error(`${file}: ${error.message}`);
    process.exit(1);
  }
}

const files = readdirSync(from).filter((file) => file.endsWith('.json'));
const catalogues = Object.fromEntries(files.map(readCatalogue));
const { en: english, ...others } = catalogues;
const modules = {};
for (const [section, group] of Object.entries(english)) {
  modules[section] = moduleOf(
    english.language.locale,
    `import { followLanguage } from '../core/catalogue.js';
const english = ${compileGroup(group, group, `en: ${section}`)};
export let t = english;
followLanguage((catalogue) => { t = (catalogue?.['${section}'] as typeof english) ?? english; });`,
  );
}
for (const [tag, catalogue] of Object.entries(others)) {
  // Each section is also exported alone, so that the embed's catalogue can leave most of them out.
  const sections = [...new Set([...Object.keys(english), ...Object.keys(catalogue)])];
  const parts = sections.map((name, at) => {
    const group = compileGroup(catalogue[name], english[name], `${tag}.${name}`);
    return `const s${at}: unknown = ${group};\nexport { s${at} as '${name}' };\n`;
  });
  const entries = sections.map((name, at) => `'${name}': s${at}`);
  const body = `${parts.join('')}export const catalogue: Record<string, unknown> = { ${entries} };`;
  modules[`catalogue-${tag}`] = moduleOf(catalogue.language.locale, body);
}
const names = Object.entries({ en: english, ...others }).map(([tag, { language }]) => [
  tag,
  language.name,
]);
const loaders = Object.keys(others).map((tag) => `'${tag}': () => import('./catalogue-${tag}.js')`);
// Apart from the names, so that a bundle which loads no language holds none.
modules.loaders = moduleOf('', `export const LOADERS = {\n${loaders.join(',\n')}\n};`);
modules.languages = moduleOf(
  '',
  `export const LANGUAGES = ${JSON.stringify(Object.fromEntries(names))};`,
);

if (faults.length > 0) {
  console.error(faults.join('\n'));
  process.exit(1);
}
rmSync(to, { recursive: true, force: true });
mkdirSync(to);
for (const [name, code] of Object.entries(modules)) writeFileSync(join(to, `${name}.ts`), code);
