import { Budget, TIME_OPTIONS, type TimeOptions } from '../../core/budget.js';
import { HanoriError } from '../../core/errors.js';
import { inLanguage, type LanguageOptions } from '../../core/language.js';
import { requireWhole } from '../../core/limits.js';
import { checkOptions, type OptionKinds } from '../../core/options.js';
import { listed } from '../../core/text.js';
import { type ResponseInput, responseText } from '../../input/answers/response.js';
import { type Message, say, sentenceOf } from '../../input/answers/wording.js';
import { identify, type Mistake, overflowsStack, toMistake } from '../mistakes/mistake.js';
import { type Placement, type Position, pegName, toPosition, towerOn } from '../position.js';
import type { Basis } from '../solver/plan.js';
import { type AnyTask, type Puzzle, requireTask } from '../task.js';
import { NOTATIONS, type Notation } from './notation.js';
import { givenNames, type Naming, namePegs, type PegBase } from './pegs.js';
import { type Exercise, isGoal, type Played, play, type Verdict } from './play.js';
import { type FoundMoves, type ReadOptions, readMoves } from './read.js';
import type { Replay } from './replay.js';
import { distanceOf, firstWasted, rewardOf } from './score.js';
import { declaredPattern } from './template.js';

/** A task to grade. Its pegs may also be numbers from 1, and `to` may be `'any'` other peg. */
export interface CheckTask extends Omit<AnyTask, 'from' | 'to'> {
  readonly from?: string | number;
  readonly to?: string | number;
}

/** Most of these override what the checker would infer. */
export interface CheckOptions extends TimeOptions, LanguageOptions, ReadOptions {
  /** Pass only a shortest solution with no other text. */
  readonly strict?: boolean;
}

export const CHECK_OPTIONS: OptionKinds<CheckOptions> = {
  final: ['boolean'],
  strict: ['boolean'],
  pattern: ['string'],
  lang: ['string'],
  notation: 'any',
  list: 'any',
  pegBase: 'any',
  pegNames: 'any',
  ...TIME_OPTIONS,
};

/** How an answer was read. */
export interface Reading {
  /** Which of the `lists` was graded, from 1, and the line on which it starts. */
  readonly list: number;
  readonly lists: number;
  readonly line: number;
  readonly notation: Notation;
  /** `null` when no peg is written as a number. */
  readonly pegBase: PegBase | null;
  /** How many moves the list holds, legal or not. */
  readonly moves: number;
}

/** A verdict on an answer, with what it rests on. */
export interface Checked {
  readonly verdict: Verdict;
  /** The cause of the verdict, in words. */
  readonly reason: string;
  /** The first illegal move, by its number and its line. */
  readonly fault: NonNullable<Played['fault']> | null;
  /** It is solved, and meets `strict` if that was asked for. */
  readonly passed: boolean;
  /** From 0 to 1, and 1 only for a shortest solution. */
  readonly reward: number;
  /** The moves made before the first thing that went wrong. */
  readonly legalMoves: number;
  /** The position after them, and the fewest moves from there. */
  readonly position: Position;
  readonly remaining: bigint | null;
  readonly shortest: bigint | null;
  readonly basis: Basis | null;
  /** Moves beyond the shortest, when solved. */
  readonly excess: bigint | null;
  /** The first legal move that is part of no shortest solution. */
  readonly firstWasted: number | null;
  /** `null` when the answer holds no moves. */
  readonly reading: Reading | null;
  /** The one change to the textbook program that gives exactly this text, if there is one. */
  readonly mistake: Mistake | null;
  /** What else a grader should know, such as a search that gave up and left a field `null`. */
  readonly notes: readonly string[];
}

/**
 * Grades an answer as it was written: in any common notation, in a program's own wording, and among
 * any prose.
 *
 * @example
 * check({ disks: 2 }, 'A->B, A->C, B->A, A->C'); // solved, with excess 1n and firstWasted 3
 */
export function check(task: CheckTask, answer: ResponseInput, options: CheckOptions = {}): Checked {
  return inLanguage(options?.lang, () => examine(task, answer, options).report);
}

/** `check`, together with the legal moves that it played. */
export function examine(
  task: CheckTask,
  response: ResponseInput,
  options: CheckOptions = {},
): { report: Checked; replay?: Replay; mistakeId?: string } {
  const exercise = puzzleToCheck(task, options);
  const passes = (other: string) => examine(task, other, options).report.verdict === 'solved';
  const read = readMoves(responseText(response), exercise, { ...options, passes });
  const found = { ...read, isMissing: response === null };
  const naming = namePegs(found, exercise, options);
  const { report, replay } = grade(exercise, found, naming, options);
  const isSolved = report.verdict === 'solved';
  const ending = !isSolved && overflowsStack(found.text) ? 'overflows' : 'finishes';
  const known = identify(
    [{ disks: exercise.start.length, found, isSolved, ending }],
    exercise,
    naming,
  );
  return { report: { ...report, mistake: toMistake(known) }, replay, mistakeId: known?.id };
}

/** The report on moves that have been read, but for its `mistake`. */
export function grade(
  exercise: Exercise,
  found: FoundMoves,
  naming: Naming | Message,
  { timeout, strict }: CheckOptions,
): { report: Checked; replay?: Replay } {
  const budget = new Budget(timeout);
  const toStated = distanceOf(exercise, budget);
  const { verdict, why, fault = null, replay } = play(exercise, found, naming, toStated.length);
  const { legalMoves = 0, placement = exercise.start } = replay ?? {};
  const hasChoice = exercise.goals.length > 1;
  const puzzle = hasChoice ? withNearestGoal(exercise, placement, budget) : exercise;
  const best = hasChoice ? distanceOf(puzzle, budget) : toStated;
  const left = legalMoves > 0 ? distanceOf({ ...puzzle, start: placement }, budget) : best;
  const shortest = best.length;
  const wasted =
    replay && shortest !== undefined ? firstWasted(puzzle, replay, shortest, left, budget) : null;
  // An ellipsis elsewhere in the text must not spare a fault its cost.
  const earnsAs = replay?.fault && verdict === 'truncated' ? 'illegal' : verdict;
  const reward = rewardOf(earnsAs, legalMoves, shortest, left.length);
  const isSolved = verdict === 'solved';

  const notes = replay ? assumptionsOf(found, replay) : [];
  if (hasChoice && replay) notes.push(say('chosen-goal', { peg: pegName(puzzle.goal[0] ?? 0) }));
  if (best.verdict === 'impossible') notes.push(say('impossible-task', { cause: best.reason }));
  else if (best.verdict === 'unknown') notes.push(say('unknown-shortest', { cause: best.reason }));
  else if (typeof wasted === 'string') notes.push(say('unknown-waste', { cause: wasted }));
  const breaksStrict = isSolved && strict && (found.hasOtherText || reward < 1);
  if (breaksStrict) notes.push(say(reward < 1 ? 'strict-length' : 'strict-text'));
  const report = {
    verdict,
    reason: sentenceOf(why),
    passed: isSolved && !breaksStrict,
    reward,
    legalMoves,
    position: toPosition(placement, puzzle.pegs),
    remaining: isGoal(exercise, placement) ? 0n : (left.length ?? null),
    fault,
    excess: isSolved && shortest !== undefined ? BigInt(legalMoves) - shortest : null,
    firstWasted: typeof wasted === 'string' ? null : wasted,
    shortest: shortest ?? null,
    basis: best.verdict === 'solvable' ? best.basis : null,
    reading: readingOf(found, replay?.naming.base ?? null),
    mistake: null,
    notes: notes.map(sentenceOf),
  };
  return { report, replay };
}

function assumptionsOf({ notation, announced, moves }: FoundMoves, { naming, diskBase }: Replay) {
  const notes = naming.guess ? [naming.guess] : [];
  if (diskBase === 0) notes.push(say('disks-from-zero'));
  if (notation === 'pairs' && announced !== undefined && announced !== moves.length)
    notes.push(say('miscounted', { announced, moves: moves.length }));
  return notes;
}

/** Validates a task and its options. */
export function puzzleToCheck(task: CheckTask, options: CheckOptions): Exercise {
  const [from, to] = [task?.from, task?.to].map((peg) =>
    /^(?:[1-9]|1\d|2[0-6])$/.test(typeof peg === 'object' ? '' : String(peg))
      ? pegName(Number(peg) - 1)
      : (peg as string),
  );
  const puzzle = requireTask({ ...task, from, to: to === 'any' ? 'A' : to });
  checkOptions(options, CHECK_OPTIONS);
  const { notation, list, pegBase, pattern } = options;
  if (pattern !== undefined) declaredPattern(pattern);
  if (notation !== undefined && !NOTATIONS.includes(notation)) {
    throw new HanoriError('usage', `The notation must be ${listed(NOTATIONS, 'or')}.`);
  }
  if (list !== undefined && list !== 'first' && list !== 'last') requireWhole('The list', list, 1);
  if (pegBase !== undefined && pegBase !== 0 && pegBase !== 1) {
    throw new HanoriError('usage', 'The peg base must be 0 or 1.');
  }
  const names = givenNames(options);
  const isEach = names?.length === puzzle.pegs && new Set(['', ...names]).size > puzzle.pegs;
  if (names && !isEach) {
    const reason = `The peg names must be a list of ${puzzle.pegs} different names.`;
    throw new HanoriError('usage', reason);
  }
  if (to !== 'any') return { ...puzzle, goals: [puzzle.goal] };
  // A tower on each peg but that of the largest disk, the last peg first.
  const others = [...Array(puzzle.pegs).keys()].filter((peg) => peg !== puzzle.start.at(-1));
  const goals = others.reverse().map((peg) => towerOn(peg, puzzle.start.length));
  return { ...puzzle, goal: goals[0], goals };
}

/** The goal to which the largest disk has gone, or until it goes, the nearest. */
function withNearestGoal(exercise: Exercise, start: Placement, budget: Budget): Puzzle {
  const { goals } = exercise;
  const reached = goals.find((goal) => goal.at(-1) === start.at(-1));
  if (reached) return { ...exercise, goal: reached };
  const lengths = goals.map(
    (goal) => distanceOf({ ...exercise, start, goal }, budget).length ?? Infinity,
  );
  const nearest = lengths.findIndex((length) => lengths.every((other) => length <= other));
  return { ...exercise, goal: goals[nearest] };
}

function readingOf(found: FoundMoves, pegBase: PegBase | null): Reading | null {
  const { number: list, count: lists, lines, moves } = found;
  const notation = NOTATIONS.find((name) => found.notation?.startsWith(name));
  if (!notation || moves.length === 0) return null;
  return { list, lists, line: lines[0], notation, pegBase, moves: moves.length };
}
