// What each cell of an answer means, which depends on the other spellings in the same answer.
import { HanoriError } from '../../core/errors.js';
import { plural, quote } from '../../core/text.js';
import type { Marks } from '../marks.js';
import type { Puzzle } from '../puzzle.js';
import { inRows } from './format.js';
import { symbolOf } from './plain/symbols.js';
import type { Table } from './plain/table.js';

export interface MarksOptions {
  /** The spelling of a shaded cell, such as `'0'`, where the answer alone leaves it open. */
  readonly shaded?: string;
  /** Called with a sentence wherever another reading was possible. */
  readonly onNotice?: (notice: string) => void;
}

const SHADED = /^(?:#+|x+|\*|█+|[b■▓▪◼⬛●×✕✖✗❌]|black|shaded)$/;
const KEPT = /^(?:[-.+_ow□▫◻⬜○·░]|white|kept|unshaded|)$/;
const TRUTH = /^(?:[01]|true|false)$/;
/** A symbol that is marked and left in place: `[2]`, `2*`, `#2`, `~~2~~`, `-2`. */
const STRUCK = /^[[{<*#~█-]{1,2}(.+?)[\]}>*#~█]{0,2}$|^(.+?)[*#xb]$|^[xb](.+)$/;
const CIRCLED = /^\((.+)\)$|^(.+)[ow]$/;

export function isMarkWord(cell: string): boolean {
  return SHADED.test(cell) || KEPT.test(cell) || TRUTH.test(cell);
}

/** The marks that a table of cells spells. It has the puzzle's number of rows. */
export function marksIn(table: Table, puzzle: Puzzle, options: MarksOptions): Marks {
  const { cols, codes, symbols } = puzzle;
  const odd = table.findIndex((row) => row.length !== cols);
  if (odd >= 0) {
    const found = `Row ${odd + 1} of the answer has ${plural(table[odd].length, 'cell')}`;
    throw new HanoriError('invalid', `${found}, but the puzzle has ${plural(cols, 'column')}.`);
  }
  const cells = table.flat().map((cell) => String(symbolOf(cell) ?? cell).toLowerCase());
  const own = (at: number) => String(symbols[codes[at]] ?? '.').toLowerCase();
  const isCopy = cells.every((cell, at) => cell === own(at));
  const isMarksOnly =
    !isCopy && cells.every((cell) => cell === '?' || SHADED.test(cell) || KEPT.test(cell));
  const isBinary = !isCopy && cells.every((cell) => TRUTH.test(cell));
  const hasSymbols = !isMarksOnly && !isBinary;
  const isOwn = (cell: string, at: number) => hasSymbols && cell === own(at);
  const wraps = (pattern: RegExp, cell: string, at: number) =>
    pattern.exec(cell)?.slice(1).includes(own(at));
  const isShaded = (cell: string, at: number) =>
    !isOwn(cell, at) && (SHADED.test(cell) || wraps(STRUCK, cell, at));

  let chosen = options.shaded?.toLowerCase();
  const hasShaded = chosen !== undefined || cells.some(isShaded);
  if (!hasShaded) {
    // With the symbols in place, whatever stands in for one is a shaded cell.
    const standIn = cells.find(
      (cell, at) =>
        hasSymbols && !isOwn(cell, at) && (cell === '0' || cell === '-1' || KEPT.test(cell)),
    );
    chosen = isBinary ? shadedTruth(cells, cols) : standIn;
    if (chosen !== undefined) {
      const spelling = chosen === '' ? 'an empty cell' : quote(chosen);
      options.onNotice?.(`Read ${spelling} as shaded. To name another spelling, use --shaded.`);
    } else if (cells.some((cell, at) => wraps(CIRCLED, cell, at))) {
      options.onNotice?.(
        'Read symbols in parentheses as shaded. If they are kept, use --shaded "#".',
      );
    }
  }
  // As in pzprv3, where + is kept.
  const undecided = cells.includes('+') ? ['?', '.'] : ['?'];
  const marks = cells.map((cell, at) => {
    if (isOwn(cell, at)) return '.';
    if (cell === chosen) return '#';
    if (isShaded(cell, at)) return options.shaded !== undefined && isMarksOnly ? '.' : '#';
    if (undecided.includes(cell) || cell === `${own(at)}?`) return '?';
    if (wraps(CIRCLED, cell, at)) return hasShaded || chosen !== undefined ? '.' : '#';
    if (KEPT.test(cell) || isBinary) return '.';
    const [row, col] = [Math.floor(at / cols), at % cols];
    throw new HanoriError(
      'invalid',
      `Row ${row + 1}, column ${col + 1} of the answer is ${quote(table[row][col])}, where the ` +
        `puzzle has ${quote(String(symbols[codes[at]] ?? '.'))}. Use # for shaded, . for kept and ? for undecided.`,
    );
  });
  return inRows(marks, cols).map((row) => row.join(''));
}

/** Tools disagree on whether 1 means shaded or kept. Shaded cells are the ones that seldom touch. */
function shadedTruth(cells: readonly string[], cols: number): string {
  const [yes, no] = /\d/.test(cells[0]) ? ['1', '0'] : ['true', 'false'];
  const touching = (value: string) =>
    cells.filter(
      (cell, at) =>
        cell === value &&
        (cells[at + cols] === value || (at % cols > 0 && cells[at - 1] === value)),
    ).length;
  return touching(no) < touching(yes) ? no : yes;
}
