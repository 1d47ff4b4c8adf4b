import type { Command } from 'commander';
import { LIMITS } from '../../core/limits.js';
import { plural, printable } from '../../core/text.js';
import { type Generated, type GenerateOptions, generate } from '../../hanoi/index.js';
import { addExamples } from '../command.js';
import { OUT_OF_TIME, raiseStatus } from '../exit.js';
import { bigWhole, seedOrNew, timeoutOption } from '../options.js';
import { notice, write, writeJson } from '../output.js';
import { parseSizes } from '../sizes.js';
import { addTaskSetOptions, imageOf, runOptionsOf, type TaskSetFlags } from '../tasks.js';
import { drawPosition } from './drawing.js';
import { addRuleFlags } from './task.js';

interface Flags extends TaskSetFlags, Omit<GenerateOptions, keyof TaskSetFlags> {}

export function define(command: Command): void {
  const parseDisks = parseSizes('The number of disks', 0, LIMITS.hanoiDisks);
  command.requiredOption('--disks <numbers>', 'how many disks: 5, 3-8 or 4,6', parseDisks);
  addRuleFlags(command)
    .option(
      '--distance <moves>',
      'the fewest moves of each task (default: any)',
      bigWhole('--distance'),
    )
    .addOption(timeoutOption());
  addTaskSetOptions(command).action(run);
  addExamples(command, [
    'hanori hanoi generate --disks 4 --distance 9 --seed monday',
    'hanori hanoi generate --disks 6 --pegs 4 --distance 12 --count 30 --seed 1 --json',
    'hanori hanoi generate --disks 3-8 --count 60 --seed 1 --prompt',
  ]);
}

async function run(flags: Flags): Promise<void> {
  const { disks, pegs, variant, allow, distance, timeout } = flags;
  const options = { disks, pegs, variant, allow, distance, timeout, ...runOptionsOf(flags) };
  let warned = false;
  let gap = '';
  for (const task of generate({ ...options, seed: seedOrNew(flags.seed) })) {
    if (task.verdict === 'unknown') raiseStatus(OUT_OF_TIME);
    else if (task.repeated && !warned) {
      notice(
        `No further task with ${plural(task.disks, 'disk')} turned up, so from here on they repeat.`,
      );
      warned = true;
    }
    const prompt = flags.prompt ? (task.prompt ?? null) : undefined;
    const image = await imageOf('hanoi', task.start && task, flags);
    if (flags.json) writeJson({ ...task, repeated: undefined, prompt, image });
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
