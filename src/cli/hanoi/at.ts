import type { Command } from 'commander';
import { withCommas } from '../../core/text.js';
import { solve } from '../../hanoi/index.js';
import { addExamples } from '../command.js';
import { bigWhole } from '../options.js';
import { write, writeJson } from '../output.js';
import { drawPosition } from './drawing.js';
import { addTask, isSolvable, noteBasis, type TaskFlags, taskOf } from './task.js';

interface Flags extends TaskFlags {
  readonly move: bigint;
}

export function define(command: Command): void {
  command.requiredOption('--move <number>', 'how many moves have been made', bigWhole('--move'));
  addTask(command).action(run);
  addExamples(command, [
    'hanori hanoi at 5 --move 11',
    'hanori hanoi at 64 --move 1000000000000000000 --json',
  ]);
}

function run(disks: string | undefined, flags: Flags): void {
  const solution = solve(taskOf(disks, flags), { timeout: flags.timeout });
  if (!isSolvable(solution, flags, { position: null, next: null })) return;
  const { length, basis } = solution;
  const { position, next } = solution.at(flags.move);
  if (flags.json) {
    writeJson({ verdict: solution.verdict, position, next, moves: length, basis });
    return;
  }
  noteBasis(basis);
  write(`After move ${withCommas(flags.move)} of ${withCommas(length)}:\n\n`);
  write(`${drawPosition(position)}\n`);
  write(next ? `Next: move disk ${next.disk} from ${next.from} to ${next.to}\n` : 'Finished.\n');
}
