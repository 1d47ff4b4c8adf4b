import { describe, expect, test } from 'vitest';
import { fromGrid, grade } from '../../src/hitori/index.js';
import { book } from '../../src/node/print.js';
import { easy, made, recipeOf } from './books.js';
import { GRID, orientations } from './fixtures.js';

test('each puzzle of a chapter needs its technique, which sets the grade', async () => {
  const { puzzles } = await book(recipeOf([{ title: 'x', size: 7, count: 3, needs: 'twin-gaps' }]));
  const graded = puzzles.map(({ grid }) => grade(fromGrid(grid)));
  expect(graded.map((each) => each.grade === 'hard' && 'twin gaps' in each.techniques)).toEqual([
    true,
    true,
    true,
  ]);
});

test('progress knows the total from the first puzzle on', async () => {
  const told = [];
  const chapters = [easy(5, 2), { title: 'x', input: 'archive.txt' }];
  const { puzzles } = await made(recipeOf(chapters), { onProgress: (...both) => told.push(both) });
  expect(told).toEqual(puzzles.map(({ number }) => [number, puzzles.length]));
});

test('a file that takes the book past its limit is refused before any puzzle is made', async () => {
  const chapters = [easy(5, 100_000), { title: 'x', input: 'archive.txt' }];
  await expect(made(recipeOf(chapters))).rejects.toThrow(
    /^chapters\[1\].input: .* limit of 100,000/,
  );
});

describe('repeats', () => {
  const renamed = (grid) => {
    const names = [...new Set(grid.flat())];
    return JSON.stringify(grid.map((row) => row.map((symbol) => names.indexOf(symbol))));
  };
  const distinct = (puzzles) =>
    new Set(puzzles.map(({ grid }) => orientations(grid).map(renamed).sort()[0])).size;

  test('a repeated puzzle gives way to a new one of its size and grade', async () => {
    const puzzles = orientations(GRID).map((grid) => ({
      grid: grid.map((row) => row.map((n) => 9 - n)),
    }));
    const result = await made(recipeOf([{ title: 'Copies', puzzles }]));
    expect(distinct(result.puzzles)).toBe(8);
    expect(
      new Set(result.puzzles.map((each) => `${each.grade} ${each.grid.flat().length}`)).size,
    ).toBe(1);
    expect(result.warnings[0]).toMatch(
      /^"Copies", puzzle 2: .*has come before \("Copies", puzzle 1\)/,
    );
  });

  test('tiny puzzles, which the generator soon repeats, are all different or refused', async () => {
    expect(distinct((await made(recipeOf([easy(3, 3), easy(3, 3)]))).puzzles)).toBe(6);
    await expect(book(recipeOf([easy(3, 5000)]))).rejects.toThrow(
      /^chapters\[0\]: .* all repeated/,
    );
  });
});
