import type { Random } from '../../core/random.js';
import { SHADED } from '../marks.js';
import { neighboursOf, shapeOf } from '../shape.js';

/** From this size the top row of `stripedShading` starts `..#..#`, which the opening needs. */
const SMALLEST_WITH_OPENING = 6;

/**
 * Gives each shaded cell of `stripedShading` the code of a kept cell in its row or column.
 *
 * They are filled in reading order, and each copies a cell that the earlier ones prove to be kept.
 * So every solution shades them all, and as no cell can be added, there is only one. On a board too
 * small for the opening they copy any kept cell, which may leave several solutions.
 */
export function forceShadedCells(
  codes: Int32Array,
  marks: Uint8Array,
  size: number,
  random: Random,
): void {
  const shape = shapeOf(size, size);
  const hasOpening = size >= SMALLEST_WITH_OPENING;
  const copyable = marks.map((mark) => Number(!hasOpening && mark !== SHADED));
  if (hasOpening) {
    // The sandwich of 2 and 4 keeps 3. That shades 5, its copy, which keeps 4, which shades 2.
    codes[2] = codes[4];
    copyable[3] = 1;
  }
  for (let cell = hasOpening ? 5 : 0; cell < marks.length; cell++) {
    if (marks[cell] !== SHADED) continue;
    // There is always a choice: the row above has a shaded cell, and the cell under it is kept.
    codes[cell] = codes[random.pick(inLineWith(cell, size, copyable))];
    for (const neighbour of neighboursOf(shape, cell)) copyable[neighbour] = 1;
  }
}

/** The flagged cells in the row and the column of `cell`. */
function inLineWith(cell: number, size: number, flags: Uint8Array): number[] {
  const col = cell % size;
  const found: number[] = [];
  for (let along = 0; along < size; along++) {
    const inRow = cell - col + along;
    const inColumn = along * size + col;
    if (flags[inRow]) found.push(inRow);
    if (flags[inColumn]) found.push(inColumn);
  }
  return found;
}
