import type { Budget } from '../../core/budget.js';
import { t } from '../../messages/moves.js';
import { largestDiffering, pegName } from '../position.js';
import type { Puzzle } from '../task.js';
import { firstMeeting } from './search.js';

/** Few enough positions to search in a moment. */
const SMALL_SPACE = 2 ** 16;

/**
 * A quick proof that the goal is out of reach, for any number of disks, or `null`. Taking disks
 * away never makes a move illegal, so a task is impossible when it is for some of its disks.
 */
export function whyUnreachable(puzzle: Puzzle, budget: Budget): string | null {
  const { start, goal, pegs, graph } = puzzle;
  if (graph.isStronglyConnected) return null;
  const reachable = Array.from({ length: pegs }, (_, peg) => graph.reachable(peg));
  const cutOff = start.findLastIndex((peg, index) => !reachable[peg].has(goal[index]));
  if (cutOff >= 0) {
    const [from, to] = [start[cutOff], goal[cutOff]].map(pegName);
    return t.towers.cutOff({ disk: cutOff + 1, from, to });
  }
  const disks = largestDiffering(start, goal);
  for (let few = 2; few < disks && pegs ** few <= SMALL_SPACE; few++) {
    for (const first of [0, disks - few]) {
      const [from, to] = [start, goal].map((end) => end.subarray(first, first + few));
      if (firstMeeting({ ...puzzle, start: from, goal: to }, budget) !== 'none') continue;
      return t.towers.blocked({ first: first + 1, last: first + few, count: few });
    }
  }
  return null;
}
