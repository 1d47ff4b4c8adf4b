import type { Cursor } from './cursor.js';
import { Token } from './vocabulary.js';

// What a line shows apart from its moves.

/** `12.`, `12)`, `#12`, `### Step 12:`, `- Move 12:`. The number is left in the cursor. */
export function readNumbering(cursor: Cursor): boolean {
  if (cursor.take(Token.COMMENT) && cursor.takeJoinedNumber()) {
    if (cursor.peek() === Token.COLON || cursor.peek() === Token.STOP) cursor.at++;
    return true;
  }
  cursor.skip(Token.COMMENT);
  cursor.take(Token.DASH);
  const isLabelled = cursor.take(Token.STEP) || cursor.take(Token.MOVE);
  cursor.take(Token.COMMENT);
  if (!cursor.take(Token.NUMBER)) return false;
  const mark = cursor.peek();
  const ends = mark === Token.STOP || mark === Token.CLOSE || mark === Token.COLON;
  if (ends || (isLabelled && mark === Token.DASH)) cursor.at++;
  return ends || (isLabelled && (mark === Token.DASH || mark === Token.MOVE));
}

/** `Move disk 2 from`. */
export function beginsSentence(cursor: Cursor): boolean {
  return cursor.take(Token.MOVE) && cursor.takeDisk() && cursor.take(Token.FROM);
}

/** `A ->`, `A -> ?` or `A->B->C`. */
export function isBrokenArrow(cursor: Cursor): boolean {
  if (!cursor.take(Token.CAPITAL) || !cursor.take(Token.ARROW)) return false;
  if (cursor.atLineEnd() || cursor.take(Token.STOP)) return true;
  return cursor.takePeg() && cursor.take(Token.ARROW) && cursor.takePeg() && cursor.atLineEnd();
}

/** Whether another arrow or "to" comes later on the line. */
export function lineGoesOn(cursor: Cursor): boolean {
  for (let ahead = 0; cursor.peek(ahead) > Token.NEWLINE; ahead++) {
    const token = cursor.peek(ahead);
    const joinsPegs =
      token === Token.ARROW || (token === Token.TO && cursor.peek(ahead + 1) === Token.CAPITAL);
    if (joinsPegs || token === Token.TWO_CAPITALS) return true;
  }
  return cursor.peek() === Token.COMMA && cursor.peek(1) === Token.NEWLINE;
}
