import { Budget, type TimeOptions } from '../../core/budget.js';
import { inLanguage, type LanguageOptions } from '../../core/language.js';
import { LIMITS } from '../../core/limits.js';
import { checkOptions } from '../../core/options.js';
import { describeFault, type Fault } from '../fault.js';
import { encodeMarks, encodeShading, type Marks, UNDECIDED } from '../marks.js';
import { type Puzzle, requirePuzzle } from '../puzzle.js';
import { type Solved, unsolved } from '../solver/solve.js';
import { Words } from '../words.js';
import { borrowBoard } from './board.js';
import { withoutDeadEnds } from './dead-ends.js';
import type { Deduction } from './deduction.js';
import { prune } from './prune.js';
import { Reasoner } from './reasoner.js';
import { Spotter } from './spotter.js';
import { describeStep, type Step } from './step.js';
import { survey } from './survey.js';

export interface Explained extends Solved {
  /**
   * They decide every cell on which all solutions agree. With no solution, they are only the steps
   * that lead to `fault`. When time runs out, they are the steps found so far.
   */
  readonly steps: readonly Step[];
  /** The board after the last step. */
  readonly marks: Marks;
  /** The rule that the steps break, when there is no solution. */
  readonly fault: Fault | null;
}

/** An explanation whose steps have no words yet. */
export type Reasoning = Omit<Explained, 'steps'> & { readonly steps: readonly Deduction[] };

/**
 * Solves a puzzle as a person would, by the easiest techniques that lead to the end.
 *
 * @example
 * for (const step of explain(fromGrid([[1, 1], [1, 2]])).steps) console.log(step.text);
 */
export function explain(puzzle: Puzzle, options: TimeOptions & LanguageOptions = {}): Explained {
  checkOptions(options, { timeout: 'any', lang: 'any' });
  return inLanguage(options.lang, () => inWords(puzzle, reason(puzzle, options.timeout)));
}

export function inWords(puzzle: Puzzle, reasoning: Reasoning): Explained {
  const words = new Words(puzzle);
  return { ...reasoning, steps: reasoning.steps.map((step) => describeStep(step, words)) };
}

export function reason(puzzle: Puzzle, timeout?: number): Reasoning {
  requirePuzzle(puzzle, 'explain', LIMITS.hitoriHumanSide);
  const budget = new Budget(timeout);
  const board = borrowBoard(puzzle);
  const spotter = new Spotter(board);
  const made = spotter.exhaust();
  // Patterns that decide every cell prove the solution unique, so most puzzles need no solver.
  if (board.undecidedCount === 0 && !board.broken) {
    const marks = encodeShading(board.marks, puzzle.rows, puzzle.cols);
    const solutions = [[...marks]];
    return { verdict: 'unique', solutions, differences: [], steps: made, marks, fault: null };
  }
  const { forced, ...solved } = survey(puzzle, budget);
  const reasoner = new Reasoner(board, forced, budget, spotter);
  if (solved.verdict !== 'unknown')
    for (const deduction of reasoner.deductions()) made.push(deduction);
  const breach = board.broken ? board.breach() : null;
  const { finished } = reasoner;
  const steps = breach ? prune(made, breach.cells) : withoutDeadEnds(board, made, budget);
  const marks = new Uint8Array(board.shape.size).fill(UNDECIDED);
  for (const { cells, mark } of steps) for (const cell of cells) marks[cell] = mark;
  return {
    ...(finished ? solved : unsolved('unknown')),
    steps,
    marks: encodeMarks(marks, puzzle.cols),
    fault: breach && describeFault(new Words(puzzle), breach.rule, breach.cells),
  };
}
