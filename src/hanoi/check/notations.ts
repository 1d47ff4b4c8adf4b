import type { Cursor } from './cursor.js';
import { LOOKAHEAD } from './scanner.js';
import { flipDisk, flipLetter, SOURCE, TARGET, Token, UNSTATED } from './vocabulary.js';

// Each function here reads one move at the cursor, or fails and leaves the cursor anywhere.
// None knows about lists, prose or the rules of the puzzle.

export const NOTATIONS = ['sentence', 'arrow', 'list', 'pairs', 'table', 'json', 'pddl'] as const;

/** A way of writing moves. docs/hanoi-answers.md shows each. */
export type Notation = (typeof NOTATIONS)[number];

/** `A->C`, `peg 1 → peg 3`. When nothing else is being said, also `A to C`, `A-C`, `A>C` and `AC`. */
export function readArrow(cursor: Cursor, standsAlone: boolean): boolean {
  if (standsAlone && cursor.take(Token.TWO_CAPITALS)) {
    const [from, to] = [Math.floor(cursor.value / 26), cursor.value % 26];
    [cursor.from, cursor.to] = [flipLetter(from), flipLetter(to)];
    return from < cursor.pegs && to < cursor.pegs;
  }
  if (standsAlone) cursor.take(Token.FROM);
  const first = cursor.peek();
  if (!takeFrom(cursor)) return false;
  takeLabelOfArrow(cursor);
  if (cursor.take(Token.ARROW)) return takeTo(cursor);
  // Numbers with a dash are a range, unless they are pegs and have the line to themselves.
  const mayBeDashed =
    first === Token.CAPITAL ||
    (first === Token.NUMBER &&
      cursor.peek(2) <= Token.NEWLINE &&
      Math.max(cursor.from, cursor.scanner.value(cursor.at + 1)) <= cursor.pegs);
  const dashed =
    mayBeDashed &&
    cursor.peek(1) === first &&
    (cursor.take(Token.DASH) || cursor.take(Token.ANGLE));
  if (!standsAlone || !(dashed || cursor.take(Token.TO)) || !takeTo(cursor)) return false;
  const next = cursor.peek();
  return next < Token.WORD || next === Token.CONNECTIVE || next === Token.CAPITAL;
}

/** The disk in `A --2--> B`. */
function takeLabelOfArrow(cursor: Cursor): void {
  const { at } = cursor;
  if (cursor.from >= 0 || !cursor.take(Token.DASH)) return;
  cursor.skip(Token.DASH);
  const isLabel = cursor.take(Token.NUMBER) || cursor.takeDisk();
  if (isLabel && cursor.peek() === Token.ARROW) cursor.disk = cursor.value;
  else cursor.at = at;
}

/** The disk in `A -> B (disk 2)`, once the move has been read. */
export function takeDiskAfter(cursor: Cursor): void {
  const { at } = cursor;
  const isNamed = cursor.take(Token.OPEN) && cursor.takeDisk() && cursor.peek() === Token.CLOSE;
  if (isNamed) cursor.disk = cursor.value;
  cursor.at = isNamed ? cursor.at + 1 : at;
}

/** `[1, 0, 2]`, `(1, 'A', 'C')`, `[A C]`, `[0, 2]`. */
export function readTuple(cursor: Cursor): boolean {
  if (!cursor.take(Token.OPEN)) return false;
  cursor.skip(Token.NEWLINE);
  const namesDisk = cursor.takeDisk();
  if (!namesDisk && !cursor.takePeg()) return false;
  const first = cursor.value;
  skipSeparator(cursor);
  // Unquoted, as in `[1, source, target]`, these are variables in a program.
  if (cursor.peek() === Token.PEG_NAME && !cursor.isQuoted()) return false;
  if (!takeFrom(cursor)) return false;
  skipSeparator(cursor);
  if (takeTo(cursor)) {
    if (first < 0) return false;
    cursor.disk = first;
    skipSeparator(cursor);
  } else {
    if (namesDisk) return false;
    cursor.to = cursor.from;
    cursor.from = first;
  }
  return cursor.take(Token.CLOSE);
}

function skipSeparator(cursor: Cursor): void {
  cursor.take(Token.COMMA);
  cursor.skip(Token.NEWLINE);
}

/** `{"disk": 1, "from": "A", "to": "C"}`, in any order and with any other simple fields. */
export function readObject(cursor: Cursor): boolean {
  if (!cursor.take(Token.OPEN)) return false;
  cursor.from = cursor.to = UNSTATED;
  for (cursor.skip(Token.NEWLINE); !cursor.take(Token.CLOSE); skipSeparator(cursor)) {
    const field = readField(cursor);
    if (!cursor.take(Token.COLON)) return false;
    if (!readValue(cursor, field)) return false;
    while (cursor.peek() === Token.NUMBER || cursor.peek() >= Token.WORD) cursor.at++;
  }
  return cursor.from !== UNSTATED && cursor.to !== UNSTATED;
}

/** `disk=1 from=A to=C`, or the same as YAML. */
export function readKeys(cursor: Cursor): boolean {
  for (const field of ['disk', 'from', 'to'] as const) {
    const { at } = cursor;
    const isGiven = readField(cursor) === field && cursor.take(Token.COLON);
    if (isGiven ? !readValue(cursor, field) : field !== 'disk') return false;
    if (!isGiven) cursor.at = at;
    else if (field !== 'to') skipSeparator(cursor);
  }
  return true;
}

/** What a key or a column holds. */
export type Field = 'disk' | 'from' | 'to' | 'other';

/** The words of a key or a column's title: `disk_id`, `From peg`, `fromPeg`, `destination`. */
export function readField(cursor: Cursor, mostWords = LOOKAHEAD): Field {
  const { scanner } = cursor;
  let field: Field = 'other';
  const end = cursor.at + mostWords;
  for (let token = cursor.peek(); token >= Token.WORD && cursor.at < end; token = cursor.peek()) {
    const name = token === Token.PEG_NAME ? scanner.value(cursor.at) : 0;
    const word =
      token === Token.WORD
        ? scanner.text.slice(scanner.start(cursor.at), scanner.end(cursor.at))
        : '';
    if (token === Token.FROM || name === SOURCE || /^from[A-Z]/.test(word)) field = 'from';
    else if (token === Token.TO || name === TARGET || /^to[A-Z]/.test(word)) field = 'to';
    else if (token === Token.DISK || /^dis[ck][A-Z]/.test(word)) field = 'disk';
    cursor.at++;
  }
  return field;
}

/** Reads a field of the move. Any other field is left where it is. */
export function readValue(cursor: Cursor, field: Field): boolean {
  if (field === 'from') return takeFrom(cursor);
  if (field === 'to') return takeTo(cursor);
  if (field === 'other') return true;
  if (cursor.takeDisk() || cursor.take(Token.NUMBER)) {
    cursor.disk = cursor.value;
    return true;
  }
  // A disk that is only described, as "small" or "middle", is whichever is on top.
  const isDescribed = cursor.take(Token.FILLER) || cursor.take(Token.PEG_NAME);
  cursor.take(Token.DISK);
  return isDescribed;
}

/** `(move d1 d2 peg3)`: the disk, what it stands on, and what it lands on. */
export function readPddl(cursor: Cursor): boolean {
  if (!cursor.take(Token.OPEN) || !cursor.take(Token.MOVE)) return false;
  if (cursor.take(Token.DASH)) cursor.take(Token.DISK);
  if (!cursor.takeDisk()) return false;
  cursor.disk = cursor.value;
  if (!takeSupport(cursor)) return false;
  cursor.from = cursor.value;
  if (!takeSupport(cursor)) return false;
  cursor.to = cursor.value;
  return cursor.take(Token.CLOSE);
}

function takeSupport(cursor: Cursor): boolean {
  if (cursor.takeDisk()) {
    cursor.value = flipDisk(cursor.value);
    return true;
  }
  // The letter of `p1`, or the dash of `peg-1`.
  if (cursor.peek(1) === Token.NUMBER) cursor.take(Token.SMALL_LETTER);
  if (cursor.peek(1) === Token.DASH && cursor.take(Token.PEG)) cursor.at++;
  return cursor.takePeg();
}

export function takeFrom(cursor: Cursor): boolean {
  if (!cursor.takePeg()) return false;
  cursor.from = cursor.value;
  return true;
}

export function takeTo(cursor: Cursor): boolean {
  if (!cursor.takePeg()) return false;
  cursor.to = cursor.value;
  return true;
}
