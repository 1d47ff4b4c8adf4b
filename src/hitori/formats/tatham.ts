// Game IDs of Singles, in Simon Tatham's Portable Puzzle Collection.
import { fault, otherType } from '../paste/wording.js';
import { fromGrid, inRows } from '../puzzle.js';
import { type Format, numbered, type Parsed, requireSize } from './format.js';
import { percentDecoded } from './links.js';

export const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** A link; `4x3:421…` or the seed `9dk#123`; or `3:111123211`, but no time of day. */
const LINK_OR_ID =
  /\/puzzles\/(?:js|java)\/\w+\.html[#?].|singles(?:\.html)?[#?].|sgtpuzzles:\w+:|[=:[]\d+x\d+:\d|(?:^|['`(*])\d+(?:(?:x\d+(?:d[a-z])?|d[a-z])(?::\w|#\d)|:(?:\w{9}|[12]{4}$))/;
/** Captures the width, the height, `:` for cells or `#` for a seed, and what follows. */
const ID = /(?:^|['`(*[#=:])(\d+)(?:x(\d+))?(?:d[a-z])?([:#])([\w./-]*)/;

export function readGameId(given: string): Parsed {
  const [, onPage, game = onPage ?? 'singles'] =
    /\/(\w+)\.html[#?]|sgtpuzzles:(\w+)/.exec(given) ?? [];
  if (game !== 'singles') throw otherType(game);
  const [, width, height = width, kind, rest] = ID.exec(percentDecoded(given)) ?? [];
  if (kind !== ':') throw fault('seed');
  const [rows, cols] = [Number(height), Number(width)];
  requireSize(rows, cols);
  // People part the rows, to read them. Any other sign ends the ID.
  const parts = rest.split(/[./-]/, rows);
  const body = parts[0].length === cols ? parts.join('') : parts[0];
  const [found, all] = [body.length, rows * cols];
  if (found !== all)
    throw fault(found < all ? 'fewCells' : 'manyCells', { found, rows, cols, all });
  const most = Math.max(rows, cols);
  const cells = Array.from(body, (digit, at) => {
    const value = DIGITS.indexOf(digit);
    if (value >= 1 && value <= most) return value;
    throw fault('idCell', { number: at + 1, digit, most });
  });
  return { puzzle: fromGrid(inRows(cells, cols)) };
}

export const tatham = {
  link: { pattern: LINK_OR_ID, parse: readGameId },

  write(given, notices) {
    const { rows, cols, codes } = given;
    const isHeld = Math.min(rows, cols) >= 2 && Math.max(rows, cols) <= DIGITS.length;
    if (!isHeld) throw fault('sides', { format: 'tatham', least: 2, most: DIGITS.length });
    if (codes.some((code) => given.symbols[code] === null)) throw fault('noBlanks');
    const most = Math.min(Math.max(rows, cols), DIGITS.length - 1);
    const puzzle = numbered(given, most, 'tatham', notices);
    const body = Array.from(codes, (code) => DIGITS[puzzle.symbols[code] as number]).join('');
    return `${cols}x${rows}:${body}\n`;
  },
  between: '',
} satisfies Format;
