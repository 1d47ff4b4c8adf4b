// Trims what a grid's lines or neighbours made look like part of it: headings, and text beside it.
import { type Frame, frameWithin } from './geometry.js';
import { BLANK, likeliest, OTHER, type SeenCell } from './symbols.js';

interface SeenGrid {
  readonly frame: Frame;
  /** Row by row. */
  readonly looks: SeenCell[];
}

const LEAST_CELLS_A_SIDE = 4;

export function withoutMargins(frame: Frame, looks: SeenCell[]): SeenGrid {
  const { rows, cols, mapping } = frame;
  const row = (r: number): SeenCell[] => looks.slice(r * cols, (r + 1) * cols);
  const column = (c: number): SeenCell[] => looks.filter((_, cell) => cell % cols === c);
  if (Math.min(rows, cols) <= LEAST_CELLS_A_SIDE || unclearShare(looks) > 0.3) {
    return { frame, looks };
  }
  const isText = (line: SeenCell[]): boolean => unclearShare(line) >= 0.5;
  const isHeaded = isCount(column(0)) && (isCount(row(0)) || isText(row(0)));
  const [top, left] = [row(0), column(0)].map((line) => Number(isHeaded || isText(line)));
  const bottom = rows - Number(isText(row(rows - 1)));
  const right = cols - Number(isText(column(cols - 1)));
  const kept = Array.from({ length: bottom - top }, (_, r) => row(top + r).slice(left, right));
  return { frame: frameWithin(mapping, [top, right, bottom, left]), looks: kept.flat() };
}

function unclearShare(looks: readonly SeenCell[]): number {
  const unclear = looks.filter(({ odds }) => Math.max(...odds.slice(0, OTHER)) < 0.8);
  return unclear.length / looks.length;
}

/** A corner without a number, and then 1, 2, 3 and so on. */
function isCount([corner, ...line]: readonly SeenCell[]): boolean {
  const isNext = ({ odds }: SeenCell, at: number): boolean => likeliest(odds) === at + 1;
  return likeliest(corner.odds) >= BLANK && line.every(isNext);
}
