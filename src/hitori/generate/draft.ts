import type { Random } from '../../core/random.js';
import { colourKeptCells } from '../colour.js';
import type { Board } from '../explain/board.js';
import { KEPT, SHADED } from '../marks.js';
import { BLANK } from '../puzzle.js';

const NO_CELL = -1;

/**
 * Writes new symbols for a solution into the board's puzzle, around the `given` codes. `null` when
 * they leave no room. A shaded cell takes the rarest of `choices` symbols. The cells of a `patch`
 * get no new kept twin.
 */
export function draftFor(
  board: Board,
  solution: Uint8Array,
  given: Int32Array,
  patch: readonly number[],
  choices: number,
  random: Random,
): Draft | null {
  const { rows, cols, codes, symbols } = board.puzzle;
  codes.set(given);
  const holders = solution.slice();
  for (const cell of patch) holders[cell] = KEPT;
  const isColoured = colourKeptCells(codes, holders, rows, cols, symbols.length - 1, random);
  return isColoured ? new Draft(board, solution, given, choices, random) : null;
}

/**
 * A puzzle in the making. Its solution and its kept symbols are fixed. Each shaded cell repeats a
 * kept symbol of its row or column, and whichever that is, the solution stays one.
 */
export class Draft {
  readonly shadedCells: number[] = [];
  /** How many of those have no given symbol, and so can be changed. */
  readonly freeCount: number = 0;
  /** How many times a symbol has been changed. */
  changes = 0;
  private readonly codes: Int32Array;
  private readonly codeLimit: number;
  /** At line * codeLimit + code: the kept cell that has the code in that line. Rows come first. */
  private readonly keptIn: Int32Array;
  /** By code: how many cells have it. */
  private readonly uses: Int32Array;

  /** The kept cells have their symbols already. */
  constructor(
    readonly board: Board,
    readonly solution: Uint8Array,
    private readonly given: Int32Array,
    private readonly choices: number,
    private readonly random: Random,
  ) {
    const { rows, cols, codes, symbols } = board.puzzle;
    this.codes = codes;
    this.codeLimit = symbols.length;
    this.keptIn = new Int32Array((rows + cols) * this.codeLimit).fill(NO_CELL);
    this.uses = new Int32Array(this.codeLimit);
    for (let cell = 0; cell < solution.length; cell++) {
      this.uses[codes[cell]]++;
      if (solution[cell] === SHADED) this.shadedCells.push(cell);
      else {
        this.keptIn[this.rowStart(cell) + codes[cell]] = cell;
        this.keptIn[this.colStart(cell) + codes[cell]] = cell;
      }
    }
    for (const cell of random.shuffle(this.shadedCells)) {
      if (given[cell] !== BLANK) continue;
      const code = this.findCode(cell, () => true);
      this.setCode(cell, code);
      this.freeCount++;
    }
  }

  /**
   * Gives a shaded cell a symbol, at random among those whose kept twins are `suitable`. They are
   * passed as the one in its row and the one in its column, or as the same cell twice.
   */
  redraw(cell: number, suitable: (twin: number, otherTwin: number) => boolean): boolean {
    const code = this.given[cell] === BLANK ? this.findCode(cell, suitable) : BLANK;
    if (code === BLANK) return false;
    this.setCode(cell, code);
    this.board.twins.relink(this.board.shape, this.codes, cell);
    this.changes++;
    return true;
  }

  /** Whether `twin` is two cells from `cell` along their line, which makes a sandwich. */
  isTwoApart(cell: number, twin: number): boolean {
    const { cols } = this.board.shape;
    const sameRow = this.rowStart(cell) === this.rowStart(twin);
    return Math.abs(cell - twin) === (sameRow ? 2 : 2 * cols);
  }

  private findCode(cell: number, suitable: (twin: number, otherTwin: number) => boolean): number {
    const { keptIn, codeLimit } = this;
    const row = this.rowStart(cell);
    const column = this.colStart(cell);
    let rarest = BLANK;
    let code = this.random.below(codeLimit);
    for (let tried = 0, found = 0; tried < codeLimit && found < this.choices; tried++) {
      code = code + 1 === codeLimit ? 0 : code + 1;
      const inRow = keptIn[row + code];
      const inCol = keptIn[column + code];
      if (code === this.codes[cell] || (inRow === NO_CELL && inCol === NO_CELL)) continue;
      if (!suitable(inRow === NO_CELL ? inCol : inRow, inCol === NO_CELL ? inRow : inCol)) continue;
      if (found++ === 0 || this.uses[code] < this.uses[rarest]) rarest = code;
    }
    return rarest;
  }

  private setCode(cell: number, code: number): void {
    this.uses[this.codes[cell]]--;
    this.uses[code]++;
    this.codes[cell] = code;
  }

  private rowStart(cell: number): number {
    return ((cell / this.board.shape.cols) | 0) * this.codeLimit;
  }

  private colStart(cell: number): number {
    const { rows, cols } = this.board.shape;
    return (rows + (cell % cols)) * this.codeLimit;
  }
}
