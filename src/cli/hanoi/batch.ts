import * as v from 'valibot';
import { HanoriError } from '../../core/errors.js';
import { type Line, readLines } from '../../core/lines.js';
import { printable } from '../../core/text.js';
import { type CheckOptions, check, type Report } from '../../hanoi/check/check.js';
import type { Task } from '../../hanoi/task.js';
import { NO, raiseStatus, statusOf } from '../exit.js';
import { readChunks, sourceName } from '../input.js';
import { flush, write, writeJson } from '../output.js';
import { Summary } from './summary.js';

interface Flags extends CheckOptions {
  readonly json?: boolean;
}

const SHAPE = 'A record is like {"id": "ann", "disks": 3, "response": "A->C, ..."}.';
const TASK_FIELDS = ['disks', 'pegs', 'from', 'to', 'variant', 'start', 'goal'] as const;

/** The task's own fields are left to the library, which names their faults better. */
const RECORD = v.looseObject(
  { response: v.nullable(v.string('The "response" must be text or null.')) },
  `The record has no "response". ${SHAPE}`,
);

/** Grades a file of records. `defaults` fills in what a record leaves out of its task. */
export function checkBatch(path: string, defaults: Task, flags: Flags): void {
  const summary = new Summary();
  for (const line of readLines(readChunks(path))) {
    if (!line.error && line.text.trim() === '') continue;
    let id: unknown;
    try {
      const record = parseJson(line);
      id = (record as { id?: unknown } | null)?.id;
      const report = checkRecord(record, defaults, flags);
      summary.add(report);
      if (report.verdict !== 'solved') raiseStatus(NO);
      if (flags.json) writeJson({ id, ...report });
      else write(`${label(id, line)}: ${describe(report)}\n`);
    } catch (error) {
      if (!(error instanceof HanoriError)) throw error;
      const { code, message } = error.within({ source: sourceName(path), line: line.number });
      summary.addError();
      raiseStatus(statusOf(error));
      if (flags.json) writeJson({ id: id ?? null, error: { code, message } });
      else write(`${label(id, line)}: error. ${printable(message)}\n`);
    }
  }
  flush();
  console.error(String(summary));
}

function parseJson({ text, error }: Line): unknown {
  if (error) throw error;
  try {
    return JSON.parse(text);
  } catch {
    throw new HanoriError('syntax', `This line is not JSON. Put one record on each line. ${SHAPE}`);
  }
}

function checkRecord(record: unknown, defaults: Task, flags: Flags): Report {
  const parsed = v.safeParse(RECORD, record);
  if (!parsed.success) throw new HanoriError('invalid', parsed.issues[0].message);
  const { output } = parsed;
  const given = TASK_FIELDS.filter((field) => output[field] != null);
  const own: Task = Object.fromEntries(given.map((field) => [field, output[field]]));
  const { disks, start, goal, ...rules } = defaults;
  const standsAlone = [own.disks, own.start, own.goal].some((field) => field !== undefined);
  return check({ ...(standsAlone ? rules : defaults), ...own }, output.response, flags);
}

function label(id: unknown, { number }: Line): string {
  if (id === undefined || id === null) return `line ${number}`;
  return printable(typeof id === 'string' ? id : JSON.stringify(id));
}

function describe({ verdict, reason, excess, firstWasted, notes }: Report): string {
  const parts = [`${verdict}.`, reason];
  if (excess) parts.push(`Excess: ${excess}.`);
  if (firstWasted !== null) parts.push(`First wasted move: ${firstWasted}.`);
  return [...parts, ...notes].join(' ');
}
