// A line such as `9`, `3 4` or `3x4` is a size header only when it matches what follows.
import { HanoriError } from '../../../core/errors.js';
import { LIMITS } from '../../../core/limits.js';
import { plural } from '../../../core/text.js';
import type { Cursor } from '../cursor.js';
import { areAlike, type Block, isRowBeside, pastGap, runLength, widthOf } from './layout.js';
import { isCompact, type Row } from './tokens.js';

const SIZE = /^(\d{1,4})(?:(?: ?([x×*]) ?| )(\d{1,4}))?$/i;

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
  const shapes = [
    [rows, cols],
    [cols, rows],
  ];
  // The cells may also come all on one line, or one a line.
  if (rows > 1 && cols > 1) shapes.push([1, rows * cols], [rows * cols, 1]);
  for (const [height, width] of shapes) {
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
  const isMeant =
    size.isExplicit || (size.cols > 1 && fits(next, size.cols) && !areAlike(header, next));
  if (!isMeant) return undefined;
  const start = pastGap(lines, 1);
  const height = runLength(lines, start, LIMITS.hitoriSide + 1);
  const rows = Array.from({ length: height }, (_, at) => lines.row(start + at) as Row);
  const end = rows.findIndex(
    (row, at) =>
      at > 0 && (!isRowBeside(row, rows[0], true) || (sizeOn(row) && !fits(row, size.cols))),
  );
  if (end > 0) rows.length = end;
  const length = start + rows.length;
  const odd = rows.find((row) => !fits(row, size.cols));
  const found = odd
    ? `line ${odd.line} has ${plural(widthOf(odd), 'cell')}`
    : `the grid has ${plural(rows.length, 'row')}`;
  const reason = `The size is given as ${size.rows}x${size.cols}, but ${found}. Correct one of them.`;
  return { error: new HanoriError('invalid', reason, { line: header.line }), length };
}
