import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { drawGrid } from '../../src/hitori/construct/construct.js';
import { stripedShading } from '../../src/hitori/construct/shading.js';
import { construct } from '../../src/hitori/index.js';
import { encodeMarks } from '../../src/hitori/marks.js';
import { filled } from '../support/brute.js';
import { clingoSolutions } from '../support/clingo.js';

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const bound = (size) => Math.floor((2 * size) / 3) + 1;
const symbolsIn = (grid) => [...new Set(grid.flat())].sort((a, b) => a - b);

test('it uses the fewest symbols at every size', () => {
  for (const size of [...range(1, 64), 100, 198, 199, 200]) {
    const { grid, ...rest } = construct({ size, seed: size });
    expect(grid.map((row) => row.length)).toEqual(Array(size).fill(size));
    expect(symbolsIn(grid)).toEqual(range(0, bound(size) - 1));
    expect(rest).toMatchObject({
      verdict: 'unique',
      symbols: bound(size),
      lowerBound: bound(size),
    });
  }
});

test('small boards, which may need several draws, work with any seed and number of symbols', () => {
  for (const size of range(1, 7)) {
    for (const symbols of range(bound(size), size + 1)) {
      for (const seed of range(1, 50)) {
        const { grid } = construct({ size, symbols, seed });
        expect(symbolsIn(grid)).toEqual(range(0, Math.min(symbols, size) - 1));
      }
    }
  }
});

test('clingo finds the given solution and no other', async () => {
  const requests = [...range(1, 10), 34].map((size) => ({ size }));
  for (const request of [...requests, { size: 38, symbols: 29 }]) {
    const { grid, solution } = construct(request);
    expect(await clingoSolutions(grid)).toEqual([solution]);
  }
});

/** The deductions of the proof in docs/fewest-symbols.md, to a fixed point. */
function cellsForcedShaded(grid) {
  const size = grid.length;
  const shaded = grid.map((row) => row.map(() => false));
  const kept = grid[0][2] === grid[0][4] ? [[0, 3]] : [];
  function shade(row, col) {
    if (shaded[row][col]) return;
    shaded[row][col] = true;
    kept.push([row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]);
  }
  for (const [row, col] of kept) {
    const symbol = grid[row]?.[col];
    if (symbol === undefined) continue;
    for (let other = 0; other < size; other++) {
      if (other !== col && grid[row][other] === symbol) shade(row, other);
      if (other !== row && grid[other][col] === symbol) shade(other, col);
    }
  }
  return shaded.map((row) => row.map((cell) => (cell ? '#' : '.')).join(''));
}

test('from 6x6, one sandwich forces every shaded cell of every draw', () => {
  for (const size of range(6, 40)) {
    for (const seed of range(1, 5)) {
      const grid = drawGrid(size, bound(size), new Random(seed));
      expect(cellsForcedShaded(grid)).toEqual(encodeMarks(stripedShading(size), size));
    }
  }
});

test('the seed alone picks the puzzle', () => {
  const gridOf = (seed) => construct({ size: 9, seed }).grid;
  expect(gridOf(7)).toEqual(gridOf('7'));
  expect(gridOf(undefined)).toEqual(gridOf(0));
  expect(gridOf(7)).not.toEqual(gridOf(8));
});

test('it answers unknown when the time runs out', () => {
  expect(construct({ size: 200, timeout: 1e-6 })).toEqual({
    verdict: 'unknown',
    grid: null,
    solution: null,
    symbols: null,
    lowerBound: 134,
  });
});

test.each([
  [{ size: 38, symbols: 25 }, 'impossible', /need 13 shaded cells.*at least 26 symbols/],
  [{ size: 1, symbols: 0 }, 'impossible', /at least 1 symbol\./],
  [{ size: 201 }, 'limit', /limit of 200/],
  [{ size: 0 }, 'usage', /size must be a whole number from 1/],
  [{ size: '9' }, 'usage', /size must be a whole number/],
  [{ size: 9, symbols: 7.5 }, 'usage', /symbols must be a whole number/],
  [{ size: 9, timeout: 0 }, 'usage', /timeout/],
  [9, 'usage', /\{ size: 9 \}/],
  [undefined, 'usage', /\{ size: 9 \}/],
])('%j is refused', (options, code, message) => {
  const error = expect.objectContaining({ code, message: expect.stringMatching(message) });
  expect(() => construct(options)).toThrow(error);
});

test('clingo finds no solution to (i + 2j) mod 29', async () => {
  const grid = filled(38, 38, (i, j) => (i + 2 * j) % 29);
  expect(await clingoSolutions(grid)).toEqual([]);
});
