import { type Command, Option } from 'commander';
import { Budget } from '../../core/budget.js';
import { plan, toPuzzle } from '../../hanoi/internal.js';
import { addExamples } from '../command.js';
import { notice } from '../output.js';
import { JSON_MOVES, MOVE_FORMATS, writeMoves } from './move-formats.js';
import { addTask, isSolvable, noteBasis, type TaskFlags, taskOf } from './task.js';

interface Flags extends TaskFlags {
  readonly format: keyof typeof MOVE_FORMATS;
}

export function define(command: Command): void {
  const format = new Option('--format <name>', "sentences, the CSES judge's format, or one list")
    .choices(Object.keys(MOVE_FORMATS))
    .default('text')
    .conflicts('json');
  addTask(command).addOption(format).action(run);
  addExamples(command, [
    'hanori hanoi solve 3',
    'hanori hanoi solve 5 --pegs 4 --to B',
    'hanori hanoi solve --start BBA --goal AAB',
    'hanori hanoi solve 2 --variant cyclic --format cses',
  ]);
}

function run(disks: string | undefined, flags: Flags): void {
  const puzzle = toPuzzle(taskOf(disks, flags));
  const route = plan(puzzle, new Budget(flags.timeout));
  if (!isSolvable(route, flags)) return;
  noteBasis(route.basis);
  if (route.legs.length === 0 && puzzle.start.length > 0) notice('The start is already the goal.');
  writeMoves(route, puzzle.graph, flags.json ? JSON_MOVES : MOVE_FORMATS[flags.format]);
}
