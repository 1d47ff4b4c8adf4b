// What a model is asked about a Hanoi Grid, and what it is taught to reply.
import { checkPromptOptions, type PromptOptions, requireWorkable } from '../core/task-sets.js';
import { type AnyTask, capacity, minimumMoves, requireTask, type Task } from './capacity.js';
import { describeCell, describeMove, moves } from './moves.js';
import type { Position } from './position.js';

/**
 * The rules, the task and how to mark the answer, as text to give to a model or a student.
 *
 * @example
 * promptFor({ disks: 5, rows: 3 }).includes('(3,3)'); // true
 */
export function promptFor(task: AnyTask, options: PromptOptions = {}): string {
  checkPromptOptions(options);
  return `${statementOf(requireTask(task), options)}

End with your answer between <answer> and </answer>: every move on a line of its own, in the form \
"Move disk N from (R,C) to (R,C)". If there is no solution, write "no solution" there.`;
}

/** The rules and the task. */
export function statementOf({ disks, rows, cols }: Task, { pictured }: PromptOptions = {}): string {
  const task = `Rows: ${rows}. Columns: ${cols}. Disks: ${disks}. The goal is (${rows},${cols}).`;
  return `Solve this Hanoi Grid puzzle. A tower of disks stands on the start, the top left cell of a \
board, and must reach the goal, its bottom right cell. Disk 1 is the smallest, and is on top.
1. A move takes the top disk of a cell one cell right or one cell down.
2. Only the start and the goal may hold more than one disk.
3. No disk may lie on a smaller one.
Rows and columns count from 1 at the top left, and (2,3) is row 2, column 3.

${pictured ? 'The board and the tower are shown in the image.' : task}`;
}

export function workedSolution({ disks, rows, cols }: Task): string {
  const length = minimumMoves(disks, rows, cols);
  const spaces = capacity(rows, cols) - 1n;
  if (length === null) {
    return `The largest disk must reach the goal first, so it has to pass all the others. Each move \
takes a disk to the next diagonal, and none comes back. On each diagonal between the start and the \
goal, the largest disk needs one cell, and can pass only as many disks as there are other cells. In \
all, that is (${rows} - 1) x (${cols} - 1) = ${spaces}. It would have to pass ${disks - 1}, so the \
puzzle has no solution.

<answer>
no solution
</answer>`;
  }
  requireWorkable(length);
  const all = [...moves(disks, rows, cols)];
  const trips = all
    .filter(({ disk }, at) => disk !== all[at + 1]?.disk)
    .map(({ disk, to }) =>
      to[0] === rows && to[1] === cols
        ? `Disk ${disk} goes on to the goal.\n`
        : `Disk ${disk} waits on ${describeCell(to)}.\n`,
    );
  return `The largest disk must reach the goal first, so the others have to wait. Keep the top row \
and the last column clear as a lane. The cells that are left number (${rows} - 1) x (${cols} - 1) = \
${spaces}, which is enough. Fill them from the bottom row up, each row from the left, and then empty \
them in the opposite order. Each disk goes right and then down.

${trips.join('')}
<answer>
${all.map(describeMove).join('\n')}
</answer>`;
}

export const HOW_TO_ACT = `In each turn, make one or more moves, in the form "Move disk N from (R,C) to \
(R,C)". If there is no solution, write "no solution".`;

export function observationOf({ rows, cols, cells }: Position): string {
  const disks = cells.map((cell, at) => `Disk ${at + 1} is on ${describeCell(cell)}.\n`);
  return `${disks.join('')}The goal is (${rows},${cols}).`;
}
