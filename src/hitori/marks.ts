import { HanoriError } from '../core/errors.js';
import { quote } from '../core/text.js';
import { t } from '../messages/errors.js';
import type { Puzzle } from './puzzle.js';

/** One string a row: `#` shaded, `.` kept. */
export type Shading = readonly string[];

/** A shading that may also hold `?` for undecided. */
export type Marks = readonly string[];

// Inside the engine, marks are one byte a cell, row by row.
export const UNDECIDED = 0;
export const KEPT = 1;
export const SHADED = 2;

export function opposite(mark: number): number {
  return mark ^ (KEPT | SHADED);
}

const SPELLING = '?.#';
const MARK_OF_CODE: number[] = [];
for (const mark of [UNDECIDED, KEPT, SHADED]) MARK_OF_CODE[SPELLING.charCodeAt(mark)] = mark;

/** Validates marks against a puzzle's size, and gives their bytes. */
export function decodeMarks({ rows, cols }: Puzzle, marks: Marks): Uint8Array {
  if (!Array.isArray(marks) || marks.some((row) => typeof row !== 'string')) {
    throw new HanoriError('invalid', t.marks.notRows());
  }
  if (marks.length !== rows) {
    throw new HanoriError('invalid', t.marks.rows({ found: marks.length, rows }));
  }
  const bytes = new Uint8Array(rows * cols);
  marks.forEach((line: string, row) => {
    if (line.length !== cols) {
      throw new HanoriError('invalid', t.marks.cols({ row: row + 1, found: line.length, cols }));
    }
    for (let col = 0; col < cols; col++) {
      const mark = MARK_OF_CODE[line.charCodeAt(col)];
      if (mark === undefined) {
        const found = { row: row + 1, col: col + 1, text: quote(line[col]) };
        throw new HanoriError('invalid', t.marks.badCell(found));
      }
      bytes[row * cols + col] = mark;
    }
  });
  return bytes;
}

export function noMarks({ rows, cols }: Puzzle): Marks {
  return Array(rows).fill('?'.repeat(cols));
}

export function encodeMarks(bytes: Uint8Array, cols: number): string[] {
  const marks: string[] = [];
  for (let start = 0; start < bytes.length; start += cols) {
    let line = '';
    for (let cell = start; cell < start + cols; cell++) line += SPELLING[bytes[cell]];
    marks.push(line);
  }
  return marks;
}

const RUN = 8;
/** Every run of up to `RUN` cells, indexed by a leading 1 and then a bit for each cell. */
const SHADING_RUNS = ['', ''];
for (let bits = 2; bits < 2 << RUN; bits++) {
  SHADING_RUNS.push(SHADING_RUNS[bits >> 1] + (bits & 1 ? '#' : '.'));
}

/** The shading that keeps every cell that is not shaded, undecided ones too. */
export function encodeShading(bytes: Uint8Array, rows: number, cols: number): string[] {
  const shading: string[] = [];
  for (let cell = 0, rowEnd = cols; shading.length < rows; rowEnd += cols) {
    let line = '';
    while (cell < rowEnd) {
      let bits = 1;
      for (const runEnd = Math.min(cell + RUN, rowEnd); cell < runEnd; cell++) {
        bits = (bits << 1) | (bytes[cell] >> 1);
      }
      line += SHADING_RUNS[bits];
    }
    shading.push(line);
  }
  return shading;
}
