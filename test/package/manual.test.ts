// The manual is run. In a console block, the lines under each `$` are its output, and a line of
// `...` stands for any lines. A js block is a module, and what a `console.log` prints stands in the
// comment on its line or under it. Other blocks are not run. Commands must suit cmd.exe too.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hanori, ROOT } from '../support/cli.js';
import { readersFolder } from '../support/shell.js';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
].filter((page) => page.endsWith('.md'));

const trimmed = (text) => text.replace(/[ \t]+$/gm, '').trimEnd();

function patternOf(output) {
  const escaped = (line) => `${line.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}\\n`;
  const lines = trimmed(output)
    .split('\n')
    .map((line) => (line === '...' ? '(?:.*\\n)*' : escaped(line)));
  return new RegExp(`^${lines.join('')}$`);
}

/** Whether cmd.exe has the programs of a line, and splits it into the same words as bash. */
function suitsCmd(line) {
  const stages = line.replace(/"[^"$%`]*"/g, 'word').split(' | ');
  return stages.every((stage) => /^(?:hanori|node|echo)\b[^'"`$%#;&|\\]*$/.test(stage));
}

function printedBy(source) {
  const calls = source.match(/console\.log\(.*\n(?: *\/\/ .*\n)*/g) ?? [];
  return calls.flatMap((call) => call.match(/(?<=(?:^|; | {2})\/\/ ).*/gm) ?? []).join('\n');
}

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(path) {
  const prose = readFileSync(path, 'utf8').replace(/^```.*?^```$/gms, '');
  return [...prose.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, '')
      .replaceAll(' ', '-'),
  );
}

describe.each(PAGES)('%s', (page) => {
  const text = readFileSync(join(ROOT, page), 'utf8');
  const blocks = [...text.matchAll(/^```(console|js)\n(.*?)^```$/gms)];

  test.runIf(blocks.length > 0)('has examples that run as shown', () => {
    const { shell, module } = readersFolder();
    for (const [, language, body] of blocks) {
      if (language === 'js') {
        const { status, stdout, stderr } = module(body);
        expect.soft([status, stderr], body).toEqual([0, '']);
        expect.soft(`${trimmed(stdout)}\n`, body).toMatch(patternOf(printedBy(body)));
        continue;
      }
      for (const entry of body.split(/^\$ /m).slice(1)) {
        const [, line, output] = /^(.*)\n([\s\S]*)/.exec(entry);
        expect.soft(line).toSatisfy(suitsCmd);
        expect.soft(`${trimmed(shell(line).stdout)}\n`, line).toMatch(patternOf(output));
      }
    }
  });

  test('links only to files and headings that exist', () => {
    const targets = [...text.matchAll(/\]\((?!https?:)([^)\s]+)/g)].map(([, target]) => target);
    const broken = targets.filter((target) => {
      const [file, anchor] = target.split('#');
      const path = file ? join(ROOT, dirname(page), file) : join(ROOT, page);
      return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
    });
    expect(broken).toEqual([]);
  });
});

function helpPages(words = []) {
  const { stdout } = hanori([...words, '--help']);
  const listed = /^Commands:\n(.*?)\n\n/ms.exec(stdout)?.[1] ?? '';
  const names = [...listed.matchAll(/^ {2}(?!help )(\w+)/gm)].map(([, name]) => name);
  return [
    [['hanori', ...words].join(' '), stdout],
    ...names.flatMap((name) => helpPages([...words, name])),
  ];
}

test.each(helpPages())('%s --help has examples that run', (_, help) => {
  const { shell } = readersFolder();
  const examples = [...help.matchAll(/^ {2}\$ (.*)/gm)].map(([, line]) => line);
  expect(examples).not.toEqual([]);
  for (const line of examples) {
    expect(line).toSatisfy(suitsCmd);
    const { status, stdout } = shell(line);
    expect([0, 1], `${line}\n${stdout}`).toContain(status);
  }
});

test('the command gives its version, and suggests what a slip meant', () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(hanori('--version').stdout).toBe(`${version}\n`);
  const { status, stderr } = hanori('hitori slove');
  expect([status, stderr]).toEqual([2, expect.stringContaining('Did you mean solve?')]);
});
