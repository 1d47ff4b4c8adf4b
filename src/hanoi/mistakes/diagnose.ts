// Grades the outputs of one program together, since each helps to read the others.
import { HanoriError } from '../../core/errors.js';
import { inLanguage } from '../../core/language.js';
import { LIMITS, requireWhole } from '../../core/limits.js';
import { checkOptions, isRecord } from '../../core/options.js';
import { responseText } from '../../input/answers/response.js';
import {
  CHECK_OPTIONS,
  type Checked,
  type CheckOptions,
  type CheckTask,
  grade,
  puzzleToCheck,
} from '../check/check.js';
import { namePegs } from '../check/pegs.js';
import { readMoves } from '../check/read.js';
import { pegName } from '../position.js';
import { requireLanguage } from '../program/code.js';
import type { Language } from '../program/sources.js';
import { faultyLines } from './lines.js';
import { identify, type Mistake, overflowsStack, type ReadRun, toMistake } from './mistake.js';
import { clarifier } from './outputs.js';

/** What a program printed for one size, with its error output if it crashed. */
export interface Output {
  readonly disks: number;
  readonly output: string;
}

export type Ended = Output & Pick<ReadRun, 'ending'>;

export interface DiagnoseOptions extends CheckOptions, Pick<CheckTask, 'from' | 'to'> {
  /** Also give the faulty lines and the right ones, in this language. */
  readonly showFix?: Language;
}

/**
 * The one change to the textbook program that gives exactly these outputs, or `null`.
 *
 * @example
 * diagnose([{ disks: 2, output: 'A->C, A->B, C->B' }])?.code; // 'wrong-goal'
 */
export function diagnose(
  outputs: readonly Output[],
  options: DiagnoseOptions = {},
): Mistake | null {
  checkOptions(options, { ...CHECK_OPTIONS, from: 'any', to: 'any', showFix: 'any' });
  const { from, to, showFix, ...rest } = options;
  if (showFix !== undefined) requireLanguage(showFix);
  const isOutput = (entry: unknown) => isRecord(entry) && typeof entry.output === 'string';
  if (!Array.isArray(outputs) || outputs.length === 0 || !outputs.every(isOutput)) {
    throw new HanoriError(
      'usage',
      'Give a list of outputs, such as [{ disks: 1, output: "A->C" }].',
    );
  }
  const runs = outputs.map(({ disks, output }): Ended => {
    requireWhole('The number of disks', disks, 1, LIMITS.hanoiTestDisks);
    return { disks, output, ending: overflowsStack(output) ? 'overflows' : 'finishes' };
  });
  runs.sort((a, b) => a.disks - b.disks);
  return inLanguage(options.lang, () => examineOutputs({ from, to }, runs, rest, showFix).mistake);
}

/** `outputs` go from the smallest size up. */
export function examineOutputs(
  task: CheckTask,
  outputs: readonly Ended[],
  options: CheckOptions,
  showFix?: Language,
): { reports: Checked[]; mistake: Mistake | null; isGoalGuessed: boolean } {
  const exercises = outputs.map(({ disks }) => puzzleToCheck({ ...task, disks }, options));
  const puzzle = exercises[exercises.length - 1];
  const isFinished = (_: unknown, index: number) => outputs[index].ending === 'finishes';
  let texts = outputs.map(({ output }) => responseText(output));
  if ((options.pattern ?? options.notation) === undefined)
    texts = texts.map(clarifier(texts.filter(isFinished), puzzle.pegs));
  const sample = texts
    .filter(isFinished)
    .reduce((most, text) => (text.length > most.length ? text : most), '');
  const founds = texts.map((text, index) => readMoves(text, exercises[index], options, sample));

  // One size may show too few names to place them, and a guess must be the same for every size. It
  // takes the goal from the last move, and the smallest size is the likeliest to reach that.
  const smallest = founds.find(({ moves }) => moves.length > 0) ?? founds[0];
  const moves = [...founds, smallest].flatMap((found) => found.moves);
  const naming = namePegs({ ...smallest, moves }, puzzle, options);
  const gradeAll = (isConfirmed: boolean) =>
    founds.map((found, index) => {
      const own = 'code' in naming ? namePegs(found, exercises[index], options) : naming;
      return grade(exercises[index], { ...found, isConfirmed }, own, options).report;
    });
  let reports = gradeAll(false);
  const runs = outputs.map(({ disks, ending }, index): ReadRun => {
    const isSolved = ending === 'finishes' && reports[index].verdict === 'solved';
    return { disks, found: founds[index], ending, isSolved };
  });
  const known = identify(runs, puzzle, naming);
  const isGuess = 'guess' in naming;
  // A known mistake that gives all the outputs as they were read removes a doubt about that reading.
  if (known && !isGuess && reports.some(({ verdict }) => verdict === 'unreadable'))
    reports = gradeAll(true);

  let mistake = toMistake(known);
  if (known && mistake && showFix) {
    const [[source], [target]] = [puzzle.start, puzzle.goal];
    const letters = [source, target, 3 - source - target].map(pegName).join('');
    const { disks } = runs.find(({ isSolved }) => !isSolved) ?? runs[0];
    const lines = faultyLines(known.program, showFix, disks, letters);
    mistake = { ...mistake, lines: lines.map(({ right, faulty }) => ({ right, faulty })) };
  }
  reports = reports.map((report, index) =>
    runs[index].isSolved ? report : { ...report, mistake },
  );
  return { reports, mistake, isGoalGuessed: isGuess && task.to !== 'any' };
}
