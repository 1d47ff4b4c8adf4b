import { type Cell, indexOf } from '../core/cell.js';
import { HanoriError } from '../core/errors.js';
import { inLanguage, type LanguageOptions } from '../core/language.js';
import { checkOptions } from '../core/options.js';
import { type Attempt, Board, type Fault, START } from './board.js';
import { taskOf, type Whole } from './capacity.js';
import { describeCell, type Move } from './moves.js';

/** A game in progress, as plain data. Disk 1 is on `cells[0]`, disk 2 on `cells[1]`, and so on. */
export interface Position {
  readonly rows: number;
  readonly cols: number;
  readonly cells: readonly Cell[];
}

/**
 * The tower on (1,1).
 *
 * @example
 * startPosition(2, 3); // { rows: 3, cols: 3, cells: [[1, 1], [1, 1]] }
 */
export function startPosition(disks: Whole, rows: Whole, cols: Whole = rows): Position {
  return positionOf(new Board(taskOf(disks, rows, cols)));
}

/** The position after a legal move, or the rule that an illegal one breaks. */
export type Outcome =
  | { readonly position: Position; readonly move: Move; readonly fault: null }
  | { readonly position: null; readonly move: null; readonly fault: Fault };

/**
 * Tries one move. The position that was passed in stays as it is.
 *
 * @example
 * tryMove(startPosition(2, 3), { from: [1, 1], to: [2, 1] }).position?.cells; // [[2, 1], [1, 1]]
 * tryMove(startPosition(2, 3), { from: [1, 1], to: [2, 2] }).fault?.rule; // 'direction'
 */
export function tryMove(position: Position, move: Attempt, options: LanguageOptions = {}): Outcome {
  checkOptions(options, { lang: ['string'] });
  requireAttempt(move);
  const board = boardOf(position);
  const fault = inLanguage(options.lang, () => board.faultOf(move));
  if (fault) return { position: null, move: null, fault };
  const disk = board.play(move);
  return { position: positionOf(board), move: { disk, from: move.from, to: move.to }, fault: null };
}

export function requireAttempt(move: Attempt, number?: number): void {
  const disk = move?.disk;
  if (isCell(move?.from) && isCell(move.to) && (disk === undefined || typeof disk === 'number'))
    return;
  const reason = 'A move is like { disk: 1, from: [1, 1], to: [1, 2] }.';
  throw new HanoriError('usage', reason, { move: number });
}

/** Validates a position, which may have come from a saved game. */
export function boardOf(position: Position): Board {
  if (!Array.isArray(position?.cells)) {
    throw new HanoriError('usage', 'A position is { rows, cols, cells }: see startPosition().');
  }
  const board = new Board(taskOf(position.cells.length, position.rows, position.cols));
  board.tops.clear();
  for (let disk = board.disks; disk > 0; disk--) {
    const cell = position.cells[disk - 1];
    if (!isCell(cell) || !board.holds(cell)) {
      throw new HanoriError('invalid', `Disk ${disk} is not on a cell of the board.`);
    }
    const index = indexOf(cell, board.cols);
    const under = board.tops.get(index);
    if (index !== START && index !== board.goal && under !== undefined) {
      throw new HanoriError('invalid', `Disks ${disk} and ${under} share ${describeCell(cell)}.`);
    }
    if (index === START && disk < board.disks && under !== disk + 1) {
      const reason = `Disk ${disk + 1} cannot have left the start from under disk ${disk}.`;
      throw new HanoriError('invalid', reason);
    }
    board.put(disk, index);
  }
  return board;
}

export function positionOf(board: Board): Position {
  const { disks, rows, cols } = board;
  return { rows, cols, cells: Array.from({ length: disks }, (_, at) => board.cellOf(at + 1)) };
}

function isCell(cell: unknown): cell is Cell {
  return Array.isArray(cell) && cell.length === 2 && cell.every((n) => typeof n === 'number');
}
