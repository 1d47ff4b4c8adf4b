import { joinBytes } from '../core/bytes.js';
import { drawBook } from './book.js';
import type { Drawing } from './drawing.js';
import { entriesOf, type Printable } from './entry.js';
import { type PrintOptions, settingsOf } from './options.js';
import { renderPdf } from './pdf.js';
import { renderSvg } from './svg.js';

/**
 * A book of Hitori puzzles, or a single sheet, as the bytes of a PDF file.
 *
 * @example
 * const grid = [[4, 2, 1, 2], [2, 1, 3, 2], [2, 2, 4, 1]];
 * const bytes = await toPdf([{ grid, grade: 'easy' }], { answers: true });
 */
export async function toPdf(
  puzzles: Printable | Iterable<Printable>,
  options?: PrintOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of renderPdf(draw(puzzles, options))) chunks.push(chunk);
  return joinBytes(chunks);
}

/**
 * The pages that `toPdf` makes, one under another, as the text of an SVG file.
 *
 * @example
 * const svg = toSvg([[1, 1], [1, 2]], { title: 'Warm-up' });
 */
export function toSvg(puzzles: Printable | Iterable<Printable>, options?: PrintOptions): string {
  return [...renderSvg(draw(puzzles, options))].join('');
}

function draw(puzzles: Printable | Iterable<Printable>, options?: PrintOptions): Drawing {
  const settings = settingsOf(options);
  return drawBook(entriesOf(puzzles, settings), settings);
}
