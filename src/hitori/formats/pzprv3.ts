import { HanoriError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { quote } from '../../core/text.js';
import { LineReader } from '../../input/lines.js';
import { fault, type Notice, otherType } from '../paste/wording.js';
import { fromGrid, toGrid } from '../puzzle.js';
import { type Format, marksIn, numbered, type Parsed, requireSize } from './format.js';

const HEADER = /^pzprv3(?:\.\d+)?\s*(?:\/|$)/;
const MARK_ROW = /^[#+.][#+.\s]*$/;
const MARK_OF_SIGN: Readonly<Record<string, string>> = { '#': '#', '+': '.' };
const EXTRAS = /^(?:info|history):/;

/** Takes a height, a width, the rows, and the rows of marks if they follow. */
export function readSizeAndRows(lines: LineReader): Parsed {
  const [rows, cols] = lines.takeWhile((text) => /^\d+$/.test(text), 2).map(Number);
  requireSize(rows, cols);
  const clues = takeRows(lines, rows, cols, /^(?:\d{1,15}|[-.])$/);
  const puzzle = fromGrid(clues.map((row) => row.map((cell) => Number(cell) || null)));
  const notices: Notice[] = clues.flat().includes('0') ? [['zeroIsBlank']] : [];
  if (!MARK_ROW.test(lines.text() ?? '')) return { puzzle, notices };
  const marks = marksIn(takeRows(lines, rows, cols, /^[#+.]$/), (sign) => MARK_OF_SIGN[sign]);
  return { puzzle, notices, marks };
}

function takeRows(lines: LineReader, rows: number, cols: number, cell: RegExp) {
  const first = lines.peek()?.number ?? 0;
  const texts = lines.takeWhile((text) => text !== '' && !HEADER.test(text), rows);
  const table = texts.map((text, row) => {
    const cells = text.split(/\s+/, LIMITS.hitoriSide + 1);
    const odd = cells.findIndex((token) => !cell.test(token));
    if (odd < 0 && cells.length === cols) return cells;
    const values = { found: cells.length, cols, number: odd + 1, text: quote(cells[odd] ?? '') };
    throw fault(odd < 0 ? 'rowWidth' : 'badCell', values).within({ line: first + row });
  });
  if (table.length < rows) throw fault('fewRows', { found: table.length, rows });
  return table;
}

/** A file's lines joined by `/`, as in a link. */
export function readPzprLink(text: string, read = readFile): Parsed {
  try {
    return read(new LineReader([text.replaceAll('/', '\n')].values()));
  } catch (error) {
    // A line number would point into the link, not into the input.
    throw error instanceof HanoriError ? new HanoriError(error.code, error.reason) : error;
  }
}

/** What follows the marks is left to the other readers, but for the editor's own records. */
function readFile(lines: LineReader): Parsed {
  const [header = '', type = ''] = lines.takeWhile(() => true, 2);
  const skipParagraph = () => lines.takeWhile((text) => text !== '' && !HEADER.test(text));
  try {
    if (!HEADER.test(header)) throw fault('notFormat', { format: 'pzprv3' });
    if (type !== 'hitori') throw otherType(type);
    return readSizeAndRows(lines);
  } catch (error) {
    skipParagraph();
    throw error;
  } finally {
    while (EXTRAS.test(lines.text() || lines.text(1) || '') && lines.take()) skipParagraph();
  }
}

export const pzprv3 = {
  starts: (text: string) => HEADER.test(text),

  read(lines: LineReader) {
    const text = lines.text() ?? '';
    if (!text.includes('/')) return [readFile(lines)];
    lines.take();
    return [readPzprLink(text)];
  },

  write(given, notices, { marks }) {
    const puzzle = numbered(given, 36 ** 2 - 1, 'pzprv3', notices);
    const clues = toGrid(puzzle).map((row) => row.map((symbol) => symbol ?? '.'));
    const markRows = clues.map((row, r) =>
      row.map((_, c) => ({ '#': '#', '.': '+' })[marks?.[r][c] ?? ''] ?? '.'),
    );
    const rows = [...clues, ...markRows].map((row) => `${row.join(' ')} \n`).join('');
    return `pzprv3\nhitori\n${puzzle.rows}\n${puzzle.cols}\n${rows}`;
  },
  holdsMarks: true,
  between: '\n',
} satisfies Format;
