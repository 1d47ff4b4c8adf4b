import type { Cell } from '../core/cell.js';
import type { TextSource } from '../core/decode.js';
import { readLines } from '../core/lines.js';
import type { Attempt } from './board.js';

/** What a written answer holds, in order. Prose and comments yield nothing. */
export type Written =
  | { readonly kind: 'move'; readonly line: number; readonly move: Attempt }
  /** An ellipsis in place of moves, or a last move that breaks off. */
  | { readonly kind: 'cut'; readonly line: number }
  /** Text that starts like a move and is none. */
  | { readonly kind: 'garbled'; readonly line: number; readonly text: string };

// Every repetition is bounded, so that matching takes linear time on any text.
const SPACE = String.raw`\s{0,40}`;
const NUMBER = String.raw`-?\d{1,15}`;
const COMMA = String.raw`(?:${SPACE}[,;]${SPACE}|[ \t]{1,40})`;
const PAIR = `${NUMBER}${COMMA}${NUMBER}`;
const CELL = String.raw`(?:[(\[]${SPACE}${PAIR}${SPACE}[)\]]|(?<![\d(\[,])${NUMBER},${NUMBER}(?![\d)\]]|,\d))`;
const ARROW = String.raw`[ \t*]{0,40}(?:(?:right |down )?to(?: cell)?|-{0,2}>|=>|[→⟶–-])[ \t*]{0,40}`;

const NOTATIONS = new RegExp(
  [
    String.raw`(?<record>\{[^{}]{0,400}\})`,
    `(?<path>${CELL}(?:${ARROW}${CELL}){1,20000})`,
    String.raw`(?<list>[(\[]${SPACE}(?:${NUMBER}${COMMA})?(?:${CELL}${COMMA}${CELL}|${PAIR}${COMMA}${PAIR})${SPACE}[)\]])`,
  ].join('|'),
  'gi',
);
/** A line of four or five numbers and no words: the disk is optional. */
const ROW = /^[\s"|([]{0,40}(?:\d{1,15}[\s"|,;()[\]]{1,40}){3,4}\d{1,15}[\s"|,;.)\]]{0,40}$/;
const LIST_MARK = /^\s{0,40}(?:\d{1,15}[.):]|[-*•])\s/;
/** A number as a spreadsheet or a careless program writes it: `"1"` or `1.0`. */
const DRESSED_NUMBER = /"(\d{1,15})"|(?<=\d)\.0{1,9}(?!\d)/g;
const COMMENT = /(?:^|\s)(?:#(?!\d)|\/\/)/;
const NAMED_DISK = /\bdis[kc][\s#*]{0,4}(\d{1,15})\D{0,40}$/i;
const TASK_RESTATED = /\b(?:dis[kc]s|tower|stack)\b\D{0,40}$/i;
const ELLIPSIS = /(?:^|[\s,[(])(?:\.{3}|…)(?!\p{L})/u;
const MOVE_BEGUN = new RegExp(
  String.raw`^\W{0,40}move dis[kc] \d{1,15}\b|${CELL} ?(?:-{0,2}>|=>|→)|\d\) to ${CELL}`,
  'i',
);
const MOVE_FIELD = /\b(?:from|to)["']? ?[:=] ?["'([]/i;
const BRACKET_BEGUN = /[[{][\s[]{0,99}["\d][^\]}]{0,99}$|\{[^}]{0,400}$/;
/** A line that leaves a bracket or a list open, so that its move may end on the next. */
const CONTINUED = /[[{(,\d\]]\s{0,40}$/;
const LONGEST_MOVE = 500;

/** Reads moves from an answer as it comes, in flat memory. */
export function* readMoves(source: TextSource): Generator<Written, void> {
  let line = 0;
  let tail = '';
  let carried = '';
  let broken: Written | null = null;
  for (const { number, text: raw, error } of readLines(source)) {
    if (error) throw error;
    line = number;
    const text = tidy(raw);
    if (text.trim() === '') continue;
    // Only the very last move can have been cut off. One that has text after it is garbled.
    if (broken) yield broken;
    if (ROW.test(text)) {
      tail = carried = '';
      yield { kind: 'move', line, move: fromNumbers(text) };
      continue;
    }
    const rest: string = yield* scan(carried + text, line);
    tail = rest.slice(-LONGEST_MOVE);
    const open = CONTINUED.test(tail) && /[[{]/.test(tail);
    carried = open ? `${tail}\n` : '';
    const begun = !open && (MOVE_BEGUN.test(rest) || MOVE_FIELD.test(rest) || isOddRow(rest));
    broken = begun ? { kind: 'garbled', line, text: rest.trim() } : null;
  }
  if (broken || BRACKET_BEGUN.test(tail)) yield { kind: 'cut', line };
}

/** A line without its comment and its list mark, and with plain digits and brackets. */
function tidy(line: string): string {
  const text = line.split(COMMENT, 1)[0].normalize('NFKC');
  return text.replace(LIST_MARK, '').replace(DRESSED_NUMBER, '$1');
}

/** A damaged row of numbers, or a header that puts the disk elsewhere than first. */
function isOddRow(text: string): boolean {
  const fields = text
    .slice(0, LONGEST_MOVE)
    .split(/[,;\t]/)
    .map((field) => field.trim());
  if (fields.length < 4 || fields.some((field) => field.includes(' '))) return false;
  const numbers = fields.filter((field) => /^\d+$/.test(field));
  return numbers.length >= 3 || fields.findIndex((field) => /^dis[kc]$/i.test(field)) > 0;
}

/** Yields what `text` holds, and returns what follows its last move. */
function* scan(text: string, line: number): Generator<Written, string> {
  let end = 0;
  for (const match of text.matchAll(NOTATIONS)) {
    const before = text.slice(end, match.index);
    end = match.index + match[0].length;
    if (ELLIPSIS.test(before)) yield { kind: 'cut', line };
    else if (MOVE_FIELD.test(before)) yield { kind: 'garbled', line, text: before.trim() };
    const { record, path, list } = match.groups as Record<string, string | undefined>;
    if (list) yield { kind: 'move', line, move: fromNumbers(list) };
    else if (path) for (const move of fromPath(path, before)) yield { kind: 'move', line, move };
    else if (record) yield* fromRecord(record, line);
  }
  const rest = text.slice(end);
  if (ELLIPSIS.test(rest)) yield { kind: 'cut', line };
  return rest;
}

function numbersIn(text: string): number[] {
  // A minus sign counts only where it cannot be the dash between two cells.
  return (text.match(/(?:(?<![\d)\]])-)?\d+/g) ?? []).map(Number);
}

function fromNumbers(text: string): Attempt {
  const numbers = numbersIn(text);
  const disk = numbers.length === 5 ? numbers.shift() : undefined;
  return { disk, from: [numbers[0], numbers[1]], to: [numbers[2], numbers[3]] };
}

function* fromPath(path: string, before: string): Generator<Attempt> {
  const lead = before.slice(-80);
  const named = NAMED_DISK.exec(lead);
  if (!named && TASK_RESTATED.test(lead)) return;
  const disk = named ? Number(named[1]) : undefined;
  const numbers = numbersIn(path);
  for (let i = 2; i < numbers.length; i += 2) {
    yield { disk, from: [numbers[i - 2], numbers[i - 1]], to: [numbers[i], numbers[i + 1]] };
  }
}

const FIELDS = {
  disk: /\bdisk\W{1,40}?(\d+)/i,
  from: new RegExp(String.raw`\bfrom["']?${SPACE}[:=]${SPACE}["']?(${CELL})`, 'i'),
  to: new RegExp(String.raw`\bto["']?${SPACE}[:=]${SPACE}["']?(${CELL})`, 'i'),
};

function* fromRecord(text: string, line: number): Generator<Written> {
  const [disk, from, to] = Object.values(FIELDS).map((field) => field.exec(text)?.[1]);
  if (from && to) {
    const cell = (written: string): Cell => numbersIn(written) as [number, number];
    const move = { disk: disk ? Number(disk) : undefined, from: cell(from), to: cell(to) };
    yield { kind: 'move', line, move };
  } else if (MOVE_FIELD.test(text)) yield { kind: 'garbled', line, text };
  else yield* scan(text.slice(1, -1), line);
}
