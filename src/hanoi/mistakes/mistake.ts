// From the moves that were read to the mistake that a result shows.
import { LIMITS } from '../../core/limits.js';
import type { Message } from '../../input/answers/wording.js';
import { t } from '../../messages/mistakes.js';
import { namesUsed } from '../check/notation.js';
import type { Naming } from '../check/pegs.js';
import type { Exercise } from '../check/play.js';
import type { FoundMoves } from '../check/read.js';
import { byMeaning, inSeries } from '../check/roles.js';
import { isTower } from '../position.js';
import { findMistake, type Names, type Observed } from './match.js';
import { ENDLESS, type KnownMistake, type MistakeCode } from './table.js';

/** The one change to the textbook program that gives a program's output. */
export interface Mistake {
  readonly code: MistakeCode;
  /** Tells the student what is wrong, but not what is right. */
  readonly text: string;
  /** Only under `showFix`: each line of the textbook that differs, and the lines in its place. */
  readonly lines?: readonly { readonly right: string; readonly faulty: readonly string[] }[];
}

/** One output of a program, as the checker read it. */
export interface ReadRun {
  readonly disks: number;
  readonly found: FoundMoves;
  readonly isSolved: boolean;
  /** `fails` is any other crash, or a run that was stopped. */
  readonly ending: 'finishes' | 'overflows' | 'fails';
}

/** How the common runtimes report a full stack. C reports nothing. */
const STACK_OVERFLOW = new RegExp(
  [
    '^(?:Recursion|Runtime)Error: maximum recursion depth',
    '^(?:Uncaught )?(?:RangeError: Maximum call stack|InternalError: too much recursion)',
    '^Exception in thread "[^"]{1,40}" java\\.lang\\.StackOverflowError',
    'stack level too deep \\(SystemStackError\\)',
    '^(?:fatal (?:runtime )?error: stack overflow|Stack overflow\\.\\r?$)',
    'ERROR: AddressSanitizer: stack-overflow',
  ].join('|'),
  'm',
);

/** Fewer moves than two disks take are as likely to be the beginning of anything. */
const FEWEST_TELLING_MOVES = 3;

export function overflowsStack(text: string): boolean {
  return STACK_OVERFLOW.test(text);
}

/** `naming` is that of the moves of all the runs together. */
export function identify(
  runs: readonly ReadRun[],
  exercise: Exercise,
  naming: Naming | Message,
): KnownMistake | undefined {
  if (runs.every(({ isSolved }) => isSolved)) return;
  if (runs.every(({ isSolved, ending }) => isSolved || ending === 'overflows')) return ENDLESS;
  const observed = runs.flatMap((run) => observe(run) ?? []);
  const moves = observed.flatMap((run) => run.moves);
  if (observed.length < runs.length || moves.length === 0) return;
  // A match at several sizes removes a doubt about where the moves begin. A match at one does not.
  if (runs.length === 1 && (moves.length < FEWEST_TELLING_MOVES || runs[0].found.doubt)) return;
  return findMistake(observed, rolesOf(namesUsed(moves), exercise, naming));
}

/** Nothing, unless all that the run printed is known. */
function observe({ disks, found: { moves, flaw }, ending }: ReadRun): Observed | undefined {
  if (ending === 'overflows') return { disks, moves: [], ending };
  const isWhole = !flaw || flaw.why.code === 'no-answer';
  if (ending === 'fails' || !isWhole || disks > LIMITS.hanoiTestDisks) return;
  // A bare column of 1, 2, 3... may number the moves, and not the disks.
  const isCounted =
    moves.length > 1 && moves.every(({ disk, isBare }, at) => isBare && disk === at + 1);
  return { disks, moves: isCounted ? moves.map(({ from, to }) => ({ from, to })) : moves, ending };
}

/** The ways to take names as source, target and spare. A task that the textbook does not solve has none. */
function rolesOf(names: string[], exercise: Exercise, naming: Naming | Message): Names[] {
  const { start, goal, goals, pegs, graph } = exercise;
  const isTextbook = pegs === 3 && graph.isComplete && isTower(start) && isTower(goal);
  if (!isTextbook || start[0] === goal[0] || names.length > pegs) return [];
  const order =
    'code' in naming || naming.guess
      ? (inSeries(names, pegs) ?? byMeaning(names, exercise))
      : [0, 1, 2].map((peg) => names.find((name) => naming.pegs.get(name) === peg));
  const ends = order ? goals.map(([target]) => [start[0], target]) : graph.pairs;
  return ends.map(([from, to]) => [from, to, 3 - from - to].map((peg) => (order ?? names)[peg]));
}

export function toMistake(known: KnownMistake | undefined): Mistake | null {
  return known ? { code: known.code, text: t.named[known.sentence]() } : null;
}

/** For an answer that may as well have been written by hand. */
export const ifProgram = (mistake: string): string => t.ifProgram({ mistake });
