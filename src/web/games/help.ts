import * as v from 'valibot';
import type { Grid } from '../../hitori/index.js';
import { t } from '../../messages/play.js';
import { Whole } from '../storage/history.js';
import { Saved } from '../storage/saved.js';

/** The help that a player has had with a puzzle. */
export const HelpSchema = v.object({
  /** A hint is known by its cell, so asking again counts once. Showing a mistake has no technique. */
  hints: v.array(v.object({ cell: Whole, technique: v.nullable(v.string()) })),
  /** The walkthrough, marks that came with the puzzle, or moves from before help was counted. */
  others: v.array(v.picklist(['walkthrough', 'marks', 'uncounted'])),
});

export type Help = v.InferOutput<typeof HelpSchema>;
export type Aid = Help['hints'][number] | Help['others'][number];

export const NO_HELP: Help = { hints: [], others: [] };

const FORMAT = { version: 1, merge: joinedByPuzzle };

/** By the puzzle's fingerprint, so that deleting a game and starting it again forgets no hint. */
export const helpByPuzzle = new Saved('help', v.record(v.string(), HelpSchema), {}, FORMAT);

/** A puzzle's id on every device: a 64-bit FNV-1a hash. Saves hold it, so it must never change. */
export function fingerprintOf(grid: Grid): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(grid)))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

export function isUnaided({ hints, others }: Help): boolean {
  return hints.length + others.length === 0;
}

export function withAids(help: Help, aids: readonly Aid[]): Help {
  const [hints, others] = [[...help.hints], new Set(help.others)];
  for (const aid of aids) {
    if (typeof aid === 'string') others.add(aid);
    else if (hints.every(({ cell }) => cell !== aid.cell)) hints.push(aid);
  }
  return { hints, others: [...others] };
}

function joinedByPuzzle(mine: Record<string, Help>, more: typeof mine): typeof mine {
  const joined = { ...mine };
  for (const [id, { hints, others }] of Object.entries(more))
    joined[id] = withAids(mine[id] ?? NO_HELP, [...hints, ...others]);
  return joined;
}

/** Such as `with 2 hints and the walkthrough`. Empty when it is not known. */
export function helpInWords(help: Help): string {
  if (isUnaided(help)) return t.help.none();
  const aids = [
    help.hints.length > 0 && t.help.hints({ count: help.hints.length }),
    help.others.includes('walkthrough') && t.help.walkthrough(),
    help.others.includes('marks') && t.help.marks(),
  ].filter((aid) => aid !== false);
  return aids.length > 0 ? t.help.some({ aids }) : '';
}
