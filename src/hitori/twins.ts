import { LIMITS } from '../core/limits.js';
import { BLANK } from './puzzle.js';
import type { Shape } from './shape.js';

/** By code: where it comes next in the line being linked. Shared, as V8 indexes a constant faster. */
const upcoming = new Int32Array(LIMITS.hitoriSide ** 2 + 1);

/**
 * Twins are cells of one row or column with the same symbol. Each set of twins is a ring in reading
 * order, so the cost stays linear when a whole line is one symbol. A lone cell is its own ring.
 */
export class Twins {
  readonly nextInRow: Int32Array;
  readonly nextInCol: Int32Array;
  constructor(capacity: number) {
    this.nextInRow = new Int32Array(capacity);
    this.nextInCol = new Int32Array(capacity);
  }

  link({ rows, cols }: Shape, codes: Int32Array): void {
    for (let row = 0; row < rows; row++) this.linkLine(this.nextInRow, codes, row * cols, 1, cols);
    for (let col = 0; col < cols; col++) this.linkLine(this.nextInCol, codes, col, cols, rows);
  }

  /** Builds the rings of one cell's row and column again, after its code has changed. */
  relink({ rows, cols }: Shape, codes: Int32Array, cell: number): void {
    const col = cell % cols;
    this.linkLine(this.nextInRow, codes, cell - col, 1, cols);
    this.linkLine(this.nextInCol, codes, col, cols, rows);
  }

  hasTwin(cell: number): boolean {
    return ((this.nextInRow[cell] ^ cell) | (this.nextInCol[cell] ^ cell)) !== 0;
  }

  /** Goes backwards twice. The first pass finds each symbol's first cell, at which its ring closes. */
  private linkLine(
    next: Int32Array,
    codes: Int32Array,
    first: number,
    stride: number,
    length: number,
  ): void {
    const last = first + stride * (length - 1);
    for (let cell = last; cell >= first; cell -= stride) upcoming[codes[cell]] = cell;
    for (let cell = last; cell >= first; cell -= stride) {
      const code = codes[cell];
      next[cell] = code === BLANK ? cell : upcoming[code];
      upcoming[code] = cell;
    }
  }
}

/** The other cells of a ring, from after `cell` to before `end`. */
export function restOfRing(next: Int32Array, cell: number, end = cell): number[] {
  const rest: number[] = [];
  for (let twin = next[cell]; twin !== end; twin = next[twin]) rest.push(twin);
  return rest;
}
