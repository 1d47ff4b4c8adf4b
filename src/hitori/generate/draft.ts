import type { Random } from '../../core/random.js';
import { colourKeptCells } from '../colour.js';
import type { Board } from '../explain/board.js';
import { Keepers, NO_CELL } from '../keepers.js';
import { KEPT, SHADED } from '../marks.js';
import { BLANK } from '../puzzle.js';
import { setCode } from './edit-board.js';
import type { Fit } from './fit.js';

/** Judges a shaded cell's kept twins: the one in its row and the one in its column, or one twice. */
export type TwinTest = (twin: number, otherTwin: number) => boolean;

/**
 * Writes new symbols for a solution into the board's puzzle, around the codes of the fit. `null` when
 * they leave no room. A shaded cell takes the rarest of `choices` symbols. The cells of a `patch`
 * get no new kept twin.
 */
export function draftFor(
  board: Board,
  fit: Fit,
  patch: readonly number[],
  choices: number,
  random: Random,
): Draft | null {
  board.puzzle.codes.set(fit.codes);
  const holders = fit.solution.slice();
  for (const cell of patch) holders[cell] = KEPT;
  const isColoured = colourKeptCells(board.puzzle, holders, random, fit.opening?.hides);
  return isColoured ? new Draft(board, fit, choices, random) : null;
}

/**
 * A puzzle in the making, whose solution is fixed. Each shaded cell repeats a kept symbol of its row
 * or column, and whichever that is, the solution stays one.
 */
export class Draft {
  readonly solution: Uint8Array;
  readonly shadedCells: number[] = [];
  /** How many of those have no given symbol, and so can be changed. */
  readonly freeCount: number = 0;
  /** How many times a symbol has been changed. */
  changes = 0;
  private readonly given: Int32Array;
  private readonly keepers: Keepers;
  /** By code: how many cells have it. */
  private readonly uses: Int32Array;

  /** The kept cells have their symbols already. */
  constructor(
    readonly board: Board,
    { solution, codes: given, opening }: Fit,
    private readonly choices: number,
    private readonly random: Random,
  ) {
    const { codes, symbols } = board.puzzle;
    this.solution = solution;
    this.given = given;
    this.keepers = new Keepers(board.puzzle, solution);
    this.uses = new Int32Array(symbols.length);
    for (let cell = 0; cell < solution.length; cell++) {
      this.uses[codes[cell]]++;
      if (solution[cell] === SHADED) this.shadedCells.push(cell);
    }
    for (const cell of random.shuffle(this.shadedCells)) {
      if (given[cell] !== BLANK) continue;
      let tries = symbols.length;
      do this.write(cell, this.findCode(cell, () => true) || codes[cell]);
      while (opening?.hides(cell, codes[cell]) === false && --tries > 0);
      this.freeCount++;
    }
  }

  /** Gives a shaded cell a symbol, at random among those whose kept twins are `suitable`. */
  redraw(cell: number, suitable: TwinTest): boolean {
    const code = this.given[cell] === BLANK ? this.findCode(cell, suitable) : BLANK;
    if (code !== BLANK) this.change(cell, code);
    return code !== BLANK;
  }

  /** For a shaded cell whose symbol is given: writes that into a `suitable` kept cell, for good. */
  addTwin(cell: number, suitable: TwinTest): boolean {
    const { given } = this;
    if (given[cell] === BLANK) return false;
    const places = this.keepers.placesForTwin(cell, given);
    const twin = places.find((place) => suitable(place, place));
    if (twin === undefined) return false;
    given[twin] = given[cell];
    this.change(twin, given[cell]);
    return true;
  }

  /** Whether `twin` is two cells from `cell` along their line, which makes a sandwich. */
  isTwoApart(cell: number, twin: number): boolean {
    const { cols } = this.board.shape;
    return Math.abs(cell - twin) === (cell % cols === twin % cols ? 2 * cols : 2);
  }

  private findCode(cell: number, suitable: TwinTest): number {
    const { keepers, uses } = this;
    const old = this.board.puzzle.codes[cell];
    const row = keepers.rowStart(cell);
    const column = keepers.colStart(cell);
    let rarest = BLANK;
    let code = this.random.below(uses.length);
    for (let tried = 0, found = 0; tried < uses.length && found < this.choices; tried++) {
      code = code + 1 === uses.length ? 0 : code + 1;
      const inRow = keepers.cells[row + code];
      const inCol = keepers.cells[column + code];
      if (code === old || (inRow === NO_CELL && inCol === NO_CELL)) continue;
      if (!suitable(inRow === NO_CELL ? inCol : inRow, inCol === NO_CELL ? inRow : inCol)) continue;
      if (found++ === 0 || uses[code] < uses[rarest]) rarest = code;
    }
    return rarest;
  }

  private change(cell: number, code: number): void {
    this.write(cell, code);
    setCode(this.board, cell, code);
    this.changes++;
  }

  private write(cell: number, code: number): void {
    const { codes } = this.board.puzzle;
    this.uses[codes[cell]]--;
    this.uses[code]++;
    if (this.solution[cell] === KEPT) this.keepers.setCode(cell, code);
    else codes[cell] = code;
  }
}
