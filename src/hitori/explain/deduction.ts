import type { Words } from '../words.js';
import type { Board, Breach } from './board.js';

export const GRADES = ['easy', 'medium', 'hard', 'expert'] as const;

export type Grade = (typeof GRADES)[number];

/** A step before it is put into words, which is all that grading and generating need. */
export interface Deduction {
  readonly technique: Technique;
  /** The mark that `cells`, all undecided until now, must take. */
  readonly mark: number;
  readonly cells: readonly number[];
  /** The cells to look at, in the order that the technique's sentence expects. */
  readonly evidence: readonly number[];
  /** The marked cells that it rests on. */
  readonly premises: readonly number[];
  /** Seen at a glance, or leading nowhere. */
  readonly routine: boolean;
  /** For a what-if: how the opposite mark on its one cell breaks a rule. */
  readonly refutation?: Refutation;
}

export interface Refutation {
  readonly chain: readonly Deduction[];
  readonly breach: Breach;
  /** Rounds of simultaneous deductions until the breach; `Infinity` when what-ifs are nested. */
  readonly rounds: number;
}

export interface Technique {
  readonly name: string;
  readonly grade: Grade;
  /** How it works, in a sentence that names no cell. */
  readonly idea: string;
  sentence(deduction: Deduction, words: Words): string;
  /** Where to look, giving nothing else away: "row 3". Without it, around the first evidence. */
  region?(deduction: Deduction, words: Words): string;
}

/**
 * Where a pattern is looked for. It is tried once at each cell with a `twin`, at each `corner` and
 * at each cell that becomes `marked`; at `undecided` cells it is tried again as the marks change.
 */
export type Anchor = 'twin' | 'corner' | 'marked' | 'undecided';

/** A technique that is spotted, with no assumption to follow. */
export interface Pattern extends Technique {
  readonly anchor: Anchor;
  /** A deduction at `cell` that decides something new. It must work in every orientation. */
  find(board: Board, cell: number): Deduction | null;
}

const NO_PREMISES: readonly number[] = [];

/** The deduction that the symbols at `evidence` make about `cells`, if any is still undecided. */
export function fromSymbols(
  technique: Technique,
  board: Board,
  mark: number,
  cells: readonly number[],
  evidence: readonly number[],
): Deduction | null {
  const open = board.undecidedAmong(cells);
  if (open.length === 0) return null;
  return { technique, mark, cells: open, evidence, premises: NO_PREMISES, routine: false };
}

/** The routine deduction that one marked cell makes about `cells`. */
export function fromMark(
  technique: Technique,
  cause: number,
  mark: number,
  cells: readonly number[],
): Deduction {
  const evidence = [cause];
  return { technique, mark, cells, evidence, premises: evidence, routine: true };
}
