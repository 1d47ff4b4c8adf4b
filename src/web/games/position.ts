import type { Fault, Puzzle } from '../../hitori/index.js';
import { check } from '../../hitori/index.js';
import {
  BLANK,
  encodeMarks,
  encodeShading,
  KEPT,
  neighboursOf,
  SHADED,
  shapeOf,
  Twins,
  UNDECIDED,
} from '../../hitori/internal.js';
import { addFlag, EQUAL, FADED, FAULT, IMPLIED, type Looks, MARK_BITS } from '../board/looks.js';
import type { Settings } from '../storage/settings.js';
import { stroked } from './marking.js';

/** Winning needs only the shaded cells. */
export function isSolved(puzzle: Puzzle, marks: Uint8Array): boolean {
  return check(puzzle, encodeShading(marks, puzzle.rows, puzzle.cols)).verdict === 'correct';
}

/** Such a puzzle, an empty draft for one, is solved before any move, which is no win. */
export function hasNothingToShade(puzzle: Puzzle): boolean {
  return isSolved(puzzle, new Uint8Array(puzzle.codes.length));
}

/** The player's marks with the helps that are switched on, and the rules that they break. */
export function withHelps(
  puzzle: Puzzle,
  marks: Uint8Array,
  helps: Partial<Pick<Settings, 'keepNeighbours' | 'showErrors' | 'fadeSingles'>>,
): { looks: Looks; faults: readonly Fault[] } {
  const shown = helps.keepNeighbours ? withNeighboursKept(puzzle, marks) : marks;
  const looks = Uint32Array.from(shown, (mark, cell) =>
    mark === marks[cell] ? mark : mark | IMPLIED,
  );
  const faults = helps.showErrors ? check(puzzle, encodeMarks(shown, puzzle.cols)).faults : [];
  for (const { cells } of faults) addFlag(looks, puzzle.cols, cells, FAULT);
  if (helps.fadeSingles) fadeSingles(looks, puzzle);
  return { looks, faults };
}

/** Shows what a drag over `cells` will do when it ends. */
export function drawStroke(looks: Looks, marks: Uint8Array, cells: readonly number[]): void {
  for (const [cell, mark] of stroked(marks, cells)) looks[cell] = (looks[cell] & ~MARK_BITS) | mark;
}

export function highlightEqual(looks: Looks, { codes }: Puzzle, pointedAt: number): void {
  if (codes[pointedAt] === BLANK) return;
  codes.forEach((code, cell) => {
    if (code === codes[pointedAt]) looks[cell] |= EQUAL;
  });
}

function withNeighboursKept({ rows, cols }: Puzzle, marks: Uint8Array): Uint8Array {
  const shape = shapeOf(rows, cols);
  const isBesideShaded = (cell: number): boolean =>
    neighboursOf(shape, cell).some((next) => marks[next] === SHADED);
  return marks.map((mark, cell) => (mark === UNDECIDED && isBesideShaded(cell) ? KEPT : mark));
}

function fadeSingles(looks: Looks, { rows, cols, codes }: Puzzle): void {
  const twins = new Twins(codes.length);
  twins.link(shapeOf(rows, cols), codes);
  for (const cell of codes.keys()) if (!twins.hasTwin(cell)) looks[cell] |= FADED;
}
