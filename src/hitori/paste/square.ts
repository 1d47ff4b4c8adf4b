// Large files nearly always hold bare squares of numbers, about which no stage would have anything
// to decide. They are scanned straight into a puzzle: no rows, no tables, no `JSON.parse`.
import type { LineReader } from '../../input/lines.js';
import type { Puzzle } from '../puzzle.js';

interface Square {
  readonly id?: string;
  readonly puzzle: Puzzle;
}

const LINE_FEED = 10;
const SPACE = 32;
const COMMA = 44;
const ZERO = 48;
const NINE = 57;
const LARGEST = 255;
/** Captures the separator. A line of two numbers may be a size header. */
const FIRST_ROW = / *\d+([ ,;\t]) *\d+\1 *\d/y;
/** How the JSON writer starts a record. Captures its id. */
const RECORD = /\{(?:"id":"([ !#-[\]-~]*)",)?"grid":\[\[/y;

const POOL_CELLS = 4096;
const cells = new Int32Array((LARGEST + 1) ** 2);
/** Puzzles share a buffer, since allocating one takes a third as long as a scan. */
let pool = cells.subarray(0, 0);
const codeOfNumber = new Uint8Array(LARGEST + 1);
/** Where the last row that was scanned ends. */
let end = 0;

/** Takes the lines ahead if they are a square of numbers from 1, and an empty line or nothing follows. */
export function takeSquare(lines: LineReader): Square | undefined {
  const inPlace = lines.hasNotLooked() ? scanPlain(lines.chunk, lines.start) : undefined;
  if (inPlace) lines.jump(end + 2, inPlace.rows + 1, '');
  if (inPlace || lines.chunk[lines.start] === '{') return inPlace && { puzzle: inPlace };
  // The lines have been looked at already, or go on in the next chunk.
  let text = '';
  for (let row = 0, line = lines.peek(); line?.text; line = lines.peek(++row)) {
    if (row === LARGEST || !/^ *\d+[ ,;\t][\d ,;\t]{3,2000}$/.test(line.text)) return undefined;
    text += `${line.text}\n`;
  }
  const puzzle = scanPlain(`${text}\n`, 0);
  if (puzzle) lines.skip(puzzle.rows);
  return puzzle && { puzzle };
}

/** Takes the next line if it is a JSON record of such a square. */
export function takeRecord(lines: LineReader): Square | undefined {
  const { chunk, start } = lines;
  RECORD.lastIndex = start;
  const opening = lines.hasNotLooked() && RECORD.exec(chunk);
  const puzzle = opening && squareAt(chunk, RECORD.lastIndex, COMMA, '],[');
  if (!puzzle || !chunk.startsWith(']]}\n', end)) return undefined;
  lines.jump(end + 4, 1, opening[0]);
  return { id: opening[1], puzzle };
}

function scanPlain(text: string, start: number): Puzzle | undefined {
  FIRST_ROW.lastIndex = start;
  const separator = FIRST_ROW.exec(text)?.[1].charCodeAt(0);
  const puzzle = separator ? squareAt(text, start, separator, '\n') : undefined;
  if (!puzzle || !text.startsWith('\n\n', end)) return undefined;
  // A first row of `1 2 3 4` gets a notice, which is the work of the stages.
  let col = 0;
  while (col < puzzle.cols && puzzle.symbols[cells[col]] === col + 1) col++;
  return col < puzzle.cols || col === 3 ? puzzle : undefined;
}

function squareAt(
  text: string,
  start: number,
  separator: number,
  between: string,
): Puzzle | undefined {
  const symbols: (number | null)[] = [null];
  const side = scan(text, start, separator, between, symbols);
  if (side === 0) return undefined;
  const count = side * side;
  if (pool.length < count) pool = new Int32Array(Math.max(count, POOL_CELLS));
  const codes = pool.subarray(0, count);
  codes.set(cells.subarray(0, count));
  pool = pool.subarray(count);
  return { rows: side, cols: side, codes, symbols };
}

/** Fills `cells` and `symbols`, and gives the square's side, or 0 when there is none. */
function scan(
  text: string,
  start: number,
  separator: number,
  between: string,
  symbols: (number | null)[],
): number {
  // Reading past the end of a string would slow this loop for good.
  const last = text.lastIndexOf('\n');
  let count = 0;
  let rows = 0;
  let side = 0;
  codeOfNumber.fill(0);
  for (let at = start; at < last && count < cells.length; ) {
    let code = text.charCodeAt(at++);
    if (code > ZERO && code <= NINE) {
      // Branch-free, since a second digit is unpredictable.
      const second = text.charCodeAt(at) - ZERO;
      const hasSecond = +(second >>> 0 <= 9);
      let number = (code - ZERO) * (1 + 9 * hasSecond) + second * hasSecond;
      at += hasSecond;
      for (code = text.charCodeAt(at++); (code - ZERO) >>> 0 <= 9; code = text.charCodeAt(at++)) {
        number = number * 10 + code - ZERO;
      }
      if (number > LARGEST) break;
      cells[count++] = codeOfNumber[number] ||= symbols.push(number) - 1;
      if (code === separator) continue;
    } else if (code === SPACE) continue;
    else if (code !== LINE_FEED || separator !== SPACE) break;
    end = at - 1;
    side ||= count;
    if (count !== ++rows * side) break;
    if (rows === side) return side;
    if (!text.startsWith(between, end)) break;
    at = end + between.length;
  }
  return 0;
}
