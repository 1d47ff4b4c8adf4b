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

/** How a cell is written. `own` is the puzzle's symbol, left in place. */
type Spelling = 'shaded' | 'kept' | 'undecided' | 'own' | 'circled' | 'strange';

/** A symbol that is marked and left in place: `[2]`, `#2`, `~~2~~`, `-2`, `2*`, `x2`, or struck through. */
const STRUCK = /^[[{<*#~█-]{1,2}(.+?)[\]}>*#~█]{0,2}$|^(.+?)(?:[*#xb]|\u0336)$|^[xb](.+)$/;
const CIRCLED = /^\((.+)\)$|^(.+)[ow]$|^(.+)\?$/;
/** What may be a mark, though no table lists it. Any other number is a slip in copying the puzzle. */
const MAY_BE_SIGN = /^(?:-?1|0|true|false|\D?)$/u;

export const isSign = (cell: string): boolean => cell === '?' || spellingOf(cell) !== 'strange';

/** The puzzle's cells as an answer would copy them, in lower case. */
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

function normal(cell: string): string {
  const lower = cell.normalize('NFKC').toLowerCase();
  return lower.replace(/(?<=^\d+)\.0+$/, '');
}

function spellingOf(cell: string): Spelling {
  const bare = cell.replace(/^\[(.)\]$/, '$1');
  if (SHADED_SIGN.test(bare)) return 'shaded';
  if (KEPT_SIGN.test(bare)) return 'kept';
  return cell === '?' ? 'undecided' : 'strange';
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
  const spellings = spellingsOf(cells, own);
  const guess = named === undefined ? guessSign(cells, spellings, cols) : undefined;
  const sign = named?.toLowerCase() ?? guess;
  const isPair =
    new Set(cells).size <= 2 && cells.every((cell) => MAY_BE_SIGN.test(cell) || isSign(cell));
  // With no other mark, the symbols in parentheses are the shaded ones.
  const shaded = spellings.includes('shaded') ? 'shaded' : 'circled';
  // As in pzprv3, where + is kept.
  const isDotUndecided = cells.includes('+');
  const marks = spellings.map((spelling, at) => {
    if (sign === undefined ? spelling === shaded : cells[at] === sign && spelling !== 'own')
      return '#';
    if (spelling === 'undecided' || (spelling === 'kept' && cells[at] === '.' && isDotUndecided))
      return '?';
    return spelling !== 'strange' || (isPair && sign !== undefined) ? '.' : '';
  });
  const slip = marks.indexOf('');
  if (slip >= 0) {
    const [row, col] = cellAt(slip, cols);
    return say('strange-cell', { row, col, found: quote(cells[slip]), own: quote(own[slip]) });
  }
  const circled = sign === undefined && shaded === 'circled';
  const guessed = circled ? cells[spellings.indexOf(shaded)] : guess;
  const note = guessed === undefined ? undefined : say('guessed-sign', { sign: quote(guessed) });
  return { marks: inRows(marks, cols).map((row) => row.join('')), note };
}

/** A puzzle's symbols may be `x`, `1` or `B`, so an answer made only of marks is tried first. */
function spellingsOf(cells: readonly string[], own: readonly string[]): Spelling[] {
  if (cells.every((cell, at) => cell === own[at])) return cells.map(() => 'own');
  const bare = cells.map(spellingOf);
  if (!bare.includes('strange') || cells.every((cell) => cell === '0' || cell === '1')) return bare;
  // Where every cell has brackets, they mark none.
  const isBoxed = cells.every((cell) => cell[0] === '[');
  return cells.map((cell, at) => {
    const wraps = (pattern: RegExp) => pattern.exec(cell)?.slice(1).includes(own[at]);
    if (cell === own[at] || (isBoxed && cell === `[${own[at]}]`)) return 'own';
    if (cell === `${own[at]}?`) return 'undecided';
    return wraps(STRUCK) ? 'shaded' : wraps(CIRCLED) ? 'circled' : bare[at];
  });
}

/** The sign for shaded where the tables do not give it, if the rest of the answer leaves just one. */
function guessSign(cells: readonly string[], spellings: readonly Spelling[], cols: number) {
  const signsOf = (kind: Spelling) => [...new Set(cells.filter((_, at) => spellings[at] === kind))];
  const [strange, shaded] = [signsOf('strange'), signsOf('shaded')];
  const signs = [...new Set(cells)];
  if (!strange.every((sign) => MAY_BE_SIGN.test(sign))) return;
  if (shaded.length > 0) return strange.length > 0 && signs.length === 2 ? shaded[0] : undefined;
  // With the symbols in place, whatever stands in for one is a shaded cell.
  if (strange.length === 0) return spellings.includes('own') ? signsOf('kept')[0] : undefined;
  if (signs.length === 1) return /0|false/.test(signs[0]) ? '1' : signs[0];
  if (strange.length === 1 && signs.length > 2) return strange[0] === '1' ? undefined : strange[0];
  if (signs.length > 2) return;
  if (strange.length === 1 && !spellings.includes('own')) return strange[0];
  // Tools disagree on whether 1 means shaded or kept. Shaded cells are the ones that seldom touch.
  const touches = (cell: string, at: number) =>
    cells[at + cols] === cell || (at % cols > 0 && cells[at - 1] === cell);
  const touching = cells.filter(touches);
  const [first, second] = signs.sort();
  return 2 * touching.filter((cell) => cell === first).length < touching.length ? first : second;
}
