// How an answer is read and graded: the flags that `check` and `test` share.

import { type Command, Option } from 'commander';
import type { CheckOptions } from '../../hanoi/index.js';
import { NOTATIONS } from '../../hanoi/internal.js';
import { baseOption, finalOption } from '../grading.js';
import { addLanguageOption } from '../language.js';
import { whole } from '../options.js';
import type { TaskFlags } from './task.js';

export interface CheckFlags extends TaskFlags, Omit<CheckOptions, 'timeout'> {}

export const TO_HELP = 'the peg of the finished tower, or any (default: the last)';

export function addCheckFlags(command: Command): Command {
  return addLanguageOption(command)
    .addOption(finalOption())
    .option('--strict', 'pass only a shortest solution with no other text')
    .option('--pattern <text>', 'the wording of a move: "Move {disk} from {from} to {to}"')
    .option('--peg-names <names>', 'what the answer calls the pegs, in order: S,H,D')
    .addOption(new Option('--notation <name>', 'read only this notation').choices(NOTATIONS))
    .option('--list <which>', 'grade this list: first, last or its number', parseList)
    .addOption(baseOption('--peg-base', 'the number of the first peg'));
}

export function checkOptionsOf(flags: CheckFlags): CheckOptions {
  const { final, strict, pattern, pegNames, notation, list, pegBase, timeout } = flags;
  return { final, strict, pattern, pegNames, notation, list, pegBase, timeout };
}

function parseList(text: string): CheckOptions['list'] {
  return text === 'first' || text === 'last' ? text : whole('--list', 1)(text);
}
