import { SHADED } from './marks.js';
import { BLANK, type Puzzle } from './puzzle.js';
import { linesThrough } from './shape.js';

export const NO_CELL = -1;

/** For a solution: the kept cell that has each code, in each row and column. */
export class Keepers {
  /** At a line's start plus a code: the cell, or `NO_CELL`. */
  readonly cells: Int32Array;
  private readonly width: number;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly solution: Uint8Array,
  ) {
    const { rows, cols, codes, symbols } = puzzle;
    this.width = symbols.length;
    this.cells = new Int32Array((rows + cols) * this.width).fill(NO_CELL);
    for (let cell = 0; cell < codes.length; cell++) {
      if (solution[cell] !== SHADED) this.record(cell, cell);
    }
  }

  rowStart(cell: number): number {
    return ((cell / this.puzzle.cols) | 0) * this.width;
  }

  colStart(cell: number): number {
    return (this.puzzle.rows + (cell % this.puzzle.cols)) * this.width;
  }

  /** One that has `code` in the row or the column of `cell`, or `NO_CELL`. */
  inLine(cell: number, code: number): number {
    return Math.max(this.cells[this.rowStart(cell) + code], this.cells[this.colStart(cell) + code]);
  }

  /** The kept cells that could become a twin of `cell`, of those that are blank in `given`. */
  placesForTwin(cell: number, given: Int32Array): number[] {
    const { puzzle, solution } = this;
    return linesThrough(puzzle, cell).filter(
      (other) =>
        given[other] === BLANK &&
        solution[other] !== SHADED &&
        this.inLine(other, puzzle.codes[cell]) === NO_CELL,
    );
  }

  /** Writes the code of a kept cell into the puzzle. */
  setCode(cell: number, code: number): void {
    this.record(cell, NO_CELL);
    this.puzzle.codes[cell] = code;
    this.record(cell, cell);
  }

  private record(cell: number, entry: number): void {
    const code = this.puzzle.codes[cell];
    if (code === BLANK) return;
    this.cells[this.rowStart(cell) + code] = this.cells[this.colStart(cell) + code] = entry;
  }
}
