import type { Command } from 'commander';
import type { AnyTask } from '../../hanoi/index.js';
import type { WorksheetOptions } from '../../print/index.js';
import { Worksheets } from '../../print/internal.js';
import { type JsonItem, jsonItems, runBatch } from '../batch.js';
import { addExamples } from '../command.js';
import { BAD_INPUT, raiseStatus } from '../exit.js';
import { STANDARD_INPUT, sourceName } from '../input.js';
import { addLanguageOption } from '../language.js';
import { timeoutOption } from '../options.js';
import { notice } from '../output.js';
import {
  addPageOptions,
  type PageFlags,
  pageOptionsOf,
  requireOutput,
  writePages,
} from '../printing.js';
import { taskIn } from './grader.js';

type Flags = PageFlags & Pick<WorksheetOptions, 'title' | 'paper' | 'answers'>;

const SHAPE = 'A task is like {"start": "CAAB", "goal": "BBBB"}, as hanoi generate --json writes.';

export function define(command: Command): void {
  addLanguageOption(addPageOptions(command))
    .argument('[tasks]', 'the records of generate --json (default: standard input)')
    .option('--answers', 'print a key at the back')
    .option('--title <text>', 'at the head of each page')
    .option('--paper <size>', 'as for hitori print: a4, letter, a5 or a size', 'a4')
    .addOption(timeoutOption())
    .action(run);
  addExamples(command, [
    'hanori hanoi generate --disks 4 --distance 9 --count 30 --seed 1 --json | hanori hanoi print --answers --out class.pdf',
  ]);
}

async function run(given: string | undefined, flags: Flags): Promise<void> {
  const { out, title, paper, answers } = flags;
  const path = given ?? STANDARD_INPUT;
  requireOutput(flags, [path]);
  const sheets = new Worksheets({ ...pageOptionsOf(flags), title, paper, answers });
  runBatch<JsonItem>(jsonItems(path, SHAPE), { source: sourceName(path) }, ({ id, fields }) => {
    sheets.add({ ...(taskIn(fields, {}) as AnyTask), id });
  });
  if (sheets.count > 0) return writePages(out, sheets.draw(), sheets.count);
  notice(`There is no task to print, so ${out} was not written.`);
  raiseStatus(BAD_INPUT);
}
