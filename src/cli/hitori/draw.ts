import type { Command } from 'commander';
import { LIMITS } from '../../core/limits.js';
import { drawPng, drawSvg } from '../../node/draw.js';
import { DEFAULT_CELL, SMALLEST_CELL } from '../../print/internal.js';
import { addExamples } from '../command.js';
import { timeoutOption, whole } from '../options.js';
import { notice } from '../output.js';
import { writeFile } from '../write-file.js';
import { addInputOptions, type InputOptions, readOnePuzzle } from './batch.js';
import { fontOption, formatOf, type PageFlags, readFont, requireOutput } from './printing.js';

interface Flags extends InputOptions, PageFlags {
  readonly solution?: boolean;
  readonly cell: number;
}

export function define(command: Command): void {
  command
    .argument('[input]', 'a file, picture, link or game ID (default: standard input)')
    .requiredOption('-o, --out <file>', 'the .png or .svg file to write')
    .option('--solution', 'shade the solution')
    .option(
      '--cell <pixels>',
      'the side of a cell',
      whole('--cell', SMALLEST_CELL, LIMITS.drawPixels),
      DEFAULT_CELL,
    )
    .addOption(fontOption());
  addInputOptions(command).addOption(timeoutOption()).action(draw);
  addExamples(command, [
    'hanori hitori draw examples/small.txt --out puzzle.png',
    'hanori hitori draw 4x3:421221322241 --solution --cell 100 --out answer.svg',
  ]);
}

async function draw(input: string | undefined, flags: Flags): Promise<void> {
  const { out, solution, cell, timeout } = flags;
  const render = formatOf(out, ['.png', '.svg']) === '.png' ? drawPng : drawSvg;
  requireOutput(out, input === undefined ? [] : [input], flags);
  const font = flags.font?.map(readFont);
  const { puzzle } = await readOnePuzzle(input, flags);
  await writeFile(out, [await render(puzzle, { solution, cell, timeout, font })]);
  notice(`Wrote ${out}.`);
}
