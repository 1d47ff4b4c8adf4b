// Where a typo can be. Trying each cell would load the whole board once for each, so groups of cells
// are blanked together, and a group is cleared when even that cannot mend the puzzle.
import type { Budget } from '../core/budget.js';
import { KEPT, opposite, SHADED, UNDECIDED } from './marks.js';
import { BLANK, type Puzzle } from './puzzle.js';
import { linesThrough, shapeOf } from './shape.js';
import { literal } from './solver/literal.js';
import { type Search, startSearch } from './solver/search.js';
import { Twins } from './twins.js';
import { Walls } from './walls.js';

/** Of a puzzle with no solution: the cells whose blanking gives it one. */
export function suspectsOfNone(puzzle: Puzzle, budget: Budget): number[] {
  return narrow(puzzle, [...puzzle.codes.keys()], (search) => search.run(budget) === 'found');
}

/**
 * Of a puzzle with several solutions, which share the marks `forced`. The symbol of a cell that is
 * always shaded cannot matter. Nor can that of a kept cell out of line with the undecided ones, unless
 * its blanking lets their surroundings change: in the same surroundings they go both ways as before.
 */
export function suspectsOfSeveral(puzzle: Puzzle, forced: Uint8Array, budget: Budget): number[] {
  const cells = [...forced.keys()];
  const open = cells.filter((cell) => forced[cell] === UNDECIDED);
  const inLine = new Set(open.flatMap((cell) => [cell, ...linesThrough(puzzle, cell)]));
  const changes = [...surroundings(puzzle, forced, open)]
    .filter((cell) => cell < forced.length && forced[cell] !== UNDECIDED)
    .map((cell) => literal(cell, opposite(forced[cell])));
  const canChange = (search: Search): boolean =>
    search.run(budget, changes) === 'found' && changes.some((change) => search.trail.holds(change));
  const twins = new Twins(cells.length);
  twins.link(shapeOf(puzzle.rows, puzzle.cols), puzzle.codes);
  const near = [...inLine].filter((cell) => forced[cell] !== SHADED);
  const far = cells.filter(
    (cell) => forced[cell] === KEPT && !inLine.has(cell) && twins.hasTwin(cell),
  );
  // Where much is undecided, few groups are cleared, and testing them costs more than it saves.
  const suspects = 3 * near.length > far.length ? far : narrow(puzzle, far, canChange);
  return [...near, ...suspects].sort((a, b) => a - b);
}

/** All that can decide the `open` cells: their twins, and what touches them or a wall that does. */
function surroundings(puzzle: Puzzle, forced: Uint8Array, open: readonly number[]): Set<number> {
  const { codes, rows, cols } = puzzle;
  const shape = shapeOf(rows, cols);
  const walls = new Walls(shape.size);
  walls.reset(shape);
  for (const [cell, mark] of forced.entries()) if (mark === SHADED) walls.add(cell);
  const found = new Set<number>();
  const reached = new Set(open);
  for (const cell of reached) {
    for (let slot = 4 * cell; slot < 4 * cell + 4; slot++) {
      const corner = shape.corners[slot];
      found.add(corner).add(shape.sides[slot]);
      // The border's wall is left out: however it changes, it can close no further loop.
      if (walls.has(corner) && walls.rootOf(corner) !== shape.border) reached.add(corner);
    }
  }
  for (const cell of open) {
    for (const other of linesThrough(puzzle, cell))
      if (codes[other] === codes[cell]) found.add(other);
  }
  return found;
}

/** Those of `cells` that pass a test when blanked alone. Blanking more must never fail it. */
function narrow(puzzle: Puzzle, cells: number[], passes: (search: Search) => boolean): number[] {
  const codes = puzzle.codes.slice();
  for (const cell of cells) codes[cell] = BLANK;
  if (cells.length === 0 || !passes(startSearch({ ...puzzle, codes }))) return [];
  if (cells.length === 1) return cells;
  const middle = cells.length >> 1;
  return [cells.slice(0, middle), cells.slice(middle)].flatMap((half) =>
    narrow(puzzle, half, passes),
  );
}
