// Where a grid without a size header ends.
import { HanoriError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { withCommas } from '../../core/text.js';
import { advice, type Block, FOR_EVERY_CELL } from './block.js';
import type { Lines } from './lines.js';
import { areAlike, holdsRow, isCommented, isDate, isRowBeside, titleNotice } from './neighbours.js';
import type { Row } from './row.js';
import { gridUnder } from './sizes.js';

const ONE_GRID = `Read rows with empty lines between them as one grid. ${advice('To part them', 'cells')}`;

/** The rows from the next line to the end of their grid. If `isLiteral`, only an empty line ends it. */
export function gather(lines: Lines, notices: string[], isLiteral = false): Block {
  const rows = [lines.row() as Row];
  const width = () => last.cells.length;
  let last = rows[0];
  let length = 1;
  let rules = 0;
  let isDoubleSpaced = false;

  function isRow(next: Row, at: number): boolean {
    const isAlike = areAlike(next, last);
    // Directly under a row, `3 1` is a short row, however well it would fit as a header. And
    // `2 x 1` may be a row like the one above it.
    const mayBeHeader = next.size?.isExplicit || (at > length && !isAlike);
    if (next.size?.isExplicit && (next.isCompact || !isAlike)) return false;
    if (mayBeHeader && gridUnder(lines, at)) return false;
    if (isCommented(next.text) && !isAlike && !isCommented(last.text)) return false;
    const isTitle = !isRowBeside(next, last, true) || (isDate(next) && rows.length >= width());
    const couldBeRow = (isAlike && next.kind === 'cells') || (next.hasWord && holdsRow(next, last));
    if (isTitle && couldBeRow && at === length) notices.push(titleNotice(next));
    return !isTitle;
  }

  /** An empty line parts two puzzles, unless it would leave a single row on its own. */
  function crossesEmptyLine(next: Row, at: number): boolean {
    if (isLiteral || !areAlike(next, last)) return false;
    const below = lines.runLength(at, width() + 1);
    if (rows.length === 1 || below === 1) {
      if (!notices.includes(ONE_GRID)) notices.push(ONE_GRID);
      isDoubleSpaced ||= rows.length === 1 && below === 1;
      return true;
    }
    const notice = `Read the empty line ${next.line - 1} as the end of a puzzle. If the grid goes on, delete it.`;
    if (rows.length + below === width()) notices.push(notice);
    return false;
  }

  /** A drawn line is inside a grid that has one under every row, or in a box that is not yet square. */
  function crossesRule(gap: readonly Row[]): boolean {
    const isInside = rules === rows.length - 1 || (last.hasBars && rows.length < width());
    if (!isLiteral && (!isInside || closesBox(gap))) return false;
    rules++;
    const isBlankRow = gap.length === 3 && gap[0].kind === 'rule' && gap[1].kind === 'empty';
    if (isBlankRow) rows.push(gap[1]);
    return true;
  }

  /** A spreadsheet's empty row holds blanks, unless a grid of its own stands on either side. */
  function crossesEmptyRows(gap: readonly Row[], at: number): boolean {
    const below = lines.runLength(at, width() + 1);
    const isTall = rows.length + gap.length + below > last.fields.length;
    const parts = !isLiteral && isTall && rows.length > 1 && below > 1;
    const notice = `Read the empty row on line ${gap[0].line} as the end of a puzzle. ${FOR_EVERY_CELL}`;
    if (parts) notices.push(notice);
    else rows.push(...gap);
    return !parts;
  }

  function crossesGap(next: Row, at: number): boolean {
    const gap = Array.from({ length: at - length }, (_, n) => lines.row(length + n) as Row);
    if (gap.some(isEmptyLine)) return crossesEmptyLine(next, at);
    return gap.some(({ kind }) => kind === 'rule') ? crossesRule(gap) : crossesEmptyRows(gap, at);
  }

  for (;;) {
    const error = pastLimit(rows.length, width());
    if (error) return { kind: 'fault', length, error };
    // Whoever sent a finished grid and an empty line may be waiting for the answer.
    const isFull = rows.length > 1 && rows.length >= width() && !isDoubleSpaced;
    if ((isFull || isLiteral) && isEmptyLine(lines.row(length))) break;
    const at = lines.pastGap(length);
    const next = lines.row(at);
    if (!next || next.kind === 'empty' || next.kind === 'rule') break;
    if ((!isLiteral && !isRow(next, at)) || (at > length && !crossesGap(next, at))) break;
    rows.push(next);
    last = next;
    length = at + 1;
  }
  const isUnderlined = rules === 1 && lines.row(1)?.kind === 'rule';
  return { kind: 'grid', length, rows, isUnderlined };
}

/** For a grid that is still being read. One row or column more than the limit may be headings. */
export function pastLimit(height: number, width: number): HanoriError | undefined {
  if (Math.max(height, width) <= LIMITS.hitoriSide + 1) return undefined;
  const reason = `This grid is past the limit of ${withCommas(LIMITS.hitoriSide)} cells a side.`;
  return new HanoriError('limit', reason);
}

/** Empty to the eye, unlike a spreadsheet's row of separators. */
function isEmptyLine(row: Row | undefined): boolean {
  return row?.kind === 'empty' && (row.fields.length <= 1 || /^\t? *$/.test(row.text));
}

function closesBox(gap: readonly Row[]): boolean {
  return gap.some(
    ({ kind, text }, at) =>
      /[└┗╚╰`]/.test(text) || (kind === 'rule' && gap[at + 1]?.kind === 'rule'),
  );
}
