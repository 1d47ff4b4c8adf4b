import { HanoriError } from '../core/errors.js';
import { LIMITS, requireWhole } from '../core/limits.js';
import { checkOptions } from '../core/options.js';
import { GRID_RECORD_FIELDS } from '../core/task-sets.js';
import { describeValue } from '../core/text.js';
import { t } from '../messages/moves.js';

/** A whole number: a `bigint` where it can pass 2^53. */
export type Whole = number | bigint;

/**
 * The most disks that can cross a board. docs/hanoi-grid.md has the proof.
 *
 * @example
 * capacity(3); // 5n
 * capacity(3, 4); // 7n
 */
export function capacity(rows: Whole, cols: Whole = rows): bigint {
  const height = exact('The number of rows', rows, 1);
  const width = exact('The number of columns', cols, 1);
  if (height === 1n && width === 1n) {
    throw new HanoriError('usage', 'A single cell is not a board. The smallest is 1x2.');
  }
  return (height - 1n) * (width - 1n) + 1n;
}

/**
 * The length of every solution, or `null` when the board cannot carry that many disks.
 *
 * @example
 * minimumMoves(5, 3); // 20n
 * minimumMoves(6, 3); // null
 */
export function minimumMoves(disks: Whole, rows: Whole, cols: Whole = rows): bigint | null {
  const count = exact('The number of disks', disks, 0);
  return count > capacity(rows, cols) ? null : count * (BigInt(rows) + BigInt(cols) - 2n);
}

export function overCapacityReason(disks: Whole, rows: Whole, cols: Whole): string {
  const most = capacity(rows, cols);
  return t.grid.overCapacity({ rows: `${rows}`, cols: `${cols}`, most, disks });
}

/** Disks and a board that are small enough to play move by move. */
export interface Task {
  readonly disks: number;
  readonly rows: number;
  readonly cols: number;
}

/** A task as a caller states it. Without `cols`, the board is square. */
export interface AnyTask {
  readonly disks: Whole;
  readonly rows: Whole;
  readonly cols?: Whole;
}

export function requireTask(task: AnyTask): Task {
  checkOptions(task, { disks: 'any', rows: 'any', cols: 'any' }, GRID_RECORD_FIELDS);
  return taskOf(task.disks, task.rows, task.cols ?? task.rows);
}

export function taskOf(...sizes: [disks: Whole, rows: Whole, cols: Whole]): Task {
  const [disks, rows, cols] = sizes.map((size) => (typeof size === 'bigint' ? Number(size) : size));
  requireWhole('The number of disks', disks, 0, LIMITS.gridDisks);
  requireWhole('The number of rows', rows, 1, LIMITS.gridSide);
  requireWhole('The number of columns', cols, 1, LIMITS.gridSide);
  capacity(rows, cols);
  return { disks, rows, cols };
}

function exact(what: string, value: Whole, least: number): bigint {
  if ((typeof value === 'bigint' || Number.isSafeInteger(value)) && value >= least) {
    return BigInt(value);
  }
  const advice = Number.isInteger(value) && value >= least ? ' Past 2^53, pass a bigint.' : '';
  const given = typeof value === 'bigint' ? value : describeValue(value);
  const reason = `${what} must be a whole number from ${least}, not ${given}.`;
  throw new HanoriError('usage', reason + advice);
}
