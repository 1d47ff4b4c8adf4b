import type { Cursor } from './cursor.js';
import { type Field, readField, readValue } from './notations.js';
import { flipLetter, Token } from './vocabulary.js';

// The notations that give a move a line of its own: CSES pairs, CSV and Markdown tables.

/** The columns of a table, and the token between them. */
export interface Header {
  readonly fields: readonly Field[];
  readonly delimiter: number;
}

const SPACES = -1;

function isDelimiter(token: number): boolean {
  return token === Token.COMMA || token === Token.SEMICOLON || token === Token.BAR;
}

/** `disk_id,from_peg,to_peg` or `| # | Disk | From | To |`, with the columns in any order. */
export function readHeader(cursor: Cursor): Header | null {
  const fields: Field[] = [];
  let delimiter = cursor.take(Token.BAR) ? Token.BAR : SPACES;
  // A table that was saved with its index has no title for the first column.
  if (cursor.peek() === Token.COMMA) delimiter = Token.COMMA;
  while (cursor.peek() > Token.NEWLINE) {
    const { at } = cursor;
    fields.push(readField(cursor));
    cursor.take(Token.COMMENT);
    cursor.skipRemark();
    if (cursor.peek() <= Token.NEWLINE) break;
    if (delimiter === SPACES && isDelimiter(cursor.peek()) && cursor.at > at)
      delimiter = cursor.peek();
    if (!cursor.take(delimiter)) return null;
  }
  if (fields.length === 1 && delimiter === SPACES) return readSpacedHeader(cursor.reset());
  return namesBothPegs(fields) ? { fields, delimiter } : null;
}

/** `From To Disk`: a word for each column. */
function readSpacedHeader(cursor: Cursor): Header | null {
  const fields: Field[] = [];
  while (cursor.peek() >= Token.WORD) fields.push(readField(cursor, 1));
  const isTable = fields.length === 3 && fields.includes('disk') && namesBothPegs(fields);
  return isTable ? { fields, delimiter: SPACES } : null;
}

function namesBothPegs(fields: readonly Field[]): boolean {
  const once = (field: Field) => fields.filter((other) => other === field).length === 1;
  return once('from') && once('to');
}

/** A row under its header. Columns that are no part of the move may hold anything. */
export function readTitledRow(cursor: Cursor, { fields, delimiter }: Header): boolean {
  cursor.take(Token.BAR);
  for (const [column, field] of fields.entries()) {
    if (!readValue(cursor, field)) return false;
    cursor.skipRemark();
    while (field === 'other' && cursor.peek() !== delimiter && !cursor.atLineEnd()) cursor.at++;
    if (!cursor.take(delimiter) && delimiter !== SPACES && column < fields.length - 1) return false;
  }
  cursor.skip(delimiter);
  return cursor.atLineEnd();
}

/** `1 3`, `move A C`, `1,0,2`, or `7 1 A C` with its step number. Another kind of delimiter ends it. */
export function readBareRow(cursor: Cursor): boolean {
  cursor.take(Token.MOVE);
  if (!takeCell(cursor)) return false;
  const first = cursor.value;
  const delimiter = isDelimiter(cursor.peek()) ? cursor.peek() : SPACES;
  cursor.take(delimiter);
  if (!takeCell(cursor)) return false;
  const second = cursor.value;
  const delimited = cursor.take(delimiter) || delimiter === SPACES;
  if (delimited && takeCell(cursor)) {
    if (first < 0) return false;
    cursor.disk = first;
    cursor.from = second;
    cursor.to = cursor.value;
    cursor.skip(delimiter);
    if (delimiter === SPACES && second >= 0 && takeCell(cursor)) {
      [cursor.disk, cursor.from, cursor.to] = [second, cursor.to, cursor.value];
    }
  } else {
    if (first < 0 !== second < 0) return false;
    cursor.from = first;
    cursor.to = second;
  }
  if (cursor.peek() === Token.STOP && cursor.peek(1) <= Token.NEWLINE) return true;
  return cursor.atLineEnd() || isDelimiter(cursor.peek()) || cursor.peek() === Token.OPEN;
}

function takeCell(cursor: Cursor): boolean {
  if (cursor.take(Token.NUMBER)) return true;
  if (!cursor.take(Token.CAPITAL) && !cursor.take(Token.SMALL_LETTER)) return false;
  cursor.value = flipLetter(cursor.value);
  return true;
}

/** Whether the line begins as a CSV row, or holds only numbers and letters, as a damaged row would. */
export function looksLikeRow(cursor: Cursor): boolean {
  if (cursor.peek() === Token.NUMBER && isDelimiter(cursor.peek(1))) return true;
  if (!takeCell(cursor)) return false;
  while (takeCell(cursor) || cursor.take(Token.DASH) || cursor.take(Token.COMMA));
  return cursor.atLineEnd();
}

/** Whether the line has the columns of a CSV header, and something in them. */
export function fillsColumns(cursor: Cursor, { fields, delimiter }: Header): boolean {
  if (delimiter !== Token.COMMA && delimiter !== Token.SEMICOLON) return false;
  let columns = 1;
  for (; cursor.peek() > Token.NEWLINE; cursor.at++) if (cursor.peek() === delimiter) columns++;
  return columns === fields.length && cursor.at >= columns;
}

/** `[[3, 2], [1], []]`: a position, whose stacks could be mistaken for moves. */
export function readPosition(cursor: Cursor): boolean {
  if (!cursor.take(Token.OPEN)) return false;
  const disks = new Set<number>();
  let stacks = 0;
  for (cursor.skip(Token.NEWLINE); cursor.take(Token.OPEN); stacks++) {
    for (
      let below = Number.POSITIVE_INFINITY;
      cursor.take(Token.NUMBER);
      cursor.take(Token.COMMA)
    ) {
      if (cursor.value === 0 || cursor.value >= below || disks.has(cursor.value)) return false;
      below = cursor.value;
      disks.add(below);
    }
    if (!cursor.take(Token.CLOSE)) return false;
    cursor.take(Token.COMMA);
    cursor.skip(Token.NEWLINE);
  }
  return stacks >= 3 && cursor.take(Token.CLOSE);
}
