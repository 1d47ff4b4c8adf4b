import type { Budget } from '../../core/budget.js';
import { HanoriError } from '../../core/errors.js';
import type { Grade } from '../explain/deduction.js';
import { grade as gradeOf } from '../explain/grade.js';
import type { Puzzle } from '../puzzle.js';
import { solveWithin } from '../solver/solve.js';

/** Up to this many cells, every grid can be tried. */
const MOST_CELLS_TRIED = 12;

/**
 * Throws when no puzzle of the size of `blank` provably has the grade. Otherwise, and when time
 * runs out, it proves nothing.
 */
export function requirePossible(
  blank: Puzzle,
  grade: Grade,
  symmetric: boolean,
  budget: Budget,
): void {
  const { rows, cols } = blank;
  const wanted = `No ${rows}x${cols} puzzle is ${grade}${symmetric ? ' and symmetric' : ''}`;
  if ((rows === 1 || cols === 1) && rows * cols > 4) {
    if (grade === 'medium') return;
    const reason = 'one cell wide and this long, a unique puzzle is always medium';
    throw new HanoriError('impossible', `${wanted}: ${reason}.`);
  }
  if (rows * cols > MOST_CELLS_TRIED) return;
  for (const puzzle of everyGrid({ ...blank, codes: blank.codes.slice() }, 0, 0)) {
    if (budget.spend(rows * cols)) return;
    const { verdict, solutions } = solveWithin(puzzle, budget);
    if (verdict === 'unknown') return;
    if (verdict !== 'unique' || gradeOf(puzzle).grade !== grade) continue;
    const cells = [...solutions[0].join('')];
    if (!symmetric || cells.every((mark, cell) => mark === cells.at(-1 - cell))) return;
  }
  const advice = 'Try a larger size or another grade';
  throw new HanoriError('impossible', `${wanted}: every grid of that size was tried. ${advice}.`);
}

/** Refills one puzzle in every way, up to the naming of its symbols. */
function* everyGrid(puzzle: Puzzle, cell: number, highest: number): Generator<Puzzle> {
  if (cell === puzzle.codes.length) {
    yield puzzle;
    return;
  }
  for (let code = 1; code <= Math.min(highest + 1, puzzle.symbols.length - 1); code++) {
    puzzle.codes[cell] = code;
    yield* everyGrid(puzzle, cell + 1, Math.max(highest, code));
  }
}
