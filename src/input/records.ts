// The one stream of JSON records: one a line, indented, or in a list. A record is given as soon as
// it closes, and a damaged one is an error in its place.
import { HanoriError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { quote } from '../core/text.js';
import { t } from '../messages/files.js';
import { decodeChunks, type TextSource } from './decode.js';
import { type Line, LineReader, recordTooLong } from './lines.js';

export type Id = string | number;

export type JsonRecord =
  | { readonly line: number; readonly value: unknown; readonly error?: undefined }
  | { readonly line: number; readonly id?: Id; readonly error: HanoriError };

/** Reads bracketed text that is not JSON, such as a list in source code, or gives `undefined`. */
export type Dialect = (text: string) => unknown;

type Lines = Pick<LineReader, 'peek' | 'take'>;

/** A record whose brackets have not closed yet. It keeps no more lines once past the limit. */
interface OpenRecord {
  readonly line: number;
  readonly parts: string[];
  length: number;
  depth: number;
}

// Without a bound on its escapes, a long string would overflow the regular expression's stack.
const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*){0,9999}"?`;
/** A bracket, or a string or comment, in which brackets do not count. */
const TOKEN = new RegExp(String.raw`${STRING}|'[^']*'|(?://|#).*|[[\]{}()]`, 'g');
const TRAILING_COMMA = new RegExp(String.raw`(${STRING})|,(?=\s*[\]}])`, 'g');
const LONG_ID = /("id"\s*:\s*)(-?\d[\d.]{15,}(?:[eE][-+]?\d+)?)/g;
const REMARK = /^\s*(?:$|#|\/\/|```)/;

/** The records of a whole input. Empty lines, comments and code fences are passed over. */
export function* readRecords(source: TextSource): Generator<JsonRecord> {
  const lines = new LineReader(decodeChunks(source));
  try {
    for (let line = lines.take(); line; line = lines.take()) {
      if (line.error) yield { line: line.number, error: line.error };
      else if (!REMARK.test(line.text)) yield* recordsFrom(line, lines);
    }
  } finally {
    lines.close();
  }
}

/** The records that start on `first`, a line just taken. Takes more lines until they close. */
export function recordsFrom(first: Line, rest: Lines, dialect?: Dialect): Iterable<JsonRecord> {
  const text = first.text.trim();
  // Nearly every record is one line of JSON.
  const value = text.endsWith('}') ? parseJson(text) : undefined;
  if (value !== undefined) return [{ line: first.number, value }];
  if (/^[[{(]/.test(text)) return split({ ...first, text }, rest, dialect);
  return [failure(text, first.number, t.notRecord({ text: quote(text) }))];
}

/** Follows the brackets from line to line. The records of a list are given one at a time. */
function* split(first: Line, rest: Lines, dialect?: Dialect): Generator<JsonRecord> {
  let isInList = opensList(first.text, rest);
  let line: Line | undefined = isInList ? { ...first, text: first.text.slice(1) } : first;
  let open: OpenRecord | undefined;
  while (line) {
    if (line.error) yield { line: line.number, error: line.error };
    let start = 0;
    for (const { 0: token, index } of line.text.matchAll(TOKEN)) {
      if ('[{('.includes(token)) {
        if (!open) start = index;
        open ??= { line: line.number, parts: [], length: 0, depth: 0 };
        open.depth++;
      } else if (']})'.includes(token)) {
        if (!open) isInList = false;
        if (!open || --open.depth > 0) continue;
        const text = [...open.parts, line.text.slice(start, index + 1)].join('\n');
        if (open.length <= LIMITS.recordBytes) yield parse(text, open.line, dialect);
        open = undefined;
      }
    }
    if (open && open.length <= LIMITS.recordBytes) {
      open.parts.push(line.text.slice(start));
      open.length += line.text.length - start + 1;
      if (open.length > LIMITS.recordBytes) {
        yield { line: open.line, error: recordTooLong(open.line) };
      }
    }
    if (open && isCutOff(open, rest)) {
      if (open.length <= LIMITS.recordBytes)
        yield failure(open.parts.join('\n'), open.line, t.unclosed());
      open = undefined;
    }
    line = open || isInList ? rest.take() : undefined;
  }
}

function opensList(text: string, rest: Lines): boolean {
  let opening = text.slice(0, 200);
  for (let ahead = 0; ahead < 2 && /^\[\s*\{?\s*$/.test(opening); ahead++) {
    opening += rest.peek(ahead)?.text.slice(0, 200) ?? '';
  }
  return /^\[\s*\{\s*"[^"]*"\s*:/.test(opening);
}

/** A record that was cut off must not swallow the next. */
function isCutOff({ parts }: OpenRecord, rest: Lines): boolean {
  // A string cannot go on in the next line, whose sender may be waiting for this answer.
  const lastToken = parts.length === 1 ? parts[0].match(TOKEN)?.at(-1) : undefined;
  if (lastToken && /^"(?:.*[^"])?$/.test(lastToken)) return true;
  const next = rest.peek()?.text;
  if (next === undefined) return true;
  if (parts[0].startsWith('[[')) return parts.length === 1 && /^\[\[.*\]\]$/.test(next);
  const startsRecord = /^\{\s*"/.test(next) || (next === '{' && /^\s+"/.test(parts[1] ?? ''));
  return startsRecord && !parts.slice(0, 8).some((part) => /"puzzles"\s*:\s*\[/.test(part));
}

function parse(text: string, line: number, dialect?: Dialect): JsonRecord {
  // Text that sets out to be JSON is held to it: a fault there is damage, not a dialect.
  const isMeantAsJson = !dialect || /^\{\s*"[^"]*"\s*:/.test(text);
  const value =
    parseJson(text) ??
    (isMeantAsJson ? parseJson(text.replace(TRAILING_COMMA, '$1')) : dialect(text));
  if (value !== undefined) return { line, value };
  return failure(text, line, t.notJson());
}

/** `JSON.parse` rounds a long number, which would give one record's result to another's id. */
export function parseJson(text: string): unknown {
  const exact = text.replace(LONG_ID, (field, key, digits) => {
    const isKept = Math.abs(digits) <= Number.MAX_SAFE_INTEGER && String(+digits) === digits;
    return isKept ? field : `${key}"${digits}"`;
  });
  try {
    return JSON.parse(exact);
  } catch {
    return undefined;
  }
}

function failure(text: string, line: number, reason: string): JsonRecord {
  return { line, id: idInDamaged(text), error: new HanoriError('syntax', reason, { line }) };
}

/** The record's own id, and not that of an object inside it. */
function idInDamaged(text: string): Id | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === '{') depth++;
    if (token === '}') depth--;
    if (token !== '"id"' || depth !== 1) continue;
    const field = /^"id"\s*:\s*(?:"[^"\\]*"|-?\d+(?=\s*[,}]))/.exec(text.slice(index));
    if (field) return (parseJson(`{${field[0]}}`) as { id: Id } | undefined)?.id;
  }
  return undefined;
}
