// What the three check commands share: their options, and the grading of many answers.
import { type Command, Option } from 'commander';
import { HanoriError } from '../core/errors.js';
import { printable, sentences } from '../core/text.js';
import { isResponse, type ResponseInput } from '../input/answers/response.js';
import { Scoreboard } from '../research/index.js';
import { type Item, type JsonItem, jsonItems, runBatch } from './batch.js';
import { NO, OUT_OF_TIME, raiseStatus } from './exit.js';
import { sourceName } from './input.js';
import { addLanguageOption } from './language.js';
import { jsonOption, timeoutOption } from './options.js';
import { flush, write, writeJson } from './output.js';
import { addScoreOptions, printScores, type ScoreFlags } from './scores.js';
import { Summary } from './summary.js';

type Fields = JsonItem['fields'];
export type AnswerItem = JsonItem | (Item & { readonly error: HanoriError });

interface Report {
  readonly verdict: string;
  readonly reason: string;
  readonly reward: number;
  readonly notes: readonly string[];
}

/** How one puzzle grades a record. */
export interface Grader<Graded extends Report = Report> {
  /** A sentence that shows what a record looks like. */
  readonly shape: string;
  readonly verdicts: readonly string[];
  /** What the summary calls the size of a task. */
  readonly sizeTitle: string;
  grade(fields: Fields, response: ResponseInput): { report: Graded; size: string; passed: boolean };
  /** A name for a graded record's task, which is the same however the record spells it. */
  nameTask(fields: Fields): string;
  /** Sentences for a person, beyond the reason and the notes. */
  details?(report: Graded): string[];
}

interface GradingFlags extends ScoreFlags {
  /** Prints each result, and each record's error, in place of a line of text. */
  print?(id: string, result: Report | HanoriError): void;
}

/** `--batch`, whose lines are like `record`, and its summary. */
export function addBatchOptions(command: Command, record: string): Command {
  command.option('--batch <file>', `grade JSON Lines of ${record}; - is standard input`);
  return addScoreOptions(command);
}

/** How to grade an answer that names the cells of a board. */
export function addCellOptions(command: Command): Command {
  return addLanguageOption(command)
    .addOption(finalOption())
    .addOption(baseOption('--cell-base', 'the number of the first row and column in a cell'))
    .addOption(timeoutOption())
    .addOption(jsonOption());
}

/** Where some numbers count from. */
export function baseOption(flag: string, about: string): Option {
  return new Option(`${flag} <0|1>`, about).argParser((text) => {
    if (text === '0' || text === '1') return Number(text);
    throw new HanoriError('usage', `${flag} takes 0 or 1.`);
  });
}

export function finalOption(): Option {
  return new Option('--final', 'grade only an answer that is marked, as by <answer> or \\boxed{}');
}

/** A spreadsheet exports numbers as text. Other faults of a number are for the library to name. */
export function numberIn(value: unknown): number | undefined {
  return typeof value === 'string' && /^\d+$/.test(value)
    ? Number(value)
    : ((value ?? undefined) as number);
}

/** Grades a file of records, each before the next is read. */
export function gradeBatch(path: string, grader: Grader, flags: GradingFlags): void {
  gradeAll(jsonItems(path, grader.shape), grader, flags, sourceName(path));
}

/** Prints a result for each item, and then counts on standard error; or else only the summary. */
export function gradeAll(
  items: Iterable<AnswerItem>,
  grader: Grader,
  flags: GradingFlags,
  source?: string,
): void {
  const { json, print, by, k } = flags;
  const scores = flags.summary ? new Scoreboard({ by, k }) : undefined;
  const summary = new Summary();
  const nameOf = ({ id, line }: Item) => String(id ?? `line ${line}`);
  const onFailure = print && ((item: Item, error: HanoriError) => print(nameOf(item), error));
  const errors = runBatch<JsonItem>(items, { json, source, onFailure }, (item) => {
    const { id, fields } = item;
    const { report, size, passed } = grader.grade(fields, responseIn(fields, grader.shape));
    const { verdict, reason, reward, notes } = report;
    summary.add(size, verdict, reward);
    if (!passed) raiseStatus(verdict === 'unknown' ? OUT_OF_TIME : NO);
    if (scores) {
      const record = { ...fields, size: fields.size ?? size };
      return scores.add(grader.nameTask(fields), { verdict, reward, passed }, record);
    }
    if (print) return print(nameOf(item), report);
    if (json) return writeJson({ id, ...report });
    const text = sentences([reason, ...(grader.details?.(report) ?? []), ...notes]);
    write(`${printable(`${nameOf(item)}: ${verdict}. ${text}`)}\n`);
  });
  if (summary.graded + errors === 0)
    throw new HanoriError('invalid', `There are no records. ${grader.shape}`, { source });
  flush();
  if (scores) printScores(scores.rows(), flags);
  else console.error(summary.table(grader.sizeTitle, grader.verdicts, errors));
}

function responseIn({ response }: Fields, shape: string): ResponseInput {
  if (isResponse(response)) return response;
  const reason =
    response === undefined
      ? `The record has no "response". ${shape}`
      : 'The "response" must be text, chat messages or null.';
  throw new HanoriError('invalid', reason);
}
