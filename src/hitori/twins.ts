import { BLANK } from './puzzle.js';
import type { Shape } from './shape.js';

/**
 * Twins are cells of one row or column with the same symbol. Each set of twins is a ring in reading
 * order, so the cost stays linear when a whole line is one symbol. A lone cell is its own ring.
 */
export class Twins {
  readonly nextInRow: Int32Array;
  readonly nextInCol: Int32Array;
  /** Each cell whose next twin in its row or column is at most two cells on. Set by `link`. */
  readonly close: Int32Array;
  closeCount = 0;
  /** By code: the cell that last held it, and the line in which it did. */
  private readonly lastCell: Int32Array;
  private readonly lastLine: Int32Array;

  /** `capacity` bounds both the number of cells and the codes. */
  constructor(capacity: number) {
    this.nextInRow = new Int32Array(capacity);
    this.nextInCol = new Int32Array(capacity);
    this.close = new Int32Array(2 * capacity);
    this.lastCell = new Int32Array(capacity + 1);
    this.lastLine = new Int32Array(capacity + 1);
  }

  /** Builds the rings for codes below `codeLimit`. */
  link({ rows, cols }: Shape, codes: Int32Array, codeLimit: number): void {
    this.lastLine.fill(-1, 0, codeLimit);
    this.closeCount = 0;
    for (let row = 0; row < rows; row++) {
      this.linkLine(this.nextInRow, codes, row, row * cols, 1, cols);
    }
    for (let col = 0; col < cols; col++) {
      this.linkLine(this.nextInCol, codes, rows + col, col, cols, rows);
    }
  }

  /** Builds the rings of one cell's row and column again, after its code has changed. */
  relink({ rows, cols }: Shape, codes: Int32Array, codeLimit: number, cell: number): void {
    const col = cell % cols;
    this.lastLine.fill(-1, 0, codeLimit);
    this.linkLine(this.nextInRow, codes, 0, cell - col, 1, cols);
    this.linkLine(this.nextInCol, codes, 1, col, cols, rows);
  }

  hasTwin(cell: number): boolean {
    return this.nextInRow[cell] !== cell || this.nextInCol[cell] !== cell;
  }

  private linkLine(
    next: Int32Array,
    codes: Int32Array,
    line: number,
    first: number,
    stride: number,
    length: number,
  ): void {
    const { lastCell, lastLine } = this;
    for (let cell = first, end = first + stride * length; cell < end; cell += stride) {
      const code = codes[cell];
      if (lastLine[code] === line && code !== BLANK) {
        const previous = lastCell[code];
        next[cell] = next[previous];
        next[previous] = cell;
        if (cell - previous <= 2 * stride) this.close[this.closeCount++] = previous;
      } else {
        next[cell] = cell;
        lastLine[code] = line;
      }
      lastCell[code] = cell;
    }
  }
}

/** The other cells of a ring, starting after `cell`. */
export function restOfRing(next: Int32Array, cell: number): number[] {
  const rest: number[] = [];
  for (let twin = next[cell]; twin !== cell; twin = next[twin]) rest.push(twin);
  return rest;
}
