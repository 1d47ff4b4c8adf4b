import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { disambiguate } from '../../src/hitori/generate/disambiguate.js';
import { fromGrid, generate, solve, toGrid } from '../../src/hitori/index.js';
import { bruteSolutions, filled, smallGrids } from '../support/brute.js';

function withChanges(puzzle, changes) {
  const grid = toGrid(puzzle);
  for (const { cell, symbol } of changes) grid[cell[0] - 1][cell[1] - 1] = symbol;
  return fromGrid(grid);
}

test('a repair leaves one solution by brute force, and only an ambiguous puzzle gets one', () => {
  let repaired = 0;
  const property = fc.property(smallGrids, (grid) => {
    const puzzle = fromGrid(grid);
    const changes = disambiguate(puzzle);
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
  for (const puzzle of slips) expect(disambiguate(puzzle)).toHaveLength(1);
});

test('a blank board is filled in just enough', () => {
  const blank = fromGrid(filled(12, 12, () => null));
  const changes = disambiguate(blank);
  expect(solve(withChanges(blank, changes)).verdict).toBe('unique');
  expect(changes.length).toBeLessThan(100);
});

test('a mostly blank draft keeps every symbol that was typed', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const { grid } = generate({ rows: 8, seed });
    const draft = grid.map((line, row) =>
      line.map((n, col) => ((row * 8 + col + seed) % 5 ? null : n)),
    );
    const changes = disambiguate(fromGrid(draft));
    expect(changes.filter(({ cell: [row, col] }) => draft[row - 1][col - 1] !== null)).toEqual([]);
    expect(solve(withChanges(fromGrid(draft), changes)).verdict).toBe('unique');
  }
});

test('a locked symbol never changes', () => {
  const latin = fromGrid(filled(6, 6, (row, col) => ((row + col) % 6) + 1));
  const locked = [1, 2, 3, 4, 5, 6].flatMap((at) => [
    [1, at],
    [at, at],
  ]);
  const changes = disambiguate(latin, { locked });
  for (const { cell } of changes) expect(locked).not.toContainEqual(cell);
  expect(solve(withChanges(latin, changes)).verdict).toBe('unique');
  const everyCell = filled(6, 6, (row, col) => [row + 1, col + 1]).flat();
  expect(disambiguate(latin, { locked: everyCell })).toBeNull();
});

test('the search for a single change gets no time beyond the timeout', () => {
  const { grid, solution } = generate({ rows: 5, seed: 1 });
  const puzzle = fromGrid(grid.with(0, grid[0].with(solution[0].indexOf('#'), null)));
  expect(disambiguate(puzzle)).toHaveLength(1);
  // The ten seconds are over as soon as the deadline has been set.
  let now = 10_000;
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => now++);
  onTestFinished(() => clock.mockRestore());
  clock.mockReturnValueOnce(0);
  expect(disambiguate(puzzle, { timeout: 10 })).toBeNull();
});
