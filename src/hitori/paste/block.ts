import type { HanoriError } from '../../core/errors.js';
import type { Row, Size } from './row.js';
import type { Notice } from './wording.js';

/**
 * How `from` settles what `text` detects. In `csv`, no field is split into characters, nor a line
 * into rows. In `cells`, every line is a row: there are no titles, sizes, headings or margins. In
 * `sized`, the first line is a size header. In `line`, each line is a whole puzzle.
 */
export type PasteFormat = 'text' | 'csv' | 'cells' | 'sized' | 'line';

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

/** Every line ends in one block. An `aside` is no puzzle, and has a notice if it could be one. */
export type Block =
  | GridBlock
  | { kind: 'aside'; length: number; name?: string; notice?: Notice; isFooter?: true }
  | { kind: 'fault'; length: number; error: HanoriError };
