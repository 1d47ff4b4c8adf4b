import { Budget, type TimeOptions } from '../../core/budget.js';
import { LIMITS } from '../../core/limits.js';
import { decodeMarks } from '../marks.js';
import { type Puzzle, requirePuzzle } from '../puzzle.js';
import { solveWithin, type Verdict } from '../solver/solve.js';
import { Board } from './board.js';
import { type Deduction, GRADES, type Grade, type Pattern } from './deduction.js';
import { Reasoner } from './reasoner.js';
import { PATTERNS } from './techniques/patterns.js';

/** All but the verdict are `null` unless it is `unique`. */
export interface Graded {
  readonly verdict: Verdict;
  /** That of the hardest technique needed. */
  readonly grade: Grade | null;
  /** Orders puzzles: below 100 for easy, below 200 for medium, and so on. */
  readonly score: number | null;
  /** How many steps of the explanation use each technique. */
  readonly techniques: Readonly<Record<string, number>> | null;
}

const POINTS_PER_GRADE = 100;
/** The effort that earns half of a grade's points. */
const MIDDLING_EFFORT = 2000;
/** A nested what-if ranks like a chain of this many rounds; longer chains rank no higher. */
const NESTED_ROUNDS = 60;

/**
 * Grades a puzzle. Turning or mirroring it, or renaming its symbols, changes neither grade nor score.
 *
 * @example
 * grade(fromGrid([[1, 1, 1], [1, 2, 3], [2, 1, 1]])).grade; // 'easy'
 */
export function grade(puzzle: Puzzle, options: TimeOptions = {}): Graded {
  requirePuzzle(puzzle, 'grade', LIMITS.hitoriHumanSide);
  const budget = Budget.from(options);
  const { verdict, solutions } = solveWithin(puzzle, budget);
  if (verdict !== 'unique') return ungraded(verdict);
  const board = new Board(puzzle);
  const reasoner = new Reasoner(board, decodeMarks(puzzle, solutions[0]), budget);
  const techniques: Record<string, number> = {};
  let hardest: Grade = 'easy';
  let highestRank = 0;
  let effort = 0;
  for (const deduction of reasoner.deductions()) {
    const { technique, cells } = deduction;
    techniques[technique.name] = (techniques[technique.name] ?? 0) + 1;
    const rank = rankOf(deduction);
    if (rank <= highestRank) continue;
    // All easier techniques have just stalled, and where they stall does not depend on their order.
    effort += rank * (board.undecidedCount + cells.length);
    highestRank = rank;
    hardest = technique.grade;
  }
  if (!reasoner.finished) return ungraded('unknown');
  const points = POINTS_PER_GRADE * (GRADES.indexOf(hardest) + effort / (effort + MIDDLING_EFFORT));
  return { verdict, grade: hardest, score: Math.floor(points * 100) / 100, techniques };
}

function ungraded(verdict: Verdict): Graded {
  return { verdict, grade: null, score: null, techniques: null };
}

function rankOf({ technique, refutation }: Deduction): number {
  if (!refutation) return PATTERNS.indexOf(technique as Pattern) + 1;
  return PATTERNS.length + Math.min(refutation.rounds, NESTED_ROUNDS);
}
