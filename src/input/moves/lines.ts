// The first stage of reading moves: each line becomes its moves and the prose around them.
import { plainText, SOFT_BREAK } from '../plain-text.js';
import { DISCUSSES, LEADS_IN, OUTLINES, PROMPTS, RULES_OUT, STATES_TASK } from './cues.js';
import { type Header, readHeader, recordOfRow } from './fields.js';

/** A move that a puzzle's notation found in a line. */
export interface Found<Move> {
  readonly move: Move;
  readonly notation: string;
  readonly start: number;
  readonly end: number;
  /**
   * How surely the words are a move, whatever stands beside them: an `order` has a verb, a `sign`
   * is like `A->C`, and a `hint` like `A to C` is a move only where nothing else is being said.
   */
  readonly form: 'order' | 'sign' | 'hint';
}

/**
 * How a move sits in its line: clear of other words; as an order inside a sentence or a title,
 * which may only announce the next line; mentioned in passing; or in a comment.
 */
export type Stance = 'plain' | 'tentative' | 'mention' | 'comment';

export interface Phrase<Move> {
  readonly move: Move;
  readonly notation: string;
  readonly stance: Stance;
  readonly text: string;
  /** The whole of its line. */
  readonly line: string;
  /** The prose between it and the phrase before, or `''` if that says nothing. */
  readonly before: string;
}

/** What a line holds. Lines that differ only in their counter share one of these. */
export interface Line<Move> {
  readonly text: string;
  readonly phrases: readonly Phrase<Move>[];
  /** The prose after the last phrase, or `''` if that says nothing. */
  readonly after: string;
  count: number;
}

/** The lines that are not blank, each with its line number and its number in a list, or -1. */
export interface Script<Move> {
  readonly lines: Line<Move>[];
  readonly places: number[];
  readonly items: number[];
}

type ShortCut<Move> = (raw: string) => Move | undefined;

/** What the lines so far have shown. A text that is read in blocks keeps it from one to the next. */
export interface Learnt<Move> {
  header?: Header;
  /** The last line that was a move and nothing else, and the reader of lines worded like it. */
  model?: { readonly phrase: Phrase<Move>; readonly read: ShortCut<Move> };
}

/** How one puzzle's moves are written. */
export interface Grammar<Move> {
  /** The moves in a tidied line, in order. `raw` is the line as it was written. */
  find(text: string, raw: string): Found<Move>[];
  /** Given a line that is one move, a quick reader of the lines that differ only in their numbers. */
  shortCutFor?(raw: string, move: Move): ShortCut<Move> | undefined;
  /** Rewrites a line before anything else reads it. */
  rename?(raw: string): string;
  /** Matches each stretch of text in which one move runs over several lines. */
  readonly wrapped: readonly RegExp[];
  /** Matches the numbers that are too long to be anything but a counter. */
  readonly counters?: RegExp;
}

/** Stands for a line end inside a move. */
const JOINT = '\v';
const MOST_LINES_REMEMBERED = 50_000;
/** `12.`, `12)`, `#12`, `### Step 12:`, `- Move 12:`. */
const NUMBERING =
  /^[\s>*#•-]{0,40}(?:(?:step|move|turn) ?#?(\d{1,9})\**(?:[.):]| -| (?=move))|(\d{1,9})\**(?:[):]|\.(?![\d.]))|(?<=^#)(\d{1,9})\b[.:]?)/i;
const HEADING = /^\s{0,40}(?:#{2,6} |\*\*)/;
/** A `#` that numbers something, makes a heading or is a spreadsheet's error opens no comment. */
const COMMENT =
  /(?:^| )(?:(?<!(?:dis[ck]|peg|\|) )#(?![\d#]| ?[|,]| \d+$|[A-Z/0]{3,6}[!?])|\/\/)|^;/i;
const SAYS_SOMETHING = /[\p{L}\d[\]…]/u;
/** How much of the prose beside a move is looked at. */
const NEAR = 160;

/** One spelling for each sign, and none of the marks of Markdown, LaTeX and quotation. */
const TIDYING: readonly (readonly [RegExp, string])[] = [
  [/\/\*(.{0,200}?)\*\//g, ' ($1); '],
  [/(?<=\b[A-Z])['’](?=[a-z])|[_&]/g, ' '],
  [/[*"'`\\$‘’“”]/g, ''],
  [/<[-=]{1,9}(?![-=>])|[⟵⇐]/g, '←'],
  [/[-–—=]{1,20}>{1,3}|>>|[⟶⇒⟹➔➜➝➞➡↦↓⬇]/g, '→'],
  [/\.(?: ?\.){2,99}|[⋮⋯]/g, '…'],
  [/(?<=\d)\.0{1,9}(?!\d)/g, ''],
  [/[│┃]/g, '|'],
  [/[–—]/g, '-'],
  [/、/g, ','],
  [/\s+/g, ' '],
  [/^ ?(?:#{2,6} |[-•>+] )*| $/g, ''],
];

export function readScript<Move>(
  written: string,
  firstLine: number,
  grammar: Grammar<Move>,
  learnt: Learnt<Move> = {},
): Script<Move> {
  const text = grammar.wrapped.reduce(
    (joined, move) => joined.replace(move, (lines) => lines.replaceAll('\n', JOINT)),
    plainText(written),
  );
  const script: Script<Move> = { lines: [], places: [], items: [] };
  // A million moves are a few dozen different lines, and each of those is read once.
  const known = new Map<string, Line<Move>>();

  function add(raw: string, place: number): void {
    let line = likeModel(raw, learnt) ?? known.get(raw);
    let item = -1;
    if (!line) {
      const numbering = NUMBERING.exec(raw);
      if (numbering) item = Number(numbering[1] ?? numbering[2] ?? numbering[3]);
      const rest = numbering
        ? (HEADING.test(raw) ? '## ' : '') + raw.slice(numbering[0].length)
        : raw;
      const key = grammar.counters ? rest.replace(grammar.counters, JOINT) : rest;
      line = likeModel(rest, learnt) ?? known.get(key) ?? read(rest, key);
    }
    if (line.text === '') return;
    line.count++;
    script.lines.push(line);
    script.places.push(place);
    script.items.push(item);
  }

  function read(raw: string, key: string): Line<Move> {
    if (/^\s*(?:```|~~~)\w*\s*$/.test(raw))
      return { text: FENCE, phrases: [], after: FENCE, count: 0 };
    const text = TIDYING.reduce(
      (tidy, [sign, plain]) => tidy.replace(sign, plain),
      grammar.rename?.(raw) ?? raw,
    );
    const titles = readHeader(text);
    if (titles && grammar.find(text, raw).length === 0) {
      [learnt.header, learnt.model] = [titles, undefined];
      known.clear();
      return { text, phrases: [], after: '', count: 0 };
    }
    const record = learnt.header && recordOfRow(text, learnt.header);
    const row = record && grammar.find(record, raw).find(({ notation }) => notation === 'json');
    // A row that does not fit its header is damaged, unless it is a move in words.
    const found = row
      ? [{ ...row, notation: 'table', start: 0, end: text.length }]
      : grammar.find(text, raw).filter(({ notation }) => !record || !/table|pairs/.test(notation));
    const line = parseLine(found.length === 0 && record ? record : text, found, HEADING.test(raw));
    if (known.size < MOST_LINES_REMEMBERED) known.set(key, line);
    const [phrase, other] = line.phrases;
    const isAlone = phrase?.stance === 'plain' && !other && !phrase.before && !line.after;
    const shortCut = isAlone && grammar.shortCutFor?.(raw, phrase.move);
    if (shortCut) learnt.model = { phrase, read: shortCut };
    return line;
  }

  const isMarkedUp = text.includes(JOINT) || text.includes(SOFT_BREAK);
  for (let start = 0, place = firstLine; start < text.length; place++) {
    const lineFeed = text.indexOf('\n', start);
    const end = lineFeed < 0 ? text.length : lineFeed;
    if (isMarkedUp) {
      for (const raw of text.slice(start, end).split(SOFT_BREAK)) {
        add(raw, place);
        place += raw.split(JOINT).length - 1;
      }
    } else if (end > start) add(text.slice(start, end), place);
    start = end + 1;
  }
  return script;
}

export const FENCE = '```';

function likeModel<Move>(raw: string, { model }: Learnt<Move>): Line<Move> | undefined {
  const move = model?.read(raw);
  if (!model || !move) return;
  return { text: model.phrase.line, phrases: [{ ...model.phrase, move }], after: '', count: 0 };
}

function parseLine<Move>(text: string, found: Found<Move>[], isHeading: boolean): Line<Move> {
  const comment = text.search(COMMENT);
  const isTitle = isHeading || text.endsWith(':');
  const phrases: Phrase<Move>[] = [];
  let from = 0;
  for (const [at, { move, notation, start, end, form }] of found.entries()) {
    const before = text.slice(Math.max(found[at - 1]?.end ?? 0, start - NEAR), start);
    const after = text.slice(end, Math.min(found[at + 1]?.start ?? text.length, end + NEAR));
    const isOutline =
      OUTLINES.test(text.slice(Math.max(0, start - NEAR), end)) && !/: ?$/.test(before);
    const isFollowed = (at + 1 < found.length && LEADS_IN.test(after)) || after === ',';
    const isInRun =
      isFollowed || (from > 0 && phrases.at(-1)?.stance === 'plain' && LEADS_IN.test(before));
    let stance =
      isInRun && (form !== 'hint' || !isOutline) ? 'plain' : stanceOf(before, after, form);
    if (!isInRun && (isOutline || (isTitle && stance === 'mention'))) stance = undefined;
    if (stance === 'plain' && isTitle && !isInRun) stance = 'tentative';
    if (stance && comment >= 0 && start > comment) stance = 'comment';
    if (!stance || RULES_OUT.test(after)) continue;
    const prose = from === start ? '' : saying(text.slice(from, start));
    phrases.push({
      move,
      notation,
      stance,
      text: text.slice(start, end),
      line: text,
      before: prose,
    });
    from = end;
  }
  return { text, phrases, after: saying(text.slice(from)), count: 0 };
}

/** The stance of a move that stands alone, or `undefined` for one that is only spoken of. */
function stanceOf(before: string, after: string, form: Found<unknown>['form']): Stance | undefined {
  const sentence = before.slice(before.search(/(?:(?<!e\.g)[.!?] |^)(?:(?![.!?] ).)*$/));
  const clause = /[^.,;:!?|=>[]*$/.exec(before)?.[0] ?? '';
  const sequel = /^[^.,;:!?|(#/-]*/.exec(after)?.[0] ?? '';
  if (form !== 'order' && STATES_TASK.test(before) && !PROMPTS.test(before)) return;
  if (LEADS_IN.test(clause) || PROMPTS.test(clause)) {
    if (form === 'order') return /example|e\.g|instance/i.test(sentence) ? undefined : 'plain';
    if (DISCUSSES.test(sequel) || /example|e\.g|instance/i.test(sentence)) return;
    return form === 'hint' && !LEADS_IN.test(sequel) ? undefined : 'plain';
  }
  if (form === 'hint' || DISCUSSES.test(clause) || DISCUSSES.test(sequel)) return;
  return form === 'order' ? 'tentative' : 'mention';
}

export function withoutComment(text: string): string {
  return text.split(COMMENT, 1)[0];
}

function saying(prose: string): string {
  return SAYS_SOMETHING.test(prose) ? prose.trim() : '';
}
