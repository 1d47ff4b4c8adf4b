// Values in nested brackets: JSON, and the lists of C, Python, NumPy and their kin.
import { HanoriError } from '../../core/errors.js';
import { quote } from '../../core/text.js';
import type { Cursor } from './cursor.js';
import type { Failure } from './format.js';

interface Parsed {
  readonly value: unknown;
  readonly line: number;
}

/** What code puts before a list: `int grid[3][4] =`, `np.array(`, `new int[][]`. */
const LEAD_IN = /^(?:[a-z_][^="'#]{0,80}=\s*)?(?:new \w+(?:\[\])+ ?|[a-z][\w.]{0,40}\()?(?=[[{(])/i;
/** A list in a list, or an object's first key. */
const NESTED =
  /^[[{(]\s*[[{(]|^\{\s*(?:["']?[a-z_$][\w$ -]*["']?\s*:|"[^"]*"\s*(?::|$)|"[^"]*$|\})/i;
const LIST_OF_STRINGS = /^[[{(]\s*["'][^"']{2}/;
const COMMENT = /(?:\/\/|\s#|\/\*).*/;
// Without a bound on its escapes, a long string would overflow the regular expression's stack.
const STRUCTURE = /"[^"\\]*(?:\\.[^"\\]*){0,9999}"?|'[^']*'|(?:\/\/|#).*|[[\]{}()]/g;
const TOKEN =
  /"[^"\\\n]*(?:\\.[^"\\\n]*){0,9999}"|'[^'\n]*'|(?:\/\/|#).*|\/\*.*?(?:\*\/|$)|[[\]{}(),:]|[^\s[\]{}(),:]+/gm;
const DEEPEST = 64;

export function startsBrackets(text: string, lines: Cursor): boolean {
  if (text.startsWith('{"') && text.includes('":')) return true;
  const lead = LEAD_IN.exec(text)?.[0];
  if (lead === undefined) return false;
  const opening = text.slice(lead.length, lead.length + 200);
  const isBare = opening.replace(COMMENT, '').trim().length === 1;
  if (isBare || NESTED.test(opening)) return true;
  return LIST_OF_STRINGS.test(opening) && !/^\s*[[{(]/.test(lines.peek(1) ?? '');
}

/** Whether the cursor's line is damage in JSON Lines, though alone it could be a title or a row. */
export function isStrayAmongRecords(lines: Cursor): boolean {
  const isRecord = (text = '') => text.startsWith('{"') && text.includes('":');
  if (lines.row()?.kind === 'rule') return false;
  if (!isRecord(lines.previous)) return isRecord(lines.peek(1)) && isRecord(lines.peek(2));
  return lines.row(1)?.kind !== 'cells' || lines.row(1)?.hasWord === true;
}

/** The values that start on the cursor's line. A list of records is streamed, one at a time. */
export function* parsedValues(lines: Cursor): Generator<Parsed | Failure> {
  const line = lines.line;
  const first = (lines.take() as string).trim();
  // Nearly every record is one line of JSON.
  const whole = first.endsWith('}') ? parseJson(first) : undefined;
  if (whole !== undefined) yield { value: whole, line };
  else if (LEAD_IN.test(first)) yield* scanValues(lines, first.replace(LEAD_IN, ''), line);
  else
    yield failure(
      first,
      `${quote(first)} is not a JSON record, such as {"grid": [[1, 2], [2, 2]]}.`,
      line,
    );
}

function* scanValues(lines: Cursor, first: string, firstLine: number): Generator<Parsed | Failure> {
  const ahead = /^\[\s*\{?$/.test(first) ? `${first}${lines.peek()}${lines.peek(1)}` : first;
  const isList = /^\[\s*\{\s*"[^"]*"\s*:/.test(ahead);
  let isListOpen = isList;
  let text = isList ? first.slice(1) : first;
  let line = firstLine;
  let depth = 0;
  let parts: string[] = [];
  for (;;) {
    let start = 0;
    for (const { 0: token, index } of text.matchAll(STRUCTURE)) {
      if ('[{('.includes(token) && depth++ === 0) {
        [start, line] = [index, lines.line - 1];
      } else if (']})'.includes(token) && depth === 0) {
        isListOpen = false;
      } else if (']})'.includes(token) && --depth === 0) {
        yield parse([...parts, text.slice(start, index + 1)].join('\n'), line);
        parts = [];
        lines.startRecord();
      }
    }
    if (depth > 0) parts.push(text.slice(start));
    else if (!isListOpen) return;
    const next = lines.peek();
    if (next === undefined || (depth > 0 && startsAfresh(next, parts))) {
      const reason = 'This record ends before its brackets close. It may have been cut off.';
      yield failure(parts.join('\n'), reason, line);
      if (next === undefined || !isListOpen) return;
      [depth, parts] = [0, []];
    }
    text = lines.take() as string;
  }
}

/** In JSON Lines, a record that was cut off must not swallow the next. */
function startsAfresh(next: string, parts: readonly string[]): boolean {
  const isInList = parts.slice(0, 8).some((part) => /"puzzles"\s*:\s*\[/.test(part.slice(-200)));
  if (/^\{\s*"/.test(next)) return !isInList;
  return parts.length === 1 && /^\[\[.*\]\]$/.test(next) && parts[0].startsWith('[[');
}

function parse(text: string, line: number): Parsed | Failure {
  // Text that sets out to be JSON is held to it: a fault there is damage, not a dialect.
  const value =
    parseJson(text) ??
    parseJson(/^\{\s*"[^"]*"\s*:/.test(text) ? withoutLastCommas(text) : asJson(text));
  if (value !== undefined) return { value, line };
  return failure(text, 'This is not valid JSON. Check its commas, quotes and brackets.', line);
}

function withoutLastCommas(text: string): string {
  return text.replace(/("[^"\\]*(?:\\.[^"\\]*){0,9999}"?)|,(?=\s*[\]}])/g, '$1');
}

function parseJson(text: string): unknown {
  try {
    // An id too long for a number keeps its digits.
    return JSON.parse(text.replace(/^(\{\s*"id"\s*:\s*)(\d{16,})/, '$1"$2"'));
  } catch {
    return undefined;
  }
}

/** JSON for a list in another dialect: any brackets, commas optional, words unquoted. */
function asJson(text: string): string {
  const tokens = (text.match(TOKEN) ?? []).filter((token) => !/^(?:\/[/*]|#)/.test(token));
  const closers: string[] = [];
  let json = '';
  let previous = '[';
  for (const [at, token] of tokens.entries()) {
    if (closers.length > DEEPEST || (token === ',' && '[{(,'.includes(previous))) return '';
    const comma = '[{(:'.includes(previous) ? '' : ',';
    if ('[{('.includes(token)) {
      const isObject = token === '{' && tokens[at + 2] === ':';
      json += comma + (isObject ? '{' : '[');
      closers.push(isObject ? '}' : ']');
    } else if (']})'.includes(token)) json += closers.pop();
    else if (token === ':') json += token;
    else if (token !== ',') json += comma + scalar(token);
    previous = token;
  }
  return json;
}

function scalar(token: string): string {
  if (token.startsWith('"') || token === '...') return token;
  if (/^(?:\.|_|null|nil|none|nan)$/i.test(token)) return 'null';
  if (/^(?:true|false)$/i.test(token)) return token.toLowerCase();
  if (/^[-+]?\d+\.?\d*$/.test(token)) return String(Number(token));
  return JSON.stringify(token.replace(/^'(.*)'$/, '$1'));
}

function failure(text: string, reason: string, line: number): Failure {
  const [, id] = /"id"\s*:\s*("[^"\\]*"|-?\d+(?=\s*[,}]))/.exec(text) ?? [];
  return {
    id: id === undefined ? undefined : (parseJson(id) as string | number | undefined),
    error: new HanoriError('syntax', reason, { line }),
  };
}
