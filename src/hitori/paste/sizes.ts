// A line such as `9`, `3 4` or `3x4` is a size header only when it matches what follows.
import { HanoriError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { plural } from '../../core/text.js';
import { advice, type Block, type GridBlock } from './block.js';
import type { Lines } from './lines.js';
import { areAlike, isDate, isRowBeside } from './neighbours.js';
import type { Row } from './row.js';

/** The next line and the grid under it, unless that line could as well be the grid's first row. */
export function sizedGrid(lines: Lines, notices: string[], isSure = false): Block | undefined {
  const header = lines.row() as Row;
  const grid = gridUnder(lines, 0);
  if (grid && !isSure && !header.size?.isExplicit && areAlike(header, grid.rows[0])) {
    const notice = `Read line ${header.line} as a row. ${advice('For a size header', 'sized')}`;
    if (grid.rows.length > 1) notices.push(notice);
    return undefined;
  }
  if (grid && grid.size?.cols !== header.size?.cols) {
    notices.push('Read the size as width first, since only that fits.');
  }
  return grid;
}

/** The grid under the line at `offset`, if it has the size which that line gives. */
export function gridUnder(lines: Lines, offset: number): GridBlock | undefined {
  const header = lines.row(offset);
  const { rows = 0, cols = 0, isExplicit } = header?.size ?? {};
  if (rows * cols === 0) return undefined;
  // A bare number may count puzzles, so `3x4` under it is no cell, and nor is a title under 1.
  const isOne = rows === 1 && header?.isCompact;
  const isHeading = (row: Row) => !isExplicit && (row.size?.isExplicit || (isOne && row.hasWord));
  const gridOf = (height: number, width: number, size = { rows, cols }): GridBlock | undefined => {
    const found: Row[] = [];
    let length = offset + 1;
    while (found.length < height) {
      length = lines.pastGap(length) + 1;
      const row = lines.row(length - 1);
      if (!fits(row, width) || found.length > LIMITS.hitoriSide) return undefined;
      if ((width === 1 || height === 1) && row.isCompact && isHeading(row)) return undefined;
      found.push(row);
    }
    if (goesOn(lines, length, found[0], width)) return undefined;
    return { kind: 'grid', length, rows: found, size };
  };
  const grid = gridOf(rows, cols) ?? gridOf(cols, rows, { rows: cols, cols: rows });
  // The cells may also come all on one line, or one a line.
  return grid || rows === 1 || cols === 1
    ? grid
    : (gridOf(1, rows * cols) ?? gridOf(rows * cols, 1));
}

/** Whether the line at `offset` is one more row, and not the next header. */
function goesOn(lines: Lines, offset: number, first: Row, width: number): boolean {
  const next = lines.row(offset);
  if (!next?.size) return next !== undefined && !isDate(next) && isRowBeside(next, first, true);
  const { cols, isExplicit } = next.size;
  if (isExplicit || !fits(next, width)) return false;
  return cols <= 2 || !fits(lines.row(lines.pastGap(offset + 1)), cols);
}

function fits(row: Row | undefined, width: number): row is Row & { kind: 'cells' } {
  if (row?.kind !== 'cells') return false;
  const filled = isDate(row) ? 0 : row.end - row.start;
  return (
    row.cells.length === width || filled === width || (filled > 0 && row.fields.length === width)
  );
}

/** A fault, if the next line is meant as a size header but fits the grid under it only in part. */
export function wrongSize(lines: Lines): Block | undefined {
  const header = lines.row() as Row;
  const { size } = header;
  const start = size ? lines.pastGap(1) : 0;
  const first = lines.row(start);
  if (!size || first?.kind !== 'cells') return undefined;
  const isMeant = size.cols > 1 && fits(first, size.cols) && !areAlike(header, first);
  if (!isMeant && !size.isExplicit) return undefined;
  const rows = [first];
  while (rows.length <= LIMITS.hitoriSide) {
    const row = lines.row(start + rows.length);
    if (!row || !isRowBeside(row, first, true) || (row.size && !fits(row, size.cols))) break;
    rows.push(row);
  }
  const odd = rows.find((row) => !fits(row, size.cols));
  const found = odd
    ? `line ${odd.line} has ${plural(odd.cells.length, 'cell')}`
    : `the grid has ${plural(rows.length, 'row')}`;
  const reason = `The size is given as ${size.rows}x${size.cols}, but ${found}. Correct one of them.`;
  return { kind: 'fault', length: start + rows.length, error: new HanoriError('invalid', reason) };
}
