import { HanoriError } from '../core/errors.js';
import { LIMITS, requireWhole } from '../core/limits.js';
import { requireOptions } from '../core/options.js';
import { option, withCommas } from '../core/text.js';
import type { Puzzle, Shading, TimeOptions } from '../hitori/index.js';
import { drawBoard } from './board.js';
import { answerOf, type Printable, puzzleOf } from './collection.js';
import { DOUBTS, requirePrintable } from './entry.js';
import { type FontOptions, openFonts } from './options.js';
import { renderSvg } from './svg.js';
import { Typesetter } from './typesetter.js';

export const DEFAULT_CELL = 60;
export const SMALLEST_CELL = 8;

export interface DrawOptions extends FontOptions, TimeOptions {
  /** The side of a cell in pixels. 60 unless told. */
  readonly cell?: number;
  /** Shade the solution. It throws `impossible` unless there is exactly one. */
  readonly solution?: boolean;
}

/**
 * One board alone, as the text of an SVG file.
 *
 * @example
 * const svg = drawSvg([[4, 2, 1, 2], [2, 1, 3, 2], [2, 2, 4, 1]], { solution: true });
 */
export function drawSvg(given: Printable, options: DrawOptions = {}): string {
  requireOptions(options, { cell: ['number'], solution: ['boolean'], timeout: ['number'] });
  const { cell = DEFAULT_CELL } = options;
  requireWhole('The side of a cell', cell, SMALLEST_CELL, LIMITS.drawPixels);
  const type = new Typesetter(openFonts(options.font, 'font'));
  const puzzle = puzzleOf(given);
  requirePrintable(puzzle, type);

  const line = Math.max(1, Math.round(cell / 50));
  const margin = Math.max(2 * line, Math.round(cell / 8));
  const [width, height] = [puzzle.cols, puzzle.rows].map(
    (cells) => cells * cell + line + 2 * margin,
  );
  const side = Math.max(width, height);
  if (side > LIMITS.drawPixels) {
    const size = `With ${option('cell', cell)}, the image has ${withCommas(side)} pixels on its longer side`;
    const limit = `past the limit of ${withCommas(LIMITS.drawPixels)}`;
    throw new HanoriError('limit', `${size}, ${limit}. Use smaller cells.`);
  }
  const marks = options.solution ? solutionOf(puzzle, options) : undefined;
  // A line is sharp when its edges, and not its middle, fall between pixels.
  const place = { x: margin + line / 2, y: margin + line / 2, cell };
  const shapes = () => drawBoard({ type, leastSize: 12 }, puzzle, place, { marks, line });
  const title = `Hitori, ${puzzle.rows}x${puzzle.cols}${marks ? ', solved' : ''}`;
  return [...renderSvg({ title, width, height, pages: [{ shapes }] }, 'px')].join('');
}

function solutionOf(puzzle: Puzzle, options: TimeOptions): Shading | undefined {
  const { verdict, shading } = answerOf(puzzle, options);
  if (verdict === 'unique') return shading;
  const reason = `This puzzle ${DOUBTS[verdict]}, so it can be drawn only unsolved.`;
  throw new HanoriError(verdict === 'unknown' ? 'timeout' : 'impossible', reason);
}
