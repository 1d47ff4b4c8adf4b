// What a model is asked about the Towers, and what it is taught to reply.
import { checkPromptOptions, type PromptOptions } from '../core/task-sets.js';
import { listed, plural } from '../core/text.js';
import { largestDiffering, type Move, type Position, pegName, toPosition } from './position.js';
import type { Solution } from './solve.js';
import { type AnyTask, type Puzzle, requireTask } from './task.js';
import type { Call } from './trace.js';

/**
 * The rules, the task and how to mark the answer, as text to give to a model or a student.
 *
 * @example
 * promptFor({ disks: 3 }).includes('A: 3 2 1'); // true
 */
export function promptFor(task: AnyTask, options: PromptOptions = {}): string {
  const puzzle = requireTask(task);
  checkPromptOptions(options);
  return `${statementOf(puzzle, options)}

End with your answer between <answer> and </answer>: every move on a line of its own, in the form \
"Move disk N from X to Y".`;
}

/** The rules and the task. */
export function statementOf(puzzle: Puzzle, { pictured }: PromptOptions = {}): string {
  const { start, goal, pegs, graph } = puzzle;
  const moves = graph.pairs.map(([from, to]) => `${pegName(from)} to ${pegName(to)}`);
  const allowed = graph.isComplete ? '' : `\n3. Only these moves are allowed: ${moves.join(', ')}.`;
  const ends = `The start, with each peg's disks from bottom to top:
${listPegs(toPosition(start, pegs))}

The goal:
${listPegs(toPosition(goal, pegs))}`;
  return `Solve this Towers of Hanoi puzzle in as few moves as possible. It has ${pegs} pegs and \
${plural(start.length, 'disk')}, and disk 1 is the smallest.
1. A move takes the top disk of one peg to the top of another.
2. No disk may lie on a smaller one.${allowed}

${pictured ? 'The start and the goal are shown in the image.' : ends}`;
}

function listPegs(position: Position): string {
  return position.map((stack, peg) => `${pegName(peg)}: ${stack.join(' ') || 'empty'}`).join('\n');
}

/** The recursion, with the position after each outermost step, and then its moves. */
export function workedSolution({ start, goal }: Puzzle, solution: Solution): string {
  const disk = largestDiffering(start, goal);
  if (disk === 0) return 'The start is already the goal.\n\n<answer>\n[]\n</answer>';
  const lines: string[] = [];
  const moves: string[] = [];
  const notePosition = (): void => {
    lines.push(`  Now ${listPegs(solution.at(moves.length).position).replaceAll('\n', '; ')}.`);
  };
  // A call of one move says no more than that move, which takes its place.
  let bullet = '';
  for (const entry of solution.trace()) {
    if (entry.depth === 0 && moves.length > 0) notePosition();
    bullet ||= `${'  '.repeat(entry.depth)}- `;
    if (entry.kind === 'move') {
      moves.push(describeMove(entry));
      const arrives = entry.disk === disk && entry.to === pegName(goal[disk - 1]);
      const milestone = arrives
        ? ' It is in place, so only smaller disks are left to arrange.'
        : '';
      lines.push(`${bullet}${moves.at(-1)}.${disk > 1 ? milestone : ''}`);
    } else if (entry.lastMove > entry.firstMove) lines.push(bullet + describeCall(entry));
    else continue;
    bullet = '';
  }
  notePosition();
  return `Disk ${disk} is the largest that is out of place, so no larger one has to move. It must get \
from ${pegName(start[disk - 1])} to ${pegName(goal[disk - 1])}. A disk can move only when the smaller \
ones are on other pegs, and clearing them away is a smaller puzzle of the same kind.

${lines.join('\n')}

That is the goal, in ${plural(moves.length, 'move')}.

<answer>
${moves.join('\n')}
</answer>`;
}

function describeMove({ disk, from, to }: Move): string {
  return `Move disk ${disk} from ${from} to ${to}`;
}

function describeCall({ disks, smallest, from, to, via }: Call): string {
  const way = `from ${from} to ${to}, with the help of ${listed(via)}:`;
  return disks === 1
    ? `To bring disk ${smallest} ${way}`
    : `To bring disks ${smallest} to ${smallest + disks - 1} ${way}`;
}

export const HOW_TO_ACT =
  'In each turn, make one or more moves, in the form "Move disk N from X to Y".';

export function observationOf(position: Position, goal: Position): string {
  return `The pegs, from bottom to top:\n${listPegs(position)}\n\nThe goal:\n${listPegs(goal)}`;
}
