import { Budget, TIME_OPTIONS } from '../../core/budget.js';
import { HanoriError } from '../../core/errors.js';
import { requireWhole } from '../../core/limits.js';
import { checkOptions } from '../../core/options.js';
import {
  decodeMarks,
  encodeShading,
  KEPT,
  opposite,
  SHADED,
  type Shading,
  UNDECIDED,
} from '../marks.js';
import { type Puzzle, requirePuzzle } from '../puzzle.js';
import { forcedMarks } from './forced.js';
import { startSearch } from './search.js';
import type { SolveOptions } from './solve.js';

export interface SolveAllOptions extends SolveOptions {
  /** Stop after this many. */
  readonly limit?: number;
}

/**
 * Every solution, one at a time, in flat memory. Throws `timeout` if the next takes longer than that.
 *
 * @example
 * [...solveAll(fromGrid([[1, 2], [2, 1]]))].length; // 5
 */
export function solveAll(puzzle: Puzzle, options: SolveAllOptions = {}): Generator<Shading, void> {
  requirePuzzle(puzzle, 'solve');
  checkOptions(options, { marks: 'any', limit: 'any', ...TIME_OPTIONS });
  const { marks = null, limit = Infinity, timeout } = options;
  if (limit !== Infinity) requireWhole('The limit', limit, 1);
  const given = marks === null ? undefined : decodeMarks(puzzle, marks);
  return enumerate(puzzle, given, limit, timeout);
}

/**
 * Walks depth first through the cells on which solutions differ. The next solution keeps as long a
 * prefix of the last as it can, and gives the cell after it the mark that it has not had yet. Each
 * search starts afresh, so a caller may solve other puzzles between two solutions.
 */
function* enumerate(
  puzzle: Puzzle,
  given: Uint8Array | undefined,
  limit: number,
  timeout: number | undefined,
): Generator<Shading, void> {
  let budget = new Budget(timeout);
  const outOfTime = (): HanoriError =>
    new HanoriError('timeout', 'The time ran out, so there may be more solutions.');
  const solutionWith = (marks?: Uint8Array): Uint8Array | null => {
    const search = startSearch(puzzle, marks);
    const outcome = budget.spend(puzzle.codes.length) ? 'timeout' : search.run(budget);
    if (outcome === 'timeout') throw outOfTime();
    return outcome === 'found' ? search.trail.marks : null;
  };
  if (!solutionWith(given)) return;
  const marks = forcedMarks(puzzle, budget, given);
  if (!marks) throw outOfTime();
  const free = [...marks.keys()].filter((cell) => marks[cell] === UNDECIDED);
  const isFlipped = new Uint8Array(free.length);
  // The first `fixed` of the free cells have their marks.
  let fixed = 0;
  for (let left = limit; ; fixed++) {
    const solution = solutionWith(marks);
    if (solution) {
      for (; fixed < free.length; fixed++) {
        marks[free[fixed]] = solution[free[fixed]] === SHADED ? SHADED : KEPT;
        isFlipped[fixed] = 0;
      }
      yield encodeShading(marks, puzzle.rows, puzzle.cols);
      if (--left === 0) return;
      budget = new Budget(timeout);
    }
    while (--fixed >= 0 && isFlipped[fixed]) marks[free[fixed]] = UNDECIDED;
    if (fixed < 0) return;
    marks[free[fixed]] = opposite(marks[free[fixed]]);
    isFlipped[fixed] = 1;
  }
}
