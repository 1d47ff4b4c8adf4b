// What Copy writes in Singles: `*` for a shaded cell, and a line under each row with `~` for a kept one.

import type { LineReader } from '../../input/lines.js';
import { fault, type Notice } from '../paste/wording.js';
import { fromGrid } from '../puzzle.js';
import { type Format, marksIn } from './format.js';
import { DIGITS } from './tatham.js';

const ROW = /^[1-9a-z*](?: [1-9a-z*]){1,61}$/i;
const UNDER_ROW = /^[~\s]*$/;
const MARK_OF_SIGN: Readonly<Record<string, string>> = { '*': '#', '~': '.' };

/** The cells ahead, each with what is under it. An editor may have trimmed those lines, or dropped the last. */
function rowsAhead(lines: LineReader): string[][] {
  const rows = [];
  const first = lines.peek()?.text ?? '';
  const indent = first.length - first.trimStart().length;
  for (let at = 0; rows.length < DIGITS.length; at += 2) {
    const text = lines.text(at) ?? '';
    if (text.length !== first.trim().length || !ROW.test(text)) break;
    const under = lines.peek(at + 1)?.text ?? '';
    if (!UNDER_ROW.test(under)) break;
    rows.push(text.split(' ').map((cell, col) => cell + under.charAt(indent + 2 * col)));
  }
  return rows;
}

export const tathamText = {
  starts(_: string, lines: LineReader) {
    const rows = rowsAhead(lines);
    return rows.length > 1 && /[*~]/.test(rows.join());
  },

  read(lines: LineReader) {
    const rows = rowsAhead(lines);
    if (rows.length === 0) throw fault('notFormat', { format: 'tatham-text' });
    lines.skip(2 * rows.length);
    const grid = rows.map((row) =>
      row.map(([cell]) => (cell === '*' ? null : DIGITS.indexOf(cell))),
    );
    const marks = marksIn(rows, (cell) => MARK_OF_SIGN[cell[0]] ?? MARK_OF_SIGN[cell[1]]);
    const notices: Notice[] = grid.flat().includes(null) ? [['starIsBlank']] : [];
    return [{ puzzle: fromGrid(grid), marks, notices }];
  },
} satisfies Format;
