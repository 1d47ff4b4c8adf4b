import type { Command } from 'commander';
import { towersImage } from '../../print/internal.js';
import { addExamples } from '../command.js';
import { bigWhole } from '../options.js';
import { notice, writeJson } from '../output.js';
import {
  addImageOptions,
  imageOptionsOf,
  type PageFlags,
  pixelsOption,
  requireOutput,
  writeDrawing,
} from '../printing.js';
import { addTask, type TaskFlags, taskOf } from './task.js';

interface Flags extends TaskFlags, PageFlags {
  readonly move?: bigint;
  readonly width: number;
}

export function define(command: Command): void {
  addImageOptions(command)
    .option('--move <number>', 'draw the position after so many moves', bigWhole('--move'))
    .addOption(pixelsOption('width', 'the width of the image'));
  addTask(command).action(run);
  addExamples(command, [
    'hanori hanoi draw 5 --move 15 --out slide.png',
    'hanori hanoi draw --start CAAB --goal BBBB --out task.svg',
  ]);
}

async function run(disks: string | undefined, flags: Flags): Promise<void> {
  const { out, move, width } = flags;
  requireOutput(flags, []);
  const image = towersImage(taskOf(disks, flags), { ...imageOptionsOf(flags), move, width });
  await writeDrawing(out, image);
  if (flags.json) writeJson({ out, width, height: image.height });
  else notice(`Wrote ${out}.`);
}
