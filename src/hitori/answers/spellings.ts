// What each cell of an answer means, which depends on the other spellings in the same answer.
import { cellAt } from '../../core/cell.js';
import { quote } from '../../core/text.js';
import { type Message, say } from '../../input/answers/wording.js';
import type { Marks } from '../marks.js';
import { KEPT_SIGN, SHADED_SIGN } from '../paste/answer-below.js';
import { inRows, type Puzzle } from '../puzzle.js';

export type MarkTable = readonly (readonly string[])[];

/** The marks that an answer spells, with what that assumes; or why it spells none. */
export type Spelt = { readonly marks: Marks; readonly note?: Message } | Message;

/** A symbol that is marked and left in place: `[2]`, `#2`, `~~2~~`, `-2`, `2*`, `x2`, or struck through. */
const STRUCK = /^[[{<*#~█-]{1,2}(.+?)[\]}>*#~█]{0,2}$|^(.+?)(?:[*#xb]|\u0336)$|^[xb](.+)$/;
const CIRCLED = /^\((.+)\)$|^(.+)[ow]$|^(.+)\?$/;
/** What may be a mark, though no table lists it. Any other number is a slip in copying the puzzle. */
const MAY_BE_SIGN = /^(?:-?1|0|true|false|\D?)$/u;
/** The signs of a cell that has the puzzle's symbol, bare or circled. Cells are in lower case. */
const [OWN, OWN_CIRCLED] = ['SYMBOL', '(SYMBOL)'];

const unboxed = (cell: string) => cell.replace(/^\[(.)\]$/, '$1');
const isListed = (sign: string) => sign === '?' || SHADED_SIGN.test(sign) || KEPT_SIGN.test(sign);
const isStrange = (sign: string) => sign !== OWN && sign !== OWN_CIRCLED && !isListed(sign);
export const isSign = (cell: string): boolean => isListed(unboxed(cell));

function normal(cell: string): string {
  const lower = cell.normalize('NFKC').toLowerCase();
  return lower.replace(/(?<=^\d+)\.0+$/, '');
}

/** The puzzle's cells as an answer would copy them. */
function cellTexts({ codes, symbols }: Puzzle): string[] {
  const texts = symbols.map((symbol) => normal(String(symbol ?? '.')));
  return Array.from(codes, (code) => texts[code]);
}

/** A test of whether a field may be a cell of an answer. No word is one, unless the puzzle has it. */
export function cellTest(puzzle: Puzzle): (field: string) => boolean {
  const symbols = new Set(cellTexts(puzzle));
  const isBare = (cell = '?!') => symbols.has(cell) || /^\d+$/.test(cell);
  return (field) => {
    const cell = normal(field);
    if (isBare(cell) || isSign(cell) || (MAY_BE_SIGN.test(cell) && !/[()[\]{}]/.test(cell)))
      return true;
    return [STRUCK, CIRCLED].some((wrapped) => isBare(wrapped.exec(cell)?.slice(1).find(Boolean)));
  };
}

export function isCopy(table: MarkTable, puzzle: Puzzle): boolean {
  return table.length === puzzle.rows && `${table.flat().map(normal)}` === `${cellTexts(puzzle)}`;
}

/** `named` is the caller's sign for shaded. */
export function marksOfTable(table: MarkTable, puzzle: Puzzle, named?: string): Spelt {
  const { rows, cols } = puzzle;
  if (table.length !== rows) return say('row-count', { found: table.length, rows });
  const odd = table.findIndex((row) => row.length !== cols);
  if (odd >= 0) return say('row-length', { row: odd + 1, cells: table[odd].length, cols });
  const [cells, own] = [table.flat().map(normal), cellTexts(puzzle)];
  const signs = signsOf(cells, own);
  const shaded = named?.toLowerCase() ?? guessShaded(signs, cols);
  // Of just two signs, the other is for kept, whatever it is.
  const isPair = shaded !== undefined && new Set(cells).size <= 2;
  // As in pzprv3, where + is kept.
  const undecided = cells.includes('+') ? ['?', '.'] : ['?'];
  const marks = signs.map((sign, at) => {
    const isNamed = sign === shaded || (cells[at] === shaded && sign !== OWN);
    if (shaded === undefined ? SHADED_SIGN.test(sign) : isNamed) return '#';
    if (undecided.includes(sign)) return '?';
    return !isStrange(sign) || (isPair && MAY_BE_SIGN.test(sign)) ? '.' : '';
  });
  const slip = marks.indexOf('');
  if (slip >= 0) {
    const [row, col] = cellAt(slip, cols);
    return say('strange-cell', { row, col, found: quote(cells[slip]), own: quote(own[slip]) });
  }
  const guess =
    named === undefined && shaded !== undefined && (cells[signs.indexOf(shaded)] ?? shaded);
  const note = guess === false ? undefined : say('guessed-sign', { sign: quote(guess) });
  return { marks: inRows(marks, cols).map((row) => row.join('')), note };
}

/** A puzzle's symbols may be `x`, `1` or `B`, so an answer made only of marks is tried first. */
function signsOf(cells: readonly string[], own: readonly string[]): string[] {
  const areMarks = cells.every(isSign) || cells.every((cell) => cell === '0' || cell === '1');
  if (areMarks && `${cells}` !== `${own}`) return cells.map(unboxed);
  // Where every cell has brackets, they mark none.
  const isBoxed = cells.every((cell) => cell[0] === '[');
  return cells.map((cell, at) => {
    const wraps = (pattern: RegExp) => pattern.exec(cell)?.slice(1).includes(own[at]);
    if (cell === own[at] || (isBoxed && cell === `[${own[at]}]`)) return OWN;
    if (cell === `${own[at]}?`) return '?';
    if (wraps(STRUCK)) return '#';
    return wraps(CIRCLED) ? OWN_CIRCLED : unboxed(cell);
  });
}

/** The sign for shaded where the tables do not settle it, if the rest of the answer leaves just one. */
function guessShaded(signs: readonly string[], cols: number): string | undefined {
  const used = [...new Set(signs)];
  const [strange, listed] = [used.filter(isStrange), used.find((sign) => SHADED_SIGN.test(sign))];
  if (!strange.every((sign) => MAY_BE_SIGN.test(sign))) return;
  if (listed) return strange.length > 0 && used.length === 2 ? listed : undefined;
  // With the symbols in place, whatever stands in for one, or else circles it, is a shaded cell.
  const standIn = used.includes(OWN) ? used.find((sign) => KEPT_SIGN.test(sign)) : undefined;
  if (strange.length === 0) return standIn ?? used.find((sign) => sign === OWN_CIRCLED);
  if (used.length === 1 && /0|false/.test(used[0])) return '1';
  // A 1 among the symbols may be a slip in copying them.
  const isSlip = strange[0] === '1' && (used.length > 2 || used.includes(OWN));
  if (strange.length === 1) return isSlip ? undefined : strange[0];
  if (used.length > 2) return;
  // Tools disagree on whether 1 means shaded or kept. Shaded cells are the ones that seldom touch.
  const touches = (sign: string, at: number) =>
    signs[at + cols] === sign || (at % cols > 0 && signs[at - 1] === sign);
  const touching = signs.filter(touches);
  const [first, second] = used.sort();
  return 2 * touching.filter((sign) => sign === first).length < touching.length ? first : second;
}
