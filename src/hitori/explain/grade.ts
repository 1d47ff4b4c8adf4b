import { Budget, type TimeOptions } from '../../core/budget.js';
import { LIMITS } from '../../core/limits.js';
import { decodeMarks } from '../marks.js';
import { type Puzzle, requirePuzzle } from '../puzzle.js';
import { solveWithin, type Verdict } from '../solver/solve.js';
import { borrowBoard } from './board.js';
import { withoutDeadEnds } from './dead-ends.js';
import type { Deduction, Grade } from './deduction.js';
import { Difficulty } from './difficulty.js';
import { Reasoner } from './reasoner.js';
import { Spotter } from './spotter.js';
import { Tally } from './tally.js';

/** All but the verdict are `null` unless it is `unique`. */
export interface Graded {
  readonly verdict: Verdict;
  /** That of the hardest technique needed. */
  readonly grade: Grade | null;
  /** Orders puzzles by difficulty: below 100 for easy, below 200 for medium, and so on. */
  readonly score: number | null;
  /** Orders puzzles by the work that they take, across sizes and grades. */
  readonly effort: number | null;
  /** How many steps of the explanation use each technique. */
  readonly techniques: Readonly<Record<string, number>> | null;
}

/**
 * Grades a puzzle. Turning or mirroring it, or renaming its symbols, changes neither grade nor score.
 *
 * @example
 * grade(fromGrid([[1, 1, 1], [1, 2, 3], [2, 1, 1]])).grade; // 'easy'
 */
export function grade(puzzle: Puzzle, options: TimeOptions = {}): Graded {
  requirePuzzle(puzzle, 'grade', LIMITS.hitoriHumanSide);
  const budget = Budget.of(options);
  const board = borrowBoard(puzzle);
  const spotter = new Spotter(board);
  const difficulty = new Difficulty(board);
  const tally = new Tally();
  spotter.skim(tally.counts, (deduction) => {
    difficulty.note(deduction);
    tally.add(deduction);
  });
  if (board.broken) return ungraded('none');
  // Patterns that decide every cell prove the solution unique, so most puzzles need no solver.
  if (board.undecidedCount > 0) {
    const { verdict, solutions } = solveWithin(puzzle, budget);
    if (verdict !== 'unique') return ungraded(verdict);
    const reasoner = new Reasoner(board, decodeMarks(puzzle, solutions[0]), budget, spotter);
    const made: Deduction[] = [];
    for (const deduction of reasoner.deductions()) {
      difficulty.note(deduction);
      made.push(deduction);
    }
    if (!reasoner.finished) return ungraded('unknown');
    for (const deduction of withoutDeadEnds(board, made, budget)) tally.add(deduction);
  }
  return {
    verdict: 'unique',
    grade: difficulty.grade,
    score: difficulty.score,
    effort: tally.effortOn(puzzle),
    techniques: tally.techniques,
  };
}

function ungraded(verdict: Verdict): Graded {
  return { verdict, grade: null, score: null, effort: null, techniques: null };
}
