import { HanoriError } from '../core/errors.js';
import { LIMITS, requireWhole } from '../core/limits.js';
import { checkOptions } from '../core/options.js';
import type { Seed } from '../core/random.js';
import {
  isUnsolvable,
  RUN_OPTIONS,
  type RunOptions,
  requireShare,
  runOf,
  type Sizes,
  sizesOf,
  type TextOptions,
  type Texts,
  textsOf,
} from '../core/task-sets.js';
import { option } from '../core/text.js';
import { capacity, minimumMoves, overCapacityReason, type Task, taskOf } from './capacity.js';
import { promptFor, workedSolution } from './prompt.js';

export interface GenerateOptions extends RunOptions, TextOptions {
  readonly disks: Sizes;
  readonly rows: Sizes;
  /** Without it, the boards are square. */
  readonly cols?: Sizes;
  /** The share of tasks, from 0 to 1, with more disks than their board carries. */
  readonly unsolvable?: number;
  /** Chooses which tasks are unsolvable, and nothing else. 0 unless told. */
  readonly seed?: Seed;
}

export interface Generated extends Task, Texts {
  readonly id: string;
  readonly verdict: 'solvable' | 'impossible';
  /** The board, rows first, as in `3x4`. */
  readonly size: string;
  /** The length of every solution. */
  readonly moves: bigint | null;
}

interface Board extends Omit<Task, 'disks'> {
  /** The most disks that it carries. */
  readonly most: number;
}

/**
 * Makes tasks, one at a time. The numbers of disks take turns, and each meets in turn the boards that
 * give it the wanted verdict. Throws `impossible` where no board carries the disks.
 *
 * @example
 * [...generate({ disks: [2, 3], rows: 3, count: 2 })].map(({ moves }) => moves); // [8n, 12n]
 */
export function generate(options: GenerateOptions): IterableIterator<Generated> {
  checkOptions(options, {
    disks: 'any',
    rows: 'any',
    cols: 'any',
    unsolvable: 'any',
    seed: ['string', 'number'],
    ...RUN_OPTIONS,
  });
  const { unsolvable = 0, seed = 0 } = options;
  requireShare(unsolvable);
  const towers = sizesOf('The number of disks', options.disks, 1, LIMITS.gridDisks);
  const boards = boardsOf(options);
  const largest = boards.reduce((one, other) => (other.most > one.most ? other : one));
  const carried = towers.filter((disks) => disks <= largest.most);
  if (unsolvable === 0 ? carried.length < towers.length : unsolvable < 1 && carried.length === 0) {
    const disks = towers.find((disks) => disks > largest.most) as number;
    const share = unsolvable
      ? ''
      : `, or for a share with no solution: ${option('unsolvable', 0.5)}`;
    const reason = overCapacityReason(disks, largest.rows, largest.cols);
    throw new HanoriError('impossible', `${reason} Ask for fewer disks or a larger board${share}.`);
  }
  const smallest = boards.reduce((one, other) => (other.most < one.most ? other : one));
  const tooTall = towers.filter((disks) => disks > smallest.most);
  if (tooTall.length === 0) tooTall.push(smallest.most + 1);

  return runOf(options, (index) => {
    const isSolvable = !isUnsolvable(unsolvable, seed, index, 1);
    const choices = isSolvable ? carried : tooTall;
    const disks = choices[index % choices.length];
    const fitting = boards.filter(({ most }) => disks <= most === isSolvable);
    const { rows, cols } = fitting[Math.floor(index / choices.length) % fitting.length];
    const task = taskOf(disks, rows, cols);
    const size = `${rows}x${cols}`;
    return {
      id: `grid-${disks}-${size}-${seed}-${index}`,
      verdict: isSolvable ? 'solvable' : 'impossible',
      ...task,
      size,
      moves: minimumMoves(disks, rows, cols),
      ...textsOf(options, task, promptFor, () => workedSolution(task), { cellBase: 1 }),
    };
  });
}

function boardsOf(options: GenerateOptions): Board[] {
  const sides = (what: string, sizes: Sizes) =>
    sizesOf(`The number of ${what}`, sizes, 1, LIMITS.gridSide);
  const heights = sides('rows', options.rows);
  const widths = options.cols === undefined ? undefined : sides('columns', options.cols);
  requireWhole('The number of boards', heights.length * (widths?.length ?? 1), 1, LIMITS.gridSide);
  return heights.flatMap((rows) =>
    (widths ?? [rows]).map((cols) => ({ rows, cols, most: Number(capacity(rows, cols)) })),
  );
}
