// A line such as `9`, `3 4` or `3x4` is a size header only when it matches what follows.
import { LIMITS } from '../../core/limits.js';
import type { Block, GridBlock } from './block.js';
import type { Lines } from './lines.js';
import { areAlike, goTogether } from './neighbours.js';
import type { Row } from './row.js';
import { fault, type Notice } from './wording.js';

/** The next line and the grid under it, unless that line could as well be the grid's first row. */
export function sizedGrid(lines: Lines, notices: Notice[], isSure = false): Block | undefined {
  const header = lines.row() as Row;
  const grid = gridUnder(lines, 0);
  if (!grid) return undefined;
  const isAsWide = header.fields.length > 1 && header.fields.length === grid.rows[0].fields.length;
  if (!isSure && !header.size?.isExplicit && (isAsWide || areAlike(header, grid.rows[0]))) {
    // A spreadsheet pads a header to the width of its grid.
    const isPadded = header.cells.length < grid.rows[0].cells.length;
    if (isPadded || grid.rows.length > 1)
      notices.push([isPadded ? 'rowAsSize' : 'sizeAsRow', { line: header.line }]);
    if (!isPadded) return undefined;
  }
  if (grid.size?.cols !== header.size?.cols) notices.push(['widthFirst']);
  return grid;
}

/** The grid under the line at `offset`, if it has the size which that line gives. */
export function gridUnder(lines: Lines, offset: number): GridBlock | undefined {
  const header = lines.row(offset);
  const { rows = 0, cols = 0, isExplicit } = header?.size ?? {};
  if (rows * cols === 0) return undefined;
  const gridOf = (height: number, width: number, size = { rows, cols }): GridBlock | undefined => {
    const found: Row[] = [];
    let length = offset + 1;
    while (found.length < height) {
      // A spreadsheet's empty row fits, and is a row of blanks.
      length = (fits(lines.row(length), width) ? length : lines.pastGap(length)) + 1;
      const row = lines.row(length - 1);
      if (!row || !fits(row, width) || found.length > LIMITS.hitoriSide) return undefined;
      // A bare number may count puzzles, and then a title or `3x4` follows it.
      const isTitle =
        row.isCompact && (row.size?.isExplicit || (Math.min(height, width) === 1 && row.hasWord));
      const isStranger = row.isWordy && !goTogether(found.at(-1) ?? row, row);
      if (!isExplicit && (isTitle || isStranger)) return undefined;
      found.push(row);
    }
    return goesOn(lines, length, width) ? undefined : { kind: 'grid', length, rows: found, size };
  };
  const grid = gridOf(rows, cols) ?? gridOf(cols, rows, { rows: cols, cols: rows });
  if (grid || rows === 1 || cols === 1) return grid;
  // The cells may also come all on one line, or one a line.
  return gridOf(1, rows * cols) ?? gridOf(rows * cols, 1);
}

/** Whether the line at `offset` is one more row, and not the next header. */
function goesOn(lines: Lines, offset: number, width: number): boolean {
  const next = lines.row(offset);
  if (!next?.size) return !!next && !next.isDate && goTogether(lines.row(offset - 1) as Row, next);
  const { cols, isExplicit } = next.size;
  if (isExplicit || !fits(next, width)) return false;
  return cols <= 2 || !fits(lines.row(lines.pastGap(offset + 1)), cols);
}

function fits(row: Row | undefined, width: number): boolean {
  if (row?.kind === 'empty') return width > 1 && row.fields.length === width;
  if (!row || (row.kind !== 'cells' && !/^ *"[^#]/.test(row.text))) return false;
  return [row.cells.length, row.end - row.start, row.fields.length].includes(width);
}

/** A fault, if the next line is meant as a size header but fits the grid under it only in part. */
export function wrongSize(lines: Lines): Block | undefined {
  const header = lines.row() as Row;
  const { size } = header;
  const start = size ? lines.pastGap(1) : 0;
  const first = lines.row(start);
  if (!size || first?.kind !== 'cells' || areAlike(header, first)) return undefined;
  const isFitting = size.cols > 1 && fits(first, size.cols);
  const isRow = header.fields.length > 1 && header.fields.length === first.fields.length;
  const isMeant = first.isWordy ? !first.isCompact && isFitting : isFitting || size.isExplicit;
  if (!isMeant || isRow) return undefined;
  const isUnder = (row: Row) => !(row.size && !fits(row, size.cols)) && goTogether(first, row);
  const rows = [first, ...lines.run(start + 1, LIMITS.hitoriSide, isUnder)];
  const odd = rows.find((row) => !fits(row, size.cols));
  const error = odd
    ? fault('sizeCells', { ...size, line: odd.line, found: odd.cells.length })
    : fault('sizeRows', { ...size, found: rows.length });
  return { kind: 'fault', length: start + rows.length, error };
}
