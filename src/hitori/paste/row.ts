// The first stage: each line is classified once, by its form. Later stages look only at the result.
import {
  BAR,
  characters,
  holdsWord,
  MOST_CELLS,
  normalised,
  ROW_NUMBER,
  split,
  undecorated,
  withoutQuoted,
} from './fields.js';

export interface Size {
  readonly rows: number;
  readonly cols: number;
  /** Written as `3x4`, which cannot be a row. */
  readonly isExplicit: boolean;
}

/** `2X1` is more likely a row with a mark in it. */
const SIZE = /^(?![12]X|\dX[12]$)(\d{1,4})(?:(?: ?([xX×*]) ?| )(\d{1,4}))?$/;
const RULE_CHARACTERS = /^[-=_~+:|.',`\s–—\u2500-\u257f]*$/;
const STROKE = /[-=~–—]{2}|___|[-=] ?[+|]|[+|]:?[-=]|[─━═┄┈╌]|```/;
const OTHER_RULE = /^(?:```\w+|\\hline|\*{3,}|\* \* \*|""")$/;
/** `[1]`, `2:`, `## 3`, `#12`, `5x5 No. 2`, `@1234`, `--- 1 ---`, `n = 4`, or a sentence's last `(2,3).` */
const LABEL =
  /^(?:\[\d+\]|\d+[:)]|(?:#+|%) \S+|(?:\d+x\d+ )?(?:[#№@]|n[or]\.) ?\d+|[-=*~]{2,} ?\d+ ?[-=*~]{2,}|[a-z] = \d+;?|\(\d+,\d+\)\.)$/i;
/** But for a spreadsheet's `#N/A`. */
const COMMENT = /^(?:#(?![A-Z/0]+[!?]?[,;\t])|\/\/|\/\*|%|<[/!a-z]|\\[a-z]|-- )/i;
/** What no row of words has outside quotes: the end of a sentence, or the signs of code. */
const SENTENCE_OR_CODE =
  /[.!?]$(?<=[a-z]{2}.{0,60} \S{1,40}[^\s.].)|[:。=]$|[{}]|[a-z]{2}(?: ?[:=(](?! 0,)|\[)/i;
const LONGEST_JUDGED = 400;
/** A call, an index, an arrow or a statement of code, even one without a word. */
const CODE = /[a-z][[(]\w+[,\])]|->|→|^[^;]*(?:=|[a-z]{2} \S)[^;]*;$/i;
/** A game ID, or the start of a record. */
const OTHER_FORMAT = /\d(?:x\d+|d[ek])[:#]|^\{ *"[^"]*" *:|^\[ *\[/i;
/** `2024-03-01` or `1.3.2024`. Other years would take in rows with blanks, such as `1.29.2438`. */
const DATE = /^(?:(?:199|20\d)\d[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:199|20\d)\d)$/;
/** The letters that stand for 1 to 9, in one case. */
const LETTERED = /^(?:[a-i\d./]+|[A-I\d./]+)$/;

export class Row {
  /** A `rule` is a drawn line. `prose` cannot be cells, whatever stands around it. */
  kind: 'empty' | 'rule' | 'prose' | 'cells';
  /** The first field that is not empty, and the place after the last. */
  readonly start: number;
  readonly end: number;
  /** Nothing separates the cells, so each character may be one. */
  readonly isCompact: boolean;
  /** The cells as they look before the neighbours are known: without margins, or as characters. */
  readonly cells: readonly string[];
  /** How many numbers the cells start with, or 0 if they are too few to be more than a title's. */
  readonly leadingNumbers: number;
  /** What the line says, if it is a size header. */
  size?: Size;
  readonly isDate: boolean;
  /** Holds two letters together; and may be words, unlike `DBAB`. */
  readonly hasWord: boolean;
  readonly isWordy: boolean;
  hasBars = false;
  /** Began with a row number, such as `3:`, which is not among the fields. */
  isNumbered = false;
  /** `# a comment` or `% 4 x 1`, though `#` is also a shaded cell. */
  isCommented = false;

  /** `fields` stand between the separators of `body`, unquoted. An empty one is `''`. */
  constructor(
    readonly fields: readonly string[],
    readonly text: string,
    readonly line: number,
    body = '',
  ) {
    this.start = Math.max(0, fields.findIndex(Boolean));
    this.end = fields.findLastIndex(Boolean) + 1;
    const filled = fields.slice(this.start, this.end);
    let numbers = 0;
    while (numbers < filled.length && isNumber(filled[numbers])) numbers++;
    this.kind = filled.length === 0 ? 'empty' : 'cells';
    this.isCompact = filled.length === 1;
    this.cells = this.isCompact ? characters(filled[0]) : filled;
    this.leadingNumbers = numbers < 3 ? 0 : numbers;
    this.size = filled.length <= 3 ? sizeIn(filled.join(' ')) : undefined;
    this.isDate = this.isCompact && DATE.test(filled[0]);
    this.hasWord = holdsWord(body);
    this.isWordy = this.hasWord && !(this.isCompact && LETTERED.test(filled[0]));
  }
}

export function tokenise(text: string, line: number): Row {
  // Most rows are bare numbers, and need none of the rest.
  if (/^[\d,]*$/.test(text)) return new Row(text.split(',', MOST_CELLS), text, line);
  if (/^[\d ]*$/.test(text)) return new Row(text.trim().split(/ +/, MOST_CELLS), text, line);
  // Nor do most titles.
  if (/^[a-z]{4,40}(?: [a-z\d]{1,40}){0,20}$/i.test(text))
    return new Row(text.split(' '), text, line, text);
  const clean = normalised(text);
  const numbered = undecorated(clean);
  const isNumbered = ROW_NUMBER.test(numbered);
  const body = isNumbered ? undecorated(numbered.replace(ROW_NUMBER, '')) : numbered;
  const row = new Row(split(body), text, line, body);
  row.isNumbered = isNumbered;
  row.hasBars = BAR.test(text);
  row.isCommented = /^\s*(?:"?#+|%|--|\/\/)(?:\s|$)/.test(text);
  const bare = clean.trim();
  const hasRemark = row.hasWord && row.leadingNumbers > 0;
  if ((RULE_CHARACTERS.test(bare) && STROKE.test(bare)) || OTHER_RULE.test(bare)) row.kind = 'rule';
  else if (!hasRemark && isProse(row, bare, body.trim())) row.kind = 'prose';
  if (row.kind !== 'cells') row.size = undefined;
  return row;
}

function sizeIn(text: string): Size | undefined {
  const [, rows, times, cols = rows] = SIZE.exec(text) ?? [];
  return rows ? { rows: Number(rows), cols: Number(cols), isExplicit: !!times } : undefined;
}

function isProse({ isCompact, fields, start, hasWord }: Row, text: string, body: string): boolean {
  // A spreadsheet pads a title with separators, and may quote it.
  const words = isCompact && !text.startsWith('[') ? fields[start] : text;
  if (LABEL.test(words) || words.startsWith('// ') || words.startsWith('[,1]')) return true;
  if (CODE.test(withoutQuoted(body.slice(-LONGEST_JUDGED)))) return true;
  const bare = isCompact ? fields[start] : withoutQuoted(body);
  return (
    OTHER_FORMAT.test(bare) ||
    (hasWord && (COMMENT.test(words) || SENTENCE_OR_CODE.test(bare.slice(-LONGEST_JUDGED))))
  );
}

/** `4`, and what spreadsheets and NumPy make of it: `4.0`, `4,00`, `4.0e+00`. */
export function isNumber(cell: string): boolean {
  if (cell.length === 1) return cell >= '0' && cell <= '9';
  return /^[-+]?\d+(?:\.0*|,00?|(?:\.\d+)?[eE]\+\d\d)?$/.test(cell);
}

/** `1 2 3`, `0 1 2`, `A B C` or `col1 col2 col3`, as headings run. */
export function isSeries(cells: readonly string[]): boolean {
  if (cells.length < 2) return false;
  if (cells[0] === 'a' || cells[0] === 'A') {
    return cells.every((cell, at) => cell === String.fromCharCode(cells[0].charCodeAt(0) + at));
  }
  const [, before, first, after] = /^(\D*)(0?[01])(\D*)$/.exec(cells[0]) ?? [];
  const number = (at: number) => String(Number(first) + at).padStart(first.length, '0');
  return !!first && cells.every((cell, at) => cell === before + number(at) + after);
}
