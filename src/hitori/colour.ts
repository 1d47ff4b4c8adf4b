import type { Random } from '../core/random.js';
import { SHADED } from './marks.js';
import { BLANK } from './puzzle.js';

/**
 * Gives every cell that is not shaded a code from 1 to `colours`, none twice in a line; shaded cells
 * stay `BLANK`. The cells are the edges of a bipartite graph of rows and columns, so by Kőnig's
 * theorem this succeeds whenever no line has more than `colours` of them.
 */
export function colourKeptCells(
  marks: Uint8Array,
  rows: number,
  cols: number,
  colours: number,
  random: Random,
): Int32Array {
  const codes = new Int32Array(rows * cols);
  // At line * width + code: the cell that has the code in that line, plus 1. Rows come first.
  const width = colours + 1;
  const holder = new Int32Array((rows + cols) * width);
  const rowStart = (cell: number): number => ((cell / cols) | 0) * width;
  const colStart = (cell: number): number => (rows + (cell % cols)) * width;

  function freeCode(line: number, otherLine: number): number {
    let code = 1 + random.below(colours);
    for (let tried = 0; tried < colours; tried++) {
      if (holder[line + code] === 0 && holder[otherLine + code] === 0) return code;
      code = code === colours ? 1 : code + 1;
    }
    return BLANK;
  }

  function record(cell: number, held: number): void {
    holder[rowStart(cell) + codes[cell]] = holder[colStart(cell) + codes[cell]] = held;
  }

  /** Frees `wanted` in a column by swapping it with `spare` along their alternating path. */
  function swapAlongPath(column: number, wanted: number, spare: number): void {
    const path: number[] = [];
    for (let held = holder[column + wanted]; held !== 0; ) {
      const cell = held - 1;
      path.push(cell);
      held = holder[path.length % 2 ? rowStart(cell) + spare : colStart(cell) + wanted];
    }
    for (const cell of path) record(cell, 0);
    for (const cell of path) {
      codes[cell] = wanted + spare - codes[cell];
      record(cell, cell + 1);
    }
  }

  const kept: number[] = [];
  for (let cell = 0; cell < codes.length; cell++) if (marks[cell] !== SHADED) kept.push(cell);
  for (const cell of random.shuffle(kept)) {
    const row = rowStart(cell);
    const column = colStart(cell);
    let code = freeCode(row, column);
    if (code === BLANK) {
      code = freeCode(row, row);
      swapAlongPath(column, code, freeCode(column, column));
    }
    codes[cell] = code;
    record(cell, cell + 1);
  }
  return codes;
}
