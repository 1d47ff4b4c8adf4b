import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { book, loadLanguage, toPdf, toSvg } from '../../src/node/print.js';
import { openFont, Typesetter } from '../../src/print/typesetter.js';
import { fontPath, GRID } from './fixtures.js';
import { readPdf } from './read-pdf.js';

const ENGLISH =
  /\b(the|and|to|of|shaded|kept|row|column|cells?|puzzles?|answers?|hints?|easy|hard|volume|page|undefined)\b|[{}]/i;
const recipeIn = (language, rest) => ({
  version: 1,
  title: 'Hitori',
  language,
  volume: 2,
  hints: true,
  chapters: [
    { title: 'I', size: 5, grade: 'easy', count: 3 },
    { title: 'II', size: 6, grade: 'expert', count: 1 },
  ],
  ...rest,
});
const wordsOf = (...files) =>
  files.flatMap((pdf) => readPdf(pdf).pages.flatMap(({ words }) => words));

describe('books made at once', async () => {
  const tags = ['de-AT', undefined, 'es'];
  const books = await Promise.all(tags.map((tag) => book(recipeIn(tag), { cover: true })));
  const [german, english, spanish] = books;

  test('are those that are made alone', async () => {
    for (const [i, tag] of tags.entries())
      expect(Buffer.compare((await book(recipeIn(tag))).pdf, books[i].pdf)).toBe(0);
  });

  test('have the same puzzles', () => {
    expect([german.puzzles, spanish.puzzles]).toEqual([english.puzzles, english.puzzles]);
  });

  test('have no English left, and declare their language', () => {
    for (const { pdf, cover } of [german, spanish])
      expect(wordsOf(pdf, cover).filter((line) => ENGLISH.test(line))).toEqual([]);
    const declared = (pdf) => /\/Lang \((\w+)\)/.exec(readPdf(pdf).file)[1];
    expect(books.map(({ pdf, cover }) => declared(pdf) + declared(cover))).toEqual([
      'dede',
      'enen',
      'eses',
    ]);
  });
});

test("the option gives way to the recipe's language, and is saved with the puzzles", async () => {
  const short = { howToSolve: false, chapters: [{ title: 'I', puzzles: [{ grid: GRID }] }] };
  const warnings = [];
  const options = { lang: 'de', onWarning: (text) => warnings.push(text) };
  expect((await book(recipeIn(undefined, short), options)).recipe.language).toBe('de');
  expect(wordsOf((await book(recipeIn('es', short), options)).pdf)).toContain('Índice');
  expect(warnings[0]).toMatch(/^The book has \d+ pages/);
  await expect(book(recipeIn('tlh'))).rejects.toThrow(/^language: .* en, de, es or ja/);
});

test('sheets translate our grades, and keep a setter’s own', async () => {
  const records = ['Easy', 'knifflig'].map((grade) => ({ grid: GRID, grade }));
  const words = wordsOf(await toPdf(records, { lang: 'de', answers: true, frontMatter: true }));
  expect(words).toEqual(expect.arrayContaining(['Leicht: Rätsel 1', 'Leicht', 'knifflig']));
  expect(words.filter((line) => ENGLISH.test(line))).toEqual([]);
  await loadLanguage('es');
  expect(toSvg(GRID, { lang: 'es' })).toMatch(/xml:lang="es".*>Puzle 1</s);
});

test('Japanese asks for a font, and names a free one', async () => {
  await expect(book(recipeIn('ja'))).rejects.toThrow(
    /Japanese .* IPAexGothic.* \{ font: "FILE" \}/,
  );
});

describe('line breaks', () => {
  const font = openFont(readFileSync(fontPath('DejaVuSans')));
  // Every character is as wide as the type is high.
  const type = Object.assign(new Typesetter([font]), { width: (text) => text.length });

  test.each([
    ['黒マスです。「白マス」です。', 5, ['黒マスで', 'す。「白マ', 'ス」です。']],
    ['まず(2,3)をチェック', 6, ['まず', '(2,3)を', 'チェック']],
    ['まずは1行3列の数字', 6, ['まずは', '1行3列の数', '字']],
    ['まず12行目を見る', 5, ['まず', '12行目を', '見る']],
    ['答えは12ページ', 5, ['答えは', '12ページ']],
    ['ein Hitori-Rätsel', 12, ['ein Hitori-', 'Rätsel']],
    ['Rätsel\u00adbuch', 8, ['Rätsel-', 'buch']],
    ['ein Rätselbuch', 6, ['ein', 'Rätsel', 'buch']],
  ])('%s', (text, room, lines) => {
    expect(type.wrap(text, 1, room)).toEqual(lines);
  });

  test('a long word shrinks a title, and stays whole', async () => {
    const title = 'Sonntagnachmittagsrätselvergnügen';
    const chapters = [{ title, puzzles: [{ grid: GRID }] }];
    const { pdf, cover } = await book(
      recipeIn('de', { title, chapters, paper: '5x8', howToSolve: false }),
      { cover: true },
    );
    const starts = wordsOf(pdf, cover).filter((line) => line.startsWith('Sonntag'));
    expect(new Set(starts)).toEqual(new Set([title]));
  });
});
