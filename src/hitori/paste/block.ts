// The second stage groups rows into blocks. Its rules look at the lines ahead, and take none.
import type { HanoriError } from '../../core/errors.js';
import { option } from '../../core/text.js';
import type { Row, Size } from './row.js';

/** Ends a notice by saying how to ask for the other reading. */
export function advice(aim: string, format: string): string {
  return `${aim}, use ${option('from', format)}.`;
}

/** How a notice ends when `isLiteral` gives the other reading. */
export const FOR_EVERY_CELL = advice('To read every line as cells', 'cells');

/** How `from` settles what is otherwise detected. */
export interface PasteOptions {
  /** Never split a field into characters, nor a line into rows. */
  readonly hasWholeFields?: boolean;
  /** Every line is a row: there are no titles, size headers, headings or punctuation. */
  readonly isLiteral?: boolean;
  /** The first line is a size header, even where it could be a row. */
  readonly isSized?: boolean;
  /** Each line is a whole puzzle. */
  readonly isOneLine?: boolean;
}

/** The rows of one puzzle. */
export interface GridBlock {
  readonly kind: 'grid' | 'line';
  /** How many lines the block covers. */
  readonly length: number;
  readonly rows: readonly Row[];
  /** Where it is known. The cells then fill the grid in reading order. */
  readonly size?: Pick<Size, 'rows' | 'cols'>;
  readonly id?: string;
  /** The first row has a drawn line under it, and no other has. */
  readonly isUnderlined?: boolean;
}

export type Block =
  | GridBlock
  /** A line that is no row, with the name that it gives to the next puzzle, or `''`. */
  | { readonly kind: 'remark'; readonly length: 1; readonly name: string }
  /** An answer to the puzzle above. */
  | { readonly kind: 'answer'; readonly length: number }
  | { readonly kind: 'fault'; readonly length: number; readonly error: HanoriError };
