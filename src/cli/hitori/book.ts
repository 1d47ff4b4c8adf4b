import { dirname, extname, isAbsolute, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { HanoriError } from '../../core/errors.js';
import { toGrid } from '../../hitori/index.js';
import { drawBook, readRecipe, writeRecipe } from '../../print/internal.js';
import { addExamples } from '../command.js';
import { readRecord, readTextOrImage, withSource } from '../input.js';
import { jsonOption, timeoutOption } from '../options.js';
import { notice, writeJson } from '../output.js';
import {
  addPageOptions,
  endingIn,
  limitGarbage,
  type PageFlags,
  pageOptionsOf,
  requireOutput,
  writeDrawing,
  writePages,
} from '../printing.js';
import { Progress } from '../progress.js';
import { writeFile } from '../write-file.js';

interface Flags extends PageFlags {
  readonly cover?: string;
  readonly savePuzzles?: boolean;
  readonly json?: boolean;
}

export function define(command: Command): void {
  const pdf = endingIn('--cover', ['.pdf']);
  addPageOptions(command)
    .argument('<recipe>', 'a JSON file that gives the title, the paper and the chapters')
    .option('--cover <file>', 'also write the wrap-around cover, as a .pdf file', pdf)
    .option('--save-puzzles', 'also write NAME.puzzles.json: the recipe with its puzzles in it')
    .addOption(timeoutOption())
    .addOption(jsonOption())
    .action(makeBook);
  addExamples(command, [
    'hanori hitori book examples/recipe.json --out spring.pdf',
    'hanori hitori book examples/recipe.json --out spring.pdf --cover cover.pdf --save-puzzles',
  ]);
}

async function makeBook(path: string, flags: Flags): Promise<void> {
  const { out, cover } = flags;
  if (cover && resolve(cover).toLowerCase() === resolve(out).toLowerCase())
    throw new HanoriError('usage', '--cover and --out name the same file. Give each its own.');
  const recipe = await inFile(path, () =>
    readRecipe(readRecord(path), (text) => notice(`${path}: ${text}`)),
  );
  const beside = (name: string): string => (isAbsolute(name) ? name : join(dirname(path), name));
  const named = [...(recipe.avoid ?? []), ...recipe.chapters.flatMap(({ input }) => input ?? [])];
  const saved = `${out.slice(0, -extname(out).length)}.puzzles.json`;
  for (const file of [out, cover, flags.savePuzzles && saved])
    if (file) requireOutput(flags, [path, ...named.map(beside)], file);

  const progress = new Progress('puzzles');
  const options = {
    ...pageOptionsOf(flags),
    cover: Boolean(cover),
    readFile: (name: string) => asText(beside(name)),
    onProgress(ready: number, total: number) {
      limitGarbage(ready);
      progress.update(ready, total);
    },
  };
  const book = await inFile(path, () => drawBook(recipe, options)).finally(() => progress.stop());
  await writePages(out, book.drawing, book.count);
  if (cover && book.cover) {
    await writeDrawing(cover, book.cover);
    notice(`Wrote ${cover}, the cover for these pages.`);
  }
  if (flags.savePuzzles) {
    await writeFile(saved, [writeRecipe(book.writtenOut())]);
    notice(`Wrote ${saved}, a recipe that holds these puzzles.`);
  }
  if (flags.json) for (const puzzle of book.puzzles()) writeJson(puzzle);
}

/** A file's text. A picture becomes a record for each puzzle, with its notices given now. */
async function asText(path: string): Promise<Iterable<Uint8Array | string>> {
  const content = readTextOrImage(path);
  if ('text' in content) return content.text;
  const { pictureEntries } = await import('./picture.js');
  const entries = await inFile(path, () => pictureEntries(content.image));
  for (const text of entries.flatMap(({ notices }) => notices)) notice(`${path}: ${text}`);
  return entries.map(({ puzzle }) => Buffer.from(`${JSON.stringify({ grid: toGrid(puzzle) })}\n`));
}

async function inFile<Result>(path: string, job: () => Result): Promise<Awaited<Result>> {
  try {
    return await job();
  } catch (error) {
    throw withSource(error, path);
  }
}
