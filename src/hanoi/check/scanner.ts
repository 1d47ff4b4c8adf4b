import { Token, VOCABULARY } from './vocabulary.js';

/** How far a notation can look ahead. The bound keeps reading linear, whatever the text. */
export const LOOKAHEAD = 128;

const SLOT_MASK = LOOKAHEAD - 1;
const LARGEST_NUMBER = 999_999_999;
const LETTERS = 26;
const SKIPPED = -1;

const code = (character: string) => character.charCodeAt(0);
const [ZERO, SMALL_A, LOWER_CASE_BIT] = [code('0'), code('a'), 0x20];

/** Tokens of one character. Spaces, quotes and the marks of Markdown and LaTeX mean nothing. */
const PUNCTUATION = new Int8Array(0x10000).fill(Token.SYMBOL);
for (const [token, characters] of [
  [SKIPPED, ' \t\r\u00a0\u2009\u200b\u202f\u3000\ufe0f\ufeff*_"\'`\\$&‘’“”'],
  [Token.NEWLINE, '\n'],
  [Token.OPEN, '[({'],
  [Token.CLOSE, '])}'],
  [Token.COMMA, ',、'],
  [Token.SEMICOLON, ';'],
  [Token.COLON, ':='],
  [Token.BAR, '|│┃'],
  [Token.ANGLE, '>'],
  [Token.STOP, '.!?'],
  [Token.DASH, '-–—•'],
  [Token.ARROW, '→⟶⇒⟹➔➜➝➞➡↦'],
  [Token.ELLIPSIS, '…⋮⋯'],
  [Token.COMMENT, '#'],
] as const) {
  for (const character of characters) PUNCTUATION[code(character)] = token;
}

const LONG_TOKENS =
  /(?<arrow>[-–—=]{1,4}(?:>|&gt;))|(?<dots>\.(?: ?\.){2,99})|(?<fence>```+|~~~+)|\/[/*]/y;
const LATEX_N = /^\\n(?:ew|eq?\b|ot|oindent|onumber)/;
const STARTS_LONG_TOKEN = new Uint8Array(0x10000);
for (const character of '-–—=.`~/\\') STARTS_LONG_TOKEN[code(character)] = 1;

// The vocabulary as a trie, so that a word is looked up without cutting it out of the text.
// Node 0 is the dead end and node 1 the root.
const NODES = 1024;
const CHILDREN = new Uint16Array(NODES * LETTERS);
const NODE_TOKEN = new Uint8Array(NODES).fill(Token.WORD);
const NODE_VALUE = new Int8Array(NODES);
let nodes = 2;
for (const [token, words, value = 0] of VOCABULARY) {
  for (const word of words.split(' ')) {
    let node = 1;
    for (const letter of word) node = CHILDREN[node * LETTERS + code(letter) - SMALL_A] ||= nodes++;
    NODE_TOKEN[node] = token;
    NODE_VALUE[node] = value;
  }
}

/** From 0 to 25 for a letter of either case; otherwise outside that range. */
function letterIndex(character: number): number {
  return ((character | LOWER_CASE_BIT) - SMALL_A) >>> 0;
}

/** A window of tokens that slides over a text. `ahead` counts from the current token. */
export class Scanner {
  private readonly tokens = new Uint8Array(LOOKAHEAD);
  private readonly values = new Int32Array(LOOKAHEAD);
  private readonly starts = new Int32Array(LOOKAHEAD);
  private readonly ends = new Int32Array(LOOKAHEAD);
  private current = 0;
  private scanned = 0;
  private offset = 0;

  constructor(readonly text: string) {}

  /** Past the window, the text seems to end. */
  token(ahead = 0): number {
    if (ahead >= LOOKAHEAD) return Token.END;
    while (this.scanned <= this.current + ahead) this.scan();
    return this.tokens[(this.current + ahead) & SLOT_MASK];
  }

  /** A number's value, a letter's index, a named peg, or a mark's character. Call `token` first. */
  value(ahead = 0): number {
    return this.values[(this.current + ahead) & SLOT_MASK];
  }

  start(ahead = 0): number {
    return this.starts[(this.current + ahead) & SLOT_MASK];
  }

  end(ahead = 0): number {
    return this.ends[(this.current + ahead) & SLOT_MASK];
  }

  advance(count = 1): void {
    this.current += count;
  }

  private scan(): void {
    const { text } = this;
    for (let start = this.offset; start < text.length; start++) {
      const character = text.charCodeAt(start);
      if (STARTS_LONG_TOKEN[character] && this.scanLongToken(start)) return;
      const mark = PUNCTUATION[character];
      if (mark === SKIPPED) continue;
      if (letterIndex(character) < LETTERS) this.scanWord(start);
      else if ((character - ZERO) >>> 0 < 10) this.scanNumber(start);
      else this.push(mark, character, start, start + 1);
      return;
    }
    this.push(Token.END, 0, text.length, text.length);
  }

  private scanLongToken(start: number): boolean {
    const { text } = this;
    // The commonest cases come first, to spare the cost of a regular expression.
    if (text[start + 1] === ' ' && text[start + 2] !== '.') return false;
    // A line end that was pasted from inside a string.
    if (text.startsWith('\\n', start) && !LATEX_N.test(text.slice(start, start + 12))) {
      this.push(Token.NEWLINE, 0, start, start + 2);
      return true;
    }
    if (text.startsWith('->', start)) {
      this.push(Token.ARROW, 0, start, start + 2);
      return true;
    }
    LONG_TOKENS.lastIndex = start;
    const found = LONG_TOKENS.exec(text)?.groups;
    if (!found) return false;
    let token: number = found.arrow ? Token.ARROW : Token.COMMENT;
    if (found.dots) token = Token.ELLIPSIS;
    if (found.fence) token = Token.FENCE;
    this.push(token, 0, start, LONG_TOKENS.lastIndex);
    return true;
  }

  private scanNumber(start: number): void {
    const { text } = this;
    let value = 0;
    let end = start;
    for (; end < text.length; end++) {
      const digit = text.charCodeAt(end) - ZERO;
      if (digit < 0 || digit > 9) break;
      value = Math.min(value * 10 + digit, LARGEST_NUMBER);
    }
    // Spreadsheets and floating-point programs write 2 as 2.0.
    if (text[end] === '.' && text[end + 1] === '0' && !/\d/.test(text[end + 2] ?? '')) end += 2;
    this.push(Token.NUMBER, value, start, end);
  }

  private scanWord(start: number): void {
    const { text } = this;
    let node = 1;
    let smallLetters = 0;
    let end = start;
    for (; end < text.length; end++) {
      const character = text.charCodeAt(end);
      const letter = letterIndex(character);
      if (letter >= LETTERS) break;
      node = CHILDREN[node * LETTERS + letter];
      smallLetters |= character & LOWER_CASE_BIT;
    }
    const first = letterIndex(text.charCodeAt(start));
    if (end === start + 1) {
      this.push(smallLetters ? Token.SMALL_LETTER : Token.CAPITAL, first, start, end);
    } else if (end === start + 2 && !smallLetters && NODE_TOKEN[node] === Token.WORD) {
      const second = letterIndex(text.charCodeAt(start + 1));
      this.push(Token.TWO_CAPITALS, first * LETTERS + second, start, end);
    } else {
      this.push(NODE_TOKEN[node], NODE_VALUE[node], start, end);
    }
  }

  private push(token: number, value: number, start: number, end: number): void {
    const slot = this.scanned++ & SLOT_MASK;
    this.tokens[slot] = token;
    this.values[slot] = value;
    this.starts[slot] = start;
    this.ends[slot] = end;
    this.offset = end;
  }
}
