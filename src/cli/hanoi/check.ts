import { type Command, Option } from 'commander';
import { HanoriError } from '../../core/errors.js';
import { sentences } from '../../core/text.js';
import { type Checked, check } from '../../hanoi/index.js';
import { ifProgram, puzzleToCheck } from '../../hanoi/internal.js';
import { t } from '../../messages/grading.js';
import { addExamples } from '../command.js';
import { NO, raiseStatus } from '../exit.js';
import { type AnswerItem, addBatchOptions, gradeAll, gradeBatch } from '../grading.js';
import { matchingPaths, readRecord, STANDARD_INPUT } from '../input.js';
import { write, writeJson } from '../output.js';
import type { ScoreFlags } from '../scores.js';
import { addCheckFlags, type CheckFlags, checkOptionsOf, TO_HELP } from './check-flags.js';
import { drawPosition } from './drawing.js';
import { gradebook, graderOf } from './grader.js';
import { addTask, taskOf } from './task.js';

interface Flags extends ScoreFlags, CheckFlags {
  readonly batch?: string;
}

export function define(command: Command): void {
  addTask(command, TO_HELP)
    .argument('[files...]', 'the answers, as they were written (default: standard input)')
    .addOption(new Option('--csv', 'print a gradebook, one row an answer').conflicts('json'));
  addBatchOptions(addCheckFlags(command), '{id, disks, response}').action(run);
  addExamples(command, [
    'echo "A->B, A->C, B->C" | hanori hanoi check 2',
    'hanori hanoi check 3 examples/hanoi-answer.txt',
    'hanori hanoi check 3 --to any --csv examples/class/ana.txt examples/class/bo.txt',
    'hanori hanoi check --batch examples/hanoi-answers.jsonl --json',
    'hanori hanoi check --batch examples/samples.jsonl --summary --by model --k 1,2',
  ]);
}

function run(first: string | undefined, others: string[], flags: Flags): void {
  // With a position in place of the number of disks, the files come first.
  const hasPosition = flags.start !== undefined || flags.goal !== undefined;
  const isFile = hasPosition && first !== undefined && !/^\d+$/.test(first);
  const files = (isFile ? [first, ...others] : others).flatMap((file) => matchingPaths(file));
  const task = taskOf(isFile ? undefined : first, flags);
  const options = checkOptionsOf(flags);
  const grader = graderOf(task, options);
  const printing = () => ({
    ...flags,
    print: flags.csv && !flags.summary ? gradebook() : undefined,
  });
  if (flags.batch !== undefined) {
    if (files.length > 0) throw new HanoriError('usage', 'Give an answer or --batch, not both.');
    gradeBatch(flags.batch, grader, printing());
    return;
  }
  // A bad task is refused before anyone has typed an answer to it.
  puzzleToCheck(task, options);
  const [path = STANDARD_INPUT, ...more] = files;
  if (more.length > 0 || flags.csv) {
    gradeAll(answersIn([path, ...more]), grader, printing());
    return;
  }
  const report = check(task, readRecord(path), options);
  if (!report.passed) raiseStatus(NO);
  if (flags.json) writeJson({ id: files[0], ...report });
  else write(describe(report));
}

function* answersIn(paths: readonly string[]): Generator<AnswerItem> {
  for (const id of paths) {
    try {
      yield { id, fields: { response: readRecord(id) } };
    } catch (error) {
      if (!(error instanceof HanoriError)) throw error;
      yield { id, error };
    }
  }
}

function describe(report: Checked): string {
  const { verdict, reason, excess, shortest, firstWasted, reading, legalMoves } = report;
  const headline = t.verdict[verdict === 'solved' && !report.passed ? 'notPassed' : verdict]();
  const lines = [sentences([headline, reason])];
  const best = { basis: `${report.basis}`, shortest: `${shortest}` };
  if (excess === 0n) lines.push(t.shortest(best));
  else if (excess && excess > 0n) lines.push(t.longer({ ...best, by: `${excess}` }));
  else if (excess) lines.push(t.shorter({ ...best, by: `${-excess}` }));
  if (firstWasted !== null) lines.push(t.firstWasted({ move: firstWasted }));
  lines.push(...report.notes);
  if (report.mistake) lines.push(ifProgram(report.mistake.text));
  if (reading && verdict !== 'solved')
    lines.push('', t.position({ moves: legalMoves }), drawPosition(report.position));
  const base = reading?.pegBase ?? null;
  if (reading) lines.push(base === null ? t.read(reading) : t.readWithBase({ ...reading, base }));
  return `${lines.join('\n')}\n`;
}
