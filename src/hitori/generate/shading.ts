import type { Random } from '../../core/random.js';
import type { Board } from '../explain/board.js';
import { lastExit } from '../explain/techniques/last-exit.js';
import { KEPT, SHADED, UNDECIDED } from '../marks.js';
import { BLANK } from '../puzzle.js';
import { neighboursOf, type Shape } from '../shape.js';
import type { Request } from './request.js';

const MOST_REPAIRS = 200;

/**
 * Draws a shading that has `marks` and to which no cell can be added, as a unique solution
 * must be. It uses `board` as scratch, and gives `null` when its repairs do not settle.
 */
export function drawShading(
  board: Board,
  marks: Uint8Array,
  { theme, grade, symmetric }: Request,
  random: Random,
): Uint8Array | null {
  const { shape } = board;
  const everyCell = new Int32Array(shape.size);
  for (let cell = 0; cell < shape.size; cell++) everyCell[cell] = cell;
  const shadedAlready: number[] = [];
  // A given symbol that is shaded needs a twin to be made for it, so the blanks come first.
  const blanks: number[] = [];
  const givens: number[] = [];
  for (const cell of random.shuffle(everyCell)) {
    if (marks[cell] === SHADED) shadedAlready.push(cell);
    else (theme.puzzle.codes[cell] === BLANK ? blanks : givens).push(cell);
  }
  let preferred: number[] = [];
  for (let repair = 0; repair < MOST_REPAIRS; repair++) {
    board.undoTo(0);
    for (const cells of [shadedAlready, preferred, blanks, givens]) {
      for (const cell of cells) tryShading(board, cell, symmetric, marks);
    }
    // Shading beside a flaw mends it, and pushes aside the few older cells that stand in the way.
    const mends: number[] = [];
    for (let cell = 0; cell < shape.size; cell++) {
      if (isFlaw(board, cell, grade === 'easy'))
        mends.push(random.pick([cell, ...neighboursOf(shape, cell)]));
    }
    if (mends.length === 0) return withTheRestKept(board);
    preferred = [...mends, ...board.marked.slice(0, board.markCount)];
  }
  return null;
}

function withTheRestKept({ shape, marks }: Board): Uint8Array {
  return marks.slice(0, shape.size).map((mark) => mark || KEPT);
}

function tryShading(board: Board, cell: number, symmetric: boolean, given: Uint8Array): void {
  const mirror = symmetric ? board.shape.size - 1 - cell : cell;
  if (board.marks[cell] !== UNDECIDED || given[cell] === KEPT || given[mirror] === KEPT) return;
  const before = board.markCount;
  const fits = board.shade(cell, false) && (mirror === cell || board.shade(mirror, false));
  if (!fits) board.undoTo(before);
}

/** The flaws of a whole shading. It uses `board` as scratch. */
export function flawsOf(board: Board, shading: Uint8Array, easy: boolean): number[] {
  board.undoTo(0);
  const cells: number[] = [];
  for (let cell = 0; cell < shading.length; cell++) {
    if (shading[cell] === SHADED) board.shade(cell, false);
    else cells.push(cell);
  }
  return cells.filter((cell) => isFlaw(board, cell, easy));
}

/**
 * A cell that is not shaded, and that nothing allowed could force to be kept. An easy technique keeps
 * only the neighbour of a shaded cell, or a last exit.
 */
function isFlaw(board: Board, cell: number, easy: boolean): boolean {
  const { marks, shape } = board;
  if (marks[cell] === SHADED) return false;
  for (let slot = 4 * cell; slot < 4 * cell + 4; slot++) {
    if (marks[shape.sides[slot]] === SHADED) return false;
  }
  return easy ? lastExit.find(board, cell) === null : !board.walls.wouldSplit(cell);
}

/** A cell and the up to eight around it. */
export function blockAround({ sides, corners, size }: Shape, cell: number): number[] {
  const touching = [sides, corners].flatMap((list) => [...list.subarray(4 * cell, 4 * cell + 4)]);
  return [cell, ...touching.filter((other) => other < size)];
}
