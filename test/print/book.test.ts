import { describe, expect, test } from 'vitest';
import { fromGrid, grade, solve } from '../../src/hitori/index.js';
import { lessonOf } from '../../src/hitori/internal.js';
import { book } from '../../src/node/print.js';
import { readRecipe, writeRecipe } from '../../src/print/internal.js';
import { made, pagesWith, readFile } from './books.js';
import { GRID } from './fixtures.js';
import { readBoard } from './read-pdf.js';

describe('a recipe of version 1', async () => {
  const { pages, puzzles, pdf, recipe, count } = await made(readFile('recipe-version-1.json'));

  test('gives its front matter in order', () => {
    expect(pages[0]).toMatchObject({ width: 396, height: 612 });
    expect(pages[0].words).toEqual(
      expect.arrayContaining(['Łódź Hitori', 'Every key of version 1', 'The Puzzle Club']),
    );
    expect(pages[1].words).toEqual(['Copyright © The Puzzle Club', 'All rights reserved.']);
    expect(pages[4].words).toEqual(['5', 'Introduction', 'First paragraph.', 'Second paragraph.']);
    expect([pages.length, count % 2]).toEqual([count, 0]);
  });

  test('has contents that lead to openers on right-hand pages', () => {
    const { words } = pages[2];
    for (const name of ['Introduction', 'Generated', 'Read', 'Listed', 'Answers']) {
      const page = Number(words.slice(words.indexOf(name)).find((word) => /^\d+$/.test(word)));
      expect([page % 2, pagesWith(pages, name)[1]], name).toEqual([1, page]);
    }
    expect(pagesWith(pages, 'Generated', 'A gentle start.')).toHaveLength(1);
  });

  test('prints each puzzle that it lists, and its answer on the page that it names', () => {
    expect(puzzles.map(({ chapter, number }) => `${chapter[0]}${number}`).join(' ')).toBe(
      'G1 G2 G3 G4 G5 R6 R7 L8 L9',
    );
    const boardsOn = (some) =>
      some.flatMap((page) => page.frames.map((_, index) => ({ page, index })));
    const shown = boardsOn(
      pages.filter(({ words }) => words.some((word) => /^Answers? on/.test(word))),
    );
    const answers = boardsOn(pages.slice(pagesWith(pages, 'Answers').at(-1)));
    for (const [i, { grid }] of puzzles.entries()) {
      const read = ({ page, index }) => readBoard(page, index, grid.length, grid[0].length);
      expect(read(shown[i]).grid).toEqual(grid.map((row) => row.map(String)));
      expect(read(answers[i]).shading).toEqual(solve(fromGrid(grid)).solutions[0]);
      const named = shown[i].page.words.find((word) => /^Answers? on/.test(word)).match(/\d+/g);
      expect(named).toContain(String(pages.indexOf(answers[i].page) + 1));
    }
    expect(['Monday', 'Tuesday', 'Small'].map((title) => pagesWith(pages, title).length)).toEqual([
      1, 1, 1,
    ]);
  });

  test('teaches the techniques up to its hardest grade, before and after', () => {
    const taught = ['Sandwich', 'Corner pair', 'Long what-if'].map((name) =>
      pagesWith(pages, name),
    );
    expect(taught.map(({ length }) => length)).toEqual([1, 1, 0]);
    const page = pages[pagesWith(pages, 'Kept twin')[0] - 1];
    const { grid } = lessonOf('kept twin');
    const shown = page.frames.map((_, i) => readBoard(page, i, grid.length, grid[0].length).grid);
    const spelled = grid.map((row) => row.map((symbol) => String(symbol ?? '')));
    expect(shown.filter((each) => String(each) === String(spelled))).toHaveLength(2);
  });

  test('gets harder in each chapter, unless told to keep its order', () => {
    const scores = puzzles.map(({ grid }) => grade(fromGrid(grid)).score);
    expect(puzzles.map(({ score }) => score)).toEqual(scores);
    for (const chapter of [scores.slice(0, 5), scores.slice(5, 7)]) {
      expect(chapter).toEqual(chapter.toSorted((a, b) => a - b));
    }
    expect(puzzles[7].grid).toEqual(GRID);
    expect(scores[7]).toBeGreaterThan(scores[8]);
  });

  test('gives the same bytes again, and so do its saved puzzles with no file and no seed', async () => {
    const saved = writeRecipe(recipe);
    expect(saved).not.toMatch(/"(seed|input|size)"/);
    expect(readRecipe(saved)).toEqual(recipe);
    const again = [await book(readFile('recipe-version-1.json'), { readFile }), await book(saved)];
    expect(again.map((each) => Buffer.compare(each.pdf, pdf))).toEqual([0, 0]);
  });
});
