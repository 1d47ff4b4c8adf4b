/**
 * Who touches whom on a board of one size. Cells count row by row from 0, and a few more indexes
 * follow the last cell, so that no loop over neighbours needs a test for the edge.
 */
export interface Shape {
  readonly rows: number;
  readonly cols: number;
  readonly size: number;
  /** Stands for the whole border. */
  readonly border: number;
  /** It and the three indexes after it stand for neighbours that do not exist. */
  readonly nowhere: number;
  /** Four entries a cell: the cells that share an edge with it, or `nowhere`. */
  readonly sides: Int32Array;
  /**
   * Four entries a cell: the cells that touch it diagonally, `border` once for each separate
   * stretch of the border that it touches, and a different spare index for each of the rest.
   */
  readonly corners: Int32Array;
  /** By cell: how many cells share an edge with it. */
  readonly sideCounts: Uint8Array;
  /** 0, 1, 2 and so on, for the cells and the spare indexes. */
  readonly indexes: Int32Array;
}

/** Arrays by cell need this many entries past the last cell. */
export const SPARE_CELLS = 5;

/** Boards up to this size share tables and workspaces; larger ones get their own, and free them. */
export const REUSED_SIZE = 10_000;

const MOST_SHAPES_KEPT = 128;
const shapes = new Map<number, Shape>();

export function shapeOf(rows: number, cols: number): Shape {
  if (rows * cols > REUSED_SIZE) return buildShape(rows, cols);
  const key = rows * (REUSED_SIZE + 1) + cols;
  let shape = shapes.get(key);
  if (!shape) {
    if (shapes.size === MOST_SHAPES_KEPT) shapes.clear();
    shape = buildShape(rows, cols);
    shapes.set(key, shape);
  }
  return shape;
}

/** The cells that share an edge with `cell`, in reading order. */
export function neighboursOf({ sides, nowhere }: Shape, cell: number): number[] {
  const neighbours: number[] = [];
  for (let slot = 4 * cell; slot < 4 * cell + 4; slot++) {
    if (sides[slot] !== nowhere) neighbours.push(sides[slot]);
  }
  return neighbours;
}

/** The other cells of a cell's row and column. */
export function linesThrough({ rows, cols }: Pick<Shape, 'rows' | 'cols'>, cell: number): number[] {
  const col = cell % cols;
  const others: number[] = [];
  for (let other = cell - col; other < cell - col + cols; other++)
    if (other !== cell) others.push(other);
  for (let other = col; other < rows * cols; other += cols) if (other !== cell) others.push(other);
  return others;
}

function buildShape(rows: number, cols: number): Shape {
  const size = rows * cols;
  const border = size;
  const nowhere = size + 1;
  const sides = new Int32Array(4 * size);
  const corners = new Int32Array(4 * size);
  const sideCounts = new Uint8Array(size).fill(4);
  for (let row = 0, cell = 0; row < rows; row++) {
    const hasAbove = row > 0;
    const hasBelow = row < rows - 1;
    for (let col = 0; col < cols; col++, cell++) {
      const hasLeft = col > 0;
      const hasRight = col < cols - 1;
      const slot = 4 * cell;
      sides[slot] = hasAbove ? cell - cols : nowhere;
      sides[slot + 1] = hasLeft ? cell - 1 : nowhere;
      sides[slot + 2] = hasRight ? cell + 1 : nowhere;
      sides[slot + 3] = hasBelow ? cell + cols : nowhere;
      corners[slot] = hasAbove && hasLeft ? cell - cols - 1 : nowhere;
      corners[slot + 1] = hasAbove && hasRight ? cell - cols + 1 : nowhere;
      corners[slot + 2] = hasBelow && hasLeft ? cell + cols - 1 : nowhere;
      corners[slot + 3] = hasBelow && hasRight ? cell + cols + 1 : nowhere;
      if (hasAbove && hasBelow && hasLeft && hasRight) continue;
      let stretches = borderStretches(rows, cols, row, col);
      for (let way = 0; way < 4; way++) {
        if (sides[slot + way] === nowhere) sideCounts[cell]--;
        if (corners[slot + way] !== nowhere) continue;
        corners[slot + way] = stretches-- > 0 ? border : nowhere + way;
      }
    }
  }
  const indexes = new Int32Array(size + SPARE_CELLS).map((_, index) => index);
  return { rows, cols, size, border, nowhere, sides, corners, sideCounts, indexes };
}

/** Of a cell at the edge. Two if it cannot be shaded: inside a board one cell wide, or the only cell. */
function borderStretches(rows: number, cols: number, row: number, col: number): number {
  if (rows > 1 && cols > 1) return 1;
  const isEnd = row + col === 0 || row + col === rows + cols - 2;
  return isEnd && rows !== cols ? 1 : 2;
}
