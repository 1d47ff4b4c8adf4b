import type { Cell } from '../core/cell.js';
import { printable } from '../core/text.js';
import type { Marks, Puzzle } from '../hitori/index.js';
import {
  BLACK,
  type Box,
  MUTED,
  PAPER,
  type Segment,
  type Shape,
  THINNEST_LINE,
  TINT,
} from './drawing.js';
import { CENTRE, type Typesetter } from './typesetter.js';

/** A symbol's size and width as shares of a cell's side: at its ease, and where room is short. */
const AT_EASE = { size: 0.52, width: 0.66 };
const TIGHT = { size: 0.7, width: 0.86 };
const SMALLEST_COMMON_SIZE = 0.34;
const RING = 0.8;
const SHADE = 0.85;

export interface Placement {
  readonly x: number;
  readonly y: number;
  /** The side of one cell. */
  readonly cell: number;
}

interface BoardType {
  readonly type: Typesetter;
  /** Symbols fill more of their cells rather than fall below this size. */
  readonly leastSize: number;
}

export interface BoardLook {
  readonly marks?: Marks;
  /** Circle the kept cells. An answer does not, since it keeps all that it does not shade. */
  readonly rings?: boolean;
  readonly tinted?: readonly Cell[];
  /** The weight of the inner lines, in place of the one that suits paper. */
  readonly line?: number;
}

/** The one drawing of a board: a puzzle, its answer, or a diagram. */
export function* drawBoard(
  lettering: BoardType,
  puzzle: Puzzle,
  { x, y, cell }: Placement,
  { marks, rings, tinted = [], line = Math.max(THINNEST_LINE, cell / 60) }: BoardLook = {},
): Generator<Shape> {
  const { rows, cols, codes } = puzzle;
  const box = { x, y, width: cols * cell, height: rows * cell };
  const square = (row: number, col: number, share = 1): Box => {
    const [inset, side] = [(1 - share) / 2, cell * share];
    return { x: x + (col + inset) * cell, y: y + (row + inset) * cell, width: side, height: side };
  };
  const tints = tinted.map(([row, col]) => square(row - 1, col - 1));
  if (tints.length > 0) yield { kind: 'fill', boxes: tints, ink: TINT };

  const segments: Segment[] = [];
  for (let row = 1; row < rows; row++)
    segments.push([x, y + row * cell, x + box.width, y + row * cell]);
  for (let col = 1; col < cols; col++)
    segments.push([x + col * cell, y, x + col * cell, y + box.height]);
  if (segments.length > 0) yield { kind: 'lines', segments, weight: line, ink: MUTED };

  const shaded = cellsMarked(marks, '#').map(([row, col]) => square(row, col));
  if (shaded.length > 0) yield { kind: 'fill', boxes: shaded, ink: SHADE };
  for (const [row, col] of rings ? cellsMarked(marks, '.') : [])
    yield { kind: 'ring', box: square(row, col, RING), weight: line, ink: BLACK };
  const weight = Math.min(3 * line, Math.max(1.5 * line, cell / 10));
  yield { kind: 'frame', box, weight, ink: BLACK };

  const { type } = lettering;
  const labels = labelsOf(puzzle);
  const sizes = sizesOf(lettering, labels, cell);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const code = codes[row * cols + col];
      const size = sizes[code];
      const baseline = y + (row + 0.5) * cell + (size * type.digitHeight) / 2;
      const style = { size, ink: marks?.[row][col] === '#' ? PAPER : BLACK, anchor: CENTRE };
      yield* type.place(labels[code], x + (col + 0.5) * cell, baseline, style);
    }
  }
}

/** The width at size 1 of the puzzle's widest symbol. */
export function widestSymbol(type: Typesetter, puzzle: Puzzle): number {
  return Math.max(...labelsOf(puzzle).map((label) => type.width(label, 1)));
}

/** The largest type in which a symbol that is `width` wide at size 1 fits a cell. */
export function largestSymbol(width: number, cell: number): number {
  return fitted(TIGHT, width) * cell;
}

function fitted(shares: typeof TIGHT, width: number): number {
  return Math.min(shares.size, shares.width / width);
}

/** One size for the whole board, except that a very long symbol shrinks alone. */
function sizesOf({ type, leastSize }: BoardType, labels: string[], cell: number): number[] {
  const widths = labels.map((label) => type.width(label, 1));
  const common = Math.max(SMALLEST_COMMON_SIZE, fitted(AT_EASE, Math.max(...widths)));
  return widths.map((width) => {
    const atEase = Math.min(common, fitted(AT_EASE, width)) * cell;
    return Math.max(atEase, Math.min(leastSize, largestSymbol(width, cell)));
  });
}

/** What each of the puzzle's codes looks like on paper. */
function labelsOf({ symbols }: Puzzle): string[] {
  const texts = symbols.map((symbol) => String(symbol ?? ''));
  return texts.map((text) => printable(text.normalize().replace(/\s/g, ' ')));
}

/** Rows and columns from 0. */
function cellsMarked(marks: Marks = [], mark: string): [row: number, col: number][] {
  const cells: [number, number][] = [];
  marks.forEach((line, row) => {
    for (let col = line.indexOf(mark); col >= 0; col = line.indexOf(mark, col + 1))
      cells.push([row, col]);
  });
  return cells;
}
