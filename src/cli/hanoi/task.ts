import { type Command, Option } from 'commander';
import { HanoriError } from '../../core/errors.js';
import { opening } from '../../core/intl.js';
import { LIMITS } from '../../core/limits.js';
import { quote } from '../../core/text.js';
import type { AnyTask, Basis, Impossible, Position, Solution, Solved } from '../../hanoi/index.js';
import { FEWEST_PEGS, statedTask, VARIANTS } from '../../hanoi/internal.js';
import { decodeText } from '../../input/decode.js';
import { NO, OUT_OF_TIME, raiseStatus } from '../exit.js';
import { readRecord, withSource } from '../input.js';
import { jsonOption, timeoutOption, whole } from '../options.js';
import { notice, writeJson } from '../output.js';

export interface TaskFlags extends Omit<AnyTask, 'disks'> {
  readonly timeout: number;
  readonly json?: boolean;
}

const parseDisks = whole('The number of disks', 0, LIMITS.hanoiDisks);

/** The pegs, and the moves that are allowed between them. */
export function addRuleFlags(command: Command): Command {
  const parsePegs = whole('The number of pegs', FEWEST_PEGS, LIMITS.hanoiPegs);
  const parseMoves = (text: string, earlier: string[] = []) => [
    ...earlier,
    ...(text.match(/[^\s,]+/g) ?? []),
  ];
  const meaning = 'a disk goes to any peg, to a neighbour, to the next peg round, or to and from B';
  return command
    .option('--pegs <number>', 'how many pegs (default: 3)', parsePegs)
    .addOption(new Option('--variant <name>', meaning).choices(VARIANTS))
    .option('--allow <moves>', 'only these moves, from first peg to second: AB,BC,CA', parseMoves);
}

/** The argument and flags that state a task. */
export function addTask(command: Command, toHelp?: string): Command {
  command.argument('[disks]', 'how many disks; leave it out with --start or --goal');
  return addTaskFlags(command, toHelp).addOption(timeoutOption());
}

export function addTaskFlags(
  command: Command,
  toHelp = 'the peg of the finished tower (default: the last)',
): Command {
  return addRuleFlags(command)
    .option('--from <peg>', 'the peg of the starting tower (default: A)')
    .option('--to <peg>', toHelp)
    .addOption(positionOption('start', 'start here: BBA, "[[3],[2,1],[]]" or @FILE'))
    .addOption(positionOption('goal', 'end here'))
    .addOption(jsonOption());
}

export function taskOf(disks: string | undefined, flags: TaskFlags): AnyTask {
  return statedTask({ ...flags, disks: disks === undefined ? disks : parseDisks(disks) });
}

/** Whether there is a solution to show. If not it says why, with the JSON fields that are `missing`. */
export function isSolvable<Found extends { readonly verdict: 'solvable' }>(
  result: Found | Exclude<Solved, Solution> | Impossible,
  { json }: TaskFlags,
  missing: object = {},
): result is Found {
  if (result.verdict === 'solvable') return true;
  const { verdict, reason } = result;
  raiseStatus(verdict === 'impossible' ? NO : OUT_OF_TIME);
  if (json) writeJson({ verdict, reason, ...missing });
  else notice(`${opening(verdict)}. ${reason}`);
  return false;
}

export function noteBasis(basis: Basis): void {
  if (basis !== 'proved') notice('This is the best known solution. It is not proved shortest.');
}

function positionOption(name: string, description: string): Option {
  return new Option(`--${name} <position>`, description).argParser((text) => {
    if (!text.startsWith('@')) return parsePosition(name, text);
    const path = text.slice(1);
    try {
      return parsePosition(name, decodeText(readRecord(path)));
    } catch (error) {
      throw withSource(error, path);
    }
  });
}

/** Letters may be spaced or wrapped over lines. The library judges what the position holds. */
function parsePosition(name: string, text: string): Position | string {
  if (/^\s*[a-z]/i.test(text)) return text.replace(/[\s,]+/g, '');
  try {
    if (/^\s*["[]/.test(text)) return JSON.parse(text);
  } catch {
    // Refused below, like any other text.
  }
  const wanted = 'a position like CAAB or "[[3],[2,1],[]]", or @FILE';
  throw new HanoriError('syntax', `--${name} takes ${wanted}, not ${quote(text)}.`);
}
