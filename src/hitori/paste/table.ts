// The third stage: from a block's rows to a table of cells, which may still be ragged.
import { HanoriError } from '../../core/errors.js';
import { plural } from '../../core/text.js';
import { inRows } from '../puzzle.js';
import { advice, FOR_EVERY_CELL, type PasteOptions } from './block.js';
import { isNumber, type Row, type Size } from './row.js';

export type Table = readonly (readonly string[])[];

const BRACKETED_CELL = /[[(] *(?:(\w+|[^\s\w[\]()]) *)?[\])]/g;
/** `4.2.1.2` or `4 . 2 . 1`. */
const DOTTED = /^(?:[.·] *)?(?:\d{1,3}|[a-z])(?: *[.·] *(?:\d{1,3}|[a-z])){1,2000}(?: *[.·])?$/i;

export function tableOf(given: readonly Row[], notices: string[], options: PasteOptions): Table {
  const rows = options.isLiteral ? given : withoutRemarks(given, notices);
  const filled = rows.filter(({ kind }) => kind !== 'empty');
  const bracketed = bracketedCells(rows);
  if (bracketed) return bracketed;
  const isCompact = filled.every((row) => row.isCompact && row.start === filled[0].start);
  const isLiteral = options.isLiteral || options.hasWholeFields;
  const dotted = isLiteral ? undefined : dottedCells(rows, notices);
  if (dotted) return dotted;
  if (!isCompact || options.hasWholeFields) return withoutMargins(rows, filled);
  if (rows.length > 2 && rows.every(({ cells }) => cells.length === 2 && cells.every(isNumber))) {
    notices.push(`Read each digit as a cell. ${advice('For one column of numbers', 'csv')}`);
  }
  return rows.map(({ cells }) => cells);
}

/** The cells of `rows` in reading order, as a table of a known size. */
export function refilled(rows: readonly Row[], size: Pick<Size, 'rows' | 'cols'>): Table {
  const width = (size.rows * size.cols) / rows.length;
  const all = rows.flatMap(({ cells, fields, start }) => {
    if (width === 1) return fields[start];
    return cells.length === width ? cells : fields;
  });
  return inRows(all, size.cols);
}

/** Where every row starts with as many numbers, words after them in some rows are remarks. */
function withoutRemarks(rows: readonly Row[], notices: string[]): readonly Row[] {
  const first = rows.find(({ hasWord }) => hasWord);
  const width = first?.leadingNumbers ?? 0;
  const fits = (row: Row) =>
    row.leadingNumbers === width && row.hasWord === row.cells.length > width;
  if (!first || width === 0 || !rows.every(fits)) return rows;
  notices.push(`Read the words on line ${first.line} as a remark. ${FOR_EVERY_CELL}`);
  return rows.map((row) => {
    const end = row.start + width;
    return { ...row, fields: row.fields.slice(0, end), end };
  });
}

/** `[4][2][1]`: every cell in brackets of its own. */
export function bracketedCells(rows: readonly Row[]): Table | undefined {
  const isBracketed = ({ text }: Row) =>
    '[('.includes(text.trim()[0]) && text.replace(BRACKETED_CELL, '').trim() === '';
  if (rows.length === 0 || !rows.every(isBracketed)) return undefined;
  const table = rows.map(({ text }) =>
    Array.from(text.matchAll(BRACKETED_CELL), ([, inside = '']) => inside),
  );
  return table[0].length > 1 ? table : undefined;
}

/** The cells between dots, where every row has a dot after each. Few puzzles have so many blanks. */
function dottedCells(rows: readonly Row[], notices: string[]): Table | undefined {
  const texts = rows.map((row) => (row.isCompact ? row.fields[row.start] : row.text.trim()));
  if (rows.length < 2 || !texts.every((text) => DOTTED.test(text))) return undefined;
  const table = texts.map((text) => text.split(/ *[.·] */));
  const isSame = (values: unknown[]) => new Set(values).size === 1;
  // Dots at the ends of only some rows are blanks.
  if (!isSame(table.map((cells) => [cells[0] === '', cells.at(-1) === ''].join())))
    return undefined;
  const inner = table.map((cells) => cells.filter(Boolean));
  const most = Math.max(9, inner.length, inner[0].length);
  // `12.3.4` over `2.31.4` lines up as digits, and its 31 is too large for so small a grid.
  const mayBeDigits =
    isSame(texts.map(({ length }) => length)) &&
    !isSame(texts.map((text) => text.replace(/\w/g, '0'))) &&
    inner.flat().some((cell) => Number(cell) > most);
  // A dot between spaces is how plain text spells a blank, so stored files depend on it.
  const isSpaced = texts.some((text) => text.includes(' . '));
  const areBlanks = inner[0].length < 3 || mayBeDigits || isSpaced;
  if (!areBlanks) notices.push(`Read "." as a separator, not as a blank. ${FOR_EVERY_CELL}`);
  else if (isSame(inner.map(({ length }) => length)))
    notices.push('Read "." as a blank. If it separates the cells, put a comma in its place.');
  return areBlanks ? undefined : inner;
}

function withoutMargins(rows: readonly Row[], filled: readonly Row[]): Table {
  const start = Math.min(...filled.map((row) => row.start));
  const end = Math.max(...filled.map((row) => row.end));
  const usualLength = commonest(filled.map(({ fields }) => fields.length));
  return rows.map(({ kind, fields, end: ownEnd }) => {
    if (kind === 'empty') return Array(end - start).fill('');
    // Where every row ends in a separator, a short row must not pass for one that ends in a blank.
    return fields.slice(start, fields.length === usualLength ? end : ownEnd);
  });
}

/** `rows` end with those of the table, and give their line numbers. */
export function requireRectangle(table: Table, rows: readonly Row[]): void {
  const width = commonest(table.map((row) => row.length));
  const odd = table.findIndex((row) => row.length !== width);
  if (odd < 0) return;
  const usual = table.findIndex((row) => row.length === width);
  throw new HanoriError(
    'invalid',
    `Row ${odd + 1} has ${plural(table[odd].length, 'cell')}, but row ${usual + 1} has ${width}. ` +
      'Give every row the same number of cells, with . for a blank.',
    { line: rows.at(odd - table.length)?.line },
  );
}

/** The value that occurs most often; of several, the one that got there first. */
function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  let best = values[0];
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count > (counts.get(best) ?? 0)) best = value;
  }
  return best;
}
