import type { Scanner } from './scanner.js';
import { flipLetter, Token } from './vocabulary.js';

/** A move that does not say which disk it takes. */
export const ANY_DISK = -1;

const LONGEST_REMARK = 12;
const LONGEST_RUN = 4;
const ROUND_BRACKET = '('.charCodeAt(0);
const LETTER_D = 3;
/** As in `P1` and `T1`, for peg and tower. */
const PEG_INITIALS = [15, 19];

/**
 * Where a notation has got to in the scanner's window, and the move that it has read so far.
 * A `take` that fails leaves the cursor where it was.
 */
export class Cursor {
  at = 0;
  /** What the last successful `take` read. */
  value = 0;
  disk = ANY_DISK;
  from = 0;
  to = 0;

  constructor(
    readonly scanner: Scanner,
    readonly pegs: number,
    readonly disks: number,
  ) {}

  reset(): this {
    this.at = 0;
    this.disk = ANY_DISK;
    return this;
  }

  peek(ahead = 0): number {
    return this.scanner.token(this.at + ahead);
  }

  take(token: number): boolean {
    if (this.scanner.token(this.at) !== token) return false;
    this.value = this.scanner.value(this.at++);
    return true;
  }

  skip(token: number): void {
    const end = this.at + LONGEST_RUN;
    while (this.at < end && this.scanner.token(this.at) === token) this.at++;
  }

  /** `take`, also from the start of the next line, where a sentence has wrapped. */
  takeWrapped(token: number): boolean {
    if (this.peek() === Token.NEWLINE && this.peek(1) === token && this.peek(2) !== Token.COLON) {
      const initial = this.scanner.text[this.scanner.start(this.at + 1)];
      if (initial === initial.toLowerCase()) this.at++;
    }
    return this.take(token);
  }

  /** Goes back, and fails. */
  retreat(to: number): false {
    this.at = to;
    return false;
  }

  atLineEnd(): boolean {
    const token = this.peek();
    if (token === Token.SYMBOL) return this.scanner.text[this.scanner.start(this.at)] === '<';
    return token <= Token.NEWLINE || token === Token.COMMENT || token === Token.FENCE;
  }

  isQuoted(): boolean {
    return /["'‘“]/.test(this.scanner.text[this.scanner.start(this.at) - 1]);
  }

  /** `A`, `2`, `peg 2`, `rod A`, `the middle peg`. */
  takePeg(): boolean {
    const { at } = this;
    this.skip(Token.FILLER);
    if (this.take(Token.PEG_NAME)) {
      const name = this.value;
      this.take(Token.PEG);
      // "the target peg C" is peg C.
      if (this.take(Token.CAPITAL)) this.value = flipLetter(this.value);
      else if (!this.take(Token.NUMBER)) this.value = name;
      return true;
    }
    if (this.take(Token.PEG)) this.take(Token.COMMENT);
    if (this.take(Token.NUMBER)) return true;
    if (!this.take(Token.CAPITAL) && !this.take(Token.SMALL_LETTER)) return this.retreat(at);
    if (!PEG_INITIALS.includes(this.value) || !this.takeJoinedNumber())
      this.value = flipLetter(this.value);
    return true;
  }

  /** `disk 3`, `disk three`, `disk #3`, `d3`. */
  takeDisk(): boolean {
    const { at } = this;
    if (this.take(Token.DISK)) {
      this.skip(Token.FILLER);
      if (!this.take(Token.COMMENT)) this.take(Token.STOP);
      return this.take(Token.NUMBER) || this.take(Token.NUMBER_WORD) || this.retreat(at);
    }
    const isD =
      (this.take(Token.SMALL_LETTER) || this.take(Token.CAPITAL)) && this.value === LETTER_D;
    return (isD && this.takeJoinedNumber()) || this.retreat(at);
  }

  /** A number with no space before it. */
  takeJoinedNumber(): boolean {
    const { scanner, at } = this;
    const isJoined = this.peek() === Token.NUMBER && scanner.end(at - 1) === scanner.start(at);
    return isJoined && this.take(Token.NUMBER);
  }

  /** `(the smallest)`. */
  skipRemark(): void {
    if (this.peek() !== Token.OPEN || this.scanner.value(this.at) !== ROUND_BRACKET) return;
    for (let ahead = 1; ahead <= LONGEST_REMARK; ahead++) {
      const token = this.peek(ahead);
      if (token <= Token.NEWLINE || token === Token.ARROW) return;
      if (token !== Token.CLOSE) continue;
      this.at += ahead + 1;
      return;
    }
  }
}
