import { HanoriError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import type { Id } from '../../input/records.js';
import type { Marks, Shading } from '../marks.js';
import type { PasteFormat } from '../paste/block.js';
import type { Lines } from '../paste/lines.js';
import { fault, type Notice } from '../paste/wording.js';
import { type HitoriSymbol, type Puzzle, requireSides } from '../puzzle.js';

/** What a format finds in one record. */
export interface Parsed {
  readonly id?: Id;
  readonly puzzle: Puzzle;
  /** A player's marks that were saved with the puzzle. */
  readonly marks?: Marks;
  /** The solution that the record claims. It has the puzzle's size, and is otherwise unchecked. */
  readonly solution?: Shading;
  /** The grade that the record claims. */
  readonly grade?: string;
  readonly notices?: readonly Notice[];
  /** Why it may be no puzzle. It is then read only if it is the whole input, and otherwise reported. */
  readonly doubt?: Notice;
}

/** A record that could not be read. */
export interface Failure {
  readonly id?: Id;
  readonly error: HanoriError;
}

/** What `read` finds, or why it failed. */
export function orFailure(read: () => Parsed): Parsed | Failure {
  try {
    return read();
  } catch (error) {
    if (error instanceof HanoriError) return { error };
    throw error;
  }
}

export interface WriteOptions {
  /** Written by `text`, `csv`, `json` and `penpa`, and as a comment by `dlx` and `clingo`. */
  readonly id?: Id;
  /** Written by `json` and `pzprv3`. Other formats leave them out, with a notice. */
  readonly marks?: Marks;
}

/** A format whose records are single words, which may stand among others. */
export interface Link {
  readonly pattern: RegExp;
  parse(word: string): Parsed;
}

/** A format is read in one of three ways: by `read`, as a `link`, or as a `paste`. */
export interface Format {
  /** Whether a record starts at the next line, which is `text`, trimmed. Takes no line. */
  starts?(text: string, lines: Lines): boolean;
  /** Takes one record's lines, all of them even when it throws. A record may list puzzles. */
  read?(lines: Lines): Iterable<Parsed | Failure>;
  readonly link?: Link;
  readonly paste?: PasteFormat;
  /** Adds to `notices` what the format cannot hold as it is. */
  write?(puzzle: Puzzle, notices: Notice[], options: WriteOptions): string;
  readonly holdsMarks?: boolean;
  /** What goes between puzzles in one file. A format without it holds one puzzle. */
  readonly between?: string;
}

export function requireSize(rows: number, cols: number): void {
  if (!(rows >= 1 && cols >= 1)) throw fault('badSize');
  requireSides(rows, cols, 'read', LIMITS.hitoriSide);
}

/** Whether two puzzles differ at most in the names of their symbols. */
export function isSamePuzzle(a: Puzzle, b: Puzzle): boolean {
  return (
    a.rows === b.rows && a.cols === b.cols && a.codes.every((code, at) => code === b.codes[at])
  );
}

/** The marks in a table of a format's own cells, unless none is decided. */
export function marksIn<Cell>(table: Cell[][], markOf: (cell: Cell) => string | undefined) {
  const marks: Marks = table.map((row) => row.map((cell) => markOf(cell) ?? '?').join(''));
  return marks.some((row) => /[#.]/.test(row)) ? marks : undefined;
}

/** The same puzzle on the symbols 1, 2, 3..., which keep their order if they were numbers. */
export function renumber(puzzle: Puzzle): Puzzle {
  const { symbols } = puzzle;
  const rank = (symbol: HitoriSymbol | null) =>
    typeof symbol === 'number' ? symbol : Number.MAX_VALUE;
  const sorted = symbols.slice(1).sort((a, b) => rank(a) - rank(b));
  const numbers = new Map(sorted.map((symbol, index) => [symbol, index + 1]));
  return { ...puzzle, symbols: symbols.map((symbol) => numbers.get(symbol) ?? null) };
}

/** The puzzle on numbers from 1 to `most`, renumbered if need be, for the `format` of that name. */
export function numbered(puzzle: Puzzle, most: number, format: string, notices: Notice[]) {
  const symbols = puzzle.symbols.slice(1);
  if (symbols.every((s) => typeof s === 'number' && s >= 1 && s <= most)) return puzzle;
  if (symbols.length > most) throw fault('manySymbols', { count: symbols.length, format, most });
  notices.push(['renumbered', { format, most }]);
  return renumber(puzzle);
}
