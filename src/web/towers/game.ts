import * as v from 'valibot';
import {
  type AnyTask,
  type Move,
  type Position,
  tryMove,
  type Variant,
} from '../../hanoi/index.js';
import { arcName, pegName, toGraph, toPosition, toPuzzle, VARIANTS } from '../../hanoi/internal.js';
import { t } from '../../messages/towers.js';
import { DiskGame, type Replay } from '../disks/game.js';
import { Whole } from '../storage/history.js';

/** A task that the app can show. It ends with the whole tower on one peg. */
export interface Setup extends AnyTask {
  readonly disks: number;
  readonly pegs: number;
  /** The peg of each disk, smallest first. A tower on A, unless given. */
  readonly start?: string;
}

export type TowersReplay = Replay<Setup, Move, Position>;

export const MOST_PEGS = 6;
export const MOST_DISKS = 12;
/** 243 positions. */
export const MOST_DISKS_IN_GRAPH = 5;

export function rulesOf({ variant = 'classic', allow }: Setup): Variant | 'custom' {
  return allow ? 'custom' : variant;
}

/** Restricted moves take up to 3^n, and with many pegs each hint is a search that must stay quick. */
export function mostDisks(setup: Setup): number {
  if (rulesOf(setup) !== 'classic') return 8;
  return setup.pegs > 4 ? 10 : MOST_DISKS;
}

export function startOf(setup: Setup): Position {
  return toPosition(toPuzzle(setup).start, setup.pegs);
}

export function goalOf({ to, pegs }: Setup): string {
  return to ?? pegName(pegs - 1);
}

export function pegNames(pegs: number): string[] {
  return Array.from({ length: pegs }, (_, peg) => pegName(peg));
}

/** Like `AB`. */
export function allowedMoves(rules: Omit<Setup, 'disks'>): readonly string[] {
  return toGraph(rules.pegs, rules).pairs.map(arcName);
}

/** The moves that the setup allows, or nothing when it allows them all. */
export function restrictedMoves(setup: Setup): readonly string[] | undefined {
  return rulesOf(setup) === 'classic' ? undefined : allowedMoves(setup);
}

const SetupSchema = v.object({
  disks: v.pipe(Whole, v.minValue(1)),
  pegs: v.pipe(Whole, v.minValue(3), v.maxValue(MOST_PEGS)),
  variant: v.optional(v.picklist(VARIANTS)),
  allow: v.optional(v.array(v.string())),
  start: v.optional(v.string()),
  to: v.optional(v.string()),
});

const FIRST: Setup = { disks: 4, pegs: 3, variant: 'classic' };

export const towers = new DiskGame<Setup, Move, Position>('towers', FIRST, {
  setupSchema: SetupSchema,
  moveSchema: v.object({ disk: Whole, from: v.string(), to: v.string() }),
  moveMs: 800,
  fits: (setup) => setup.disks <= mostDisks(setup),
  startOf,
  tryMove,
  solve: (engine, setup, start) => engine.towers.solution({ ...setup, start }),
  describeNext: (move) => t.next(move),
});
