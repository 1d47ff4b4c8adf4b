import { HanoriError } from '../core/errors.js';
import { loadLanguage } from '../core/language.js';
import { entriesOf, type Printable, type Puzzles } from './collection.js';
import type { Drawing } from './drawing.js';
import { boardImage, type DrawOptions } from './image.js';
import { type PrintOptions, settingsOf } from './options.js';
import { drawSheets } from './pages/sheets.js';
import { pdfBytes } from './pdf.js';
import { svgText } from './svg.js';
import { type TowersOptions, towersImage } from './towers/image.js';
import { type WorksheetOptions, Worksheets, type WorksheetTask } from './towers/worksheets.js';

type Pdf = Promise<Uint8Array<ArrayBuffer>>;

/**
 * Pages of Hitori puzzles, in the order given, as the bytes of a PDF file.
 *
 * @example
 * const grid = [[4, 2, 1, 2], [2, 1, 3, 2], [2, 2, 4, 1]];
 * const bytes = await toPdf([{ grid, grade: 'easy' }], { answers: true });
 */
export async function toPdf(puzzles: Puzzles, options?: PrintOptions): Pdf {
  if (options?.lang !== undefined) await loadLanguage(options.lang);
  return pdfBytes(draw(puzzles, options));
}

/**
 * The pages that `toPdf` makes, one under another, as the text of an SVG file.
 *
 * @example
 * const svg = toSvg([[1, 1], [1, 2]], { title: 'Warm-up' });
 */
export function toSvg(puzzles: Puzzles, options?: PrintOptions): string {
  return svgText(draw(puzzles, options));
}

/**
 * The board that `drawSvg` makes, as the bytes of a PDF file of one page that fits it.
 *
 * @example
 * const bytes = await drawPdf([[1, 1], [1, 2]], { cell: 120, dpi: 300 });
 */
export async function drawPdf(puzzle: Printable, options?: DrawOptions): Pdf {
  return pdfBytes(boardImage(puzzle, options));
}

/**
 * The image that `drawTowersSvg` makes, as the bytes of a PDF file.
 *
 * @example
 * const bytes = await drawTowersPdf({ disks: 4 }, { move: 7 });
 */
export async function drawTowersPdf(task: WorksheetTask, options?: TowersOptions): Pdf {
  return pdfBytes(towersImage(task, options));
}

/**
 * A page for each task of the Towers of Hanoi, as the bytes of a PDF file.
 *
 * @example
 * const bytes = await worksheets([{ start: 'CAB' }, { start: 'BBA' }], { answers: true });
 */
export async function worksheets(tasks: Iterable<WorksheetTask>, options?: WorksheetOptions): Pdf {
  if (options?.lang !== undefined) await loadLanguage(options.lang);
  const sheets = new Worksheets(options);
  if (!tasks?.[Symbol.iterator]) throw new HanoriError('usage', 'Give a list of tasks.');
  for (const task of tasks) sheets.add(task);
  return pdfBytes(sheets.draw());
}

function draw(puzzles: Puzzles, options?: PrintOptions): Drawing {
  const settings = settingsOf(options);
  return drawSheets(entriesOf(puzzles, settings), settings);
}
