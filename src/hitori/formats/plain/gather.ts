// Where a grid without a size header ends.
import type { Cursor } from '../cursor.js';
import {
  areAlike,
  type Block,
  gridPastLimit,
  holdsRow,
  isPastLimit,
  isRowBeside,
  pastGap,
  runLength,
  titleNotice,
  widthOf,
} from './layout.js';
import { sizedBlock, sizeOn } from './sizes.js';
import { FOR_EVERY_CELL } from './table.js';
import { hasBars, type Row } from './tokens.js';

/** The rows from the cursor to the end of their grid. If `isLiteral`, only an empty line ends it. */
export function gather(lines: Cursor, notices: string[], isLiteral = false): Block {
  const grid = new GrowingGrid(lines, notices, isLiteral);
  while (grid.grow()) grid.requireWithinLimit();
  return grid;
}

class GrowingGrid implements Block {
  readonly rows: Row[];
  length = 1;
  isUnderlined = false;
  private ruledRows = 0;
  private isDoubleSpaced = false;

  constructor(
    private readonly lines: Cursor,
    private readonly notices: string[],
    private readonly isLiteral: boolean,
  ) {
    this.rows = [lines.row() as Row];
  }

  private get last(): Row {
    return this.rows[this.rows.length - 1];
  }

  /** Adds the next row, if there is one. */
  grow(): boolean {
    const { lines, rows, last, length } = this;
    // Whoever sent a finished grid and an empty line may be waiting for the answer.
    const isFull = rows.length > 1 && rows.length >= widthOf(last) && !this.isDoubleSpaced;
    if ((isFull || this.isLiteral) && isEmptyLine(lines.row(length))) return false;
    const at = pastGap(lines, length);
    const next = lines.row(at);
    if (!next || next.kind === 'empty' || next.kind === 'rule') return false;
    if (!this.isLiteral && (!isRowBeside(next, last, true) || this.startsSizedGrid(next, at))) {
      const isAlike = next.kind === 'cells' && areAlike(next, last);
      if (at === length && next.hasWord && (isAlike || holdsRow(next, last)))
        this.notices.push(titleNotice(next));
      return false;
    }
    if (at > length && !this.crossGap(at)) return false;
    rows.push(next);
    this.length = at + 1;
    return true;
  }

  requireWithinLimit(): void {
    if (!isPastLimit(this.rows.length, widthOf(this.last))) return;
    this.lines.abandonRecord(this.length);
    throw gridPastLimit().within({ line: this.rows[0].line });
  }

  /** Directly under a row, `3 1` is a short row, however well it would fit as a header. */
  private startsSizedGrid(row: Row, at: number): boolean {
    const size = sizeOn(row);
    if (!size || size.isExplicit) return size !== undefined;
    return (
      at > this.length && !areAlike(row, this.last) && sizedBlock(this.lines, at) !== undefined
    );
  }

  /** Whether the grid goes on after the lines without cells that come before `at`. */
  private crossGap(at: number): boolean {
    const gap: Row[] = [];
    for (let offset = this.length; offset < at; offset++) gap.push(this.lines.row(offset) as Row);
    if (gap.some(isEmptyLine)) return !this.isLiteral && this.crossEmptyLine(at);
    if (gap.some(({ kind }) => kind === 'rule')) return this.crossRule(gap);
    return this.crossEmptyRows(gap, at);
  }

  /** An empty line parts two puzzles, unless it would leave a single row on its own. */
  private crossEmptyLine(at: number): boolean {
    const { lines, rows, last } = this;
    const next = lines.row(at) as Row;
    if (!areAlike(next, last)) return false;
    const below = runLength(lines, at, widthOf(last) + 1);
    if (rows.length === 1 || below === 1) {
      if (!this.notices.includes(ONE_GRID)) this.notices.push(ONE_GRID);
      this.isDoubleSpaced ||= rows.length === 1 && below === 1;
      return true;
    }
    if (rows.length + below === widthOf(last)) {
      this.notices.push(
        `Read the empty line ${next.line - 1} as the end of a puzzle. If the grid goes on, delete it.`,
      );
    }
    return false;
  }

  /** A drawn line is inside a grid that has one under every row, or in a box that is not yet square. */
  private crossRule(gap: readonly Row[]): boolean {
    const { rows, last } = this;
    const isInside =
      this.ruledRows === rows.length - 1 || (hasBars(last) && rows.length < widthOf(last));
    if (!this.isLiteral && (!isInside || closesBox(gap))) return false;
    this.ruledRows++;
    this.isUnderlined = rows.length === 1;
    const isBlankRow = gap.length === 3 && gap[0].kind === 'rule' && gap[1].kind === 'empty';
    if (isBlankRow) rows.push(gap[1]);
    return true;
  }

  /** A spreadsheet's empty row holds blanks, unless a grid of its own stands on either side. */
  private crossEmptyRows(gap: readonly Row[], at: number): boolean {
    const { lines, rows, last } = this;
    const below = runLength(lines, at, widthOf(last) + 1);
    const isTall = rows.length + gap.length + below > last.fields.length;
    if (!this.isLiteral && isTall && rows.length > 1 && below > 1) {
      this.notices.push(
        `Read the empty row on line ${gap[0].line} as the end of a puzzle. ${FOR_EVERY_CELL}`,
      );
      return false;
    }
    rows.push(...gap);
    return true;
  }
}

const ONE_GRID =
  'Read rows with empty lines between them as one grid. To part them, use --from cells.';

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
