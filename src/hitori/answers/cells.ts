// Answers that name cells: `(2,5)`, `r2c5`, `row 2, column 5`, `E2`, or clingo's `shaded(2,5)`.
import type { Puzzle } from '../puzzle.js';

/** A row and a column, unless they are a bare pair in another order. */
export type Pair = readonly [number, number];

export interface CellList {
  readonly shaded: Pair[];
  readonly kept: Pair[];
  /** `r2c5` says which is the row, and `E2` that it counts from 1. A `pair` says neither. */
  readonly spelling?: 'words' | 'letter' | 'pair';
  /** The cells that the text names just before it, and just after. */
  readonly beside?: readonly Pair[][];
  /** What stands beside it and is nearly a cell. */
  readonly damage?: string;
  /** What stands in it or at one of its ends is a slip of the fingers away from a cell. */
  readonly hasTypo?: boolean;
}

/** Cells with only punctuation between them, and what their sentence says of them. */
interface Group {
  readonly cells: Pair[];
  readonly start: number;
  end: number;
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
const SEQUEL_END = /[.!?;\n(]|\b(?:kept|white|(?:un)?shaded|black)(?: cells)?:/i;
const CONCLUDES = /answer|solution|final|cells|coordinates|[[{`]\W*$/i;
const PRESENTS = new RegExp(`${CONCLUDES.source}|[:=>]\\W*$`, 'i');
/** The rest of an item, any items with no cell, and the start of the next. */
const NEXT_ITEM = /^(?:.*\n *(?:[-*•]|\d+[.)]|row \d))+(?:[^\p{L}\n]|row)*$/iu;
/** What may stand between two cells of a list: signs, numbering, and a cell's symbol. */
const BETWEEN =
  /^(?:[^\p{L}\d]|\d+[.)] |[=:-] ?\d+|\(\d+\)|\((?:value|number|the) [^()]{0,20}\)|row \d+\W*:|\b(?:and|then|also|plus|finally|as well as|cells?|shaded?|black)\b)*$/iu;
/** A cell that is mistyped, just before a list. */
const DAMAGE_BEFORE = /[([] ?\d+[ ,.;]+\d*[)\]]?(?=[ ,]*$)/;
/** A cell that is mistyped, cut off or left out, just after one. */
const DAMAGE_AFTER =
  /^(?:[\s,]*([([] ?\d+(?:[ ,.;]+\d*[)\],]|[ ,\d]*\s*$))|, ?(…|\.{3})|(?:,| and) (\d+) *(?:[,\n]|$))/;
const NEAR = 200;

/** The lists of cells that a text offers as answers, each with its offset. */
export function cellLists(text: string, { cols }: Puzzle): (readonly [number, CellList])[] {
  const named = groupsIn(text, NAMED_CELL);
  // Beside a puzzle two cells wide, pairs of numbers are rows.
  const mayBeBare =
    named.length === 0 && cols > 2 && !/[#?]|^(?:\d+[ \t,;]+){2}\d+[ \t;]*$/m.test(text);
  const groups = mayBeBare ? groupsIn(text, BARE_CELL) : named;
  const stated = groups.filter(({ lead }) => !SUPPOSES.test(lead));
  for (const [at, group] of stated.entries()) {
    // One cell above a list is a step on the way to it.
    const above = stated[at - 1]?.cells.length > 1 ? stated[at - 1] : undefined;
    const others = [above ?? [], stated[at + 1] ?? []].flat().filter(({ isKept }) => !isKept);
    group.beside = others.map(({ cells }) => cells);
  }
  const offered = stated.filter((group) => isOffered(group, text));
  const lists: (CellList & Pick<Group, 'start' | 'lead'>)[] = [];
  for (const [at, group] of offered.entries()) {
    const { cells, isKept, start } = group;
    const [before, last] = [offered[at - 1], lists.at(-1)];
    const list = { ...group, shaded: isKept ? [] : cells, kept: isKept ? cells : [] };
    // "Shaded: ... Kept: ..." is one answer.
    if (last && before.isKept !== isKept && start - before.end < NEAR / 5) {
      lists[lists.length - 1] = {
        ...last,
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
  return isStep ? [] : lists.map((list) => [list.start, list]);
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
    const turns = last?.isKept
      ? SHADES.test(between)
      : /\][^[]*\[\s*$|```/.test(between) && !/^\W*,/.test(between);
    const isNextItem = NEXT_ITEM.test(between) && !KEEPS.test(between) && !SHADES.test(between);
    if (last && !turns && start - last.end <= NEAR && (BETWEEN.test(between) || isNextItem)) {
      last.cells.push(pair);
      last.hasTypo ||= between.split('\n').some((item) => isNearly(words, item, 'start'));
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
    group.hasTypo ||= isNearly(group.model, sequel, 'start');
    // What stands between two parts of a list spoils both.
    if (isNext && !/[.!?]\s|\n\n/.test(text.slice(groups[at - 1].end, group.start)))
      group.damage ??= groups[at - 1].damage;
  }
  return groups;
}

/** Whether a text has, at that side, a cell like `model` with one character wrong, lost or added. */
function isNearly(model: string, given: string, side: 'start' | 'end'): boolean {
  const shapeOf = (cell: string) => cell.replace(/\d+/g, '0').replace(/\b[A-Z](?![a-z])/g, 'A');
  const wanted = shapeOf(model);
  const text = given.replace(side === 'start' ? /^[\s,;*•-]+/ : /[\s,;*•-]+$/, '');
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
