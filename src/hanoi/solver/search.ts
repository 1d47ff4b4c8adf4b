import type { Budget } from '../../core/budget.js';
import { largestDiffering, type Move } from '../position.js';
import type { Puzzle } from '../task.js';
import { Potential } from './potential.js';
import { Space } from './space.js';
import { potentialOf } from './steering.js';
import { type Obstacle, Wave } from './wave.js';

/** A position on a shortest way, and the moves of that whole way. */
interface Meeting {
  readonly middle: number;
  readonly moves: number;
}

/** The length of a shortest way, or `null` when there is none. It is quicker than `search`. */
export function searchLength(puzzle: Puzzle, budget: Budget): number | Obstacle | null {
  const found = firstMeeting(puzzle, budget);
  return found === null || typeof found === 'string' ? found : found.moves;
}

/**
 * A shortest way, or `null` when there is none. Waves keep no record of how they came, which saves
 * most of their memory. So a search finds only a position in the middle, and each half is then
 * searched in turn.
 */
export function search(puzzle: Puzzle, budget: Budget): Move<number>[] | Obstacle | null {
  const first = firstMeeting(puzzle, budget);
  if (first === null || typeof first === 'string') return first;
  const { space, reversed } = first;
  const moves: Move<number>[] = [];
  const ahead = [space.encode(puzzle.goal), first.middle];
  for (let here = space.encode(puzzle.start); ahead.length > 0; ) {
    const next = ahead[ahead.length - 1];
    if (here === next) {
      ahead.pop();
    } else if (space.isOneMove(here, next)) {
      moves.push(moveBetween(space, here, next));
      here = next;
    } else {
      const found = meet({ space, reversed }, here, next, Potential.FLAT, budget);
      if (found === null || typeof found === 'string') return found;
      ahead.push(found.middle);
    }
  }
  return moves;
}

/** The positions of a task, for the forward wave and for the backward one. */
interface Spaces {
  readonly space: Space;
  readonly reversed: Space;
}

/** Only this search is steered, since the potential leads from the start to the goal. */
function firstMeeting(puzzle: Puzzle, budget: Budget): (Meeting & Spaces) | Obstacle | null {
  const { start, goal, graph } = puzzle;
  const space = new Space(largestDiffering(start, goal), graph);
  if (!space.countable) return 'size';
  const potential = potentialOf(puzzle, space, budget);
  if (typeof potential === 'string') return potential;
  const spaces = { space, reversed: space.reversed() };
  const found = meet(spaces, space.encode(start), space.encode(goal), potential, budget);
  return found === null || typeof found === 'string' ? found : { ...found, ...spaces };
}

/**
 * Spreads a wave from each end. The one that has worked less goes next. So unless they are steered,
 * or one move apart, both have left their origins when they meet.
 */
function meet(
  { space, reversed }: Spaces,
  from: number,
  to: number,
  potential: Potential,
  budget: Budget,
): Meeting | Obstacle | null {
  const forward = new Wave(space, from, potential);
  const backward = new Wave(reversed, to, potential.negated());
  for (;;) {
    const [wave, other] = forward.work <= backward.work ? [forward, backward] : [backward, forward];
    const obstacle = wave.advance(budget);
    if (obstacle) return obstacle;
    const middle = wave.meeting(other);
    if (middle !== null) {
      const rise = potential.of(space.pageOf(to)) - potential.of(space.pageOf(from));
      const moves = forward.depth + backward.depth - rise;
      // A way that costs 1 less may have stepped over the last layer, by a move that costs 2. It
      // then meets the other wave in an earlier layer. Any cheaper way would have met it sooner.
      other.forgetLayer();
      const better = wave.meeting(other);
      return better === null ? { middle, moves } : { middle: better, moves: moves - 1 };
    }
    if (wave.isSpent) return null;
  }
}

function moveBetween(space: Space, state: number, next: number): Move<number> {
  const [before, after] = [space.decode(state), space.decode(next)];
  const disk = largestDiffering(before, after);
  return { disk, from: before[disk - 1], to: after[disk - 1] };
}
