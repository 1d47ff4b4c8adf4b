// The third stage: from a block's rows to a table of cells, which may still be ragged.

import { inRows } from '../puzzle.js';
import type { PasteFormat } from './block.js';
import { isNumber, Row, type Size } from './row.js';
import { fault, type Notice } from './wording.js';

export type Table = readonly (readonly string[])[];

/** `4.2.1.2` or `4 . 2 . 1`. */
const DOTTED = /^(?:[.·] *)?(?:\d{1,3}|[a-z])(?: *[.·] *(?:\d{1,3}|[a-z])){1,2000}(?: *[.·])?$/i;

export function tableOf(given: readonly Row[], notices: Notice[], from: PasteFormat): Table {
  const rows = from === 'cells' ? given : withoutRemarks(given, notices);
  // One filled cell a row is a row without separators only if it is longer than a cell.
  const isJoined = ({ isCompact, start, cells, fields }: Row) =>
    isCompact && start === rows[0].start && (cells.length > 2 || fields.length === 1);
  const dotted = from === 'cells' || from === 'csv' ? undefined : dottedCells(rows, notices);
  if (dotted) return dotted;
  if (!rows.every(isJoined) || from === 'csv')
    return withoutMargins(rows, notices, from === 'cells');
  // Numbers of two digits, or with one that so small a puzzle would not use, may be a column.
  const most = Math.max(rows.length, rows[0].cells.length);
  const isOdd = ({ cells }: Row) => cells.length === 2 || cells.some((c) => c === '0' || +c > most);
  const areDigits = rows.length > 1 && rows.every(({ cells }) => cells.every(isNumber));
  if (areDigits && rows.some(isOdd)) notices.push(['digits']);
  return rows.map(({ cells }) => cells);
}

/** The cells of `rows` in reading order, as a table of a known size. */
export function refilled(rows: readonly Row[], size: Pick<Size, 'rows' | 'cols'>): Table {
  const width = (size.rows * size.cols) / rows.length;
  const table = rows.map(({ cells, fields, start }) => {
    if (width === 1) return [fields[start]];
    return cells.length === width ? cells : fields;
  });
  return width === size.cols ? table : inRows(rows.length > 1 ? table.flat() : table[0], size.cols);
}

/** Where every row starts with as many numbers, words after them in some rows are remarks. */
function withoutRemarks(rows: readonly Row[], notices: Notice[]): readonly Row[] {
  const remarked = rows.filter(({ hasWord }) => hasWord);
  const width = remarked[0]?.leadingNumbers ?? 0;
  const fits = (row: Row) =>
    row.leadingNumbers === width && row.hasWord === row.cells.length > width;
  if (width === 0 || !rows.every(fits)) return rows;
  for (const { line } of remarked) notices.push(['remark', { line }]);
  return rows.map((row) => new Row(row.fields.slice(0, row.start + width), row.text, row.line));
}

/** The cells between dots, where every row has a dot after each. Few puzzles have so many blanks. */
function dottedCells(rows: readonly Row[], notices: Notice[]): Table | undefined {
  const texts = rows.map((row) => (row.isCompact ? row.fields[row.start] : row.text.trim()));
  if (rows.length < 2 || !texts.every((text) => DOTTED.test(text))) return undefined;
  const table = texts.map((text) => text.split(/ *[.·] */));
  const isSame = (values: unknown[]) => new Set(values).size === 1;
  const inner = table.map((cells) => cells.filter(Boolean));
  // Dots at the ends of only some rows are blanks.
  if (!isSame(table.map((cells) => `${cells[0] === ''} ${cells.at(-1) === ''}`))) return undefined;
  // So are those of `12.3.4` over `2.31.4`, whose rows are equally long only with them.
  const isAligned = isSame(texts.map((text) => text.replace(/\w/g, '0')));
  const areDigits = !isAligned && isSame(texts.map(({ length }) => length));
  const areBlanks = inner[0].length < 3 || areDigits || texts.some((text) => text.includes(' . '));
  notices.push([areBlanks ? 'dotIsBlank' : 'dotSeparates']);
  return areBlanks ? undefined : inner;
}

/** Empty columns at the edge could be blanks. The outside of a box and an indent could not. */
function withoutMargins(rows: readonly Row[], notices: Notice[], isLiteral?: boolean): Table {
  const filled = rows.filter(({ kind }) => kind !== 'empty');
  const usualLength = median(rows.map(({ fields }) => fields.length));
  const frame = rows[0].hasBars && rows[0].start > 0 ? 1 : 0;
  let end = Math.max(0, ...filled.map((row) => row.end));
  let start = Math.min(end, ...filled.map((row) => row.start));
  const isSpaced = /^[\s[]*\w+ +\w[\w ]*[\s;,]*$/.test(rows[0].text);
  if (!isSpaced && (start > frame || end < usualLength - frame)) {
    if (isLiteral) [start, end] = [frame, Math.max(end, usualLength - frame)];
    else notices.push(['margin', { line: rows[0].line }]);
  }
  return rows.map(({ kind, fields, end: ownEnd }) => {
    if (kind === 'empty') return Array(end - start).fill('');
    // Where every row ends in a separator, a short row must not pass for one that ends in a blank.
    return fields.slice(start, fields.length === usualLength ? end : ownEnd);
  });
}

/** `rows` end with those of the table, and give their line numbers. */
export function requireRectangle(table: Table, rows: readonly Row[]): void {
  const cols = median(table.map((row) => row.length));
  const odd = table.findIndex((row) => row.length !== cols);
  if (odd < 0) return;
  const usual = table.findIndex((row) => row.length === cols) + 1;
  const error = fault('ragged', { row: odd + 1, found: table[odd].length, usual, cols });
  throw error.within({ line: rows.at(odd - table.length)?.line });
}

function median(values: number[]): number {
  return values.length < 3 ? values[0] : values.sort((a, b) => a - b)[values.length >> 1];
}
