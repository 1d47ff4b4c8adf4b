import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { book, drawPdf, drawPng, drawSvg, toPdf, toSvg } from '../../src/node/print.js';
import { writeRecipe } from '../../src/print/internal.js';
import { fontPath, GRID, orientations } from './fixtures.js';
import { readPdf } from './read-pdf.js';

const chapter = { title: 'One', size: 5, grade: 'easy', count: 6 };
const recipeOf = (rest) => ({
  version: 1,
  title: 'Spring',
  howToSolve: false,
  chapters: [chapter],
  ...rest,
});
const gridsOf = async (rest, options) =>
  (await book(recipeOf(rest), options)).puzzles.map(({ grid }) => grid);
const shared = (one, other) =>
  one.filter((grid) => other.map(String).includes(String(grid))).length;

test.each([
  [{ subtitle: 'One' }, { subtitle: 'Two' }, 0],
  [{ seed: 's', volume: 1 }, { seed: 's', volume: 2 }, 0],
  [{ seed: 's' }, { seed: 's', volume: 1 }, 0],
  [{ seed: 's', subtitle: 'One' }, { seed: 's', subtitle: 'Two' }, 6],
  [{}, { seed: 'Spring' }, 6],
])('%j and %j share %i puzzles', async (one, other, count) => {
  expect(shared(await gridsOf(one), await gridsOf(other))).toBe(count);
});

describe('avoid', async () => {
  const first = await book(recipeOf());
  const grids = first.puzzles.map(({ grid }) => grid);
  const avoiding = (text, rest, onWarning) =>
    gridsOf({ avoid: ['old'], ...rest }, { readFile: () => text, onWarning });
  const asLines = (some) => some.map((grid) => JSON.stringify({ grid })).join('\n');

  test('takes a saved recipe, or puzzles that are turned, mirrored and renamed', async () => {
    const disguised = grids.map((grid, i) =>
      orientations(grid)[i + 1].map((row) => row.map((n) => 'abcde'[n - 1])),
    );
    for (const text of [writeRecipe(first.recipe), asLines(disguised)])
      expect(shared(await avoiding(text), grids)).toBe(0);
  });

  test('knows a puzzle with its lone symbols blanked', async () => {
    const blanked = await gridsOf({ chapters: [{ ...chapter, blanks: true }] });
    expect(shared(await avoiding(asLines(blanked)), grids)).toBe(0);
  });

  test('gets past a long book of the same seed', async () => {
    const long = await gridsOf({ answers: false, chapters: [{ ...chapter, count: 320 }] });
    expect(shared(await avoiding(asLines(long)), long)).toBe(0);
  });

  test('replaces a listed puzzle, says so, and is not saved', async () => {
    const warnings = [];
    const made = await book(
      { ...first.recipe, avoid: ['old'] },
      { readFile: () => asLines([grids[2]]), onWarning: (text) => warnings.push(text) },
    );
    expect(made.puzzles.map(({ grid }) => shared([grid], grids))).toEqual([1, 1, 0, 1, 1, 1]);
    expect(warnings[0]).toMatch(/"One", puzzle 3: .* \(old\)/);
    expect(made.recipe).not.toHaveProperty('avoid');
  });

  test.each([
    [/^avoid\[0\]: old: This recipe does not hold its puzzles/, JSON.stringify(recipeOf())],
    [/^avoid\[0\]: old, line 2/, `${asLines([GRID])}\n{"grid": [[1, 2], [1]]}`],
    [/^avoid\[0\]: old/, writeRecipe(first.recipe).slice(0, 400)],
    [/^avoid\[0\]: old/, ''],
  ])('refuses a file that it cannot be sure of: %s', async (message, text) => {
    await expect(avoiding(text)).rejects.toThrow(message);
  });
});

describe('a cover', () => {
  const coverOf = async (rest) => {
    const made = await book(recipeOf(rest), { cover: true });
    const { pages } = readPdf(made.cover);
    expect(pages).toHaveLength(1);
    return { ...pages[0], count: made.pages, made };
  };

  test.each([
    ['white', 0.002252, '6x9', 6, 9],
    ['cream', 0.0025, '4x6', 4, 6],
    ['white', 0.002252, '8.25x6', 8.25, 6],
  ])(
    'on %s at %f inches a page fits %s, and leaves the barcode clear',
    async (stock, thickness, paper, across, down) => {
      const long = 'Some words for the reader. '.repeat(7).trim();
      const { width, height, count, words, texts } = await coverOf({
        stock,
        paper,
        title: long,
        subtitle: long,
        author: long,
        volume: 3,
        backCover: long,
      });
      expect(width).toBeCloseTo(72 * (2 * across + 0.25 + count * thickness), 2);
      expect(height).toBe(72 * (down + 0.25));
      expect(words).toContain('Volume 3');
      const isAtBarcode = ({ x, y }) =>
        y > height - 72 * 1.575 && x > 72 * (across - 2.125) && x < width / 2;
      expect(texts.filter(isAtBarcode)).toEqual([]);
      expect(
        texts.filter(({ x, y, size }) => Math.min(x, y - size * 0.8, height - y) < 27 || size < 7),
      ).toEqual([]);
    },
  );

  test('has text on its spine only when that is thick enough', async () => {
    const titles = [];
    for (const count of [50, 110]) {
      const { words } = await coverOf({
        perPage: 1,
        answers: false,
        chapters: [{ ...chapter, count }],
      });
      titles.push(words.filter((word) => word === 'Spring').length);
    }
    expect(titles[1] - titles[0]).toBe(1);
  });

  test('comes again from the saved puzzles', async () => {
    const { made } = await coverOf({ volume: 2 });
    expect(Buffer.compare((await book(made.recipe, { cover: true })).cover, made.cover)).toBe(0);
  });

  test('refuses a text that it cannot hold, but any book without one has a cover', async () => {
    await expect(coverOf({ backCover: 'word '.repeat(3000) })).rejects.toThrow(
      /^backCover: .* does not fit/,
    );
    const { words } = await coverOf({
      paper: '3x3',
      chapters: [{ title: 'x', puzzles: [{ grid: [[1, 1, 1]] }] }],
    });
    expect(words).toContain('Spring');
  });
});

test.each([
  ['שלום עולם 12', '12 םלוע םולש'],
  ['Book (ספר 12) two', 'Book (12 רפס) two'],
  ['ספר (Hitori) חדש!', '!שדח (Hitori) רפס'],
  ['ספר ١٢', '١٢ רפס'],
])('the title %s is printed from left to right as %s', async (title, expected) => {
  const [{ texts }] = readPdf((await book(recipeOf({ title }))).pdf).pages;
  const line = texts.filter(({ y }) => Math.abs(y - texts[0].y) < 1).toSorted((a, b) => a.x - b.x);
  expect(line.map(({ text }) => text).join('')).toBe(expected);
});

test('a space stays after Persian digits in a left-to-right line', async () => {
  const [{ words }] = readPdf(await toPdf(GRID, { title: 'Book ۱۲ more' })).pages;
  expect(words).toContain('Book ۱۲ more');
});

test('a space that takes its font from the mark on it does not pass for another space', async () => {
  const font = readFileSync(fontPath('DejaVuMathTeXGyre'));
  const titles = ['x ᴀ y', 'a \u0489b'];
  const puzzles = titles.map((title) => ({ grid: GRID, title }));
  const [{ words }] = readPdf(await toPdf(puzzles, { font })).pages;
  expect(words.join('')).toContain('a \u0489b');
});

test('Arabic letters join beside Hebrew too', () => {
  const glyphs = (title) => toSvg(GRID, { title }).match(/(?<=<path id=")g\d+/g);
  expect(glyphs('ספר بالعالم')).toEqual(expect.arrayContaining(glyphs('بالعالم')));
});

test.each([
  [book, recipeOf(), 'covers', 'cover'],
  [toPdf, GRID, 'answer', 'answers'],
  [toSvg, GRID, 'perpage', 'perPage'],
  [drawSvg, GRID, 'cells', 'cell'],
  [drawPng, GRID, 'dip', 'dpi'],
  [drawPdf, GRID, 'solutions', 'solution'],
])('export %# refuses an unknown option', async (make, given, name, nearest) => {
  await expect(async () => make(given, { [name]: true })).rejects.toThrow(
    `no option "${name}". The nearest is "${nearest}"`,
  );
});
