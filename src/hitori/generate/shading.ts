import type { Random } from '../../core/random.js';
import type { Board } from '../explain/board.js';
import { lastExit } from '../explain/techniques/last-exit.js';
import { KEPT, SHADED, UNDECIDED } from '../marks.js';
import { neighboursOf } from '../shape.js';

export interface ShadingStyle {
  /** The same after a half turn. */
  readonly symmetric: boolean;
  /** Every kept cell has a shaded neighbour or is a last exit: no easy technique keeps another. */
  readonly easy: boolean;
}

const MOST_REPAIRS = 200;

/**
 * Draws a shading to which no cell can be added, as a unique solution must be. It uses `board` as
 * scratch, and gives `null` when its repairs do not settle.
 */
export function drawShading(board: Board, style: ShadingStyle, random: Random): Uint8Array | null {
  const { shape, marks } = board;
  const everyCell = random.shuffle(new Int32Array(shape.size).map((_, cell) => cell));
  let preferred: number[] = [];
  for (let repair = 0; repair < MOST_REPAIRS; repair++) {
    board.undoTo(0);
    for (const cell of preferred) tryShading(board, cell, style);
    for (const cell of everyCell) tryShading(board, cell, style);
    // Shading beside a flaw mends it, and pushes aside the few older cells that stand in the way.
    const mends: number[] = [];
    for (let cell = 0; cell < shape.size; cell++) {
      if (isFlaw(board, cell, style)) mends.push(random.pick([cell, ...neighboursOf(shape, cell)]));
    }
    if (mends.length === 0) return marks.slice(0, shape.size).map((mark) => mark || KEPT);
    preferred = [...mends, ...board.marked];
  }
  return null;
}

function tryShading(board: Board, cell: number, { symmetric }: ShadingStyle): void {
  if (board.marks[cell] !== UNDECIDED) return;
  const before = board.marked.length;
  const mirror = symmetric ? board.shape.size - 1 - cell : cell;
  const fits = board.mark(cell, SHADED) && (mirror === cell || board.mark(mirror, SHADED));
  if (!fits) board.undoTo(before);
}

/** A cell that is not shaded, and that nothing allowed could force to be kept. */
function isFlaw(board: Board, cell: number, { easy }: ShadingStyle): boolean {
  const { marks, shape } = board;
  if (marks[cell] === SHADED) return false;
  for (let slot = 4 * cell; slot < 4 * cell + 4; slot++) {
    if (marks[shape.sides[slot]] === SHADED) return false;
  }
  return easy ? lastExit.find(board, cell) === null : !board.walls.wouldSplit(cell);
}
