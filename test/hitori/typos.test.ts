import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromGrid, generate, repair, solve } from '../../src/hitori/index.js';
import { bruteSolutions, filled, letters, smallGrids, verdictOf } from '../support/brute.js';
import { hanori, records } from '../support/cli.js';

/** Tries every number in every cell. */
function everyChange(grid, isUnique) {
  const usual = Array.from({ length: Math.max(grid.length, grid[0].length) }, (_, n) => n + 1);
  const numbers = [...new Set([...grid.flat(), ...usual])].filter((number) => number !== null);
  numbers.sort((a, b) => a - b);
  return grid.flatMap((row, r) =>
    row.flatMap((_, c) =>
      numbers
        .filter((symbol) => isUnique(grid.with(r, row.with(c, symbol))))
        .map((symbol) => ({ cell: [r + 1, c + 1], symbol })),
    ),
  );
}

test('the changes are those that brute force finds', () => {
  const mended = new Set();
  const property = fc.property(smallGrids, (grid) => {
    const verdict = verdictOf(bruteSolutions(grid));
    const isUnique = (changed) => bruteSolutions(changed).length === 1;
    const changes = verdict === 'unique' ? [] : everyChange(grid, isUnique);
    expect(repair(fromGrid(grid))).toEqual({ verdict, changes });
    if (changes.length > 0) mended.add(verdict);
  });
  fc.assert(property, { seed: 15, numRuns: 100 });
  expect([...mended].sort()).toEqual(['multiple', 'none']);
});

test.each(['easy', 'expert'])('a typo in an %s 8x8 is among all the changes', (grade) => {
  const { grid } = generate({ rows: 8, cols: 8, grade, seed: 1 });
  const isUnique = (changed) => solve(fromGrid(changed)).verdict === 'unique';
  const typos = grid.flatMap((row, r) =>
    [r, 7 - r].map((c) => ({
      typed: grid.with(r, row.with(c, (row[c] % 8) + 1)),
      undo: { cell: [r + 1, c + 1], symbol: row[c] },
    })),
  );
  const harmful = typos.filter(({ typed }) => !isUnique(typed));
  expect(harmful.length).toBeGreaterThan(4);
  for (const { typed, undo } of harmful) {
    const { changes } = repair(fromGrid(typed));
    expect(changes).toContainEqual(undo);
    expect(changes).toEqual(everyChange(typed, isUnique));
  }
});

test('a puzzle of letters is mended with its own letters', () => {
  const { changes } = repair(fromGrid(letters('DBAB/BACB/BBDD')));
  expect(changes).toContainEqual({ cell: [3, 4], symbol: 'A' });
  expect(changes.filter(({ symbol }) => !/^[A-D]$/.test(symbol))).toEqual([]);
});

test('out of time, no partial list is given; past the limit, an error', () => {
  const square = (side) => fromGrid(filled(side, side, (r, c) => (r + c) % side));
  expect(repair(square(100), { timeout: 0.01 })).toEqual({ verdict: 'unknown', changes: null });
  expect(() => repair(square(101))).toThrow(/limit is 100/);
});

test('the command lists the changes, and solve points to their cells', () => {
  const { stdout, status } = hanori('hitori repair 4212/2132/2244 4212/2132/2241 --json');
  const [typed, right] = records(stdout);
  expect(typed.changes).toContainEqual({ cell: [3, 4], symbol: 1 });
  expect([right, status]).toEqual([{ verdict: 'unique', changes: [] }, 1]);
  expect(hanori('hitori repair 4212/2132/2244').stdout).toMatch(/\(3,4\) from 4 to 1/);
  expect(hanori('hitori solve 4212/2132/2244').stdout).toMatch(/one typo, look at .*\(3,4\)/);
  expect(hanori('hitori repair 111/111/111').stdout).toMatch(/No change of one cell/);
});

test('on a board where groups are cleared, every cell that mends it is still found', () => {
  const { grid, solution } = generate({ rows: 24, grade: 'easy', seed: 2 });
  const spoilt = grid.with(8, grid[8].with(solution[8].indexOf('#'), null));
  const changes = everyChange(spoilt, (each) => solve(fromGrid(each)).verdict === 'unique');
  expect(repair(fromGrid(spoilt))).toEqual({ verdict: 'multiple', changes });
});

test('where several regions are undecided, a change must settle them all', () => {
  const isUnique = (each) => solve(fromGrid(each)).verdict === 'unique';
  let mended = 0;
  for (let seed = 0; seed < 40; seed++) {
    const { grid, solution } = generate({ rows: 9, grade: 'hard', seed });
    const rows = [seed % 9, (2 * seed + 4) % 9];
    const spoilt = grid.map((line, row) =>
      rows.includes(row) ? line.with(solution[row].indexOf('#'), null) : line,
    );
    const changes = everyChange(spoilt, isUnique);
    expect(repair(fromGrid(spoilt))).toEqual({ verdict: 'multiple', changes });
    if (changes.length > 0) mended++;
  }
  expect(mended).toBeGreaterThan(5);
});
