import { type Cell, indexOf } from '../../core/cell.js';

/** How each cell is drawn, row by row: its mark, plus any of the flags below. */
export type Looks = Uint32Array;

/** Each bit's style. What a screen reader says for it is under that name in the catalogue. */
const STYLES: string[] = [];

function newFlag(style: string): number {
  STYLES.push(style);
  return 1 << (STYLES.length - 1);
}

// Coming first, the marks get the values that the library gives them, so marks are also looks.
export const MARK_BITS = newFlag('kept') | newFlag('shaded');
export const IMPLIED = newFlag('implied');
export const TRIAL = newFlag('trial');
/** Goes with `TRIAL` on a player's own marks: one flag for each depth of trial. */
export const IN_TRIAL = [1, 2, 3, 4].map((depth) => newFlag(`in-trial trial-${depth}`));
export const FAULT = newFlag('fault');
export const MISTAKE = newFlag('mistake');
export const AREA = newFlag('area');
export const EVIDENCE = newFlag('evidence');
export const TARGET = newFlag('target');
export const DIFFERS = newFlag('differs');
export const EQUAL = newFlag('equal');
export const FADED = newFlag('faded');
export const CURSOR = newFlag('cursor');
export const HELD = newFlag('held');
export const TO_KEEP = newFlag('to-keep');
export const TO_SHADE = newFlag('to-shade');
export const LOCKED = newFlag('locked');
export const SUSPECT = newFlag('suspect');
export const DOUBTFUL = newFlag('doubtful');

export function stylesOf(look: number): string {
  return look ? STYLES.filter((_, bit) => look & (1 << bit)).join(' ') : '';
}

export function addFlag(looks: Looks, cols: number, cells: readonly Cell[], flag: number): void {
  for (const cell of cells) looks[indexOf(cell, cols)] |= flag;
}

/** The cells that the advice on a board is about, for `Board`'s `inView`. */
export function cellsPointedOut(looks: Looks): number[] {
  const flags = [MISTAKE, TARGET, AREA, EVIDENCE, FAULT];
  return flags.flatMap((flag) => [...looks.keys()].filter((cell) => looks[cell] & flag));
}
