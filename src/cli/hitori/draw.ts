import type { Command } from 'commander';
import { boardImage } from '../../print/internal.js';
import { addExamples } from '../command.js';
import { timeoutOption } from '../options.js';
import { notice } from '../output.js';
import {
  addImageOptions,
  imageOptionsOf,
  type PageFlags,
  pixelsOption,
  requireOutput,
  writeDrawing,
} from '../printing.js';
import { addInputOptions, type InputOptions, readOnePuzzle } from './batch.js';

interface Flags extends InputOptions, PageFlags {
  readonly solution?: boolean;
  readonly cell: number;
  readonly dpi: number;
}

export function define(command: Command): void {
  addImageOptions(command)
    .argument('[input]', 'a file, picture, link or game ID (default: standard input)')
    .option('--solution', 'shade the solution')
    .addOption(pixelsOption('cell', 'the side of a cell'))
    .addOption(pixelsOption('dpi', 'pixels in an inch, for a PNG or a PDF on paper'));
  addInputOptions(command).addOption(timeoutOption()).action(draw);
  addExamples(command, [
    'hanori hitori draw examples/small.txt --out puzzle.png',
    'hanori hitori draw 4x3:421221322241 --solution --cell 100 --out answer.svg',
  ]);
}

async function draw(input: string | undefined, flags: Flags): Promise<void> {
  const { out, solution, cell, dpi } = flags;
  requireOutput(flags, input === undefined ? [] : [input]);
  const options = { ...imageOptionsOf(flags), solution, cell, dpi };
  const { puzzle } = await readOnePuzzle(input, flags);
  await writeDrawing(out, boardImage(puzzle, options));
  notice(`Wrote ${out}.`);
}
