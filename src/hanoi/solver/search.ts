import type { Budget } from '../../core/budget.js';
import { largestDiffering, type Move } from '../position.js';
import type { Puzzle } from '../task.js';
import { Space } from './space.js';
import { potentialOf } from './steering.js';
import { type Obstacle, type Potential, Wave } from './wave.js';

/** Why a search ends without a way: there is `none`, or it gave up. */
export type Failure = Obstacle | 'none';

/** The positions of a task, for the forward wave and for the backward one. */
type Spaces = readonly [forward: Space, backward: Space];

/** A position on a shortest way, and the moves of that whole way. */
interface Meeting {
  readonly spaces: Spaces;
  readonly middle: number;
  readonly moves: number;
}

/** Only this search is steered, since the potential leads from the start to the goal. */
export function firstMeeting(puzzle: Puzzle, budget: Budget): Meeting | Failure {
  const { start, goal, graph } = puzzle;
  const space = new Space(largestDiffering(start, goal), graph);
  if (!space.countable) return 'size';
  const potential = potentialOf(puzzle, space, budget);
  if (typeof potential === 'string') return potential;
  return meet(
    [space, space.reversed()],
    space.encode(start),
    space.encode(goal),
    potential,
    budget,
  );
}

/**
 * A shortest way. Waves keep no record of how they came, which saves most of their memory. So a
 * search finds only a position in the middle, and each half is then searched in turn.
 */
export function search(puzzle: Puzzle, budget: Budget): Move<number>[] | Failure {
  const first = firstMeeting(puzzle, budget);
  if (typeof first === 'string') return first;
  const [space] = first.spaces;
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
      const found = meet(first.spaces, here, next, () => 0, budget);
      if (typeof found === 'string') return found;
      ahead.push(found.middle);
    }
  }
  return moves;
}

/**
 * Spreads a wave from each end. The one that has worked less goes next. So unless they are steered,
 * or one move apart, both have left their origins when they meet.
 */
function meet(
  spaces: Spaces,
  from: number,
  to: number,
  potential: Potential,
  budget: Budget,
): Meeting | Failure {
  const [space, reversed] = spaces;
  const forward = new Wave(space, from, potential);
  const backward = new Wave(reversed, to, (page) => 0 - potential(page));
  for (;;) {
    const [wave, other] = forward.work <= backward.work ? [forward, backward] : [backward, forward];
    const obstacle = wave.advance(budget);
    if (obstacle) return obstacle;
    const middle = wave.meeting(other);
    if (middle !== null) {
      const rise = potential(space.pageOf(to)) - potential(space.pageOf(from));
      const moves = forward.depth + backward.depth - rise;
      // A way that costs 1 less may have stepped over the last layer, by a move that costs 2. It
      // then meets the other wave in an earlier layer. Any cheaper way would have met it sooner.
      other.forgetLayer();
      const better = wave.meeting(other);
      return better === null
        ? { spaces, middle, moves }
        : { spaces, middle: better, moves: moves - 1 };
    }
    if (wave.isSpent) return 'none';
  }
}

function moveBetween(space: Space, state: number, next: number): Move<number> {
  const [before, after] = [space.decode(state), space.decode(next)];
  const disk = largestDiffering(before, after);
  return { disk, from: before[disk - 1], to: after[disk - 1] };
}
