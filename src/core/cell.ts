/** Row, then column, both counted from 1. */
export type Cell = readonly [row: number, col: number];

/** The cell at `index`, counting row by row from 0 on a board `cols` wide. */
export function cellAt(index: number, cols: number): Cell {
  return [Math.floor(index / cols) + 1, (index % cols) + 1];
}

export function indexOf([row, col]: Cell, cols: number): number {
  return (row - 1) * cols + col - 1;
}
