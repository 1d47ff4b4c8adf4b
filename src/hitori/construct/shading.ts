import { KEPT, SHADED } from '../marks.js';

/** No solvable square puzzle without blanks has fewer symbols. docs/fewest-symbols.md proves it. */
export function fewestSymbols(size: number): number {
  return Math.floor((2 * size) / 3) + 1;
}

/**
 * A legal shading that keeps at most `fewestSymbols(size)` cells in each line, and to which no cell
 * can be added.
 *
 * It shades every third rising diagonal. A whole diagonal would cut the board in two, so the
 * stripes stop at the main diagonal and go on one step out of line on its other side.
 */
export function stripedShading(size: number): Uint8Array {
  const marks = new Uint8Array(size * size).fill(KEPT);
  for (let row = 0; row < size; row++) {
    for (let col = 0; col < size; col++) {
      const stripe = row < col ? 2 : 1;
      if (row !== col && (row + col) % 3 === stripe) marks[row * size + col] = SHADED;
    }
  }
  // The one place where the stripes leave room for another shaded cell.
  if (size % 3 === 0) marks[size * size - 1] = SHADED;
  return marks;
}
