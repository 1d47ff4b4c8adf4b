// What one line is. It holds items only if every word in it is notation or a label.
import { type Grammar, matchesOf, type Phrase, phraseOf } from './grammar.js';
import { withoutComment } from './markup.js';
import { occurrences } from './response.js';

export class Line<Item> {
  kind: 'items' | 'blank' | 'fence' | 'position' | 'comment' | 'count' | 'prose' = 'blank';
  /** In prose, the items that it mentions. */
  readonly items: Item[] = [];
  readonly phrases: Phrase<Item>[] = [];
  /** The text of the positions that it shows. */
  shows = '';
  /** Where it stops being a list: after how many items, and at which words, if not at an ellipsis. */
  gap?: { readonly after: number; readonly words?: string };
  /** How many square brackets it opens and closes around its items. */
  opens = 0;
  closes = 0;
  /** What presents its items: a label with its colon, or words that are not `isLabel`. */
  lead?: { readonly text: string; readonly isLabel: boolean };
  /** A label, a remark or a comment was passed over. */
  hasExtras = false;
  isHeading = false;
  /** The number that it has, and that of the last numbered line above it. */
  number?: number;
  above = 0;
  /** Its number, or else the step that its first phrase names. */
  step?: number;
  /** The line of the response, and the place among the lines that were read. */
  line = 0;
  index = 0;

  constructor(readonly text: string) {}
}

// These patterns are the table of labels in docs/grading.md.
const LABEL =
  /^\{? ?(?:(?:the|my) )?(?:final )?(?:answer|solution|moves|output|(?:shaded|black)(?: cells)?|cells to shade|shade(?: the)?(?: cells)?|row, ?col(?:umn)?)(?: is| are)?\b(?!\() ?(?<sign>[:=])? ?/i;
const CONNECTIVE = /\b(?:then|next|and|finally|so|are shaded)\b/gi;
/** A tag or a box has no other connective, and these only between two items of a line. */
const JOINER = /\b(?:and|then)\b/gi;
const NO_SOLUTION =
  /(?:(?:th(?:e|is) puzzle|there|it) (?:has|is) )?\b(?:no (?:valid )?solutions?(?: exists)?|unsolvable|impossible|unsatisfiable)\b/gi;

const NOTHING = /(?!)/;
const PUNCTUATION = /(?:\b(?:step|move) )?\b\d+[.):] (?=\S|$)|[ ,;.:|&[\](){}。、]/iy;
/** Empty brackets stand where an item is missing, unless they are a box to tick. */
export const EMPTY = /(?!^\[ \] $)[[({] ?[\])}]/;
const RULE = /^[-=+~:| \u2500-\u259f]*$/;
const LEAD_END = /[:?]|(?<![!<>=+])=/g;
const REMARK =
  /(?<=[^,[( ]) ?\((?=[^()]*(?:\p{L}{3}|[^\p{ASCII}]))[^()]{1,200}\)|(?: ?\[\d+\]){1,9}(?=\.?$)/gu;
const LONGEST_LEAD = 200;

export function parseLine<Item>(
  body: string,
  grammar: Grammar<Item>,
  isSealed: boolean,
): Line<Item> {
  const text = withoutComment(body);
  if (text === '' && body !== '') {
    if (/^\W{1,4}\.{3}/.test(body)) return scan('...', grammar);
    return Object.assign(scan(body, grammar), { kind: 'comment', opens: 0, closes: 0 });
  }
  const line = labelled(text, grammar, isSealed);
  if (line.kind === 'prose' && !isSealed) return amongWords(text, line, grammar);
  line.hasExtras ||= text !== body;
  return line;
}

/** A `line` of prose without its remarks and lead-in if the rest is notation, and else as it is. */
function amongWords<Item>(text: string, line: Line<Item>, grammar: Grammar<Item>) {
  const holdsItem = (words: string) => scan(words, grammar).items.length > 0;
  const unremarked = text.replace(REMARK, (remark) => (holdsItem(remark) ? remark : ''));
  const plain = unremarked === text ? line : labelled(unremarked, grammar);
  if (plain.kind === 'items' || plain.kind === 'position')
    return Object.assign(plain, { hasExtras: true });
  for (const { index } of matchesOf(unremarked.slice(0, LONGEST_LEAD), LEAD_END).slice(0, 4)) {
    const lead = { text: unremarked.slice(0, index + 1), isLabel: false };
    if (holdsItem(lead.text)) break;
    const rest = labelled(unremarked.slice(index + 1).trim(), grammar);
    if (rest.kind === 'position') return rest;
    const opensList = rest.opens > 0 && (rest.phrases.length > 0 || rest.kind === 'blank');
    if (opensList || (rest.kind === 'items' && rest.phrases.length > 0))
      return Object.assign(rest, { lead, hasExtras: true });
  }
  return line;
}

function labelled<Item>(text: string, grammar: Grammar<Item>, isSealed = false): Line<Item> {
  const label = LABEL.exec(text) ?? (isSealed ? null : /^(?<sign>first)\b/i.exec(text));
  const line = scan(text.slice(label?.[0].length), grammar, isSealed);
  line.hasExtras = label !== null;
  if (label && (label.groups?.sign || (isSealed && label[0] === text)))
    line.lead = { text: label[0], isLabel: true };
  return line;
}

function hasWords(text: string): boolean {
  PUNCTUATION.lastIndex = 0;
  while (PUNCTUATION.lastIndex < text.length) if (!PUNCTUATION.test(text)) return true;
  return false;
}

/** Finds the phrases, and lets only punctuation, numbering and connectives stand around them. */
function scan<Item>(text: string, grammar: Grammar<Item>, isSealed = false): Line<Item> {
  const claimOf = (match: RegExpExecArray) => ({ ...phraseOf(match, 'claim', []), isWhole: true });
  const found = grammar.find(text).concat(matchesOf(text, NO_SOLUTION).map(claimOf));
  const line = new Line<Item>(text);
  const { phrases, items } = line;
  const [inner, outer] = isSealed ? [JOINER, NOTHING] : [CONNECTIVE, CONNECTIVE];
  const pass = (between: string, connective?: RegExp) => {
    if (between === '' || between === ', ') return;
    const isWorded = !connective || hasWords(between.replace(connective, ''));
    if (line.gap?.words === undefined && (isWorded || EMPTY.test(between)))
      line.gap = { after: line.gap?.after ?? items.length, words: between };
    else if (between.includes('..')) line.gap ??= { after: items.length };
    line.opens += occurrences(between, '[');
    line.closes += occurrences(between, ']');
  };
  let end = 0;
  for (const phrase of found.sort((one, other) => one.start - other.start || other.end - one.end)) {
    if (phrase.start < end) continue;
    const [between, last] = [text.slice(end, phrase.start), phrases.at(-1)];
    // "Move disk 1 from A to B (A → B)" is one move, and "A → B (A → C)" is none.
    const isGloss = last !== undefined && /^ ?[(:→=-] ?$/.test(between);
    const isRestated = isGloss && last.notation !== phrase.notation;
    end = phrase.end;
    const isPosition = phrase.notation === 'position';
    if (isPosition) line.shows += `${text.slice(phrase.start, end)};`;
    if (isPosition && isSealed) pass(text.slice(phrase.start, end));
    if (isPosition ? isGloss : isRestated && grammar.excerptsOf(last.items)(phrase.items)) continue;
    if (between !== ' → ' || !last) pass(between, isGloss ? undefined : last ? inner : outer);
    if (isPosition) continue;
    if (last && (last.notation !== phrase.notation || last.isWhole))
      pass(text.slice(phrase.start, end));
    const step = between.length > 2 && /(\d+)[.):] $/.exec(between.slice(-20))?.[1];
    phrases.push(step ? { ...phrase, step } : phrase);
    for (const item of phrase.items) items.push(item);
  }
  // An ellipsis that touches the last item is a full stop.
  const rest = text.slice(end).replace(/!$/, '');
  if (!RULE.test(text) && (!/^\.+$/.test(rest) || end === 0)) pass(rest, outer);
  // Brackets around one move, as in `[A → B]`, make no list.
  if (items.length === 1 && /^\[ ?\w.*\w ?\],?$/.test(text)) line.opens = line.closes = 0;

  if (line.gap?.words !== undefined) line.kind = /^\d+$/.test(text) ? 'count' : 'prose';
  else if (phrases.length > 0 || line.gap) line.kind = 'items';
  else if (found.length > 0) line.kind = 'position';
  return line;
}
