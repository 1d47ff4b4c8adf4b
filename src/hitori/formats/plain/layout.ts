// Which lines of plain text are titles, which are size headers, and which make up one grid.
import { HanoriError } from '../../../core/errors.js';
import { LIMITS } from '../../../core/limits.js';
import { plural, withCommas } from '../../../core/text.js';
import type { Cursor } from '../cursor.js';
import { FOR_EVERY_CELL, isSeries } from './table.js';
import { cellsOf, hasBars, isCompact, isNumber, type Row } from './tokens.js';

/** A grid's rows, and how many lines from the cursor they reach. */
export interface Block {
  readonly rows: readonly Row[];
  readonly length: number;
  /** From a size header. */
  readonly cols?: number;
  readonly isUnderlined?: boolean;
}

const LONGEST_GAP = 8;
const SIZE = /^(\d{1,4})(?:(?: ?([x×*]) ?| )(\d{1,4}))?$/i;

/** The offset of the first line from `offset` on that is neither empty nor drawn. */
export function pastGap(lines: Cursor, offset: number): number {
  let end = offset;
  while (end - offset < LONGEST_GAP && /empty|rule/.test(lines.row(end)?.kind ?? '')) end++;
  return end;
}

export function widthOf(row: Row): number {
  return isCompact(row) ? cellsOf(row).length : row.end - row.start;
}

/** Whether a line is a row of the same grid as `neighbour`, and not a title or a remark. */
export function isRowBeside(row: Row, neighbour: Row | undefined, isInGrid = false): boolean {
  if (row.kind !== 'cells') return false;
  if (!row.hasWord) return true;
  if (neighbour?.kind !== 'cells') return false;
  const cells = cellsOf(row);
  const known = new Set(cellsOf(neighbour));
  if (!isInGrid && !isCompact(row) && (isSeries(cells) || isSeries(cells.slice(1)))) {
    return Math.abs(cells.length - widthOf(neighbour)) <= 1;
  }
  const isOtherShape = Math.abs(cells.length - widthOf(neighbour)) > 1 && !neighbour.hasWord;
  if (isCompact(row) ? !isCompact(neighbour) : isOtherShape) return false;
  if (isCompact(row) && isName(row) && !isMixedCase(neighbour)) return false;
  const familiar = cells.filter((cell) => isNumber(cell) || cell === '.' || known.has(cell));
  if (familiar.length * 2 > cells.length)
    return isInGrid || isCompact(row) === isCompact(neighbour);
  if (cells.length !== widthOf(neighbour)) return false;
  if (isCompact(row) && cells.some(isNumber)) return true;
  if ([...known].every(isNumberOrBlank)) return false;
  if (isCompact(row)) return !isName(row) || !isName(neighbour);
  return (isInGrid && neighbour.hasWord) || familiar.some((cell) => known.has(cell));
}

function isNumberOrBlank(cell: string): boolean {
  return isNumber(cell) || cell === '.' || cell === '';
}

function isName({ text }: Row): boolean {
  return /^\W*[A-Z][a-z]{2}/.test(text);
}

function isMixedCase({ text }: Row): boolean {
  return /[a-z]/.test(text) && /[A-Z]/.test(text);
}

export function titleNotice({ line }: Row): string {
  return `Read line ${line} as a title or remark, not as a row. ${FOR_EVERY_CELL}`;
}

/** The height and width on a line that could be a size header. */
export function sizeOn(row: Row | undefined) {
  if (row?.kind !== 'cells' || row.end - row.start > 3) return undefined;
  const [, rows, times, cols] = SIZE.exec(row.fields.slice(row.start, row.end).join(' ')) ?? [];
  if (!rows) return undefined;
  return { rows: Number(rows), cols: Number(cols ?? rows), isExplicit: times !== undefined };
}

/** The grid under the size header at `offset`, if there is one and it has that size. */
export function sizedBlock(lines: Cursor, offset: number): Block | undefined {
  const size = sizeOn(lines.row(offset));
  if (!size || size.rows * size.cols === 0) return undefined;
  const { rows, cols } = size;
  for (const [height, width] of [
    [rows, cols],
    [cols, rows],
    [1, rows * cols],
    [rows * cols, 1],
  ]) {
    const block = rowsOfWidth(lines, offset + 1, height, width);
    if (block.rows.length !== height) continue;
    const next = lines.row(block.length);
    const goesOn = next && isRowBeside(next, block.rows[0], true) && !sizeOn(next);
    const isAnother = sizeOn(next) && fits(next, width) && !sizeOn(next)?.isExplicit;
    if (goesOn || (isAnother && !couldBeHeader(lines, block.length))) continue;
    return { ...block, cols: height === cols && width === rows ? rows : cols };
  }
  return undefined;
}

/** A cheaper test than `sizedBlock`, which looks at one row only. */
function couldBeHeader(lines: Cursor, offset: number): boolean {
  const size = sizeOn(lines.row(offset));
  const next = size && lines.row(pastGap(lines, offset + 1));
  return size !== undefined && size.cols > 2 && fits(next, size.cols);
}

/** Up to `height` rows of `width` cells from `offset` on, across empty and drawn lines. */
export function rowsOfWidth(lines: Cursor, offset: number, height: number, width: number): Block {
  const rows: Row[] = [];
  let length = offset;
  while (rows.length < Math.min(height, LIMITS.hitoriSide + 1)) {
    const at = pastGap(lines, length);
    const row = lines.row(at);
    if (!row || !fits(row, width)) break;
    rows.push(row);
    length = at + 1;
  }
  return { rows, length };
}

function fits(row: Row | undefined, width: number): boolean {
  if (row?.kind !== 'cells') return false;
  if (isCompact(row) && (width === 1 || widthOf(row) === width)) return true;
  return (
    row.end - row.start <= width && (row.end - row.start === width || row.fields.length === width)
  );
}

/** Why the line at the cursor, which looks like a size header, fits the grid under it only in part. */
export function sizeMismatch(lines: Cursor): { error: HanoriError; length: number } | undefined {
  const header = lines.row() as Row;
  const size = sizeOn(header);
  const next = size && lines.row(pastGap(lines, 1));
  if (!size || next?.kind !== 'cells') return undefined;
  const isRowItself = widthOf(next) === widthOf(header) && isCompact(next) === isCompact(header);
  if (isRowItself || !(size.isExplicit || (size.cols > 1 && fits(next, size.cols))))
    return undefined;
  const { rows, length } = gather(lines, pastGap(lines, 1), []);
  const odd = rows.find((row) => !fits(row, size.cols));
  const found = odd
    ? `line ${odd.line} has ${plural(widthOf(odd), 'cell')}`
    : `the grid has ${plural(rows.length, 'row')}`;
  const reason = `The size is given as ${size.rows}x${size.cols}, but ${found}. Correct one of them.`;
  return { error: new HanoriError('invalid', reason, { line: header.line }), length };
}

/** The rows from `offset` to the end of their grid. With `isLiteral`, only an empty line ends it. */
export function gather(lines: Cursor, offset: number, notices: string[], isLiteral = false): Block {
  const rows = [lines.row(offset) as Row];
  let length = offset + 1;
  let ruledRows = 0;
  let isUnderlined = false;
  let isDoubleSpaced = false;
  for (;;) {
    const last = rows[rows.length - 1];
    if (rows.length > LIMITS.hitoriSide + 1 || widthOf(last) > LIMITS.hitoriSide + 1) {
      if (rows.length === 1 && lines.row(length)?.kind !== 'cells') break;
      lines.abandonRecord(length);
      const limit = `the limit of ${withCommas(LIMITS.hitoriSide)} cells a side`;
      throw new HanoriError('limit', `This grid is past ${limit}.`, { line: rows[0].line });
    }
    const isClosed = isEmptyLine(lines.row(length)) && !isDoubleSpaced && rows.length > 1;
    if (isClosed && (isLiteral || rows.length >= widthOf(last))) break;
    const at = pastGap(lines, length);
    const next = lines.row(at);
    if (!next || next.kind === 'empty' || next.kind === 'rule') break;
    const gap = Array.from({ length: at - length }, (_, index) => lines.row(length + index) as Row);
    if (isLiteral) {
      if (gap.some(isEmptyLine)) break;
      rows.push(...gap.filter(({ kind }) => kind === 'empty'));
    } else if (!isRowBeside(next, last, true) || startsSizedGrid(lines, at, last)) {
      const looksAlike = next.kind === 'cells' && next.hasWord && widthOf(next) === widthOf(last);
      if (gap.length === 0 && looksAlike) notices.push(titleNotice(next));
      break;
    } else if (gap.some(isEmptyLine)) {
      if (widthOf(next) !== widthOf(last) || isCompact(next) !== isCompact(last)) break;
      if ((rows.length > 1 && !isDoubleSpaced) || runLength(lines, at, 2) > 1) {
        noteHalves(lines, at, rows, notices);
        break;
      }
      isDoubleSpaced = true;
    } else if (gap.some(({ kind }) => kind === 'rule')) {
      const isOpen =
        hasBars(last) && (rows.length < widthOf(last) || ruledRows === rows.length - 1);
      if (endsBox(gap) || !(isOpen || ruledRows === rows.length - 1)) break;
      ruledRows++;
      isUnderlined = rows.length === 1;
      if (gap.length === 3 && gap[0].kind === 'rule' && gap[1].kind === 'empty') rows.push(gap[1]);
    } else if (gap.length > 0) {
      const height = rows.length + gap.length + runLength(lines, at, widthOf(last) + 1);
      if (rows.length > 1 && height > last.fields.length && height > rows.length + gap.length + 1) {
        notices.push(
          `Read the empty row on line ${gap[0].line} as the end of a puzzle. ${FOR_EVERY_CELL}`,
        );
        break;
      }
      rows.push(...gap);
    }
    rows.push(next);
    length = at + 1;
  }
  if (isDoubleSpaced) {
    notices.push(
      'Read rows with empty lines between them as one grid. To part them, use --from cells.',
    );
  }
  return { rows, length, isUnderlined };
}

/** Empty to the eye, unlike a spreadsheet's row of separators. */
function isEmptyLine(row: Row | undefined): boolean {
  return row?.kind === 'empty' && (row.fields.length <= 1 || /^\t? *$/.test(row.text));
}

function endsBox(gap: readonly Row[]): boolean {
  return gap.some(
    ({ kind, text }, at) =>
      /[└┗╚╰`]/.test(text) || (kind === 'rule' && gap[at + 1]?.kind === 'rule'),
  );
}

function startsSizedGrid(lines: Cursor, offset: number, last: Row): boolean {
  const row = lines.row(offset) as Row;
  const size = sizeOn(row);
  if (!size) return false;
  const isAlike = widthOf(row) === widthOf(last) && isCompact(row) === isCompact(last);
  return (size.isExplicit || !isAlike) && sizedBlock(lines, offset) !== undefined;
}

/** How many rows stand together from `offset` on, counting to `most`. */
export function runLength(lines: Cursor, offset: number, most: number): number {
  let count = 0;
  while (count < most && lines.row(offset + count)?.kind === 'cells') count++;
  return count;
}

function noteHalves(lines: Cursor, offset: number, rows: readonly Row[], notices: string[]): void {
  const width = widthOf(rows[0]);
  if (rows.length + runLength(lines, offset, width) !== width) return;
  const line = lines.line + offset - 1;
  notices.push(
    `Read the empty line ${line} as the end of a puzzle. If the grid goes on, delete it.`,
  );
}
