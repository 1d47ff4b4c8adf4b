// Answers that name cells: `(2,5)`, `r2c5`, `row 2, column 5`, `E2`, or clingo's `shaded(2,5)`.
import { countLines } from '../../input/answer.js';
import type { Puzzle } from '../puzzle.js';

/** A row and a column, unless they are a bare pair in another order. */
export type Pair = readonly [number, number];

export interface CellList {
  readonly shaded: Pair[];
  readonly kept: Pair[];
  /** `r2c5` says which is the row, and `E2` that it counts from 1. A `pair` says neither. */
  readonly spelling?: 'words' | 'letter' | 'pair';
  /** Cells that the text names before it or after, each group of which may amend it. */
  readonly beside?: readonly Pair[][];
  /** What stands beside it and is nearly a cell. */
  readonly damage?: string;
  /** Something in it or at one of its ends may be a cell that was not read, or is struck out. */
  readonly hasTypo?: boolean;
}

interface Span {
  readonly start: number;
  end: number;
}

/** Cells with only punctuation between them, and what their sentence says of them. */
interface Group extends Span {
  readonly cells: Pair[];
  readonly lead: string;
  readonly isKept: boolean;
  readonly spelling: CellList['spelling'];
  beside?: Pair[][];
  damage: string | undefined;
  hasTypo: boolean;
  /** Its first cell, as it was written. */
  readonly model: string;
}

const ROW = '[Rr](?:ow|OW)?"?[ :=]{0,3}';
const COLUMN = '[Cc](?:ol|olumn|OL)?"?[ :=]{0,3}';
const NAMED_CELL = new RegExp(
  [
    String.raw`\b${ROW}(?<row>\d+),? ?"?${COLUMN}(\d+)`,
    String.raw`\b${COLUMN}(?<colFirst>\d+),? ?"?${ROW}(\d+)`,
    String.raw`[([]\s*(\d+)\s*,\s*(\d+)\s*[)\]]`,
    String.raw`\b(?<letter>[A-Z])(\d{1,2})\b`,
  ].join('|'),
  'g',
);
/** `1,2` or `1 2`, with no third number beside it on its line. */
const BARE_CELL = /^ *(\d+)[ \t,;]+(\d+) *$|(?<![\d,])(\d+),(\d+)(?![\d]|,\d)/gm;
const SHADES = /\b(?:shad(?:ed?|ing)|black(?:ed|en)?|cross(?:ed)?|remove)\b/i;
const KEEPS = /\b(?:kept|keep|unshaded|not|never|white|circled|unshade)\b|n't/i;
const SUPPOSES = /\b(?:if|suppose|assume|whether|would)\b/i;
/** The list that follows is only one of two that the writer leaves open. */
const HEDGES = /^\W*or(?:\W+(?:else|maybe|perhaps|shade))+\W*$/i;
const SEQUEL_END = /[.!?;\n(]|\b(?:kept|white|(?:un)?shaded|black)(?: cells)?:/i;
const CONCLUDES = /answer|solution|final|cells|coordinates|[[{`]\W*$/i;
const PRESENTS = new RegExp(`${CONCLUDES.source}|(?:[:=>]|should be)\\W*$`, 'i');
/** The words that head a list, as in "Shaded cells:". */
const LABEL = /[a-z][a-z ]{0,40}(?=\**:\W*$)/i;
const ITEM = /^ *(?:[-*•]|\d+[.)]) /;
/** The rest of an item, any items with no cell, and the start of the next. */
const NEXT_ITEM = /^(?:.*\n *(?:[-*•]|\d+[.)]|row \d))+(?:[^\p{L}\n]|row)*$/iu;
/** What may stand between two cells of a list, besides signs: numbering, and a cell's symbol. */
const BETWEEN =
  /\d+[.)] |[=:-] ?\d+|\(\d+\)|\((?:value|number|the) [^()]{0,20}\)|row \d+\W*:|\b(?:and|then|also|plus|finally|as well as|cells?|shaded?|black)\b/gi;
/** A cell that is mistyped, just before a list. */
const DAMAGE_BEFORE = /[([] ?\d+[ ,.;]+\d*[)\]]?(?=[ ,]*$)|[([]\d{2,4}[)\]](?=, *$)/;
/** A cell that is mistyped, cut off or left out, just after one. */
const DAMAGE_AFTER =
  /^(?:[\s,]*([([] ?\d+(?:[ ,.;]+\d*[)\],]|[ ,\d]*\s*$))|, ?(…|\.{3})|(?:, ?| and )(\d+(?:-\d+)?|[([]\d{2,4}[)\]]) *(?:[,\n]|$))/;
/** Two numbers with any sign between them, or none: `(2 4)`, `24`, `2-4`, `r24`. */
const TWO_NUMBERS = String.raw`\d{1,2}[ ,.;/-]{0,2}\d{1,2}`;
const LOOSE_CELL = String.raw`(?:[([] ?${TWO_NUMBERS} ?[)\]]|[Rr]?${TWO_NUMBERS})`;
const LOOSE_AT = {
  start: new RegExp(String.raw`^(?:\d+[.)] )?${LOOSE_CELL} *(?:[,;]|\.?$|\.?\n)`),
  end: new RegExp(String.raw`(?:^|[\n:,;[])[ *•-]*(?:\d+[.)] )?${LOOSE_CELL}(?:\s+\d+[.)])?$`),
};
/** A number alone on its line, above bare pairs. */
const NUMBER_ABOVE_PAIRS = /^ *(\d+) *(?=\n((?: *\d+[ \t,]+\d+ *(?:\n|$)){1,5000}))/gm;
/** "The top left cell is (1,1)" says how cells are counted, and is none of the list. */
const ORIGIN =
  /(?:top|upper)[- ]left(?: cell| corner)?(?: is| =| as| at| being):? ?\(([01]), ?\1\)(?!, ?\()/gi;
const NEAR = 200;
/** A list may come in so many parts, each under its own label. */
const MOST_PARTS = 8;

/** A text without the numbers that only say how many cells follow, or how they are counted. */
export function withoutLegend(text: string, { rows }: Puzzle): string {
  return text
    .replace(ORIGIN, '')
    .replace(NUMBER_ABOVE_PAIRS, (line, number, pairs) =>
      [rows, countLines(pairs.trimEnd())].includes(Number(number)) ? '' : line,
    );
}

/** The lists of cells that a text offers as answers, each with its offsets. */
export function cellLists(text: string, puzzle: Puzzle): (CellList & Span)[] {
  const named = groupsIn(text, NAMED_CELL);
  // Beside a puzzle two cells wide, pairs of numbers are rows.
  const mayBeBare =
    named.length === 0 && puzzle.cols > 2 && !/[#?]|^(?:\d+[ \t,;]+){2}\d+[ \t;]*$/m.test(text);
  const groups = mayBeBare ? groupsIn(text, BARE_CELL) : named;
  const stated = groups.filter(({ lead }) => !SUPPOSES.test(lead));
  for (const [at, group] of stated.entries()) {
    const earlier = stated.slice(Math.max(0, at - MOST_PARTS), at);
    // One cell above a list is a step on the way to it.
    const above = [earlier.slice(-1), earlier].map((part) => part.filter(({ cells }) => cells[1]));
    group.beside = [...above, stated.slice(at + 1, at + 2)].map((part) =>
      part.flatMap(({ cells, isKept }) => (isKept ? [] : cells)),
    );
    setSizeAside(group, puzzle, mayBeBare);
  }
  const offered = stated.filter((group) => isOffered(group, text));
  const lists: (CellList & Group)[] = [];
  for (const [at, group] of offered.entries()) {
    const { cells, isKept, start } = group;
    const [before, last] = [offered[at - 1], lists.at(-1)];
    const list = { ...group, shaded: isKept ? [] : cells, kept: isKept ? cells : [] };
    // "Shaded: ... Kept: ..." is one answer.
    if (last && before.isKept !== isKept && start - before.end < NEAR / 5) {
      lists[lists.length - 1] = {
        ...last,
        end: list.end,
        shaded: last.shaded.concat(list.shaded),
        kept: last.kept.concat(list.kept),
      };
    } else lists.push(list);
  }
  // A last list that leaves out cells shaded before it, and is not called the answer, may be one step.
  const last = lists.at(-1);
  const known = new Set(last?.shaded.map(String));
  const earlier =
    known.size === 1 ? [...offered, ...stated.filter(({ lead }) => SHADES.test(lead))] : offered;
  const isStep =
    !CONCLUDES.test(last?.lead ?? '') &&
    earlier.some(({ cells, isKept }) => !isKept && cells.some((cell) => !known.has(String(cell))));
  const isHedge = stated.length > 1 && HEDGES.test(last?.lead ?? '');
  return isStep || isHedge ? [] : lists;
}

/**
 * A first pair may give the size, or the size and the count. A bare one is taken for that if the
 * others are in reading order, where the last row would come last. The other reading is a rival.
 */
function setSizeAside({ cells, beside }: Group, { rows, cols }: Puzzle, isBare: boolean): void {
  const [first, ...rest] = cells;
  if (first[0] !== rows || ![cols, rest.length].includes(first[1])) return;
  beside?.push([first]);
  const follows = ([row, col]: Pair, at: number) =>
    at === 0 ? row < rows : (row - rest[at - 1][0] || col - rest[at - 1][1]) > 0;
  if (isBare && rest.length > 1 && rest.every(follows)) cells.shift();
}

/** Cells that a sentence only speaks of, or brings in for no stated reason, are no answer. */
function isOffered({ lead, end, isKept, cells }: Group, text: string): boolean {
  // It ends with the sentence, or at the label of the other list, as in "Kept:".
  const [sequel] = text.slice(end, end + NEAR).split(SEQUEL_END, 1);
  if (isKept) return /:\W*$/.test(lead) && !/\p{L}/u.test(sequel);
  if (/^\W*(?:are|is|should be|must be) (?:the )?(?:shaded|black)\b[^,]*$/i.test(sequel))
    return true;
  const isLedIn = SHADES.test(lead) || PRESENTS.test(lead) || !/\p{L}/u.test(lead);
  if (!/\p{L}/u.test(sequel)) return isLedIn;
  return isLedIn && cells.length > 2 && /^\W*(?:to|because|as|since|which|the|so)\b/.test(sequel);
}

function groupsIn(text: string, cell: RegExp): Group[] {
  const groups: Group[] = [];
  for (const match of text.matchAll(cell)) {
    const { 0: words, index: start, groups: { row, colFirst, letter } = {} } = match;
    const [one, other] = match.slice(1).filter(Boolean);
    const first = letter ? letter.charCodeAt(0) - 64 : Number(one);
    const pair: Pair = letter || colFirst ? [Number(other), first] : [first, Number(other)];
    const last = groups.at(-1);
    const between = text.slice(Math.max(last?.end ?? 0, start - NEAR), start);
    const isNextItem = NEXT_ITEM.test(between) && !KEEPS.test(between) && !SHADES.test(between);
    const isFiller = !/[\p{L}\d]/u.test(between.replace(BETWEEN, ''));
    const isJoined = last && start - last.end <= NEAR && (isFiller || isNextItem);
    if (isJoined && !opensAnother(between, last)) {
      last.cells.push(pair);
      last.hasTypo ||=
        between.includes('~~') ||
        between.split('\n').some((item) => isNearly(words, item, 'start'));
      last.end = start + words.length;
      continue;
    }
    // The sentence that it stands in, or the line above if that ends in a colon.
    const lead = (
      /(?:^|[.!?]\s|(?<![:\s])\s*\n)((?:[^.!?\n]|(?<=\d)\.|(?<=:\s*)\n)*)$/.exec(between)?.[1] ?? ''
    ).replace(/\(\d+\)/, '');
    const isKept =
      KEEPS.test(lead.split(/[,;]/).at(-1) ?? '') ||
      KEEPS.test(/[^,;]*:\W*$/.exec(lead)?.[0] ?? '');
    groups.push({
      start,
      end: start + words.length,
      lead,
      isKept,
      cells: [pair],
      spelling: letter ? 'letter' : row || colFirst ? 'words' : 'pair',
      damage: DAMAGE_BEFORE.exec(between)?.[0],
      hasTypo: isNearly(words, between, 'end'),
      model: words,
    });
  }
  for (const [at, group] of groups.entries()) {
    const sequel = text.slice(
      group.end,
      Math.min(groups[at + 1]?.start ?? Infinity, group.end + NEAR),
    );
    const isNext = at > 0 && group.start - groups[at - 1].end < NEAR / 5;
    group.damage ??= DAMAGE_AFTER.exec(sequel)?.slice(1).join('');
    group.hasTypo ||= isNearly(group.model, sequel, 'start') || endsAmidItems(group, text);
    // What stands between two parts of a list spoils both.
    if (isNext && !/[.!?]\s|\n\n/.test(text.slice(groups[at - 1].end, group.start)))
      group.damage ??= groups[at - 1].damage;
  }
  return groups;
}

/** Whether the words after a group start a new list: a bracket, a fence, a label or an order. */
function opensAnother(between: string, { isKept, lead }: Group): boolean {
  if (isKept) return SHADES.test(between);
  if (/\][^[]*\[\s*$|```/.test(between) && !/^\W*,/.test(between)) return true;
  const label = LABEL.exec(between)?.[0];
  if (label) return SHADES.test(label) && !lead.includes(label);
  return /[.\n]\s*shade\b/i.test(between) && PRESENTS.test(lead) && !SHADES.test(lead);
}

/** Whether a group stops in an item of a list whose next item names a cell too. */
function endsAmidItems({ end }: Group, text: string): boolean {
  const own =
    text
      .slice(Math.max(0, end - NEAR), end)
      .split('\n')
      .at(-1) ?? '';
  const next = text.slice(end, end + 2 * NEAR).split('\n')[1] ?? '';
  return ITEM.test(own) && ITEM.test(next) && next.search(NAMED_CELL) >= 0 && !KEEPS.test(next);
}

/** Whether a text has, at that side, a loose cell, or one like `model` but for one character. */
function isNearly(model: string, given: string, side: 'start' | 'end'): boolean {
  const shapeOf = (cell: string) => cell.replace(/\d+/g, '0').replace(/\b[A-Z](?![a-z])/g, 'A');
  const wanted = shapeOf(model);
  const text = given.replace(side === 'start' ? /^[\s,;*•-]+/ : /[\s,;*•-]+$/, '');
  if (LOOSE_AT[side].test(text)) return true;
  return [-1, 0, 1].some((extra) => {
    const length = model.length + extra;
    const piece = side === 'start' ? text.slice(0, length) : text.slice(-length);
    const shape = shapeOf(piece);
    let [head, tail] = [0, 0];
    while (head < shape.length && shape[head] === wanted[head]) head++;
    while (head + tail < shape.length && shape.at(-1 - tail) === wanted.at(-1 - tail)) tail++;
    const shared = head + tail;
    return shared > 1 && shared >= Math.max(shape.length, wanted.length) - 1 && /\d/.test(piece);
  });
}
