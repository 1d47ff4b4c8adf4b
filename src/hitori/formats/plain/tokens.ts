import { LIMITS } from '../../../core/limits.js';
import { anyOf } from '../any-of.js';
import { BARS, LABEL, undecorated, WORD, withoutRowNumber } from './trimmings.js';

/** One line of plain text, split up. */
export interface Row {
  readonly line: number;
  readonly text: string;
  /** A `rule` is a drawn line. `prose` cannot be cells, whatever stands around it. */
  readonly kind: 'empty' | 'rule' | 'prose' | 'cells';
  /** What stands between the separators, unquoted. An empty field is `''`. */
  readonly fields: readonly string[];
  /** The first field that is not empty, and the place after the last. */
  readonly start: number;
  readonly end: number;
  /** Holds two letters together. */
  readonly hasWord: boolean;
  /** Began with a row number, such as `3:`, which is not among the fields. */
  readonly isNumbered: boolean;
}

/** More than any puzzle has, so that splitting a huge line can stop early. */
export const MOST_CELLS = LIMITS.hitoriSide ** 2 + 1;

const ZERO = '0'.charCodeAt(0);
const SEPARATORS = `,;،、${BARS}`;
/** A quoted cell, which a spreadsheet may lead with `=`; a separator; or a bare cell. */
const TOKEN = new RegExp(
  `=?"([^"]*(?:""[^"]*){0,9999})"(?![^\\s${SEPARATORS}])|([\\t${SEPARATORS}])|[^\\s${SEPARATORS}]+`,
  'g',
);
const SEPARATOR = new RegExp(`[${SEPARATORS}]`);
const RULE_CHARACTERS = /^[-=_~+:|.',`\s–—\u2500-\u257f]*$/;
const STROKE = /[-=~–—]{2}|___|[-=] ?[+|]|[+|]:?[-=]|[─━═┄┈╌]|```/;
const COMMENT = /^(?:#|\/\/|\/\*|%|<[/!a-z]|\\[a-z]|-- )/i;
const NOT_CELLS = anyOf(
  [
    /[a-z]{2} ?[:=]/, // key: value, or a link
    /\d(?:x\d+|d[ek])[:#]/, // a game ID
    /^\{ *"\w+" *:|^\[ *\[/, // the start of a record
  ],
  'i',
);
const SENTENCE = anyOf(
  [
    /(?:^| )(?:the|are|and|for|with|that|you) \w+ \S/,
    /[a-z]{2} [^\s"]{1,30}[^\s.][.!?]$/, // a full stop after two words
    /[a-z]{2} \(\d+,\d+\)/, // shade (2,4)
  ],
  'i',
);

export function tokenise(text: string, line: number): Row {
  // Most rows are bare numbers, and need none of the rest.
  const numbers = splitNumbers(text);
  if (numbers) {
    const end = numbers.length;
    const kind = end === 0 ? 'empty' : 'cells';
    return { line, text, kind, fields: numbers, start: 0, end, hasWord: false, isNumbered: false };
  }
  const clean = normalise(text);
  const body = undecorated(clean);
  const cells = withoutRowNumber(body);
  const fields = split(cells);
  const start = Math.max(0, fields.findIndex(Boolean));
  const end = fields.findLastIndex(Boolean) + 1;
  const hasWord = holdsWord(cells);
  const sole = end - start === 1 && !/^\s*\[/.test(clean) ? fields[start] : clean.trim();
  let kind: Row['kind'] = end === 0 ? 'empty' : 'cells';
  if (isRule(clean)) kind = 'rule';
  else if (isProse(sole, cells, hasWord) && !isSpoiledRow(clean, fields)) kind = 'prose';
  const row = { line, text, kind, fields, start, end, hasWord, isNumbered: cells !== body };
  return kind === 'prose' && hasWord && leadingNumbers(row) > 0 ? { ...row, kind: 'cells' } : row;
}

/** The fields of a line that holds only digits, and either spaces or single commas between them. */
function splitNumbers(text: string): string[] | undefined {
  const separator = text.includes(',') ? ',' : ' ';
  const fields: string[] = [];
  for (let start = 0, at = 0; at <= text.length && fields.length < MOST_CELLS; at++) {
    const code = at < text.length ? text.charCodeAt(at) : separator.charCodeAt(0);
    if (code >= ZERO && code <= ZERO + 9) continue;
    if (code !== separator.charCodeAt(0) || (at === start && separator === ',')) return undefined;
    if (at > start) fields.push(text.slice(start, at));
    start = at + 1;
  }
  return fields;
}

/** Whether nothing separates the row's cells, so that each character may be one. */
export function isCompact({ start, end }: Row): boolean {
  return end - start === 1;
}

/** The row's cells as they look by themselves, before its neighbours are known. */
export function cellsOf(row: Row): readonly string[] {
  if (isCompact(row)) return characters(row.fields[row.start]);
  return row.end - row.start === row.fields.length
    ? row.fields
    : row.fields.slice(row.start, row.end);
}

/** How many numbers the row starts with, or 0 if they are too few to be more than a title's. */
export function leadingNumbers({ fields, start, end }: Row): number {
  let count = 0;
  while (start + count < end && isNumber(fields[start + count])) count++;
  return count < 3 ? 0 : count;
}

export function hasBars({ text }: Row): boolean {
  return [...BARS].some((bar) => text.includes(bar));
}

/** `4`, and what spreadsheets and NumPy make of it: `4.0`, `4,00`, `4.0e+00`. */
export function isNumber(cell: string): boolean {
  return /^[-+]?\d+(?:\.0*|,00?|(?:\.\d+)?[eE]\+\d\d)?$/.test(cell);
}

function isAscii(text: string): boolean {
  return !/[^\t -~]/.test(text);
}

/** Characters as a reader sees them: an accent or a joined emoji stays with its base. */
export function characters(text: string): string[] {
  if (isAscii(text)) return text.split('', MOST_CELLS);
  const character = /\p{RI}{2}|.(?:[\p{M}\p{EMod}]|\u200d.){0,16}/gsu;
  return text.slice(0, 2 * MOST_CELLS).match(character) ?? [];
}

function holdsWord(text: string): boolean {
  return WORD.test(text) || (!isAscii(text) && /\p{L}\p{L}/u.test(text));
}

function isRule(text: string): boolean {
  return (
    (RULE_CHARACTERS.test(text) && STROKE.test(text)) ||
    /^\s*(```\w+|\\hline|\*{3,}|\* \* \*|""")\s*$/.test(text)
  );
}

function isProse(sole: string, text: string, hasWord: boolean): boolean {
  if (LABEL.test(sole) || (hasWord && (COMMENT.test(sole) || SENTENCE.test(sole)))) return true;
  return (
    NOT_CELLS.test(text.trim()) && NOT_CELLS.test(text.trim().replace(/"[^"]*"(?! *:)/g, '""'))
  );
}

/** A spreadsheet's row with one error in it, such as `#N/A`, must not pass for a comment. */
function isSpoiledRow(text: string, fields: readonly string[]): boolean {
  const numbers = fields.filter(isNumber).length;
  return (
    numbers > 1 &&
    numbers === fields.filter(Boolean).length - 1 &&
    /^[^ [{]*[,;\t][^ ]*$/.test(text.slice(0, 200))
  );
}

/** ASCII for full-width forms and the digits of every script, and nothing invisible. */
function normalise(text: string): string {
  if (isAscii(text)) return text;
  return text
    .normalize('NFC')
    .replaceAll('\x1a', '')
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]|\ufe0e|\ufe0f|\u20e3/g, '')
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[^\S\t ]/g, ' ')
    .replace(/[“”„]/g, '"')
    .replace(/[^\P{Nd}0-9]/gu, digitValue);
}

/** Unicode lists the digits of each script together, from 0 to 9. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) as number;
  let value = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - value - 1))) value++;
  return String(value % 10);
}

function split(text: string): string[] {
  const [, joiner] = /^ *\d{1,3}([-:/])\d{1,3}\1\d[-:/\d]* *$/.exec(text) ?? [];
  if (joiner) return text.trim().split(joiner, MOST_CELLS);
  const fields = scan(withoutDecimalCommas(text));
  // A spreadsheet quotes a whole row that was pasted into one of its cells.
  const filled = fields.filter(Boolean);
  return filled.length === 1 && /^\d[\d.\s,;]*$/.test(filled[0]) && /[\s,;]/.test(filled[0])
    ? scan(filled[0])
    : fields;
}

/** `4,0;2,0` is two cells. */
function withoutDecimalCommas(text: string): string {
  if (!/[;\t]/.test(text)) return text;
  const whole = text.replace(/(?<=\d),0+(?="?(?:[;\t]|$))/g, '');
  return whole.includes(',') ? text : whole;
}

/** Spaces separate cells, but only the other separators can enclose an empty one. */
function scan(text: string): string[] {
  const isPunctuated = SEPARATOR.test(text.replace(/"[^"]*"/g, ''));
  const isDelimited = isPunctuated || text.trim().includes('\t');
  const fields: string[] = [];
  let tokens: string[] = [];
  const endField = () => {
    if (tokens.length === 0) fields.push('');
    else if (isDelimited && tokens.length > 1 && tokens.some(holdsWord))
      fields.push(tokens.join(' '));
    else for (const token of tokens) fields.push(token);
    tokens = [];
  };
  for (const [token, quoted, separator] of text.matchAll(TOKEN)) {
    if (fields.length + tokens.length >= MOST_CELLS) break;
    if (separator === undefined)
      tokens.push(unguarded(quoted?.replaceAll('""', '"').trim() ?? token));
    else if (separator !== '\t' || !isPunctuated) endField();
  }
  endField();
  return fields;
}

/** Drops single quotes, and the apostrophe that keeps a spreadsheet's cell as text. */
function unguarded(token: string): string {
  if (!/^['‘]./.test(token)) return token;
  if (token.length > 2 && /['’]$/.test(token)) return token.slice(1, -1);
  return /^'[-=+@\d]/.test(token) ? token.slice(1) : token;
}
