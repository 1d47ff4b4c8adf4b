// The one finder of answers, by the rules in docs/grading.md. It plays no move and checks no cell,
// so no reading is ever chosen because it would pass.
import { quote } from '../../core/text.js';
import { type Draft, draftsIn, linesOf, type Objection } from './attempts.js';
import type { Dialect, Grammar, Phrase } from './grammar.js';
import type { Line } from './line.js';
import { joined, type Marked, markersIn } from './markers.js';
import { plainText } from './markup.js';
import { occurrences, withoutScratch } from './response.js';
import { type Code, cite, type Message, say } from './wording.js';

export interface FinalOption {
  /** Grade only an answer that is marked as final. */
  readonly final?: boolean;
}

export interface FindOptions extends FinalOption {
  /** Which of the answer's lists to grade, from 1, whether or not one is marked as final. */
  readonly list?: number | 'first' | 'last';
  /** Grades another text. That can excuse a failure, and never gives a pass. */
  readonly passes?: (text: string) => boolean;
}

/** Why an answer cannot pass, whatever its items are. The first `after` of them are sound. */
export interface Flaw extends Pick<Objection, 'isLocal'> {
  readonly verdict: 'unreadable' | 'truncated';
  readonly why: Message;
  readonly after: number;
}

export interface Found<Item> extends Partial<Pick<Draft<Item>, 'numbers' | 'shown'>> {
  readonly items: readonly Item[];
  /** The line of each item. */
  readonly lines: readonly number[];
  /** `claim` for the answer that there is no solution. Absent if there is no attempt. */
  readonly notation?: string;
  readonly flaw?: Flaw;
  /** What a failure would be called instead, since it may be a misreading. */
  readonly doubt?: Omit<Flaw, 'after'>;
  /** Its place, from 1, among the `count` attempts. */
  readonly number: number;
  readonly count: number;
  /** How many items they hold together. */
  readonly total?: number;
  /** A number alone on the line above it. */
  readonly announced?: number;
  readonly hasOtherText?: boolean;
}

/** Each marker and each attempt that is tried costs a pass over the text. */
const [MOST_MARKERS, MOST_DRAFTS] = [16, 64];

/** Up to three words that are no label. A small letter may be a peg, or a word like the Spanish "a". */
const WORDS = [
  /(?: ?(?:\p{Lo}+|(?<!\p{LC})(?!and\b)\p{LC}{2,})){1,3} ?/u,
  /(?: ?(?<!\p{LC})(?!and\b)(?:\p{LC}{2,}|\p{Ll})){1,3} ?/u,
];

const isOmission = (code: Code) => code === 'omitted' || code === 'cut-off';

/** Words that a grammar has rewritten with signs of its own would mean nothing to the writer. */
function unknownWords(words = ''): Message {
  const isAsWritten = words !== '' && !/[⟨⟦⊙♯]|@\d/.test(words);
  return isAsWritten ? say('unknown-words', { words: quote(words.trim()) }) : say('unknown-line');
}

/** `example` shows the puzzle's notation to someone who gave no answer. */
export function findAnswer<Item>(
  response: string,
  dialect: Dialect<Item>,
  example: string,
  { final, list, passes }: FindOptions,
  startLine = 1,
): Found<Item> {
  const text = withoutScratch(response);
  const markers = list === undefined || final ? markersIn(text) : [];
  const citing = (why: Message, line: number) => cite(why, response, line, startLine);
  const whole: Marked[] = final ? [] : [{ kind: 'none', start: 0, end: text.length }];
  const none = (why: Message, count = 0): Found<Item> => {
    const flaw = { verdict: 'unreadable', why, after: 0 } as const;
    return { items: [], lines: [], flaw, number: 0, count };
  };
  for (const marked of [...whole, ...markers].slice(-MOST_MARKERS).reverse()) {
    const { kind, start, end, isCut } = marked;
    const isSealed = kind === 'tag' || kind === 'box';
    const firstLine = startLine + occurrences(text.slice(0, start), '\n');
    const grammar = dialect(plainText(text.slice(start, end)), isSealed);
    const { drafts, others } = draftsIn(linesOf(grammar, firstLine, isSealed), grammar);

    if (drafts.length === 0) {
      const nearest = others.findLast(({ items, text }) => items[0] || grammar.opening.test(text));
      const isWorded = kind === 'tag' && !isCut && !others.every(({ text }) => /^\W*\d/.test(text));
      const isEmpty = others.every(({ kind }) => kind === 'items');
      if (kind !== 'none' && !nearest && !isWorded && !isEmpty) continue;
      const why = nearest ? unknownWords(nearest.gap?.words) : say('no-answer', { example });
      return none(citing(why, (nearest ?? others.at(-1))?.line ?? firstLine));
    }
    const listed = drafts.at(list === 'last' ? -1 : list === 'first' ? 0 : Number(list) - 1);
    const { draft, rival } = list ? { draft: listed } : lastAttempt(drafts, grammar, isSealed);
    if (!draft) return none(say('no-such-list', { lists: drafts.length }), drafts.length);

    const { items, lines, numbers, shown, first, last } = draft;
    const above = others.findLast(({ index }) => index < first.index);
    const announced = above?.kind === 'count' ? Number(above.text) : undefined;
    const rest = others.filter((line) => line !== above || announced === undefined);
    const isLastLine = draft === drafts.at(-1) && (others.at(-1)?.index ?? 0) <= last.index;
    if (isCut || (isLastLine && !isSealed)) markCut(draft, isCut);
    const stray = list ? undefined : strayLine(draft, rest, grammar, isSealed);
    const parts = markers.filter((other) => isSealed && other.kind === kind && other.end <= end);
    const mayBePart =
      parts.length > 1 && (items.length === 1 || (passes && joined(text, parts).some(passes)));
    const hasExtras = rest.some(({ kind }) => kind !== 'position') || first.hasExtras;
    const doubt: Objection | undefined =
      mayBePart && !first.phrases[0]?.isWhole
        ? { code: 'several-tags', line: first.line }
        : doubtOf(draft, rival, list ? draft : drafts.at(-1), others, grammar);
    const worded = ({ code, line, words, after = items.length, isLocal }: Objection): Flaw => {
      const why = citing(code === 'unknown-words' ? unknownWords(words) : { code }, line);
      return { verdict: isOmission(code) ? 'truncated' : 'unreadable', why, after, isLocal };
    };
    const flaw = flawOf(draft, stray, kind === 'none' ? undefined : rival, grammar);
    return {
      items,
      lines,
      numbers,
      shown,
      notation: first.phrases[0]?.notation,
      flaw: flaw && worded(flaw),
      doubt: doubt && worded(doubt),
      number: drafts.indexOf(draft) + 1,
      count: drafts.length,
      total: drafts.reduce((sum, { items }) => sum + items.length, 0),
      announced,
      hasOtherText: end - start < response.length || drafts.length > 1 || hasExtras,
    };
  }
  return none(say('not-marked'));
}

/** A last line that stops short of a whole item was cut off, and is no slip. */
function markCut<Item>({ gaps, last, items }: Draft<Item>, isCut = false): void {
  const at = gaps.findIndex(({ line, code }) => line === last.line && code !== 'cut-off');
  const { code, after = items.length, words = '' } = gaps[at] ?? {};
  const isStub =
    code === 'two-notations'
      ? /^[\d, ]+$/.test(last.text)
      : after === items.length &&
        words !== '' &&
        (last.items.length === 0 || !/\p{L}{2}|x/u.test(words));
  if (isStub) gaps.splice(at, 1);
  if (isStub || isCut) gaps.push({ code: 'cut-off', after, line: last.line });
}

/** The last attempt that is no excerpt of the one before it, and another that differs from it. */
function lastAttempt<Item>(drafts: Draft<Item>[], grammar: Grammar<Item>, isSealed: boolean) {
  if (isSealed || drafts.length === 1) return { draft: drafts[0], rival: drafts.at(1) };
  const recent = drafts.slice(-MOST_DRAFTS);
  const isRough = ({ gaps, prose }: Draft<Item>) => gaps.length + prose.length > 0;
  const isWorded = ({ gaps }: Draft<Item>) => gaps.some(({ words }) => words);
  let [draft] = recent;
  let isExcerpt = grammar.excerptsOf(draft.items);
  const repeats = (other: Draft<Item>) => {
    const { items, gaps, prose, isBracketed } = other;
    const cuts = [0, ...[...gaps, ...prose].map(({ after }) => after).sort((a, b) => a - b)];
    const runs = cuts.map((from, at) => items.slice(from, cuts[at + 1]));
    if (items.length === 0) return other.first.text === draft.first.text;
    if (isWorded(other)) return !isBracketed && items.every((item) => isExcerpt([item]));
    return runs.every((run) => run.length === 0 || isExcerpt(run));
  };
  for (const next of recent.slice(1)) {
    const isBetter = !isRough(next) && isRough(draft) && next.items.length >= draft.items.length;
    if (isBetter || !repeats(next)) [draft, isExcerpt] = [next, grammar.excerptsOf(next.items)];
  }
  // A later list that lacks only the first or the last items may be a correction.
  const mayCorrect = (other: Draft<Item>) =>
    other.first.index > draft.first.index &&
    !isRough(other) &&
    2 * other.items.length > draft.items.length + 1 &&
    other.items.length < draft.items.length;
  // Beside a closed list, one item or a few among words, such as a plan, are no try at the answer.
  const isAside = (other: Draft<Item>) =>
    draft.isBracketed && !other.isBracketed && (other.items.length === 1 || isWorded(other));
  const touches = ({ first }: Draft<Item>) =>
    !draft.isBracketed && first.index === draft.last.index + 1;
  const differs = (other: Draft<Item>) => !repeats(other) || mayCorrect(other) || touches(other);
  const rival = recent.findLast((other) => other !== draft && !isAside(other) && differs(other));
  return { draft, rival: rival ?? drafts.at(-MOST_DRAFTS - 1) };
}

/** In a tag, any line of words; outside one, a line that adds to the attempt's items. */
function strayLine<Item>(
  { items, first, last }: Draft<Item>,
  others: Line<Item>[],
  grammar: Grammar<Item>,
  isSealed: boolean,
): Objection | undefined {
  const stray = isSealed ? others.find(({ kind }) => kind !== 'comment') : undefined;
  if (stray && !stray.items[0])
    return { code: 'unknown-words', words: stray.gap?.words ?? stray.lead?.text, line: stray.line };
  if (isSealed) return stray && { code: 'added-item', line: stray.line };
  const later = others.filter(
    ({ kind, index }) => index > (kind === 'comment' ? last : first).index,
  );
  if (later.length === 0) return;
  const [isOwn, places] = [grammar.excerptsOf(items), grammar.placesIn(items)];
  const adds = (line: { items: readonly Item[] }) => line.items.some((item) => !isOwn([item]));
  const added = later.find(adds);
  if (added) return { code: 'added-item', line: added.line };
  // With the words taken away, an item in any language is bare numbers, or two places in a row.
  const isBare = ({ notation }: Phrase<Item>) =>
    notation === 'pairs' || (notation === first.phrases[0]?.notation && !/[([]/.test(first.text));
  const hides = (part: string, at: number, parts: string[]) =>
    grammar
      .find(part.replace(/^[ ,.:;!]+|[ ,.:;!]{1,9}$/g, ''))
      .filter(isBare)
      .some(adds) ||
    (at > 0 &&
      places.test(part) &&
      places.test(parts[at - 1]) &&
      grammar.find(`${parts[at - 1]} → ${part}`).some(adds));
  const hidden = later.find(
    ({ kind, text, items }) =>
      kind === 'prose' && !items[0] && WORDS.some((words) => text.split(words).some(hides)),
  );
  return hidden && { code: 'hidden-item', line: hidden.line, isLocal: true };
}

function doubtOf<Item>(
  draft: Draft<Item>,
  rival: Draft<Item> | undefined,
  latest: Draft<Item> | undefined,
  others: Line<Item>[],
  grammar: Grammar<Item>,
): Objection | undefined {
  const { items, first, last, doubt, isBracketed } = draft;
  // "The first moves ... and the last" are two attempts by their shape, and neither is whole.
  const omission =
    rival &&
    ([...rival.gaps, ...draft.gaps].find(({ code }) => code === 'omitted') ??
      others.find(({ kind }) => kind === 'items'));
  if (omission) return { code: 'omitted', line: omission.line };
  if (rival) return { code: 'several-answers', line: rival.first.line };
  if (doubt || isBracketed || first.phrases[0]?.isWhole) return doubt;
  // What looks like an excerpt, or the next sentence, may carry the attempt on.
  const next = others.find(({ index, kind }) => index > last.index && kind === 'prose');
  const sequel =
    next && grammar.placesIn(items).test(next.text) ? next : latest !== draft && latest?.first;
  return sequel ? { code: 'hidden-item', line: sequel.line, isLocal: true } : undefined;
}

/** What cannot be read comes first, since it puts the items before it in doubt too. */
function flawOf<Item>(
  { items, gaps, prose, misnumbered }: Draft<Item>,
  stray: Objection | undefined,
  rival: Draft<Item> | undefined,
  grammar: Grammar<Item>,
): Objection | undefined {
  const omission = gaps.find(({ code }) => isOmission(code));
  const slip = gaps.find(({ code }) => !isOmission(code));
  const places = prose.length > 0 ? grammar.placesIn(items) : undefined;
  const hidden = prose.find(
    ({ line }) => !line.isHeading && (line.items.length > 0 || places?.test(line.text)),
  );
  // What follows an ellipsis is never played, so it need not be read.
  const played = omission?.code === 'omitted' ? omission.after : Infinity;
  if (slip && slip.after < played) return { ...slip, isLocal: slip.isLocal && !hidden && !stray };
  if (hidden && hidden.after < played)
    return { code: 'hidden-item', line: hidden.line.line, after: hidden.after };
  if (omission) return { ...omission, isLocal: true };
  return rival ? { code: 'several-answers', line: rival.first.line } : (stray ?? misnumbered);
}
