import type { Command } from 'commander';
import { LIMITS } from '../../core/limits.js';
import { plural, printable } from '../../core/text.js';
import { type Generated, type GenerateOptions, generate } from '../../grid/index.js';
import { addExamples } from '../command.js';
import { seedOrNew } from '../options.js';
import { write, writeJson } from '../output.js';
import { parseSizes } from '../sizes.js';
import {
  addTaskSetOptions,
  imageOf,
  runOptionsOf,
  type TaskSetFlags,
  unsolvableOption,
} from '../tasks.js';

interface Flags extends TaskSetFlags, Pick<GenerateOptions, 'disks' | 'rows' | 'cols'> {}

export function define(command: Command): void {
  const parseDisks = parseSizes('--disks', 1, LIMITS.gridDisks);
  const parseSides = (flag: string) => parseSizes(flag, 1, LIMITS.gridSide);
  command
    .requiredOption('--disks <numbers>', 'how many disks: 4, 2-5 or 2,4', parseDisks)
    .requiredOption('--rows <numbers>', 'how many rows', parseSides('--rows'))
    .option('--cols <numbers>', 'how many columns (default: as many as rows)', parseSides('--cols'))
    .addOption(unsolvableOption());
  addTaskSetOptions(command).action(run);
  addExamples(command, [
    'hanori grid generate --disks 2-5 --rows 3 --count 4',
    'hanori grid generate --disks 3-9 --rows 2-4 --cols 3-4 --unsolvable 0.3 --count 20 --seed 1 --prompt',
  ]);
}

async function run(flags: Flags): Promise<void> {
  const { disks, rows, cols, unsolvable } = flags;
  const seed = unsolvable ? seedOrNew(flags.seed) : flags.seed;
  for (const task of generate({ disks, rows, cols, unsolvable, seed, ...runOptionsOf(flags) })) {
    if (flags.json) writeJson({ ...task, image: await imageOf('grid', task, flags) });
    else write(describe(task));
  }
}

function describe({ id, disks, size, moves }: Generated): string {
  const outcome = moves === null ? 'no solution' : plural(moves, 'move');
  return `${printable(id)}: ${plural(disks, 'disk')} on ${size}, ${outcome}\n`;
}
