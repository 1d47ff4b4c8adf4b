// Large files nearly always hold bare squares of numbers, about which no stage would have anything
// to decide. They are scanned straight into a puzzle: no rows, no tables, no regular expressions.
import type { HitoriSymbol, Puzzle } from '../puzzle.js';
import type { Lines } from './lines.js';

type Symbols = (HitoriSymbol | null)[];

const SPACE = 32;
const ZERO = 48;
const NINE = 57;
const LARGEST = 255;
/** Narrower lines may be size headers. */
const NARROWEST = 3;

const numbers = new Uint8Array(LARGEST);
const codeOfNumber = new Uint8Array(LARGEST + 1);

/** Takes the lines ahead if they are a square of numbers from 1, and an empty line or nothing follows. */
export function takeSquare(lines: Lines): Puzzle | undefined {
  const side = scanRow(lines.peek()?.text ?? '');
  if (side < NARROWEST || couldBeHeadings(side)) return undefined;
  const codes = new Int32Array(side * side);
  const symbols: Symbols = [null];
  codeOfNumber.fill(0);
  for (let row = 0; row < side; row++) {
    if (row > 0 && scanRow(lines.peek(row)?.text ?? '') !== side) return undefined;
    storeRow(codes, row * side, side, symbols);
  }
  if (lines.peek(side)?.text) return undefined;
  lines.skip(side);
  return { rows: side, cols: side, codes, symbols };
}

/** Fills `numbers` from a line of numbers and spaces, and counts them. Any other line has 0. */
function scanRow(text: string): number {
  let count = 0;
  let number = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code !== SPACE) {
      number = number * 10 + code - ZERO;
      if (code < ZERO || code > NINE || number === 0 || number > LARGEST || count === LARGEST)
        return 0;
    } else if (number > 0) {
      numbers[count++] = number;
      number = 0;
    }
  }
  if (number > 0) numbers[count++] = number;
  return count;
}

/** Writes the codes of `numbers` from cell `first` on, and adds the new ones to `symbols`. */
function storeRow(codes: Int32Array, first: number, side: number, symbols: Symbols): void {
  for (let col = 0; col < side; col++) {
    const number = numbers[col];
    codes[first + col] = codeOfNumber[number] ||= symbols.push(number) - 1;
  }
}

/** `1 2 3 4` gets a notice, which is the work of the stages. */
function couldBeHeadings(side: number): boolean {
  let col = 0;
  while (col < side && numbers[col] === col + 1) col++;
  return col === side && side > NARROWEST;
}
