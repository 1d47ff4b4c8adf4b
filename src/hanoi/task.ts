import { HanoriError } from '../core/errors.js';
import { LIMITS, requireWhole } from '../core/limits.js';
import { checkOptions, isRecord, type OptionKinds } from '../core/options.js';
import { describeValue, plural } from '../core/text.js';
import { type MoveGraph, toArcs, toGraph, type VariantOptions } from './graph.js';
import {
  FEWEST_PEGS,
  fromLetters,
  type Placement,
  type Position,
  pegIndex,
  pegName,
  toPlacement,
  towerOn,
} from './position.js';

/**
 * Where to start and where to end. Give `disks`, or one or both positions.
 * An end without a position is a tower: on the first peg at the start, on the last at the goal.
 */
export interface AnyTask extends VariantOptions {
  readonly disks?: number;
  /** 3, unless told, or shown by a position or by the allowed moves. */
  readonly pegs?: number;
  /** The peg of the starting tower, as a letter. */
  readonly from?: string;
  /** The peg of the finished tower, as a letter. */
  readonly to?: string;
  /** One list for each peg, or the peg of each disk as a letter, smallest first: `'CAAB'`. */
  readonly start?: Position | string;
  readonly goal?: Position | string;
}

/** A task in a named variant, so that its goal can be reached, and with its positions as lists. */
export interface Task extends AnyTask {
  readonly allow?: never;
  readonly start?: Position;
  readonly goal?: Position;
}

/** A task that has been validated. */
export interface Puzzle {
  readonly pegs: number;
  readonly graph: MoveGraph;
  readonly start: Placement;
  readonly goal: Placement;
}

const TASK_FIELDS: OptionKinds<AnyTask> = {
  disks: 'any',
  pegs: 'any',
  from: 'any',
  to: 'any',
  start: 'any',
  goal: 'any',
  variant: 'any',
  allow: 'any',
};

/** What else `generate` writes in a record, which stays a valid task. */
const RECORD_FIELDS = 'id verdict moves repeated reason prompt messages image'.split(' ');

/** The fields of a record that state its task. A table of mixed tasks has `null` in some. */
export function statedTask(record: object): AnyTask {
  const isStated = ([name, value]: [string, unknown]) =>
    Object.hasOwn(TASK_FIELDS, name) && (value ?? null) !== null;
  return Object.fromEntries(Object.entries(record).filter(isStated));
}

export function requireTaskFields(task: AnyTask): void {
  checkOptions(task, TASK_FIELDS, RECORD_FIELDS);
}

/** `toPuzzle` for a task that a caller of the library wrote: it refuses an unknown field. */
export function requireTask(task: AnyTask): Puzzle {
  if (isRecord(task)) requireTaskFields(task);
  return toPuzzle(task);
}

export function toPuzzle(task: AnyTask): Puzzle {
  const { start: first, goal: last } = task ?? {};
  const start = placementOf(first, 'The start');
  const goal = placementOf(last, 'The goal');
  const disks = agreed('disk', task?.disks, start?.length, goal?.length);
  if (disks === undefined) {
    throw new HanoriError('usage', 'Give a number of disks, or a start and a goal.');
  }
  const named = [start, goal, task.allow === undefined ? [] : toArcs(task.allow).flat()];
  const pegs = agreed('peg', task.pegs, listsIn(first), listsIn(last)) ?? pegsNeeded(named);
  requireWhole('The number of disks', disks, 0, LIMITS.hanoiDisks);
  requireWhole('The number of pegs', pegs, FEWEST_PEGS, LIMITS.hanoiPegs);
  if (start) requirePegs(start, pegs, 'The start');
  if (goal) requirePegs(goal, pegs, 'The goal');
  if (start && task.from !== undefined) throw bothGiven('start', 'from');
  if (goal && task.to !== undefined) throw bothGiven('goal', 'to');
  return {
    pegs,
    graph: toGraph(pegs, task),
    start: start ?? towerOn(toPeg(task.from ?? 'A', pegs, 'from'), disks),
    goal: goal ?? towerOn(toPeg(task.to ?? pegName(pegs - 1), pegs, 'to'), disks),
  };
}

function placementOf(position: AnyTask['start'], what: string): Placement | undefined {
  if (position === undefined) return undefined;
  return typeof position === 'string' ? fromLetters(position, what) : toPlacement(position, what);
}

function listsIn(position: AnyTask['start']): number | undefined {
  return typeof position === 'string' ? undefined : position?.length;
}

function pegsNeeded(named: readonly (Iterable<number> | undefined)[]): number {
  let pegs = FEWEST_PEGS;
  for (const list of named) for (const peg of list ?? []) pegs = Math.max(pegs, peg + 1);
  return pegs;
}

function requirePegs(placement: Placement, pegs: number, what: string): void {
  const index = placement.findIndex((peg) => peg >= pegs);
  if (index < 0) return;
  const found = `has disk ${index + 1} on peg ${pegName(placement[index])}`;
  throw new HanoriError('invalid', `${what} ${found}, but the pegs are A to ${pegName(pegs - 1)}.`);
}

function agreed(noun: string, told?: number, start?: number, goal?: number): number | undefined {
  if (typeof told === 'object' && told !== null) {
    const reason = `The number of ${noun}s must be a number, not ${describeValue(told)}.`;
    throw new HanoriError('usage', reason);
  }
  if (start !== undefined && goal !== undefined && start !== goal) {
    const reason = `The start has ${plural(start, noun)}, but the goal has ${goal}.`;
    throw new HanoriError('invalid', reason);
  }
  const shown = start ?? goal;
  if (told === undefined || shown === undefined) return shown ?? told;
  requireWhole(`The number of ${noun}s`, told, 0);
  if (told === shown) return shown;
  const reason = `The task names ${plural(told, noun)}, but its position has ${shown}.`;
  throw new HanoriError('invalid', reason);
}

function bothGiven(position: string, peg: string): HanoriError {
  return new HanoriError('usage', `Give a ${position} position or a "${peg}" peg, not both.`);
}

function toPeg(name: string, pegs: number, role: string): number {
  const peg = pegIndex(name);
  if (peg >= 0 && peg < pegs) return peg;
  const wanted = `a letter from A to ${pegName(pegs - 1)}, not ${describeValue(name)}`;
  throw new HanoriError('usage', `The "${role}" peg must be ${wanted}.`);
}
