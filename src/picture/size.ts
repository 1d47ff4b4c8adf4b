// Judges whether a row or a column was lost at a grid's edge, as a bend or a shadow can cause.
import type { Extent } from './extent.js';
import type { Corners, Frame } from './geometry.js';
import type { Pyramid } from './image.js';
import { cellCorners } from './patch.js';
import { BLANK, glance, likeliest } from './symbols.js';

/** The shares of its lines that must run on past a side to put an oblong in doubt, or any grid. */
const [SOME_LINES, MOST_LINES] = [0.3, 0.65];

/**
 * `found` is the grid that the lines gave, and `read` what is left without its margins. Most
 * puzzles are square and a loss leaves an oblong, so less evidence is enough for one. So it is when
 * the reading `isAmiss` as a puzzle.
 */
export function mayBeLarger(
  pyramid: Pyramid,
  found: Extent,
  read: Frame,
  isAmiss: boolean,
): boolean {
  if (read.rows === read.cols)
    return found.overrun >= MOST_LINES || (isAmiss && hasNumbersAlongside(pyramid, read));
  const runsOn = found.overrun > (isAmiss ? 0 : SOME_LINES);
  const isTrimmedOneWay = found.rows - read.rows !== found.cols - read.cols;
  return runsOn || isTrimmedOneWay || hasNumbersAlongside(pyramid, read);
}

/** Whether numbers stand just outside most of a side, and do not count along it as labels do. */
function hasNumbersAlongside(pyramid: Pyramid, { rows, cols, mapping }: Frame): boolean {
  const line = (length: number, cellAt: (at: number) => Corners): number[] =>
    Array.from({ length }, (_, at) => likeliest(glance(pyramid, cellAt(at)).odds));
  const lines = [
    ...[-1, rows].map((row) => line(cols, (col) => cellCorners(mapping, row, col))),
    ...[-1, cols].map((col) => line(rows, (row) => cellCorners(mapping, row, col))),
  ];
  return lines.some((symbols) => {
    const isMost = (test: (symbol: number, at: number) => boolean): boolean =>
      symbols.filter(test).length > symbols.length / 2;
    const areLabels = [0, 1].some((first) => isMost((symbol, at) => symbol === first + at));
    return isMost((symbol) => symbol < BLANK) && !areLabels;
  });
}
