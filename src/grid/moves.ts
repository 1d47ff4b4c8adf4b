import type { Cell } from '../core/cell.js';
import { HanoriError } from '../core/errors.js';
import { minimumMoves, overCapacityReason, type Task, taskOf, type Whole } from './capacity.js';

/** Disk 1 is the smallest. */
export interface Move {
  readonly disk: number;
  readonly from: Cell;
  readonly to: Cell;
}

/**
 * A solution, one move at a time, in constant memory. Throws at once, with the code `impossible`,
 * when the board cannot carry that many disks.
 *
 * @example
 * for (const { disk, from, to } of moves(2, 2)) console.log(disk, from, to);
 */
export function moves(disks: Whole, rows: Whole, cols: Whole = rows): Generator<Move, void> {
  const task = taskOf(disks, rows, cols);
  if (minimumMoves(disks, rows, cols) === null) {
    throw new HanoriError('impossible', overCapacityReason(disks, rows, cols));
  }
  return parkAndRelease(task);
}

export function describeCell([row, col]: Cell): string {
  return `(${row},${col})`;
}

export function describeMove({ disk, from, to }: Move): string {
  return `Move disk ${disk} from ${describeCell(from)} to ${describeCell(to)}`;
}

/** The top row and the last column stay clear; the rest fills from the bottom row up. */
function* parkAndRelease({ disks, rows, cols }: Task): Generator<Move, void> {
  const start: Cell = [1, 1];
  const parking = (disk: number): Cell =>
    disk === disks
      ? start
      : [rows - Math.floor((disk - 1) / (cols - 1)), ((disk - 1) % (cols - 1)) + 1];
  for (let disk = 1; disk < disks; disk++) yield* rightThenDown(disk, start, parking(disk));
  for (let disk = disks; disk > 0; disk--) yield* rightThenDown(disk, parking(disk), [rows, cols]);
}

function* rightThenDown(disk: number, start: Cell, [endRow, endCol]: Cell): Generator<Move, void> {
  let [row, col] = start;
  for (; col < endCol; col++) yield { disk, from: [row, col], to: [row, col + 1] };
  for (; row < endRow; row++) yield { disk, from: [row, col], to: [row + 1, col] };
}
