import { type Cell, cellAt } from '../core/cell.js';
import { fromGrid, type Marks, type Puzzle, type Solved, solve } from '../hitori/index.js';
import { encodeMarks, KEPT, SHADED, UNDECIDED } from '../hitori/internal.js';
import { isStruck } from './appearance.js';
import { type Extent, isInPicture } from './extent.js';
import type { Frame } from './geometry.js';
import type { Pixels, Pyramid } from './image.js';
import { withoutMargins } from './margins.js';
import { findMisfits, findStrays } from './misfits.js';
import { cellsOf, turned } from './patch.js';
import { findShading } from './shading.js';
import { mayBeLarger } from './size.js';
import { BLANK, likeliest, lookAt, OTHER, weighSymbols } from './symbols.js';

export interface GridReading {
  /** The frame, turned so that the symbols stand upright. */
  readonly frame: Frame;
  readonly puzzle: Puzzle;
  readonly marks?: Marks;
  readonly doubtful: readonly Cell[];
  /** A row or a column may have been lost at its edge. */
  readonly isSizeDoubtful: boolean;
  /** How many cells hold a number beyond doubt, and how many hold something else. */
  readonly legible: number;
  readonly illegible: number;
}

/** Row by row, with null where none is legible. */
type Numbers = readonly (number | null)[];

/** A reading less probable than this is doubtful. */
const CONFIDENT = 0.9;
/** The same for a number that is struck through, since the stroke may pass for part of it. */
const CONFIDENT_IF_STRUCK = 0.99;
/** Shading with this much contrast can hide a symbol. Less is a tint on an empty cell. */
const OPAQUE = 0.4;
const MOST_ERASED = 0.4;

/** The outer rows and columns of a frame that was found may be labels or text, or may be lost. */
export function readGrid(pixels: Pixels, pyramid: Pyramid, whole: Frame | Extent): GridReading {
  const isFound = 'overrun' in whole;
  const seen = cellsOf(whole).map((cell) => lookAt(pixels, pyramid, cell));
  const { frame, looks } = isFound ? withoutMargins(whole, seen) : { frame: whole, looks: seen };
  const { rows, cols } = frame;
  const cells = cellsOf(frame);
  const glimpsed = looks.map(({ odds }) => numberOf(likeliest(odds)));
  const tones = findShading(looks, glimpsed, cols, reasonToShade(glimpsed, cols));
  const odds = weighSymbols(looks, tones, Math.max(rows, cols));
  const symbols = odds.map(likeliest);
  const marks = Uint8Array.from(tones, ({ isShaded, contrast }, cell) => {
    if (isShaded && (symbols[cell] !== BLANK || contrast > OPAQUE)) return SHADED;
    return looks[cell].ring > 0.5 ? KEPT : UNDECIDED;
  });
  const unclear = symbols.map((symbol, cell) => symbol === OTHER || odds[cell][symbol] < CONFIDENT);
  const numbers = symbols.map(numberOf);
  const { verdict } = solved(numbers, cols);
  // Blanks may stand for hidden numbers, and so explain a second solution.
  const isAmiss = verdict === 'none' || (verdict === 'multiple' && !numbers.includes(null));
  const isSizeDoubtful = isFound && mayBeLarger(pyramid, whole, frame, isAmiss);
  const suspects = new Set([
    ...(verdict === 'unique' ? [] : cellsThatMend(numbers, cols, odds)),
    ...findStrays(symbols, Math.max(rows, cols)),
    ...findMisfits(symbols, looks, tones, isAmiss),
    ...(isSizeDoubtful ? [0, cols - 1, (rows - 1) * cols, rows * cols - 1] : []),
  ]);
  // In a grid that is otherwise full, an empty cell may be how a program shows shading.
  const isFull =
    symbols.filter((symbol, cell) => symbol === BLANK && marks[cell] !== SHADED).length <
    MOST_ERASED * symbols.length;
  const doubts = symbols.map(
    (symbol, cell) =>
      unclear[cell] ||
      suspects.has(cell) ||
      (isStruck(looks[cell]) && odds[cell][symbol] < CONFIDENT_IF_STRUCK) ||
      (symbol === BLANK ? marks[cell] === SHADED || isFull : tones[cell].isDoubtful) ||
      (marks[cell] !== SHADED && Math.abs(looks[cell].ring - 0.5) < CONFIDENT - 0.5) ||
      [0, 1, 2, 3].some((side) => !isInPicture(pyramid, turned(cells[cell], side), 0.7)),
  );
  return {
    frame,
    puzzle: puzzleOf(numbers, cols),
    ...(marks.some((mark) => mark !== UNDECIDED) && { marks: encodeMarks(marks, cols) }),
    doubtful: doubts.flatMap((isDoubtful, cell) => (isDoubtful ? [cellAt(cell, cols)] : [])),
    isSizeDoubtful,
    legible: numbers.filter((number, cell) => number !== null && !unclear[cell]).length,
    illegible: unclear.filter(Boolean).length,
  };
}

function numberOf(symbol: number): number | null {
  return symbol < BLANK ? symbol : null;
}

/** Whether the one solution shades a cell or, failing that, its number is repeated in a line. */
function reasonToShade(numbers: Numbers, cols: number): (cell: number) => boolean {
  let result: Solved | undefined;
  return (cell) => {
    if (numbers[cell] === null) return true;
    result ??= solved(numbers, cols);
    if (result.verdict === 'unique') return result.solutions[0].join('')[cell] === '#';
    const isInLine = (other: number): boolean =>
      other % cols === cell % cols || Math.floor(other / cols) === Math.floor(cell / cols);
    return numbers.some((number, at) => number === numbers[cell] && at !== cell && isInLine(at));
  };
}

function puzzleOf(numbers: Numbers, cols: number): Puzzle {
  const rows = { length: numbers.length / cols };
  return fromGrid(Array.from(rows, (_, row) => numbers.slice(row * cols, (row + 1) * cols)));
}

/** A reading less probable than this is one that the pixels do not allow. */
const CONCEIVABLE = 0.0005;
const SECONDS_TO_SOLVE = 0.2;

function solved(numbers: Numbers, cols: number): Solved {
  return solve(puzzleOf(numbers, cols), { timeout: SECONDS_TO_SOLVE });
}

/**
 * A published puzzle has one solution. For a reading that has not, these are the cells where
 * another conceivable number would give it one. They are reported, and never changed.
 */
function cellsThatMend(numbers: Numbers, cols: number, odds: readonly number[][]): number[] {
  const mends = (cell: number): boolean =>
    odds[cell].some(
      (chance, number) =>
        chance > CONCEIVABLE &&
        number < BLANK &&
        number !== numbers[cell] &&
        solved(numbers.with(cell, number), cols).verdict === 'unique',
    );
  return [...numbers.keys()].filter(mends);
}
