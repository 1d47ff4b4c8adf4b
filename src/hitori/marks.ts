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
  return inLetters(bytes, bytes.length / cols, cols, MARK_LETTERS);
}

/** The shading that keeps every cell that is not shaded, undecided ones too. */
export function encodeShading(bytes: Uint8Array, rows: number, cols: number): string[] {
  return inLetters(bytes, rows, cols, SHADING_LETTERS);
}

const MARK_LETTERS = new TextEncoder().encode(SPELLING);
const SHADING_LETTERS = new TextEncoder().encode('..#');

function inLetters(bytes: Uint8Array, rows: number, cols: number, letters: Uint8Array): string[] {
  const lines: string[] = [];
  const line = Array<number>(cols).fill(0);
  for (let cell = 0; lines.length < rows; ) {
    for (let col = 0; col < cols; col++) line[col] = letters[bytes[cell++]];
    lines.push(String.fromCharCode.apply(null, line));
  }
  return lines;
}
