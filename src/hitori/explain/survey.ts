import type { Budget } from '../../core/budget.js';
import { decodeMarks } from '../marks.js';
import type { Puzzle } from '../puzzle.js';
import { forcedMarks } from '../solver/forced.js';
import { type Solved, solveWithin, unsolved } from '../solver/solve.js';

/** What the solver knows, which steers the search for steps. */
export interface Survey extends Solved {
  /** The marks that all solutions share; `null` for the verdicts `none` and `unknown`. */
  readonly forced: Uint8Array | null;
}

export function survey(puzzle: Puzzle, budget: Budget, marks?: Uint8Array): Survey {
  const solved = solveWithin(puzzle, budget, marks);
  if (solved.verdict !== 'multiple') {
    const [solution] = solved.solutions;
    return { ...solved, forced: solution ? decodeMarks(puzzle, solution) : null };
  }
  const forced = forcedMarks(puzzle, budget, marks);
  return { ...(forced ? solved : unsolved('unknown')), forced };
}
