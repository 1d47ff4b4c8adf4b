import { ANY_DISK, type Cursor } from './cursor.js';
import { takeFrom, takeTo } from './notations.js';
import { flipLetter, ON, Size, Token, UNSTATED } from './vocabulary.js';

const MIDDLE = flipLetter(1);

/**
 * `Move disk 1 from A to C`, `Disk 1: peg 0 -> peg 2`, `move A to C`, `put disk 1 on C`.
 * First on its line, also `Disk 1 to C`.
 */
export function readSentence(cursor: Cursor, isLeading: boolean): boolean {
  const hasVerb = cursor.take(Token.MOVE);
  const sized = takeSize(cursor);
  if (cursor.takeDisk()) cursor.disk = cursor.value;
  else if (!hasVerb) return false;
  else skipUnnumberedDisk(cursor);

  cursor.skipRemark();
  cursor.skip(Token.FILLER);
  cursor.take(Token.MOVE);
  if (!cursor.take(Token.COLON) && !cursor.take(Token.COMMA)) cursor.take(Token.DASH);
  cursor.take(Token.MOVE);
  cursor.skip(Token.FILLER);
  const next = cursor.peek();
  if (next !== Token.TO && next !== Token.ARROW) return readBothPegs(cursor, hasVerb);
  return (hasVerb || isLeading) && readDestination(cursor, hasVerb, sized);
}

/** Passes over `the small` or `the middle`, and returns the disk that it can only mean, if any. */
function takeSize(cursor: Cursor): number {
  const { at, disks } = cursor;
  let size = 0;
  while (cursor.at < at + 4 && cursor.take(Token.FILLER)) size ||= cursor.value;
  const noun = cursor.peek() === Token.PEG_NAME ? cursor.peek(1) : Token.END;
  if (noun === Token.DISK || noun === Token.NUMBER_WORD || noun === Token.FROM) {
    cursor.take(Token.PEG_NAME);
    if (cursor.value === MIDDLE) size = Size.MEDIUM;
  }
  if (size === Size.SMALLEST) return 1;
  if (size === Size.LARGEST) return disks;
  return size === Size.MEDIUM && disks === 3 ? 2 : ANY_DISK;
}

/** The object in `move the top disk`, `move a disk`, `move the big one`; in `move 3 from`, a disk. */
function skipUnnumberedDisk(cursor: Cursor): void {
  const { at } = cursor;
  if (cursor.peek(1) === Token.FROM && cursor.take(Token.NUMBER)) {
    cursor.disk = cursor.value;
    return;
  }
  const isWord = cursor.take(Token.NUMBER_WORD);
  const many = (isWord || cursor.take(Token.NUMBER)) && cursor.value !== 1;
  if (!isWord) cursor.take(Token.SMALL_LETTER);
  if (many || !(cursor.take(Token.DISK) || isWord)) cursor.at = at;
}

/** `from A to C`, `(A -> C)`, `from A and put it on C`; after `move disk 1`, also `A C`. */
function readBothPegs(cursor: Cursor, hasVerb: boolean): boolean {
  const saysFrom = cursor.takeWrapped(Token.FROM);
  if (!saysFrom) cursor.take(Token.OPEN);
  else if (hasVerb && cursor.peek(2) !== Token.STOP) cursor.take(Token.NEWLINE);
  if (!takeFrom(cursor)) return false;
  cursor.skipRemark();
  if (saysFrom) cursor.take(Token.COMMA);
  if (cursor.take(Token.CONNECTIVE) && !cursor.take(Token.MOVE)) return false;
  cursor.skip(Token.FILLER);
  if (cursor.take(Token.ARROW) || cursor.takeWrapped(Token.TO)) {
    const nextIsItem = cursor.peek(1) === Token.NUMBER && cursor.peek(2) > Token.NEWLINE;
    if (saysFrom && !nextIsItem) cursor.take(Token.NEWLINE);
    return takeTo(cursor);
  }
  const isTerse = hasVerb && !saysFrom && cursor.disk !== ANY_DISK;
  return isTerse && takeTo(cursor) && cursor.atLineEnd();
}

/** `to C`, `to C from A`, `on A to C`. `sized` is the disk that was named by its size. */
function readDestination(cursor: Cursor, hasVerb: boolean, sized: number): boolean {
  const saysOn = cursor.take(Token.TO) ? cursor.value === ON : !cursor.take(Token.ARROW);
  // "Disk 1 on C" only says where it is, and "to a free peg" names none.
  if (saysOn && !hasVerb) return false;
  const isArticle = cursor.peek() === Token.SMALL_LETTER && cursor.peek(1) >= Token.WORD;
  if (
    isArticle &&
    cursor.peek(1) !== Token.FROM &&
    cursor.peek(1) !== Token.TO &&
    cursor.peek(1) !== Token.CONNECTIVE
  )
    return false;
  if (!takeTo(cursor)) return false;
  if (cursor.take(Token.FROM)) return takeFrom(cursor);
  const { at, to } = cursor;
  cursor.from = to;
  if (saysOn && cursor.take(Token.TO) && takeTo(cursor)) return true;
  cursor.at = at;
  cursor.from = UNSTATED;
  if (cursor.disk === ANY_DISK) cursor.disk = sized;
  return cursor.disk !== ANY_DISK;
}
