import { HanoriError } from '../core/errors.js';
import { LIMITS, requireWhole } from '../core/limits.js';
import { checkOptions } from '../core/options.js';
import { option, withCommas } from '../core/text.js';
import type { Puzzle, Shading, TimeOptions } from '../hitori/index.js';
import { t } from '../messages/pages.js';
import { t as printing } from '../messages/printing.js';
import { drawBoard } from './board.js';
import { answerOf, type Printable, puzzleOf } from './collection.js';
import type { Drawing } from './drawing.js';
import { requirePrintable } from './entry.js';
import { type FontOptions, openFonts } from './options.js';
import { svgText } from './svg.js';
import { Typesetter } from './typesetter.js';

/** The sizes that an image takes, in pixels. At 96 to the inch, as in SVG, all formats agree. */
export const PIXELS = {
  cell: { least: 8, usual: 60, most: LIMITS.drawPixels },
  width: { least: 100, usual: 1200, most: LIMITS.drawPixels },
  dpi: { least: 1, usual: 96, most: 9600 },
} as const;

export interface DrawOptions extends FontOptions, TimeOptions {
  /** The side of a cell in pixels. 60 unless told. */
  readonly cell?: number;
  /** The pixels in an inch, which set the size of a PNG or a PDF on paper. 96 unless told. */
  readonly dpi?: number;
  /** Shade the solution. It throws `impossible` unless there is exactly one. */
  readonly solution?: boolean;
}

/**
 * One board alone, as the text of an SVG file.
 *
 * @example
 * const svg = drawSvg([[4, 2, 1, 2], [2, 1, 3, 2], [2, 2, 4, 1]], { solution: true });
 */
export function drawSvg(puzzle: Printable, options?: DrawOptions): string {
  return svgText(boardImage(puzzle, options));
}

/** One board alone on white, measured in pixels. */
export function boardImage(given: Printable, options: DrawOptions = {}): Drawing {
  checkOptions(options, {
    font: 'any',
    cell: ['number'],
    dpi: ['number'],
    solution: ['boolean'],
    timeout: ['number'],
  });
  const { cell = PIXELS.cell.usual, dpi = PIXELS.dpi.usual } = options;
  requireWhole('The number of pixels in an inch', dpi, PIXELS.dpi.least, PIXELS.dpi.most);
  requireWhole('The side of a cell', cell, PIXELS.cell.least, PIXELS.cell.most);
  const type = new Typesetter(openFonts(options.font, 'font'));
  const puzzle = puzzleOf(given);
  requirePrintable(puzzle, type);

  const line = Math.max(1, Math.round(cell / 50));
  const margin = Math.max(2 * line, Math.round(cell / 8));
  const { rows, cols } = puzzle;
  const [width, height] = [cols, rows].map((cells) => cells * cell + line + 2 * margin);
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
  const title = (marks ? t.solvedImage : t.image)({ size: `${rows}x${cols}` });
  return { title, width, height, dpi, pages: [{ shapes }] };
}

function solutionOf(puzzle: Puzzle, options: TimeOptions): Shading | undefined {
  const { verdict, shading } = answerOf(puzzle, options);
  if (verdict === 'unique') return shading;
  const reason = printing.onlyUnsolved({ verdict });
  throw new HanoriError(verdict === 'unknown' ? 'timeout' : 'impossible', reason);
}
