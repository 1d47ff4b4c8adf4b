import { checkOptions } from '../../core/options.js';
import { PAGE_OPTIONS } from '../options.js';
import { pdfBytes } from '../pdf.js';
import { type BookOptions, type BookPuzzle, drawBook } from './draw-book.js';
import { type Recipe, type RecipeSource, readRecipe } from './recipe.js';

export interface Book {
  readonly pdf: Uint8Array<ArrayBuffer>;
  /** With the option `cover`: the back, the spine and the front as one page. */
  readonly cover?: Uint8Array<ArrayBuffer>;
  readonly pages: number;
  readonly puzzles: readonly BookPuzzle[];
  /** The recipe with every puzzle written out. Any later release makes the same puzzles from it. */
  readonly recipe: Recipe;
}

/**
 * The interior of a paperback, ready for print on demand. The same recipe gives the same pages.
 *
 * @example
 * const chapters = [{ title: 'First steps', size: 6, grade: 'easy', count: 12 }];
 * const { pdf, puzzles } = await book({ version: 1, title: 'Spring Hitori', chapters });
 */
export async function book(recipe: RecipeSource, options: BookOptions = {}): Promise<Book> {
  checkOptions(options, {
    ...PAGE_OPTIONS,
    readFile: ['function'],
    onProgress: ['function'],
    cover: ['boolean'],
  });
  const valid = readRecipe(recipe, options.onWarning);
  const { drawing, cover, puzzles, writtenOut } = await drawBook(valid, options);
  return {
    pdf: await pdfBytes(drawing),
    ...(cover && { cover: await pdfBytes(cover) }),
    pages: drawing.pages.length,
    puzzles: [...puzzles()],
    recipe: writtenOut(),
  };
}
