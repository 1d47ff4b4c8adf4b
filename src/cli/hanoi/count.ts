import type { Command } from 'commander';
import { count } from '../../hanoi/index.js';
import { addExamples } from '../command.js';
import { compileSooner } from '../compiler.js';
import { write, writeJson } from '../output.js';
import { addTask, isSolvable, type TaskFlags, taskOf } from './task.js';

export function define(command: Command): void {
  addTask(command).action(run);
  addExamples(command, [
    'hanori hanoi count 64',
    'hanori hanoi count 30 --pegs 5 --json',
    'hanori hanoi count --start ACBA',
    'hanori hanoi count 20 --pegs 4 --variant star',
    'hanori hanoi count 10 --allow AB,BC,CA,AC',
  ]);
}

function run(disks: string | undefined, flags: TaskFlags): void {
  compileSooner();
  const result = count(taskOf(disks, flags), { timeout: flags.timeout });
  if (!isSolvable(result, flags, { moves: null, basis: null })) return;
  const basis = result.basis === 'proved' ? 'proved shortest' : 'best known';
  if (flags.json) writeJson(result);
  else write(`${result.moves} ${result.moves === 1n ? 'move' : 'moves'} (${basis})\n`);
}
