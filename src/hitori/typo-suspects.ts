// Where a typo can be. Trying each cell would load the whole board once for each, so groups of cells
// are blanked together, and a group is cleared when even that cannot mend the puzzle.
import type { Budget } from '../core/budget.js';
import { Board } from './explain/board.js';
import { opposite, SHADED, UNDECIDED } from './marks.js';
import { BLANK, type Puzzle } from './puzzle.js';
import { linesThrough } from './shape.js';
import { literal } from './solver/literal.js';
import { type Search, startSearch } from './solver/search.js';
import { restOfRing } from './twins.js';

export interface Suspect {
  readonly cell: number;
  /** The only codes that could mend it, where that is known. */
  readonly codes?: readonly number[];
}

/** Undecided cells that have several solutions of their own while those `around` keep their marks. */
interface Region {
  readonly open: ReadonlySet<number>;
  readonly around: readonly number[];
}

/** Of a puzzle with no solution: the cells whose blanking gives it one. */
export function suspectsOfNone(puzzle: Puzzle, budget: Budget): Suspect[] {
  const isSolvable = (search: Search): boolean => search.run(budget) === 'found';
  return narrow(puzzle, [...puzzle.codes.keys()], isSolvable).map((cell) => ({ cell }));
}

/**
 * Of a puzzle with several solutions, which share the marks `forced`. The symbol of a cell that is
 * always shaded cannot matter. Any other must settle every region: it lies in the region, or its
 * blanking lets the cells around that change, or it becomes the twin of a cell in it.
 */
export function suspectsOfSeveral(puzzle: Puzzle, forced: Uint8Array, budget: Budget): Suspect[] {
  const board = new Board(puzzle);
  board.markAll(forced);
  let suspects: Suspect[] = [...forced.keys()].flatMap((cell) =>
    forced[cell] === SHADED ? [] : { cell },
  );
  for (const { open, around } of regionsOf(board)) {
    const changes = around.map((cell) => literal(cell, opposite(forced[cell])));
    const canChange = (search: Search): boolean =>
      search.run(budget, changes) === 'found' && changes.some((each) => search.trail.holds(each));
    const twinned = suspects
      .map(({ cell }) => cell)
      .filter((cell) => !open.has(cell) && board.twins.hasTwin(cell));
    const settling = new Set([...open, ...narrow(puzzle, twinned, canChange)]);
    const inLine = new Set([...open].flatMap((cell) => linesThrough(puzzle, cell)));
    suspects = suspects.flatMap((suspect) => {
      const { cell } = suspect;
      if (settling.has(cell)) return suspect;
      if (!inLine.has(cell)) return [];
      const twins = linesThrough(puzzle, cell).filter((other) => open.has(other));
      return { cell, codes: twins.map((twin) => puzzle.codes[twin]) };
    });
  }
  return suspects;
}

/** Smallest first. Cells share a region if they are twins, touch, or touch one wall of shaded cells. */
function regionsOf({ shape, marks, walls, axes }: Board): Region[] {
  const regions: Region[] = [];
  const left = new Set([...Array(shape.size).keys()].filter((cell) => marks[cell] === UNDECIDED));
  for (const first of left) {
    const reached = new Set([first]);
    const found = new Set<number>();
    for (const cell of reached) {
      const corners = [...shape.corners.subarray(4 * cell, 4 * cell + 4)];
      const twins = left.delete(cell) ? axes.flatMap(({ next }) => restOfRing(next, cell)) : [];
      for (const other of [...corners, ...shape.sides.subarray(4 * cell, 4 * cell + 4), ...twins]) {
        if (marks[other] === UNDECIDED) reached.add(other);
        else if (other < shape.size) found.add(other);
      }
      // The border's wall is left out: however it changes, it can close no further loop.
      for (const corner of corners) {
        if (walls.has(corner) && walls.rootOf(corner) !== shape.border) reached.add(corner);
      }
    }
    const open = new Set([...reached].filter((cell) => marks[cell] === UNDECIDED));
    regions.push({ open, around: [...found] });
  }
  return regions.sort((a, b) => a.open.size - b.open.size);
}

/** Those of `cells` that pass a test when blanked alone. Blanking more must never fail it. */
function narrow(
  puzzle: Puzzle,
  cells: number[],
  passes: (search: Search) => boolean,
  known?: Uint8Array,
): number[] {
  if (cells.length === 0) return [];
  const codes = puzzle.codes.slice();
  for (const cell of cells) codes[cell] = BLANK;
  const search = startSearch({ ...puzzle, codes }, known);
  if (!passes(search)) return [];
  if (cells.length === 1) return cells;
  // What is proved with all of them blank holds with fewer blank too.
  const { marks, levelOf } = search.trail;
  const proved = marks.slice(0, codes.length);
  for (let cell = 0; cell < codes.length; cell++) if (levelOf[cell] > 0) proved[cell] = UNDECIDED;
  const middle = cells.length >> 1;
  return [cells.slice(0, middle), cells.slice(middle)].flatMap((half) =>
    narrow(puzzle, half, passes, proved),
  );
}
