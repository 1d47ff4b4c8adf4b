import type { Board } from '../explain/board.js';
import type { Grade } from '../explain/deduction.js';
import { apply, type Spotter } from '../explain/spotter.js';

/** Changes a symbol, and leaves the marks as they are. */
export function setCode({ puzzle, twins, shape }: Board, cell: number, code: number): void {
  puzzle.codes[cell] = code;
  twins.relink(shape, puzzle.codes, cell);
}

/** Marks what the patterns up to a grade decide. False if a rule breaks or too many are shaded. */
export function deduce(
  board: Board,
  spotter: Spotter,
  grade: Grade,
  mostShaded = board.shape.size,
): boolean {
  while (!board.broken && board.shadedCount <= mostShaded) {
    const found = spotter.next(grade);
    if (!found) return true;
    apply(board, found);
  }
  return false;
}
