import { type Fault, fromGrid, type Grid, type Marks, type Puzzle } from '../../hitori/index.js';
import {
  BLANK,
  decodeMarks,
  faultsIn,
  KEPT,
  neighboursOf,
  SHADED,
  shapeOf,
  Twins,
} from '../../hitori/internal.js';
import { addFlag, EQUAL, FADED, FAULT, IMPLIED, type Looks } from '../board/looks.js';
import type { Settings } from '../storage/settings.js';

/** How a game stands. */
export interface Standing {
  /** The player's marks, with the helps that are switched on. */
  readonly looks: Looks;
  /** The first rule that they break, if errors are shown. */
  readonly fault?: Fault;
  /** With no twins, as in an empty draft, there is nothing to shade, and so nothing to win. */
  readonly isTrivial: boolean;
  /** Winning needs only the shaded cells. */
  readonly isSolved: boolean;
}

export function standingOf(
  puzzle: Puzzle,
  marks: Uint8Array,
  { keepNeighbours, showErrors, fadeSingles }: Partial<Settings> = {},
): Standing {
  const { rows, cols, codes } = puzzle;
  const shape = shapeOf(rows, cols);
  const twins = new Twins(codes.length);
  twins.link(shape, codes);
  const isImplied = (cell: number): boolean =>
    !!keepNeighbours && neighboursOf(shape, cell).some((next) => marks[next] === SHADED);
  const shown = marks.map((mark, cell) => mark || (isImplied(cell) ? KEPT : mark));
  const looks = Uint32Array.from(shown);
  for (const cell of looks.keys()) {
    if (shown[cell] !== marks[cell]) looks[cell] |= IMPLIED;
    if (fadeSingles && !twins.hasTwin(cell)) looks[cell] |= FADED;
  }
  const faults = showErrors ? faultsIn(puzzle, shown) : [];
  for (const { cells } of faults) addFlag(looks, cols, cells, FAULT);
  const isTrivial = !codes.some((_, cell) => twins.hasTwin(cell));
  const shading = marks.map((mark) => mark || KEPT);
  const isSolved = !isTrivial && faultsIn(puzzle, shading).length === 0;
  return { looks, fault: faults[0], isTrivial, isSolved };
}

export function looksOf(grid: Grid, marks: Marks): Looks {
  return Uint32Array.from(decodeMarks(fromGrid(grid), marks));
}

export function highlightEqual(looks: Looks, { codes }: Puzzle, pointedAt: number): void {
  if (codes[pointedAt] === BLANK) return;
  for (const cell of codes.keys()) if (codes[cell] === codes[pointedAt]) looks[cell] |= EQUAL;
}
