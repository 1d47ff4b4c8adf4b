import { pegName } from '../position.js';
import type { Puzzle } from '../task.js';
import { ANY_DISK } from './cursor.js';
import type { MoveList } from './move-list.js';
import { AUXILIARY, flipLetter, isLetter, RIGHTMOST, SOURCE, TARGET } from './vocabulary.js';

/** Left, middle and right. */
const SIDES = 'LMR';

/** The number that an answer gives to the first peg. */
export type PegBase = 0 | 1;

/**
 * A peg 0 means that pegs count from 0, and a peg as high as their number that they count from 1.
 * Failing that, the first move leaves a peg that holds its disk. Whether the answer then passes
 * plays no part. `null` when the list numbers no peg.
 */
export function inferBase(list: MoveList, { pegs, start }: Puzzle): PegBase | null {
  let [hasNumber, hasZero, hasHighest] = [false, false, false];
  for (let index = 0; index < list.length; index++) {
    const from = list.from(index);
    const to = list.to(index);
    hasNumber ||= from >= 0 || to >= 0;
    hasZero ||= from === 0 || to === 0;
    hasHighest ||= from === pegs || to === pegs;
  }
  if (!hasNumber) return null;
  if (hasZero !== hasHighest) return hasZero ? 0 : 1;
  const disk = list.disk(0);
  const [fitsZero, fitsOne] = [list.from(0), list.from(0) - 1].map((peg) =>
    disk === ANY_DISK ? start.includes(peg) : start[disk - 1] === peg,
  );
  if (fitsZero !== fitsOne) return fitsZero ? 0 : 1;
  const countsFromZero = list.notation === 'list' || list.notation === 'table';
  return countsFromZero ? 0 : 1;
}

/** The peg that a number, letter or name stands for. It may not exist. */
export function resolvePeg(written: number, base: number, { pegs, start, goal }: Puzzle): number {
  if (written >= 0) return written - base;
  if (isLetter(written)) {
    const side = pegs === 3 ? SIDES.indexOf(pegName(flipLetter(written))) : -1;
    return side >= 0 ? side : flipLetter(written);
  }
  if (written === RIGHTMOST) return pegs - 1;
  // Roles are those of the largest disk, or the usual ones when it does not travel.
  const travels = start.at(-1) !== goal.at(-1);
  const [source, target] = travels
    ? [start[start.length - 1], goal[goal.length - 1]]
    : [0, pegs - 1];
  if (written === AUXILIARY) return [0, 1, 2].find((peg) => peg !== source && peg !== target) ?? -1;
  if (written === SOURCE) return source;
  return written === TARGET ? target : -1;
}
