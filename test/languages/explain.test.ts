import { expect, test } from 'vitest';
import { inLanguage, speak } from '../../src/core/language.js';
import { check, explain, fromGrid, generate, hint, loadLanguage } from '../../src/hitori/index.js';
import { lessonOf, TECHNIQUES } from '../../src/hitori/internal.js';
import { t as language } from '../../src/messages/language.js';
import { file, hanori } from '../support/cli.js';

const OTHERS = ['de', 'es', 'ja'];
const ENGLISH = /\b(?:the|would|shaded|kept|row|column|cells?|and|with|undefined)\b|[{}]/i;
const PUZZLE = fromGrid([
  [1, 1],
  [1, 2],
]);

/** A result without its sentences, and those. */
function parted(result) {
  const said = [];
  const isText = (key) => ['text', 'look', 'idea'].includes(key);
  const rest = JSON.stringify(result, (key, value) => (isText(key) ? said.push(value) : value));
  return { rest, said };
}

test('a language must be loaded, and known', async () => {
  expect(() => explain(PUZZLE, { lang: 'es' })).toThrow("await loadLanguage('es')");
  await expect(loadLanguage('tlh')).rejects.toThrow('must be en, de, es or ja, not "tlh"');
  expect(await loadLanguage('DE-at')).toBe('de');
});

test.each(OTHERS)('%s changes the words of an explanation, and nothing else', async (lang) => {
  await loadLanguage(lang);
  for (let index = 0; index < 12; index++) {
    const { grid } = generate({ rows: 8, grade: index % 2 ? 'hard' : 'expert', seed: 1, index });
    const puzzle = fromGrid(index % 3 ? grid : grid.map((row) => row.map((each) => `x${each}`)));
    const { rest, said } = parted(explain(puzzle, { lang }));
    expect(rest).toBe(parted(explain(puzzle)).rest);
    expect(said.filter((sentence) => ENGLISH.test(sentence))).toEqual([]);
  }
});

test.each(OTHERS)("%s names the same cells as English in each technique's step", async (lang) => {
  const numbersIn = (text) => [...new Set(text.match(/\d+/g))];
  const english = TECHNIQUES.map(({ name }) => lessonOf(name).step.text);
  await speak(lang);
  const translated = TECHNIQUES.map(({ name }) => lessonOf(name).step.text);
  await speak('en');
  for (const [place, text] of translated.entries()) {
    expect(text).not.toMatch(ENGLISH);
    expect(numbersIn(text), text).toEqual(expect.arrayContaining(numbersIn(english[place])));
  }
});

test('the option holds for one call only, also one that throws', async () => {
  const lang = await loadLanguage('de');
  expect(check(PUZZLE, ['..', '#.'], { lang }).faults[0].text).toBe(
    'Die 1er in Zeile 1, Spalte 1 und 2 bleiben beide weiß.',
  );
  expect(() => hint(PUZZLE, ['?'], { lang })).toThrow();
  expect(check(PUZZLE, ['..', '#.']).faults[0].text).toMatch(/^The 1s/);
});

test.each(['en-GB', ...OTHERS])('lists in %s are those of Intl', (locale) => {
  for (const items of [['1', '20'], ['(1,2)', '(3,4)', '(5,6)'], ['a', 'b', 'Isabel'], ['7'], []]) {
    expect(inLanguage(locale, () => language.and({ items }))).toBe(
      new Intl.ListFormat(locale).format(items),
    );
  }
});

test('the command follows --lang, in workers too, and never the system', () => {
  const path = file('1 1\n1 2\n');
  const env = { LANG: 'de_DE.UTF-8', LC_ALL: 'de_DE.UTF-8' };
  expect(hanori(`hitori explain ${path}`, { env }).stdout).toContain('Every step was forced');
  const { stdout } = hanori(`hitori explain ${path} --lang de-AT`);
  expect(stdout).toContain('Jeder Schritt war zwingend');
  expect(hanori(`hitori explain ${path} --lang de --jobs 2`).stdout).toBe(stdout);
  expect(hanori(`hitori hint ${path} --lang tlh`)).toMatchObject({ status: 2, stdout: '' });
});
