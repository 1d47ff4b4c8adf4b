import { HanoriError } from '../../../core/errors.js';
import { quote } from '../../../core/text.js';
import { fromGrid, type HitoriSymbol, type Puzzle } from '../../puzzle.js';
import type { Table } from './table.js';
import { isNumber } from './tokens.js';

const PLACEHOLDER = /^(?:[-_?·–—]|null|none|nan)$/i;

/** What a cell of plain text stands for, by itself: `04` and `4.0` are 4, and `.` is a blank. */
export function symbolOf(cell: string): HitoriSymbol | null {
  const digit = cell.length === 1 ? cell.charCodeAt(0) - '0'.charCodeAt(0) : -1;
  if (digit >= 0 && digit <= 9) return digit;
  const number = isNumber(cell) ? Number.parseFloat(cell) : Number.NaN;
  if (Number.isSafeInteger(number)) return number;
  return cell === '' || cell === '.' ? null : cell;
}

/** The puzzle in a table of plain text, with a notice for each doubtful kind of cell. */
export function puzzleOf(table: Table, notices: string[]): Puzzle {
  const grid = table.map((row) => row.map((cell) => symbolOf(undressed(cell))));
  const puzzle = fromGrid(grid);
  const where = (cell: string) => {
    const row = table.findIndex((cells) => cells.map(undressed).includes(cell));
    return `row ${row + 1}, column ${table[row].map(undressed).indexOf(cell) + 1}`;
  };
  if (table.some((row) => row.includes(''))) {
    notices.push(`Read empty cells as blanks, the first at ${where('')}.`);
  }
  const texts = puzzle.symbols.filter((symbol) => typeof symbol === 'string');
  if (texts.length === 0) return puzzle;

  if (
    texts.includes('#') &&
    puzzle.symbols.every((symbol) => /^[#?+]?$/.test(String(symbol ?? '')))
  ) {
    throw new HanoriError(
      'invalid',
      'These rows are a shading, not a puzzle. Give the puzzle first, and its answer in a file of its own.',
    );
  }
  const meanings = foldCase(texts, notices);
  const cells = grid.flat();
  const numbers = cells.filter((cell) => typeof cell === 'number').length;
  if (numbers > 0 && texts.every((text) => PLACEHOLDER.test(text))) {
    for (const text of texts) meanings.set(text, null);
    notices.push(`Read ${quote(texts[0])} as a blank, the first at ${where(texts[0])}.`);
  } else if (numbers > cells.filter((cell) => typeof cell === 'string').length) {
    const stray = texts.find((text) => !continuesDigits(text, puzzle));
    if (stray) {
      notices.push(`Read ${quote(stray)} at ${where(stray)} as a symbol, though most are numbers.`);
    }
  }
  if (meanings.size === 0) return puzzle;
  return fromGrid(
    grid.map((row) =>
      row.map((cell) => (meanings.has(cell) ? (meanings.get(cell) ?? null) : cell)),
    ),
  );
}

/** `**4**` in Markdown, `_4_` in a box drawn with underscores. */
function undressed(cell: string): string {
  return cell.length > 2 ? cell.replace(/^(?:\*\*|_{1,3})([a-z\d]+)(?:\*\*|_{1,3})$/i, '$1') : cell;
}

type Meanings = Map<HitoriSymbol | null, HitoriSymbol | null>;

/** Maps each text to the first spelling that differs from it only in case. */
function foldCase(texts: readonly string[], notices: string[]): Meanings {
  const firstSpellings = new Map<string, string>();
  const meanings: Meanings = new Map();
  for (const text of texts) {
    const first = firstSpellings.get(text.toLowerCase());
    if (first === undefined) {
      firstSpellings.set(text.toLowerCase(), text);
    } else if (meanings.set(text, first).size === 1) {
      const both = `${quote(first)} and ${quote(text)}`;
      notices.push(`Read ${both} as one symbol. To keep them apart, write the grid as JSON.`);
    }
  }
  return meanings;
}

/** Large grids go on from 9 with A, B, C. */
function continuesDigits(text: string, { rows, cols }: Puzzle): boolean {
  return /^[a-z]$/i.test(text) && Number.parseInt(text, 36) <= Math.max(rows, cols);
}
