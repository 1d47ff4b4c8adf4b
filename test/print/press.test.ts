import { describe, expect, test } from 'vitest';
import { opening } from '../../src/core/intl.js';
import { TECHNIQUES } from '../../src/hitori/internal.js';
import { paperSize, pressWarnings } from '../../src/print/paper.js';
import { easy, made, pagesWith, recipeOf } from './books.js';
import { readPdf } from './read-pdf.js';

describe('print on demand', () => {
  test.each([
    ['4x6', false, 7],
    ['6x9', false, 7],
    ['4x6', true, 16],
    ['5x8', true, 16],
    ['6x9', true, 16],
    ['8.5x11', true, 16],
  ])(
    'on %s, large print %s, type has %i points and all stays inside the margins',
    async (paper, largePrint, least) => {
      const text = 'Some words for the reader, at some length. '.repeat(4).trim();
      const chapters = [
        { ...easy(5, 13), title: text, introduction: text },
        { ...easy(paper === '4x6' && largePrint ? 7 : 10, 5), grade: 'expert' },
      ];
      const rest = {
        paper,
        largePrint,
        hints: true,
        volume: 2,
        title: text,
        subtitle: text,
        author: text,
        copyright: text,
        introduction: text.repeat(20),
      };
      const { pages, file, warnings } = await made(recipeOf(chapters, rest));
      expect(warnings.filter((warning) => !warning.includes('print on demand takes 24'))).toEqual(
        [],
      );
      expect(file).not.toMatch(/\/(Outlines|Annots|CreationDate)/);
      expect(pages.map(({ words }) => Math.sign(words.length)).join('')).not.toContain('000');
      for (const [i, { texts, frames, weights, width, height }] of pages.entries()) {
        expect(Math.min(...texts.map(({ size }) => size))).toBeGreaterThanOrEqual(least);
        expect(Math.min(...weights)).toBeGreaterThanOrEqual(0.75);
        const boxes = [...frames, ...texts.map(({ x, y, size }) => [x, y - size, 0, size * 1.25])];
        for (const [x, y, w, h] of boxes) {
          const [inside, outside] = i % 2 === 0 ? [x, width - x - w] : [width - x - w, x];
          expect(
            Math.min(inside, outside, y + 2, height - y - h) - 36,
            `page ${i + 1}`,
          ).toBeGreaterThan(0);
        }
      }
    },
  );

  test.each(['5x8', '5.5x8.5', '6x9'])(
    'on %s, no technique has its name on another page',
    async (paper) => {
      const chapters = [{ ...easy(6, 1), grade: 'expert' }];
      const { pages } = await made(recipeOf(chapters, { paper, largePrint: true }));
      for (const { name } of TECHNIQUES) {
        const { words } = pages[pagesWith(pages, opening(name))[0] - 1];
        expect(words[words.indexOf(opening(name)) + 1], name).toMatch(/^Look for/);
      }
    },
  );

  test('the inside margin grows with the page count', async () => {
    const margins = [];
    for (const count of [4, 150, 300]) {
      const { pages } = await made(recipeOf([easy(5, count)], { perPage: 1, answers: false }));
      margins.push(pages[2].texts.find(({ text }) => text === 'Contents').x);
    }
    expect(margins.map((margin) => Math.round(margin - margins[0]))).toEqual([0, 9, 18]);
    expect(margins[0]).toBeGreaterThan(27);
  });

  test('warns of a size, a page count and a layout that it would refuse', async () => {
    const { warnings } = await made(recipeOf([easy(20, 1)], { paper: '3x5' }));
    expect(warnings.join('\n')).toMatch(
      /20x20 puzzles are too small.*\n.*20x20 answers.*\n.*4 to 8.5 inches/,
    );
    expect((await made(recipeOf([easy(5, 1)]))).warnings).toEqual([
      expect.stringMatching(/has \d+ pages.*24 to 828/),
    ]);
  });
});

test.each([
  ['6x9', 'white', 828],
  ['6x9', 'cream', 776],
  ['8.25x8.25', 'white', 800],
  ['a4', 'white', 780],
  ['210x297mm', 'cream', 730],
  ['letter', 'white', 590],
  ['8.5x8.5', 'cream', 550],
])('%s on %s paper may have %i pages', (paper, stock, most) => {
  const warnings = [most, most + 2].map((pages) => [
    ...pressWarnings(paperSize(paper), stock, pages),
  ]);
  expect(warnings).toEqual([[], [expect.stringContaining(`24 to ${most}`)]]);
});

test('paper may be metric', () => {
  expect(['B5', '176 × 250 mm'].map(paperSize)).toEqual(
    Array(2).fill({ width: 498.9, height: 708.66 }),
  );
  expect(() => paperSize('170x240')).toThrow(/end the size in mm/);
  expect(() => paperSize('6x9mm')).toThrow(/77 to 1270 mm/);
});

describe('a right-to-left book', async () => {
  const hebrew = { title: 'Hitori חידות', introduction: 'שלום עולם, זה ספר של חידות.' };
  const [left, right] = await Promise.all(
    [{ introduction: 'Shalom is שלום.' }, hebrew].map((text) =>
      made(recipeOf([easy(5, 8)], text), { cover: true }),
    ),
  );

  test('tells a viewer its direction', () => {
    expect([left, right].map(({ file }) => file.includes('/Direction /R2L'))).toEqual([
      false,
      true,
    ]);
  });

  test('has its first page bound on the right, and each number at the outer edge', () => {
    const margins = ({ pages }) => pages[2].texts.find(({ text }) => text === 'Contents').x;
    expect(margins(left) - margins(right)).toBeCloseTo(13.5, 1);
    const isAtRight = ({ pages }) =>
      [5, 6].map((page) => pages[page - 1].texts.find(({ text }) => text === `${page}`).x > 216);
    expect([left, right].map(isAtRight)).toEqual([
      [true, false],
      [false, true],
    ]);
  });

  test('has its front on the left of the cover, and the barcode beside the spine', () => {
    const [before, after] = [left, right].map(({ cover }) => {
      const [{ texts, fills, width }] = readPdf(cover).pages;
      const [x] = fills.find(([, , across]) => across === 144);
      const rules = texts.find(({ text }) => text === 'How to play');
      return { barcode: x + 72 - width / 2, isBackOnRight: rules.x > width / 2 };
    });
    expect(before.isBackOnRight).toBe(false);
    expect(after).toEqual({ barcode: expect.closeTo(-before.barcode, 1), isBackOnRight: true });
  });
});
