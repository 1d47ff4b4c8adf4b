import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromGrid, generate, solve, toGrid } from '../../src/hitori/index.js';
import { repair, withChanges } from '../../src/hitori/repair.js';
import { bruteSolutions, filled, smallGrids } from '../support/brute.js';

test('a repair leaves one solution by brute force, and only an ambiguous puzzle gets one', () => {
  let repaired = 0;
  const property = fc.property(smallGrids, (grid) => {
    const puzzle = fromGrid(grid);
    const changes = repair(puzzle);
    expect(toGrid(puzzle)).toEqual(grid);
    if (bruteSolutions(grid).length < 2) expect(changes).toBeNull();
    else if (grid.length > 2 && grid[0].length > 2) expect(changes).not.toBeNull();
    if (!changes) return;
    repaired++;
    expect(bruteSolutions(toGrid(withChanges(puzzle, changes)))).toHaveLength(1);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
  expect(repaired).toBeGreaterThan(30);
});

test('one slip of the pen is repaired by one change', () => {
  const grids = [1, 2, 3, 4].map((seed) => generate({ rows: 8, seed }).grid);
  const slipsOf = (grid) =>
    grid.flatMap((line, row) =>
      line.map((symbol, col) => grid.with(row, line.with(col, (symbol % 8) + 1))),
    );
  const slips = grids
    .flatMap(slipsOf)
    .map(fromGrid)
    .filter((puzzle) => solve(puzzle).verdict === 'multiple');
  expect(slips.length).toBeGreaterThan(3);
  for (const puzzle of slips) expect(repair(puzzle)).toHaveLength(1);
});

test('a blank board is filled in just enough', () => {
  const blank = fromGrid(filled(12, 12, () => null));
  const changes = repair(blank);
  expect(solve(withChanges(blank, changes)).verdict).toBe('unique');
  expect(changes.length).toBeLessThan(100);
});
