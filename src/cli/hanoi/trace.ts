import type { Command } from 'commander';
import { solve, type TraceEntry } from '../../hanoi/index.js';
import { addExamples } from '../command.js';
import { whole } from '../options.js';
import { write, writeJson } from '../output.js';
import { addTask, isSolvable, noteBasis, type TaskFlags, taskOf } from './task.js';

interface Flags extends TaskFlags {
  readonly depth?: number;
}

export function define(command: Command): void {
  addTask(command)
    .option('--depth <levels>', 'open only this many levels of calls', whole('--depth', 0))
    .action(run);
  addExamples(command, [
    'hanori hanoi trace 3',
    'hanori hanoi trace 20 --depth 2',
    'hanori hanoi trace 5 --pegs 4 --json',
  ]);
}

function run(disks: string | undefined, flags: Flags): void {
  const solution = solve(taskOf(disks, flags), { timeout: flags.timeout });
  if (!isSolvable(solution, flags)) return;
  noteBasis(solution.basis);
  for (const entry of solution.trace({ depth: flags.depth })) {
    if (flags.json) writeJson(entry);
    else write(`${'|  '.repeat(entry.depth)}${describe(entry)}\n`);
  }
}

function describe(entry: TraceEntry): string {
  const { from, to } = entry;
  if (entry.kind === 'move')
    return `${entry.number}. Move disk ${entry.disk} from ${from} to ${to}`;
  const { disks, smallest, via, firstMove, lastMove } = entry;
  const which = smallest === 1 ? '' : `, smallest=${smallest}`;
  const moves = firstMove === lastMove ? `move ${firstMove}` : `moves ${firstMove}-${lastMove}`;
  return `hanoi(${disks}, from=${from}, to=${to}, via=${via.join('')}${which})  ${moves}`;
}
