// What a model is asked about a Hitori, and what it is taught to reply.
import { checkPromptOptions, type PromptOptions } from '../core/task-sets.js';
import { plural } from '../core/text.js';
import type { Explained } from './explain/explain.js';
import type { Marks } from './marks.js';
import { type Grid, type HitoriSymbol, type Puzzle, requirePuzzle, toGrid } from './puzzle.js';

/**
 * The rules, the puzzle and how to mark the answer, as text to give to a model or a student.
 *
 * @example
 * promptFor(fromGrid([[1, 1], [2, 1]])).includes('<answer>'); // true
 */
export function promptFor(puzzle: Puzzle, options: PromptOptions = {}): string {
  requirePuzzle(puzzle, 'write a prompt for');
  checkPromptOptions(options);
  return `${statementOf(puzzle, options)}

End with your answer between <answer> and </answer>: a line for each row, with # for a shaded cell \
and . for an unshaded one. If there is no solution, write "no solution" there.`;
}

/** The rules and the puzzle. */
export function statementOf(puzzle: Puzzle, { pictured }: PromptOptions = {}): string {
  const grid = toGrid(puzzle);
  const blank = pictured ? 'An empty cell' : 'A cell written as _';
  const blanks = grid.flat().includes(null) ? ` ${blank} is blank, and equal to no other.` : '';
  const rows = grid.map((row) => row.map(spell).join(' '));
  return `Solve this Hitori puzzle. Shade some of its cells so that:
1. No symbol is left unshaded twice in any row or column.
2. No two shaded cells share an edge.
3. The unshaded cells are all connected through their edges.
Rows and columns count from 1 at the top left, and (2,3) is row 2, column 3.

The grid has ${plural(puzzle.rows, 'row')} and ${plural(puzzle.cols, 'column')}.${blanks}
${pictured ? 'It is shown in the image.' : rows.join('\n')}`;
}

/** A symbol is quoted where it would look like a blank, or like several cells. */
function spell(symbol: HitoriSymbol | null): string {
  if (typeof symbol !== 'string') return String(symbol ?? '_');
  return /^_$|\s/.test(symbol) ? JSON.stringify(symbol) : symbol;
}

export function workedSolution({ verdict, steps, fault, solutions }: Explained): string {
  const ending = fault
    ? `${fault.text} Every step was forced, so the puzzle has no solution.`
    : verdict === 'unique'
      ? 'Every cell is decided, and every step was forced.'
      : 'The other cells can go either way. This is one of the solutions.';
  return `A kept cell is one that stays unshaded. Twins are equal symbols in one row or column.

${steps.map(({ text }, at) => `${at + 1}. ${text}\n`).join('')}
${ending}

<answer>
${solutions[0]?.join('\n') ?? 'no solution'}
</answer>`;
}

export const HOW_TO_ACT = `In each turn, mark one or more cells, as in "Shade r1c2 r3c4" or "Keep r1c1" \
for a cell that stays unshaded. You win once the shaded cells solve the puzzle. If there is no \
solution, write "no solution".`;

export function observationOf(grid: Grid, marks: Marks): string {
  const cell = (symbol: string, mark: string) =>
    mark === '#' ? `[${symbol}]` : mark === '.' ? `(${symbol})` : symbol;
  const rows = grid.map((row, at) =>
    row.map((symbol, col) => cell(spell(symbol), marks[at][col])).join(' '),
  );
  return `The grid, with [shaded] and (kept) cells:\n${rows.join('\n')}`;
}
