import { HanoriError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { sentences } from '../core/text.js';
import type { Puzzle, Shading, Verdict } from '../hitori/index.js';
import { requirePuzzle } from '../hitori/internal.js';
import { t } from '../messages/printing.js';
import { widestSymbol } from './board.js';
import { lineOf, type Settings } from './options.js';
import type { Typesetter } from './typesetter.js';

export interface Answer {
  readonly verdict: Verdict;
  readonly shading: Shading | undefined;
}

/**
 * A puzzle that is ready to print. All of a book's puzzles are held until it is laid out, so each
 * is packed into strings, which take a fraction of the memory of its arrays.
 */
export class PageEntry {
  readonly rows: number;
  readonly cols: number;
  /** The width at size 1 of its widest symbol. */
  readonly widest: number;
  title?: string;
  grade?: string;
  verdict?: Verdict;
  /** Only a book scores its puzzles, and may have the lines of a hint for each. */
  score = 0;
  hint?: readonly string[];
  private readonly codes: string;
  private readonly symbols: string;
  private shaded?: string;

  constructor(puzzle: Puzzle, type: Typesetter) {
    requirePrintable(puzzle, type);
    this.rows = puzzle.rows;
    this.cols = puzzle.cols;
    this.widest = widestSymbol(type, puzzle);
    this.codes = String.fromCharCode(...puzzle.codes);
    this.symbols = JSON.stringify(puzzle.symbols);
  }

  setAnswer({ verdict, shading }: Answer): void {
    this.verdict = verdict;
    this.shaded = shading?.join(' ');
  }

  get puzzle(): Puzzle {
    const codes = new Int32Array(this.codes.length).map((_, cell) => this.codes.charCodeAt(cell));
    return { rows: this.rows, cols: this.cols, codes, symbols: JSON.parse(this.symbols) };
  }

  get shading(): Shading | undefined {
    return this.shaded?.split(' ');
  }
}

/** Throws unless the puzzle is within the limits and the fonts have its symbols. */
export function requirePrintable(puzzle: Puzzle, type: Typesetter): void {
  requirePuzzle(puzzle, 'print', LIMITS.hitoriHumanSide);
  for (const symbol of puzzle.symbols) {
    if (typeof symbol === 'string') lineOf(type, symbol, 'symbol');
  }
}

/** The ids that `generate` gives say how to make a puzzle again, and mean nothing to a reader. */
const GENERATED_ID = /^g\d+-\d+x\d+-/;

/** A record's title: its own, or else its id if that is a name. A file's title lines arrive as ids. */
export function nameOf({ title, id }: { title?: unknown; id?: unknown }): string | undefined {
  const name = title ?? (GENERATED_ID.test(String(id)) ? undefined : id);
  return typeof name === 'string' ? name.slice(0, LIMITS.printTextLength) : undefined;
}

/** The title as it will print. One that the fonts lack costs a warning, which names the `puzzle`. */
export function titleOf(record: object, puzzle: string, settings: Settings): string | undefined {
  if (settings.titles === false) return undefined;
  try {
    return lineOf(settings.type, nameOf(record), 'title');
  } catch (error) {
    if (!(error instanceof HanoriError)) throw error;
    settings.onWarning?.(sentences([t.titleLeftOut({ puzzle }), error.reason]));
    return undefined;
  }
}
