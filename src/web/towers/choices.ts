// The form's choices are a setup that may be half typed.

import { pegName } from '../../hanoi/internal.js';
import { t } from '../../messages/towers.js';
import { allowedMoves, goalOf, mostDisks, pegNames, type Setup } from './game.js';

/** What keeps the choices from being a task, if anything. */
export function problemWith(choices: Setup): string | undefined {
  const { disks, pegs, allow, start = 'A'.repeat(disks) } = choices;
  const letters = [...tidied(start)];
  const goal = goalOf(choices);
  if (allow?.length === 0) return t.setup.noMoves();
  if (!isStart(letters, disks, pegs)) return t.setup.badLetters({ last: pegName(pegs - 1), disks });
  return letters.every((peg) => peg === goal) ? t.setup.atGoal({ goal }) : undefined;
}

export function isStart(letters: readonly string[], disks: number, pegs: number): boolean {
  return letters.length === disks && letters.every((peg) => pegNames(pegs).includes(peg));
}

export function taskOf(choices: Setup): Setup | undefined {
  if (problemWith(choices)) return undefined;
  return { ...choices, start: choices.start && tidied(choices.start) };
}

function tidied(letters: string): string {
  return letters.replace(/[\s,]/g, '').toUpperCase();
}

/** Applies one change, and brings the other choices into line with it. */
export function changed(old: Setup, change: Partial<Setup>): Setup {
  const next = { ...old, ...change };
  const { pegs } = next;
  const to = pegs === old.pegs && next.to !== pegName(pegs - 1) ? next.to : undefined;
  const allow = next.allow && allowedMoves({ pegs }).filter((move) => next.allow?.includes(move));
  const disks = Math.min(next.disks, mostDisks(next));
  const fitted = { ...next, disks, allow, to };
  const isResized = disks !== old.disks || pegs !== old.pegs;
  return isResized && next.start !== undefined ? { ...fitted, start: shuffled(fitted) } : fitted;
}

/** A start with the disks dealt at random, and not all to one peg. */
export function shuffled(choices: Setup): string {
  const { disks, pegs } = choices;
  const letters = Array.from({ length: disks }, () => pegName(Math.floor(Math.random() * pegs)));
  const isDull = disks > 1 ? new Set(letters).size === 1 : letters[0] === goalOf(choices);
  return isDull ? shuffled(choices) : letters.join('');
}
