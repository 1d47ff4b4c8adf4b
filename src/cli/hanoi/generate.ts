import type { Command } from 'commander';
import { plural, printable } from '../../core/text.js';
import { type Generated, type GenerateOptions, generate, promptFor } from '../../hanoi/index.js';
import { addExamples } from '../command.js';
import { OUT_OF_TIME, raiseStatus } from '../exit.js';
import { bigWhole, jsonOption, promptOption, seedOrNew, timeoutOption, whole } from '../options.js';
import { notice, write, writeJson } from '../output.js';
import { drawPosition } from './drawing.js';
import { allowOption, parseDisks, pegsOption, variantOption } from './task.js';

interface Flags extends Omit<GenerateOptions, 'seed'> {
  readonly seed?: string;
  readonly prompt?: boolean;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .requiredOption('--disks <number>', 'how many disks', parseDisks)
    .addOption(pegsOption())
    .addOption(variantOption())
    .addOption(allowOption())
    .option(
      '--distance <moves>',
      'the fewest moves of each task (default: any)',
      bigWhole('--distance'),
    )
    .option('--count <number>', 'how many tasks', whole('--count', 1), 1)
    .option('--seed <text>', 'any number or word (default: a new one, which is reported)')
    .addOption(promptOption())
    .addOption(timeoutOption())
    .addOption(jsonOption())
    .action(run);
  addExamples(command, [
    'hanori hanoi generate --disks 4 --distance 9 --seed monday',
    'hanori hanoi generate --disks 6 --pegs 4 --distance 12 --count 30 --seed 1 --json',
  ]);
}

function run(flags: Flags): void {
  let warned = false;
  let gap = '';
  for (const task of generate({ ...flags, seed: seedOrNew(flags.seed) })) {
    if (task.verdict === 'unknown') raiseStatus(OUT_OF_TIME);
    else if (task.repeated && !warned) {
      notice('No further task of this kind turned up, so from here on they repeat.');
      warned = true;
    }
    const prompt = flags.prompt ? task.start && promptFor(task) : undefined;
    if (flags.json) writeJson({ ...task, repeated: undefined, prompt });
    else write(gap + describe(task));
    gap = '\n';
  }
}

function describe(task: Generated): string {
  const id = printable(task.id);
  if (task.verdict === 'unknown') return `${id}: unknown. ${task.reason}\n`;
  const [start, goal] = [task.start, task.goal].map(
    (position) => `${JSON.stringify(position)}\n${drawPosition(position)}`,
  );
  return `${id}: ${plural(task.moves, 'move')}\n\nStart: ${start}\nGoal: ${goal}`;
}
