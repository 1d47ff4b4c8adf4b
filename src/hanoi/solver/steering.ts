import type { Budget } from '../../core/budget.js';
import { MoveGraph } from '../graph.js';
import type { Puzzle } from '../task.js';
import { digitsWithin, Space } from './space.js';
import { type Obstacle, type Potential, Wave } from './wave.js';

/** A larger table takes longer to fill than it saves. */
const MOST_ENTRIES = 2 ** 20;

/**
 * A potential that falls from the start towards the goal. The largest disks are searched alone,
 * from both ends, and the potential is half the difference of the two distances: the average
 * potential of bidirectional A*. Any allowed move may be taken back here, so that no move changes
 * either distance, or the potential, by more than 1.
 */
export function potentialOf(puzzle: Puzzle, whole: Space, budget: Budget): Potential | Obstacle {
  const { start, goal, pegs, graph } = puzzle;
  const disks = Math.min(whole.largeDisks, digitsWithin(MOST_ENTRIES, pegs));
  const eitherWay = (from: number, to: number) => graph.allows(from, to) || graph.allows(to, from);
  const space = new Space(disks, new MoveGraph(pegs, eitherWay));
  const differences = new Int32Array(space.size);
  for (const [end, sign] of [
    [goal, 1],
    [start, -1],
  ] as const) {
    const wave = new Wave(space, space.encode(end.subarray(whole.disks - disks)));
    for (let distance = 0; !wave.isSpent; distance++) {
      const obstacle = wave.advance(budget);
      if (obstacle) return obstacle;
      for (const position of wave.positions()) differences[position] += sign * distance;
    }
  }
  const pagesAlike = pegs ** (whole.largeDisks - disks);
  return (page) => differences[Math.floor(page / pagesAlike)] >> 1;
}
