import type { Budget } from '../../core/budget.js';
import { largestDiffering, type Move, type Placement } from '../position.js';
import type { Puzzle } from '../task.js';

// With pegs to spare, a disk moves at most twice: to a peg of its own, and from there to its goal.
// The fewest moves in that roomier game are a lower bound on any number of pegs. So when those
// moves also fit on the real pegs they are shortest, however many positions there are.

const PARKED = -1;
const MOST_DISKS = 64;
const MOST_TRIES = 20_000;

/** A disk, by `disk - 1`, that has to move, and the events that its two ends wait for. */
interface Errand {
  readonly index: number;
  readonly beforeLeaving: number[];
  readonly beforeArriving: number[];
}

const leaves = (index: number) => 2 * index;
const arrives = (index: number) => 2 * index + 1;

/** A shortest way in the classic variant, or `null` when the pegs are too few for this argument. */
export function byParking(puzzle: Puzzle, budget: Budget): Move<number>[] | null {
  if (largestDiffering(puzzle.start, puzzle.goal) > MOST_DISKS) return null;
  const errands = errandsOf(puzzle);
  // Breadth first over the sets of disks that are parked, so the first set that works is smallest.
  const sets = new Set([mustPark(errands, puzzle)]);
  for (const parked of sets) {
    if (sets.size > MOST_TRIES || budget.spend(errands.length)) return null;
    const { moves, waiting } = run(errands, parked, puzzle);
    if (waiting.length === 0) return onRealPegs(moves, puzzle);
    for (const index of waiting) sets.add(parked | bit(index));
  }
  return null;
}

function bit(index: number): bigint {
  return 1n << BigInt(index);
}

function errandsOf({ start, goal }: Puzzle): Errand[] {
  const errands: Errand[] = [];
  for (let index = largestDiffering(start, goal) - 1; index >= 0; index--) {
    const errand: Errand = { index, beforeLeaving: [], beforeArriving: [] };
    // A disk is off a peg whenever a larger one leaves it or arrives on it.
    for (const larger of errands) {
      const [from, to] = [start[larger.index], goal[larger.index]];
      if (start[index] === from) larger.beforeLeaving.push(leaves(index));
      if (start[index] === to) larger.beforeArriving.push(leaves(index));
      if (goal[index] === from) errand.beforeArriving.push(leaves(larger.index));
      if (goal[index] === to) errand.beforeArriving.push(arrives(larger.index));
    }
    if (start[index] !== goal[index] || errand.beforeArriving.length > 0) errands.push(errand);
  }
  return errands;
}

/** The disks that cannot go straight, whatever the others do. */
function mustPark(errands: readonly Errand[], { start, goal }: Puzzle): bigint {
  let parked = 0n;
  for (const [rank, { index }] of errands.entries()) {
    const isFollowed = (larger: Errand) =>
      start[larger.index] === start[index] && goal[larger.index] === goal[index];
    if (start[index] === goal[index] || errands.slice(0, rank).some(isFollowed))
      parked |= bit(index);
  }
  return parked;
}

/** Moves disks until none can. `waiting` holds those that could then go on by being parked. */
function run(errands: readonly Errand[], parked: bigint, { start, goal }: Puzzle) {
  const done = new Set<number>();
  const isDone = (event: number) => done.has(event);
  const moves: Move<number>[] = [];
  for (;;) {
    const free = errands.filter(
      ({ index, beforeLeaving }) => !done.has(arrives(index)) && beforeLeaving.every(isDone),
    );
    const ready = free.find(({ beforeArriving }) => beforeArriving.every(isDone));
    const waiting = free.map(({ index }) => index).filter((index) => !done.has(leaves(index)));
    const index = ready?.index ?? waiting.find((other) => parked & bit(other));
    if (index === undefined) return { moves, waiting };
    const from = done.has(leaves(index)) ? PARKED : start[index];
    moves.push({ disk: index + 1, from, to: ready ? goal[index] : PARKED });
    done.add(leaves(index));
    if (ready) done.add(arrives(index));
  }
}

/** Finds each parked disk a peg on which it is in nobody's way. */
function onRealPegs(planned: Move<number>[], { start, pegs }: Puzzle): Move<number>[] | null {
  let moves: Move<number>[] | undefined = planned;
  for (const { disk } of planned.filter(({ to }) => to === PARKED)) {
    const sofar: Move<number>[] = moves;
    moves = Array.from({ length: pegs }, (_, peg) => parkedOn(peg, disk, sofar)).find((choice) =>
      isLegal(choice, start),
    );
    if (!moves) return null;
  }
  return moves;
}

function parkedOn(peg: number, disk: number, moves: readonly Move<number>[]): Move<number>[] {
  const real = (end: number) => (end === PARKED ? peg : end);
  return moves.map((move) =>
    move.disk === disk ? { disk, from: real(move.from), to: real(move.to) } : move,
  );
}

/** Disks that are still `PARKED` hinder nobody. */
function isLegal(moves: readonly Move<number>[], start: Placement): boolean {
  const pegOf = Int8Array.from(start.subarray(0, MOST_DISKS));
  return moves.every(({ disk, from, to }) => {
    const smaller = pegOf.subarray(0, disk - 1);
    pegOf[disk - 1] = to;
    return from !== to && [from, to].every((peg) => peg === PARKED || !smaller.includes(peg));
  });
}
