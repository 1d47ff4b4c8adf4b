import type { Command } from 'commander';
import { LIMITS } from '../../core/limits.js';
import { grade } from '../../hitori/index.js';
import type { PrintOptions } from '../../print/index.js';
import { Collection, drawSheets, settingsOf } from '../../print/internal.js';
import { addExamples } from '../command.js';
import { NO, OUT_OF_TIME, raiseStatus } from '../exit.js';
import { addLanguageOption } from '../language.js';
import { jsonOption, timeoutOption, whole } from '../options.js';
import { notice, writeJson } from '../output.js';
import {
  addPageOptions,
  limitGarbage,
  type PageFlags,
  pageOptionsOf,
  requireOutput,
  writePages,
} from '../printing.js';
import { addInputOptions, forEachPuzzle, type InputOptions } from './batch.js';

interface Flags extends InputOptions, PageFlags, Omit<PrintOptions, keyof PageFlags> {
  readonly grades: boolean;
}

export function define(command: Command): void {
  const perPage = whole('--per-page', 1, LIMITS.printPerPage);
  addLanguageOption(addPageOptions(command))
    .argument('[input...]', 'files, pictures, links or game IDs (default: standard input)')
    .option('--title <text>', 'on the title page and at the head of each page')
    .option('--subtitle <text>', 'on the title page (default: the number of puzzles and grades)')
    .option('--author <text>', 'on the title page')
    .option('--per-page <n>', 'puzzles on a page (default: up to 6, by their size)', perPage)
    .option('--paper <size>', 'a4, letter, a5, b5, inches as in 6x9, or 170x240mm', 'a4')
    .option('--large-print', 'set text and symbols at 16 points or more')
    .option('--answers', 'print the answers at the back')
    .option('--no-grades', 'leave out the grades')
    .option('--no-titles', "leave out the puzzles' own titles")
    .option('--front-matter', 'add a title page and the rules (default: for a titled book)')
    .option('--no-front-matter', 'start with the first puzzle');
  addInputOptions(command).addOption(timeoutOption()).addOption(jsonOption()).action(print);
  addExamples(command, [
    'hanori hitori print examples/small.txt --out sheet.svg',
    'hanori hitori print examples/collection.txt --out book.pdf --title "This Week" --per-page 1 --answers',
  ]);
}

async function print(inputs: string[], flags: Flags): Promise<void> {
  const { out, title, subtitle, author, perPage, paper, largePrint, answers, titles } = flags;
  const options = { title, subtitle, author, perPage, paper, largePrint, answers, titles };
  requireOutput(flags, inputs);
  const { frontMatter, grades, timeout } = flags;
  const settings = settingsOf({ ...options, frontMatter, ...pageOptionsOf(flags) });
  const collection = new Collection(settings);
  const { entries } = collection;
  await forEachPuzzle(inputs, flags, ({ id, puzzle, grade: claimed }) => {
    // A record's own grade is its setter's choice, and stands. Its solution is not taken on trust.
    const entry = collection.add({ id, puzzle, grade: grades ? claimed : undefined });
    const { verdict } = entry;
    const number = entries.length;
    limitGarbage(number);
    if (grades && verdict === 'unique') {
      entry.grade ??= grade(puzzle, { timeout }).grade ?? undefined;
      if (!entry.grade) notice(`Puzzle ${number} was not graded in time (see --timeout).`);
    }
    if (flags.json) writeJson({ id, number, verdict, grade: entry.grade ?? null });
    // Without answers, the pages are all that was asked for.
    if (answers && verdict !== 'unique') raiseStatus(verdict === 'unknown' ? OUT_OF_TIME : NO);
  });
  if (entries.length > 0) await writePages(out, drawSheets(entries, settings), entries.length);
  else notice(`There is no puzzle to print, so ${out} was not written.`);
}
