// How a line of plain text stands to its neighbours.
import { HanoriError } from '../../../core/errors.js';
import { LIMITS } from '../../../core/limits.js';
import { withCommas } from '../../../core/text.js';
import type { Cursor } from '../cursor.js';
import { FOR_EVERY_CELL, isSeries } from './table.js';
import { cellsOf, isCompact, isNumber, leadingNumbers, type Row } from './tokens.js';

/** A grid's rows, and how many lines from the cursor they reach. */
export interface Block {
  readonly rows: readonly Row[];
  readonly length: number;
  /** From a size header. */
  readonly cols?: number;
  readonly isUnderlined?: boolean;
}

const LONGEST_GAP = 8;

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
  // A row with a remark after it.
  if (leadingNumbers(row) > 0 && leadingNumbers(row) === leadingNumbers(neighbour)) return true;
  const cells = cellsOf(row);
  const known = new Set(cellsOf(neighbour));
  // Headings, which `tabulate` drops.
  if (!isInGrid && !isCompact(row) && (isSeries(cells) || isSeries(cells.slice(1)))) {
    return Math.abs(cells.length - widthOf(neighbour)) <= 1;
  }
  const isOtherShape = Math.abs(cells.length - widthOf(neighbour)) > 1 && !neighbour.hasWord;
  if (isCompact(row) ? !isCompact(neighbour) : isOtherShape) return false;
  if (isCompact(row) && isName(row) && !isMixedCase(neighbour)) return false;
  // From here on the shape fits, and a row is told by sharing its neighbour's symbols.
  const familiar = cells.filter((cell) => isNumber(cell) || cell === '.' || known.has(cell));
  if (familiar.length * 2 > cells.length)
    return isInGrid || isCompact(row) === isCompact(neighbour);
  if (cells.length !== widthOf(neighbour)) return false;
  if (isCompact(row) && cells.some(isNumber)) return true;
  if ([...known].every(isNumberOrBlank)) return false;
  if (isCompact(row)) return !isName(row) || !isName(neighbour);
  return (
    (isInGrid && neighbour.hasWord) ||
    cells.filter((cell) => known.has(cell)).length * 3 >= cells.length
  );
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

const NUMBERS_IN_A_ROW = /\d{1,4}(?:[\s,;|]{1,8}\d{1,4}){2,1000}/g;

/** Whether a title or remark has within it what could be a row of its neighbour's grid. */
export function holdsRow({ text }: Row, neighbour: Row | undefined): boolean {
  if (neighbour?.kind !== 'cells' || isCompact(neighbour)) return false;
  const runs = text.match(NUMBERS_IN_A_ROW) ?? [];
  return runs.some((run) => run.split(/\D+/).length === widthOf(neighbour));
}

export function titleNotice({ line }: Row): string {
  return `Read line ${line} as a title or remark, not as a row. ${FOR_EVERY_CELL}`;
}

/** For a grid that is still being read. One row or column more than the limit may be headings. */
export function isPastLimit(height: number, width: number): boolean {
  return Math.max(height, width) > LIMITS.hitoriSide + 1;
}

export function gridPastLimit(): HanoriError {
  const reason = `This grid is past the limit of ${withCommas(LIMITS.hitoriSide)} cells a side.`;
  return new HanoriError('limit', reason);
}

export function areAlike(a: Row, b: Row): boolean {
  return widthOf(a) === widthOf(b) && isCompact(a) === isCompact(b);
}

/** How many rows stand together from `offset` on, counting to `most`. */
export function runLength(lines: Cursor, offset: number, most: number): number {
  let count = 0;
  while (count < most && lines.row(offset + count)?.kind === 'cells') count++;
  return count;
}
