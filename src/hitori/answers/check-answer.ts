import { Budget, type TimeOptions } from '../../core/budget.js';
import { HanoriError } from '../../core/errors.js';
import { responseText } from '../../input/answer.js';
import { type Checked, check } from '../check.js';
import type { Marks } from '../marks.js';
import type { Puzzle } from '../puzzle.js';
import { solveWithin } from '../solver/solve.js';
import { type MarksOptions, type Reading, readAnswer, requireReadable } from './read-marks.js';

export const ANSWER_VERDICTS = ['correct', 'wrong', 'unfinished', 'unreadable'] as const;

export interface CheckAnswerOptions extends TimeOptions, Omit<MarksOptions, 'onNotice'> {}

/** A verdict on a written answer, with what it rests on. */
export interface CheckedAnswer {
  /** `unknown` when the answer says that there is no solution, and the search for one ran out of time. */
  readonly verdict: (typeof ANSWER_VERDICTS)[number] | 'unknown';
  /** The cause of the verdict, in words. */
  readonly reason: string;
  /** From 0 to 1, and 1 only for a correct answer. */
  readonly reward: number;
  readonly faults: Checked['faults'];
  /** The marks that were read, or `null` if there were none. */
  readonly marks: Marks | null;
  /** What the reading assumed, and what else a grader should know. */
  readonly notes: readonly string[];
}

/**
 * Grades an answer as it was written, among any prose: rows, a list of cells, or "no solution".
 *
 * @example
 * checkAnswer(fromGrid([[1, 1], [2, 1]]), 'Final answer: shade (1,2).').verdict; // 'correct'
 */
export function checkAnswer(
  puzzle: Puzzle,
  response: string | null,
  options: CheckAnswerOptions = {},
): CheckedAnswer {
  const budget = Budget.from(options);
  requireReadable(puzzle, options);
  const text = responseText(response);
  const notes: string[] = [];
  try {
    const reading = readAnswer(text, puzzle, { ...options, onNotice: (note) => notes.push(note) });
    return { ...judgeReading(puzzle, reading, budget, notes), notes };
  } catch (error) {
    if (!(error instanceof HanoriError)) throw error;
    return { ...withoutMarks('unreadable', error.reason), notes };
  }
}

const withoutMarks = (verdict: CheckedAnswer['verdict'], reason: string) => ({
  verdict,
  reason,
  reward: Number(verdict === 'correct'),
  faults: [],
  marks: null,
});

/** Adds to `notes` what may have gone wrong. */
export function judgeReading(
  puzzle: Puzzle,
  { marks, doubts = [] }: Reading,
  budget: Budget,
  notes: string[],
): Omit<CheckedAnswer, 'notes'> {
  const solves = (other: Marks) => check(puzzle, other).verdict === 'correct';
  // Another reading never makes an answer pass. It only keeps us from calling the answer wrong.
  const doubt = doubts.find((other) => !other.marks || solves(other.marks));
  if (doubt && !(marks && solves(marks))) return withoutMarks('unreadable', doubt.reason);
  if (!marks) {
    const { verdict, solutions } = solveWithin(puzzle, budget);
    if (verdict === 'none')
      return withoutMarks('correct', 'The puzzle has no solution, as the answer says.');
    return solutions.length > 0
      ? withoutMarks('wrong', 'The answer says that there is no solution, but there is one.')
      : withoutMarks(
          'unknown',
          'The search for a solution ran out of time. A longer timeout may settle it.',
        );
  }
  const { verdict, faults } = check(puzzle, marks);
  if (verdict === 'correct')
    return { verdict, reason: 'No rule is broken.', reward: 1, faults, marks };
  if (solves(marks.map((row) => row.replace(/[#.]/g, (mark) => (mark === '#' ? '.' : '#'))))) {
    notes.push('It would be correct with shaded and kept swapped.');
  }
  const reason = faults[0]?.text ?? 'Some cells are undecided, and no rule is broken yet.';
  return {
    verdict,
    reason,
    reward: partialReward(marks, solveWithin(puzzle, budget).solutions[0]),
    faults,
    marks,
  };
}

/** Up to a half. Each cell that is rightly shaded adds a share, and each other takes one away. */
function partialReward(marks: Marks, solution: Marks = []): number {
  const [given, wanted] = [marks.join(''), solution.join('')];
  let [score, shaded] = [0, 0];
  for (let cell = 0; cell < wanted.length; cell++) {
    if (wanted[cell] === '#') shaded++;
    if (given[cell] === '#') score += wanted[cell] === '#' ? 1 : -1;
  }
  return score > 0 ? score / shaded / 2 : 0;
}
