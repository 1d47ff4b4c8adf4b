// Plain grids, and the other readings of them that --from can ask for.
import { HanoriError } from '../../core/errors.js';
import type { Puzzle } from '../puzzle.js';
import type { Cursor } from './cursor.js';
import { type Format, inRows, type Reading, requireSize } from './format.js';
import { gather } from './plain/gather.js';
import { areAlike, type Block, widthOf } from './plain/layout.js';
import { sizedBlock, sizeMismatch, sizeOn } from './plain/sizes.js';
import { plainWriter, quoted, type Spelling } from './plain/spelling.js';
import { puzzleOf } from './plain/symbols.js';
import { type TableOptions, tabulate } from './plain/table.js';
import { cellsOf, type Row } from './plain/tokens.js';

function readGrid(lines: Cursor, options: TableOptions = {}): Reading[] {
  const header = lines.row() as Row;
  const notices: string[] = [];
  const block = sizedBlock(lines, 0);
  if (block) {
    if (!areAlike(header, block.rows[0]) || sizeOn(header)?.isExplicit)
      return [readSized(lines, block)];
    if (block.rows.length > 1)
      notices.push(`Read line ${header.line} as a row. For a size header, use --from sized.`);
  } else {
    refuseWrongSize(lines);
  }
  return [readBlock(lines, gather(lines, notices), notices, options)];
}

function refuseWrongSize(lines: Cursor): void {
  const mismatch = sizeMismatch(lines);
  if (!mismatch) return;
  lines.skip(mismatch.length);
  throw mismatch.error;
}

function readBlock(lines: Cursor, block: Block, notices: string[], options: TableOptions): Reading {
  lines.skip(block.length);
  const table = tabulate(block.rows, notices, { ...options, isUnderlined: block.isUnderlined });
  const puzzle = puzzleOf(table, notices);
  return { puzzle: options.keepAll ? puzzle : reshaped(puzzle, notices), notices };
}

/**
 * A line of cells can hardly be solved with fewer symbols than half its length. So a long, thin grid
 * with few symbols is a square that lost its rows, as when copied from a page, or several squares.
 */
function reshaped(puzzle: Puzzle, notices: string[]): Puzzle {
  const { rows, cols, symbols } = puzzle;
  const [short, long] = [Math.min(rows, cols), Math.max(rows, cols)];
  const distinct = symbols.length - 1;
  if (short > 3 && long % short === 0 && long > short && distinct <= short) {
    notices.push(
      `Read one ${rows}x${cols} puzzle. If these are several, put one under another with empty lines between.`,
    );
  }
  const side = Math.sqrt(long);
  if (short > 1 || !Number.isInteger(side) || side < 3) return puzzle;
  const line = rows === 1 ? 'row' : 'column';
  if (side > 3 && distinct <= side + 1) {
    notices.push(`Read a ${line} of ${long} cells as a square. For one ${line}, use --from cells.`);
    return { ...puzzle, rows: side, cols: side };
  }
  const advice = rows === 1 ? 'use --from line' : `put the line ${side}x${side} above them`;
  notices.push(`Read the cells as one ${line}. For a square, ${advice}.`);
  return puzzle;
}

function readSized(lines: Cursor, { rows, length, cols = 1 }: Block): Reading {
  const count = sizeOn(lines.row()) ?? { rows: 0, cols: 0 };
  lines.skip(length);
  const height = (count.rows * count.cols) / cols;
  requireSize(height, cols);
  const width = (height * cols) / rows.length;
  const cells = rows.flatMap((row) => {
    if (width === 1) return row.fields[row.start];
    return widthOf(row) === width ? cellsOf(row) : row.fields;
  });
  const notices =
    cols === count.cols ? [] : ['Read the size as width first, since only that fits.'];
  return { puzzle: puzzleOf(inRows(cells, cols), notices), notices };
}

const SPACED: Spelling = { separator: ' ', isAligned: true, cell: quoted, title: String };

/** A spreadsheet runs a cell that starts with one of `= + - @`, unless an apostrophe leads. */
const COMMAS: Spelling = {
  separator: ',',
  isAligned: false,
  cell: (symbol) => quoted(/^\s*[-=+@]/.test(symbol) ? `'${symbol}` : symbol),
  title: (title) => (/[",;]/.test(title) ? quoted(title) : title),
};

export const text = {
  read: (lines: Cursor) => readGrid(lines),
  write: plainWriter(SPACED),
  between: '\n',
} satisfies Format;

export const csv = {
  read: (lines: Cursor) => readGrid(lines, { wholeFields: true }),
  write: plainWriter(COMMAS),
  between: '\n',
} satisfies Format;

/** Every line is a row: no titles, size headers or headings. */
export const cells = {
  starts: (_: string, lines: Cursor) => !/empty|rule/.test(lines.row()?.kind ?? ''),
  read(lines: Cursor) {
    return [readBlock(lines, gather(lines, [], true), [], { keepAll: true })];
  },
} satisfies Format;

/** The first line is a size header, even where it could be a row. */
export const sized = {
  read(lines: Cursor) {
    const block = sizedBlock(lines, 0);
    if (block) return [readSized(lines, block)];
    refuseWrongSize(lines);
    lines.skip(gather(lines, []).length);
    throw new HanoriError('syntax', 'This line does not give the size of the grid under it.');
  },
} satisfies Format;
