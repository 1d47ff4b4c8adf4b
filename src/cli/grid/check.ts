import type { Command } from 'commander';
import { HanoriError } from '../../core/errors.js';
import { sentences } from '../../core/text.js';
import { type CheckOptions, check } from '../../grid/index.js';
import { checkText, taskOf, VERDICTS } from '../../grid/internal.js';
import { t } from '../../messages/grading.js';
import { addExamples } from '../command.js';
import { NO, raiseStatus } from '../exit.js';
import { addBatchOptions, addCellOptions, type Grader, gradeBatch, numberIn } from '../grading.js';
import { readChunks, STANDARD_INPUT, withSource } from '../input.js';
import type { Size } from '../options.js';
import { write, writeJson } from '../output.js';
import { addTaskArguments } from './task.js';

interface Flags extends CheckOptions {
  readonly batch?: string;
  readonly json?: boolean;
}

const SHAPE = 'A record is like {"id": "ann", "disks": 2, "rows": 2, "response": "(1,1) -> ..."}.';

export function define(command: Command): void {
  for (const argument of addTaskArguments(command).registeredArguments) argument.argOptional();
  command.argument('[file]', 'the moves, as text, JSON or CSV (default: standard input)');
  addBatchOptions(addCellOptions(command), '{id, disks, rows, cols, response}').action(run);
  addExamples(command, [
    'hanori grid solve 5 3 | hanori grid check 5 3',
    'echo "(1,1) -> (1,2) -> (2,2)" | hanori grid check 2 2',
    'hanori grid check --batch examples/grid-answers.jsonl --json',
  ]);
}

function run(disks?: bigint, size?: Size, file?: string, flags: Flags = {}): void {
  if (flags.batch !== undefined) {
    if (file !== undefined) throw new HanoriError('usage', 'Give an answer or --batch, not both.');
    gradeBatch(flags.batch, graderOf(disks, size, flags), flags);
    return;
  }
  if (disks === undefined || size === undefined) {
    const reason = 'Give the number of disks and the size of the board, or --batch.';
    throw new HanoriError('usage', reason);
  }
  const task = taskOf(disks, size.rows, size.cols);
  const path = file ?? STANDARD_INPUT;
  try {
    const result = checkText(task, readChunks(path), flags);
    const { verdict, reason, notes } = result;
    if (verdict !== 'solved') raiseStatus(NO);
    const lines = [sentences([t.verdict[verdict](), reason])];
    if (verdict !== 'solved') lines.push(...notes);
    if (flags.json) writeJson(result);
    else write(`${lines.join('\n')}\n`);
  } catch (error) {
    throw withSource(error, path);
  }
}

/** The task on the command line serves the records that leave theirs out. */
function graderOf(
  givenDisks: bigint | undefined,
  size: Size | undefined,
  { final, timeout, cellBase: givenBase }: CheckOptions,
): Grader {
  const taskIn = (fields: Readonly<Record<string, unknown>>) => {
    const disks = numberIn(fields.disks) ?? givenDisks;
    const own = { rows: numberIn(fields.rows), cols: numberIn(fields.cols) };
    const { rows, cols } = own.rows === undefined && size ? size : own;
    if (disks === undefined || rows === undefined) {
      throw new HanoriError('invalid', `The record needs "disks" and "rows". ${SHAPE}`);
    }
    return { disks, rows, cols: cols ?? rows };
  };
  return {
    shape: SHAPE,
    verdicts: VERDICTS,
    sizeTitle: 'disks',
    grade(fields, response) {
      const task = taskIn(fields);
      const cellBase = (numberIn(fields.cellBase) ?? givenBase) as CheckOptions['cellBase'];
      const report = check(task, response, { final, timeout, cellBase });
      return { report, size: String(task.disks), passed: report.verdict === 'solved' };
    },
    nameTask: (fields) => Object.values(taskIn(fields)).join(),
  };
}
