import { OMITS } from './cues.js';
import { ANY_DISK, type Cursor } from './cursor.js';
import type { MoveList } from './move-list.js';
import { readArrow, readObject, readTuple } from './notations.js';
import type { Scanner } from './scanner.js';
import { Token } from './vocabulary.js';

// A list in brackets, `[[1, 0, 2], ...]`, says for itself where it starts and ends.

/** Moves may be grouped within a list, by stage for instance. */
const DEEPEST_GROUP = 2;

/** Reads one element of a list in brackets, and names its notation. */
export function readElement(cursor: Cursor): 'list' | 'json' | null {
  const { at } = cursor;
  if (readTuple(cursor)) return 'list';
  cursor.reset().at = at;
  if (readObject(cursor)) return 'json';
  cursor.reset().at = at;
  return cursor.take(Token.OPEN) && readArrow(cursor, true) && cursor.take(Token.CLOSE)
    ? 'list'
    : null;
}

/** The notation of the list that opens at the cursor, if one does. */
export function peekBracketed(cursor: Cursor, inComment: boolean): 'list' | 'json' | null {
  if (!cursor.take(Token.OPEN)) return null;
  for (let depth = 1; depth <= DEEPEST_GROUP; ) {
    const token = cursor.peek();
    if (token === Token.COMMENT) {
      if (inComment) break;
      while (cursor.peek() > Token.NEWLINE) cursor.at++;
    } else if (token === Token.NEWLINE || token === Token.ELLIPSIS || token === Token.COMMA) {
      cursor.at++;
    } else if (token === Token.OPEN && opensGroup(cursor)) {
      cursor.at++;
      depth++;
    } else {
      const { at } = cursor;
      const notation = readElement(cursor);
      cursor.reset().at = at;
      return notation ?? (skipDamagedTriple(cursor) ? readElement(cursor) : null);
    }
  }
  return null;
}

/** Passes over `[NaN, 0, 2],`, so that a list whose first move is damaged is still one list. */
function skipDamagedTriple(cursor: Cursor): boolean {
  if (!cursor.take(Token.OPEN)) return false;
  let [numbers, commas] = [0, 0];
  for (; !cursor.take(Token.CLOSE); cursor.at++) {
    if (cursor.peek() === Token.END || cursor.peek() === Token.OPEN) return false;
    if (cursor.peek() === Token.NUMBER) numbers++;
    if (cursor.peek() === Token.COMMA) commas++;
  }
  cursor.take(Token.COMMA);
  cursor.skip(Token.NEWLINE);
  return numbers === 2 && commas === 2;
}

/** Whether the bracket at the cursor holds further brackets, not a move. */
function opensGroup(cursor: Cursor): boolean {
  const next = cursor.peek(1) === Token.NEWLINE ? cursor.peek(2) : cursor.peek(1);
  return next === Token.OPEN || next === Token.COMMENT;
}

/** Reads from the opening bracket to the closing one, or to where the list was abandoned. */
export function readBracketed(cursor: Cursor, list: MoveList): void {
  const { scanner } = cursor;
  scanner.advance();
  let depth = 1;
  let newlines = 0;
  let afterProse = false;
  for (let token = scanner.token(); depth > 0; token = scanner.token()) {
    const isProse = token >= Token.WORD;
    if (token === Token.END || token === Token.FENCE || (isProse && newlines > 1)) break;
    newlines = token === Token.NEWLINE ? newlines + 1 : 0;
    if (token === Token.COMMENT) {
      skipComment(scanner, list);
      continue;
    }
    if (token === Token.OPEN && !opensGroup(cursor.reset())) {
      takeElement(cursor, list);
      afterProse = false;
      continue;
    }
    // After prose, a bracket that holds brackets starts another list.
    if (token === Token.OPEN && afterProse) break;
    if (token === Token.OPEN) depth++;
    if (token === Token.CLOSE) depth--;
    if (token === Token.ELLIPSIS) list.breakAt('omission', scanner.start());
    if (isProse) list.suggestBreak('omission', scanner.start());
    afterProse ||= isProse;
    scanner.advance();
  }
  if (depth > 0) list.suggestBreak('cut', list.end);
  list.end = scanner.start();
}

function takeElement(cursor: Cursor, list: MoveList): void {
  const { scanner } = cursor;
  const start = scanner.start();
  const isMove = readElement(cursor) !== null;
  // A pair among triples has lost a number; it does not switch notation.
  if (isMove && (list.length === 0 || (cursor.disk === ANY_DISK) === (list.disk(0) === ANY_DISK))) {
    list.add(cursor, start, scanner.end(cursor.at - 1));
    scanner.advance(cursor.at);
    return;
  }
  const isRemark = scanner.text[start] === '(' && scanner.token(1) >= Token.WORD;
  scanner.advance();
  let token = scanner.token();
  for (
    ;
    token > Token.NEWLINE && token !== Token.CLOSE && token !== Token.FENCE;
    token = scanner.token()
  ) {
    if (token === Token.ELLIPSIS) list.breakAt('omission', scanner.start());
    scanner.advance();
  }
  if (isRemark) list.suggestBreak('omission', start);
  else list.breakAt(token === Token.CLOSE ? 'garbled' : 'cut', start);
  if (token === Token.CLOSE) scanner.advance();
}

/** Skips to the end of the line, or of `/* this *\/`. A comment may admit to leaving moves out. */
function skipComment(scanner: Scanner, list: MoveList): void {
  const { text } = scanner;
  const start = scanner.start();
  const isBlock = text.startsWith('/*', start);
  let hasEllipsis = false;
  for (let closed = false; !closed && scanner.token() > Token.NEWLINE; scanner.advance()) {
    hasEllipsis ||= scanner.token() === Token.ELLIPSIS;
    closed = isBlock && text.startsWith('*/', scanner.start() - 1);
  }
  scanner.token();
  const comment = text.slice(start, scanner.start());
  if (OMITS.test(comment) || /^\W{1,4}(?:\.\.\.|…)/.test(comment))
    list.admitBreak('omission', start);
  else if (hasEllipsis) list.suggestBreak('omission', start);
}
