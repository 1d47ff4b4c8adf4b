// Finds the answer in a response, in the same way for every puzzle.

import { HanoriError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { decodeText } from './decode.js';
import { recordTooLong } from './lines.js';

export interface FinalOption {
  /** Grade only an answer that is marked as final. */
  readonly final?: boolean;
}

/** A part of a response that may hold its answer. */
export interface Part {
  readonly text: string;
  /** The line of the response on which it starts. */
  readonly line: number;
  readonly isMarked: boolean;
}

export const NOT_MARKED =
  'No answer is marked as final. Put it between <answer> and </answer>, or after "Final answer:".';

const SCRATCH_TAG = /[<[](\/?)(?:think|thinking|thoughts?|reasoning|scratchpad)[>\]]/gi;
/** A paragraph that shows what not to answer: "A common wrong answer is:" and the lines below it. */
const COUNTEREXAMPLE =
  /^[ *#]{0,9}(?:an?|one) (?:\w{1,12} )?(?:wrong|incorrect|invalid) \w{1,12}(?: is| would be)?:\**\s{0,9}(?:(?!.*(?:answer|boxed|:\W{0,9}$)).+\n?){1,999}/gim;
const MARKER =
  /[<[](?<closes>\/?)(?:final[_ ]?)?answer[>\]](?!<\/\w+>\W{1,2}tags?\b)|(?<box>\\boxed ?\{)|final answer[*_ ]{0,9}(?:is\b[*_ ]{0,9}:?|\([a-z ]{1,40}\)\**:|[:：=]|$)(?:\*\*)?/gim;
/** All that stands between the boxes of an answer that has a box for each move or cell. */
const BETWEEN_BOXES = /^(?:[^\p{L}]|and\b|then\b)*$/u;
/** "7", "2^3 - 1 = 7 moves", "see above", "solved": about the answer, and not the answer itself. */
const REFERS_TO_ANSWER =
  /^\W*$|^\W*\d+(?:[\^=][\d\s{}^=-]+)?\W*$|^\W*boxed|\d\W{1,9}(?:text\W+)?(?:moves|steps|disks|cells)|above|listed|shown|(?<!be |not )\b[Ss]olved|(?<!not )\b[Aa]ll (?:\w+ ){0,2}dis[ck]s/;
/** `<answer>...</answer>`, copied from the instructions. */
const PLACEHOLDER = /^\s*(?:\.{3}|…|and|your \w+ here)\s*$/i;
/** Each marker that is tried costs a reading, so their number is bounded. */
const MOST_MARKERS = 8;

interface Span {
  readonly start: number;
  end: number;
  kind: 'open tag' | 'tag' | 'box' | 'phrase';
}

/** A response as text, or the reason why it is none. */
export function responseText(response: string | null): string {
  if (response !== null && typeof response !== 'string') {
    throw new HanoriError('usage', 'The answer must be text or null.');
  }
  if (response !== null && response.length > LIMITS.recordBytes) throw recordTooLong(1);
  return decodeText(response ?? '');
}

/**
 * Where to look for the answer, best first; the caller takes the first part that holds one. The
 * last marked answer comes first. It is also the only part, unless it merely refers to an answer
 * given earlier. Scratch work is in no part.
 */
export function* answerParts(response: string, { final }: FinalOption = {}): Generator<Part> {
  const text = withoutScratch(response);
  for (const { start, end, kind } of markedSpans(text).slice(-MOST_MARKERS).reverse()) {
    const marked = text.slice(start, end);
    yield { text: marked, line: countLines(text.slice(0, start)), isMarked: true };
    const mayRefer = kind === 'tag' ? PLACEHOLDER : REFERS_TO_ANSWER;
    if (kind !== 'open tag' && !mayRefer.test(marked.slice(0, 400))) return;
  }
  if (!final) yield { text, line: 1, isMarked: false };
}

/** Blanks out counterexamples, and what stands in `<think>`, also where either end is missing. */
export function withoutScratch(text: string): string {
  const blank = (scratch: string) => `${'\n'.repeat(countLines(scratch) - 1)} `;
  let [kept, from, isOpen] = ['', 0, false];
  for (const { 0: tag, 1: closes, index } of text.matchAll(SCRATCH_TAG)) {
    const before = text.slice(from, index);
    kept += closes || isOpen ? blank(before) : before;
    [from, isOpen] = [index + tag.length, !closes];
  }
  return (kept + (isOpen ? '' : text.slice(from))).replace(COUNTEREXAMPLE, blank);
}

/** The marked answers, in the order in which they start. */
function markedSpans(text: string): Span[] {
  const spans: Span[] = [];
  let openTag = -1;
  let boxEnd = 0;
  for (const { 0: marker, index, groups = {} } of text.matchAll(MARKER)) {
    const start = index + marker.length;
    const last = spans.at(-1);
    if (groups.closes) {
      if (openTag < 0) continue;
      for (const inner of spans.slice(openTag)) inner.end = Math.min(inner.end, index);
      spans[openTag].kind = 'tag';
      openTag = -1;
    } else if (groups.box) {
      if (index < boxEnd) continue;
      boxEnd = closingBrace(text, start);
      const goesOn = last?.kind === 'box' && BETWEEN_BOXES.test(text.slice(last.end, index));
      if (goesOn) last.end = boxEnd;
      else spans.push({ start, end: boxEnd, kind: 'box' });
    } else {
      const isTag = groups.closes !== undefined;
      if (isTag) openTag = spans.length;
      spans.push({ start, end: text.length, kind: isTag ? 'open tag' : 'phrase' });
    }
  }
  return spans;
}

function closingBrace(text: string, start: number): number {
  let at = start;
  for (let depth = 1; at < text.length; at++) {
    if (text[at] === '{') depth++;
    else if (text[at] === '}' && --depth === 0) break;
  }
  return at;
}

export function countLines(text: string): number {
  let lines = 1;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  return lines;
}
