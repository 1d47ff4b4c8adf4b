// Groups lines into attempts by their shape: brackets, fences, numbering and lead-ins.
import { HanoriError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { t } from '../../messages/answers.js';
import { type Grammar, remembering } from './grammar.js';
import { EMPTY, type Line, parseLine } from './line.js';
import { bareLine, SOFT_BREAK, WRAP } from './markup.js';
import { occurrences } from './response.js';
import type { Code } from './wording.js';

/** What speaks against an attempt, on which line, and after how many of its items. */
export interface Objection {
  readonly code: Code;
  readonly line: number;
  readonly after?: number;
  readonly words?: string;
  /** It puts no item before it in doubt, so an illegal move among those decides. */
  readonly isLocal?: boolean;
}

/** A line, and how many items of its attempt have been written by its end. */
export type Aside<Item> = { readonly after: number; readonly line: Line<Item> };

const FENCE =
  /^\s*(?:```|~~~)(?:python|py|json|text|txt|plaintext|csv|yaml|js|javascript|markdown|latex|lisp|pddl|bash|console)?\s*$/i;

/** Past this step, a line is read with `ANY_STEP` for its number, so that it repeats an earlier one. */
const [FEW_STEPS, ANY_STEP] = [99, 999_999_999];

export function* linesOf<Item>(grammar: Grammar<Item>, firstLine: number, isSealed: boolean) {
  const readBody = remembering((body) => parseLine(body, grammar, isSealed));
  const read = remembering((raw) => {
    const { body, number, isHeading } = bareLine(raw);
    const parsed = FENCE.test(raw) ? { ...readBody(''), kind: 'fence' as const } : readBody(body);
    const named = parsed.phrases[0]?.step;
    const step = number ?? (named === undefined ? named : Number(named));
    return { parsed, number, step, isHeading, wraps: occurrences(raw, WRAP) };
  });
  let [line, index, above, lastStep] = [firstLine, 0, 0, 0];
  const text = `${grammar.text}\n`;
  // A list of all the lines would outlive several collections of garbage.
  for (let start = 0; start < text.length; line++) {
    const whole = text.slice(start, text.indexOf('\n', start));
    start += whole.length + 1;
    for (const raw of whole.includes(SOFT_BREAK) ? whole.split(SOFT_BREAK) : [whole]) {
      const masked = lastStep > FEW_STEPS ? raw.replace(`${lastStep + 1}`, `${ANY_STEP}`) : raw;
      const any = masked === raw ? undefined : read(masked);
      const isNext = any?.step === ANY_STEP && any.parsed.kind === 'items';
      const own = isNext ? any : read(raw);
      const { parsed, isHeading, wraps } = own;
      const step = isNext ? lastStep + 1 : own.step;
      const number = own.number && step;
      if (parsed.kind !== 'blank' || parsed.lead || parsed.opens + parsed.closes > 0)
        yield { ...parsed, number, step, isHeading, line, index, above };
      line += wraps;
      index++;
      above = number ?? above;
      lastStep = step || lastStep;
    }
  }
}

/** One try at an answer. */
export class Draft<Item> {
  readonly items: Item[] = [];
  /** The line of each item. */
  readonly lines: number[] = [];
  /** Where it stops being a plain list of items. */
  readonly gaps: (Objection & { readonly after: number })[] = [];
  /** The prose between its items, and the lines that show positions. */
  readonly prose: Aside<Item>[] = [];
  readonly shown: Aside<Item>[] = [];
  /** Its step numbers, and how many items stand before the last. */
  readonly numbers: number[] = [];
  private beforeNumber = 0;
  misnumbered?: Objection;
  /** Where it may have been misread, if it fails. */
  doubt?: Objection;
  last: Line<Item>;

  /** `before` is the last line of prose above it. */
  constructor(
    readonly first: Line<Item>,
    readonly isBracketed: boolean,
    before: Line<Item> | undefined,
    grammar: Grammar<Item>,
  ) {
    const { number = 1, lead, phrases, items } = first;
    const isOpen = !isBracketed && !lead && !phrases[0]?.isWhole && (first.number ?? 2) > 1;
    const isAbove =
      before?.kind === 'prose' && !before.isHeading && before.index === first.index - 1;
    if (isOpen && isAbove) {
      const isSentence = before.phrases.at(-1)?.notation === 'sentence';
      if (isSentence || before.number === number - 1 || isNearly(before, grammar))
        this.addGap('unknown-words', before.line, before.gap?.words);
    }
    // "Goal: A → C" looks like a first move.
    const mayBeTitle =
      lead?.isLabel === false && items.length === 1 && phrases[0].notation === 'arrow';
    // An arrow just above may join names that are not known.
    const mayBeItem = isAbove
      ? before.items[0] || before.text.includes('→')
      : before?.items[0] && isMistyped(before);
    if (number > 1 || mayBeTitle || (isOpen && mayBeItem))
      this.doubt = { code: 'unclear-start', line: first.line };
    this.last = first;
    this.addItems(first);
  }

  /** The numbering starts again; or prose comes before another notation, or ends the numbering. */
  endsBefore(line: Line<Item>, hasProse: boolean): boolean {
    const { number, index, lead } = this.last;
    if (line.number === undefined) return hasProse && (number !== undefined || !this.fits(line));
    if (number === undefined) return line.number <= 1 && !lead;
    return line.index > index + 1 && line.number <= Math.min(1, number);
  }

  extend(line: Line<Item>, prose: readonly Line<Item>[]): void {
    this.addProse(prose);
    const step = Number(line.number) - Number(this.last.number);
    // A heading may announce the move below it.
    if ((prose.length > 0 && step !== 1) || step < 0 || line.isHeading !== this.last.isHeading)
      this.doubt ??= { code: 'interrupted', line: (prose[0] ?? line).line };
    if (!this.fits(line)) this.addGap('two-notations', line.line);
    this.last = line;
    this.addItems(line);
  }

  addProse(prose: readonly Line<Item>[]): void {
    for (const line of prose) this.prose.push({ after: this.items.length, line });
  }

  addGap(code: Code, line: number, words?: string): void {
    this.gaps.push({ code, after: this.items.length, line, words });
  }

  private fits({ phrases }: Line<Item>): boolean {
    return phrases.length === 0 || phrases[0].notation === this.first.phrases[0]?.notation;
  }

  private addItems(placed: Line<Item>): void {
    const { items, numbers } = this;
    const { gap, line, phrases } = placed;
    if (gap) {
      const code = gap.words === undefined ? 'omitted' : 'unknown-words';
      const isLocal = gap.after === 0 && isMistyped(placed);
      this.gaps.push({ code, after: items.length + gap.after, line, words: gap.words, isLocal });
    }
    for (const phrase of phrases) {
      const number = Number((phrase === phrases[0] ? placed.step : phrase.step) ?? -1);
      if (number >= 0) {
        // Numbers count the lines, with or without those of prose, or they count the items.
        const rise = number - (numbers.at(-1) ?? (placed.number ? 0 : number - 1));
        const isInStep = rise === 1 || (rise > 1 && rise === items.length - this.beforeNumber);
        if (!isInStep && (number < 2 || placed.above !== number - 1))
          this.misnumbered ??= { code: 'misnumbered', line, isLocal: true };
        numbers.push(number);
        this.beforeNumber = items.length;
      }
      for (const item of phrase.items) this.lines[items.push(item) - 1] = line;
    }
  }
}

/** The attempts in a text, and its other lines that are not blank. */
export function draftsIn<Item>(lines: Iterable<Line<Item>>, grammar: Grammar<Item>) {
  const [drafts, others]: [Draft<Item>[], Line<Item>[]] = [[], []];
  let draft: Draft<Item> | undefined;
  let prose: Line<Item>[] = [];
  let [depth, fence] = [0, -1];
  const close = () => {
    if (depth > 0) draft?.addGap('cut-off', draft.last.line);
    [draft, depth] = [undefined, 0];
  };
  for (const line of lines) {
    const isWhole = line.phrases[0]?.isWhole;
    const isInList = depth > 0 && line.lead === undefined;
    const isNext = draft !== undefined && line.index === draft.last.index + 1;
    const isSpoilt = line.kind === 'prose' && !line.isHeading && isNearly(line, grammar, draft);
    const opensList = line.opens > 0 && (line.kind !== 'prose' || (isSpoilt && line.items[0]));
    const continuesLead = isNext && line.lead?.text === draft?.last.lead?.text;
    if (line.kind === 'fence') fence = line.index;
    // A numbering may go on past a fence, which then held a drawing.
    const next = Number(draft?.last.number) + 1;
    const goesOn = next > 0 && (line.kind !== 'items' || line.number === next);
    const isFenced = fence >= (draft?.last ?? line).index && (depth > 0 || !goesOn);
    if (isFenced || (opensList && !isInList) || (line.lead && !continuesLead)) close();
    if (opensList || (isInList && isSpoilt)) depth += line.opens;

    const isEllipsis = line.kind === 'items' && line.phrases.length === 0;
    if (isEllipsis && !draft) others.push(line);
    else if (line.kind === 'items' || (isSpoilt && (depth > 0 || isNext))) {
      if (draft && (isWhole || (depth === 0 && draft.endsBefore(line, prose.length > 0)))) close();
      if (draft) draft.extend(line, prose);
      else {
        draft = new Draft(line, depth > 0, prose.at(-1), grammar);
        // Items just above its label may be its first ones.
        const few = drafts.at(-1)?.items.length ?? 0;
        if (!prose[0] && (depth > 0 ? few === 1 : few > 0) && !isWhole)
          draft.doubt ??= { code: 'unclear-start', line: line.line };
        const most = LIMITS.hanoiAnswerLists;
        if (drafts.push(draft) > most)
          throw new HanoriError('limit', t['too-many-lists']({ most }));
      }
      prose = [];
      if (isWhole) [draft, depth] = [undefined, 0];
    } else if (line.kind === 'blank' ? line.lead && drafts[0] : line.kind !== 'fence') {
      others.push(line);
      if (line.kind === 'prose' || line.kind === 'count') prose.push(line);
      if (line.kind === 'prose' && !isInList) continue;
    }
    if (line.shows) draft?.shown.push({ after: draft.items.length, line });
    if (depth > 0 && line.closes > 0) {
      // Words just before the closing bracket stand in the list.
      draft?.addProse(prose);
      depth = Math.max(0, depth - line.closes);
      if (depth === 0) close();
    }
  }
  close();
  return { drafts, others };
}

/** Whether notation fills most of a line that has other words. */
function isMistyped<Item>({ text, phrases }: Line<Item>): boolean {
  return phrases.reduce((sum, { start, end }) => sum + end - start, 0) > 0.7 * text.length;
}

/** Whether prose may be a line of an attempt with a slip in it. */
function isNearly<Item>(line: Line<Item>, grammar: Grammar<Item>, draft?: Draft<Item>) {
  const { text, phrases, number } = line;
  const leads = phrases.length > 0 && !/\p{L}/u.test(text.slice(0, phrases[0].start));
  const isNumbered = number !== undefined && number - 1 === draft?.last.number;
  const isEmpty = text.length < 5 && EMPTY.test(text);
  return leads || isEmpty || isMistyped(line) || isNumbered || grammar.opening.test(text);
}
