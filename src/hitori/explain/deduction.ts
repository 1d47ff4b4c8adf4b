import type { t as techniques } from '../../messages/techniques.js';
import { KEPT } from '../marks.js';
import type { Words } from '../words.js';
import type { Board, Breach } from './board.js';
import type { Clash } from './clash.js';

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
  /** For a hard pattern: the cells that cannot be shaded together, in the sentence's order. */
  readonly clashes?: readonly Clash[];
  /** For a what-if: how the opposite mark on its one cell breaks a rule. */
  readonly refutation?: Refutation;
}

export interface Refutation {
  readonly chain: readonly Deduction[];
  readonly breach: Breach;
  /** Rounds of simultaneous deductions until the breach; `Infinity` when what-ifs are nested. */
  readonly rounds: number;
}

/** A small position in which a technique is the next step. A slash ends each row. */
interface Example {
  /** A digit for each cell, or a dot for one that plays no part. */
  readonly symbols: string;
  readonly marks?: string;
}

/** Its words are in the catalogues, under its name. */
export interface Technique {
  readonly name: keyof typeof techniques;
  readonly grade: Grade;
  readonly example: Example;
  sentence(deduction: Deduction, words: Words): string;
  /** Where to look, giving nothing else away: "row 3". Without it, around the first evidence. */
  region?(deduction: Deduction, words: Words): string;
}

/**
 * Where a pattern is looked for. It is tried once at each cell with a `twin`, at each `corner` and at
 * each new `mark`; at each last `gap` in a wall, until that is decided.
 */
type Anchor = 'twin' | 'corner' | 'mark' | 'gap';

/** A technique that is spotted, with no assumption to follow. */
export interface Pattern extends Technique {
  readonly anchor: Anchor;
  /** When the anchor's next twin must be just so many cells along, no other cell is tried. */
  readonly twinAfter?: number;
  /**
   * A deduction at `cell` that decides something new. It must work in every orientation.
   * When `isBare`, it is only to be counted, and may leave out its evidence and premises.
   */
  find(board: Board, cell: number, isBare?: boolean): Deduction | null;
}

/**
 * A pattern of twins and clashes, looked for once no easier one applies. A short what-if must reach
 * all that it decides, because those define the grade `hard`.
 */
export interface HardPattern extends Technique {
  /** The mark that it gives. */
  readonly mark: number;
  /** How many rounds a what-if would take to the same end. It ranks the pattern for the score. */
  readonly rounds: number;
  /** The deduction that gives `cell`, an undecided one, its mark. It must work in every orientation. */
  find(board: Board, cell: number): Deduction | null;
}

/** Whether a technique or a step is of grade `hard` or above. */
export function isHard({ grade }: { readonly grade: Grade }): boolean {
  return grade === 'hard' || grade === 'expert';
}

const NO_CELLS: readonly number[] = [];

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
  return { technique, mark, cells: open, evidence, premises: NO_CELLS, routine: false };
}

/** The deduction that the last gap in a wall is kept, which leads nowhere unless it has a twin. */
export function fromGap(
  technique: Technique,
  board: Board,
  gap: number,
  evidence = NO_CELLS,
  premises = NO_CELLS,
): Deduction {
  const routine = !board.hasUndecidedTwin(gap);
  return { technique, mark: KEPT, cells: [gap], evidence, premises, routine };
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
