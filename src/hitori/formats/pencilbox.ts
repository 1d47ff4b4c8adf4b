// A pencilbox file is a pzprv3 file without its first two lines. A Kanpen link holds one.
import { quote } from '../../core/text.js';
import type { Cursor } from './cursor.js';
import { type Format, otherPuzzleType } from './format.js';
import { linkReader, percentDecoded } from './links.js';
import { rowsOfWidth } from './plain/sizes.js';
import { readPzprLink, readSizeAndRows } from './pzprv3.js';

const SIDE = /^\s*[1-9]\d{0,3}\s*$/;
const NUMBERS = /^\s*[\d.]+\s+\d[\d.\s]*$|^\s*[\d.]+\s+\.[\d.\s]*$/;

export const pencilbox = {
  starts(text: string, lines: Cursor) {
    if (!SIDE.test(text) || !SIDE.test(lines.peek(1) ?? '')) return false;
    const [rows, cols] = [Number(text), Number(lines.peek(1))];
    const block = rowsOfWidth(lines, 2, rows, cols);
    if (block.rows.length === 0 || !block.rows.every((row) => NUMBERS.test(row.text))) return false;
    // Otherwise the two numbers are a count of puzzles and the side of the first.
    if (block.rows.length < rows) return block.rows.length !== cols;
    return block.length === rows + 2 && !/^\s*\d+\s+\d/.test(lines.peek(block.length) ?? '');
  },

  read(lines: Cursor) {
    try {
      return [readSizeAndRows(lines)];
    } catch (error) {
      lines.takeWhile((text) => text !== '');
      throw error;
    }
  },
} satisfies Format;

export const kanpen = linkReader(/\.html\?problem=\d/, (link) => {
  const [page, problem] = link.split('.html?problem=');
  const type = page.slice(page.lastIndexOf('/') + 1);
  if (type !== 'hitori') throw otherPuzzleType('Kanpen link', quote(type));
  const [rows] = percentDecoded(problem).split(/[&)]/, 1);
  return readPzprLink(rows.replaceAll('_', ' '), readSizeAndRows);
}) satisfies Format;
