import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { colourKeptCells } from '../../src/hitori/colour.js';
import { fromGrid, generate, grade } from '../../src/hitori/index.js';
import { transposed } from '../support/brute.js';
import { clingoSolutions } from '../support/clingo.js';

const GRADES = ['easy', 'medium', 'hard', 'expert'];
const OPTIONS = [{}, { symmetric: true }, { blanks: true }];

test.each(GRADES)('clingo finds one solution of %s puzzles, with each option', async (wanted) => {
  for (const options of OPTIONS) {
    for (const [rows, cols] of [
      [5, 5],
      [6, 11],
      [14, 14],
    ]) {
      const { grid, solution } = generate({ rows, cols, grade: wanted, seed: 1, ...options });
      expect(await clingoSolutions(grid)).toEqual([solution]);
    }
  }
});

test.each(GRADES)(
  '%s puzzles regrade the same, and use the numbers up to the longer side',
  (wanted) => {
    const sizes = [
      [4, 4, 10],
      [2, 20, 5],
      [9, 9, 30],
      [13, 7, 10],
      [50, 50, 1],
    ];
    for (const [rows, cols, count] of sizes) {
      for (let index = 0; index < count; index++) {
        const { grid } = generate({
          rows,
          cols,
          grade: wanted,
          seed: 2,
          index,
          symmetric: rows > 2 && index % 2 === 1,
        });
        expect(grade(fromGrid(grid)).grade).toBe(wanted);
        expect([grid.length, grid[0].length]).toEqual([rows, cols]);
        expect(grid.flat().every((n) => n >= 1 && n <= Math.max(rows, cols))).toBe(true);
      }
    }
  },
);

test('a symmetric solution survives a half turn', () => {
  const cells = [...generate({ rows: 8, cols: 11, seed: 1, symmetric: true }).solution.join('')];
  expect(cells).toEqual(cells.toReversed());
});

test('blanks replace exactly the symbols with no twin', () => {
  const { grid } = generate({ rows: 9, seed: 1 });
  const columns = transposed(grid);
  const repeats = (line, symbol) => line.indexOf(symbol) !== line.lastIndexOf(symbol);
  const expected = grid.map((row) =>
    row.map((n, c) => (repeats(row, n) || repeats(columns[c], n) ? n : null)),
  );
  expect(generate({ rows: 9, seed: 1, blanks: true }).grid).toEqual(expected);
});

test('a puzzle depends on its seed and index, and its id names the generator', () => {
  const make = (seed, index) => generate({ rows: 7, seed, index });
  expect(make('5', 3)).toEqual(make(5, 3));
  expect(make(5, 3).id).toBe('g2-7x7-medium-5-3');
  expect(new Set([make(5, 3), make(5, 4), make(6, 3)].map(({ grid }) => `${grid}`)).size).toBe(3);
});

test('no cell is nearly always shaded or kept', () => {
  const shaded = Array(36).fill(0);
  for (let index = 0; index < 300; index++) {
    const cells = generate({ rows: 6, grade: 'easy', seed: 4, index }).solution.join('');
    for (const cell of shaded.keys()) if (cells[cell] === '#') shaded[cell]++;
  }
  expect(Math.min(...shaded)).toBeGreaterThan(30);
  expect(Math.max(...shaded)).toBeLessThan(180);
});

test.each([
  [2, 2, 'expert'],
  [3, 3, 'expert'],
  [1, 2, 'medium'],
  [1, 30, 'hard'],
])('no %ix%i puzzle is %s', (rows, cols, wanted) => {
  const impossible = expect.objectContaining({ code: 'impossible' });
  expect(() => generate({ rows, cols, grade: wanted, seed: 1 })).toThrow(impossible);
});

test('bad requests are refused, and a lack of time is unknown', () => {
  expect(() => generate({ rows: 101, seed: 1 })).toThrow('limit is 100');
  expect(() => generate({ rows: 9 })).toThrow('seed');
  expect(() => generate({ rows: 9, seed: 1, grade: 'brutal' })).toThrow('"brutal"');
  const late = generate({ rows: 100, grade: 'expert', seed: 1, timeout: 1e-9 });
  expect(late).toMatchObject({ verdict: 'unknown', grid: null });
});

test('colouring needs no more codes than a line has cells', () => {
  const codes = new Int32Array(144);
  const puzzle = { rows: 12, cols: 12, codes, symbols: [null, ...Array(12).keys()] };
  expect(colourKeptCells(puzzle, new Uint8Array(144), new Random(1))).toBe(true);
  const rows = Array.from({ length: 12 }, (_, row) => codes.slice(12 * row, 12 * row + 12));
  for (const line of [...rows, ...transposed(rows)]) expect(new Set(line).size).toBe(12);
});

test('a tiny board whose only puzzles repeat one symbol is still served', () => {
  const { grid } = generate({ rows: 2, cols: 3, grade: 'easy', seed: 1 });
  expect(grade(fromGrid(grid)).grade).toBe('easy');
});
