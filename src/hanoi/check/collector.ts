import { HanoriError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { withCommas } from '../../core/text.js';
import {
  BEGINNING,
  CARRIES_ON,
  CORRECTS,
  HALF_A_MOVE,
  INTRODUCES,
  ITEM_ZERO,
  lastWords,
  OMITS,
  OUTLINES,
  STARTS_OVER,
} from './cues.js';
import type { Cursor } from './cursor.js';
import { type Break, MoveList } from './move-list.js';
import type { Notation } from './notations.js';
import { isLetter, UNSTATED } from './vocabulary.js';

const LEAD_LENGTH = 200;
const REMARK_LENGTH = 80;

/**
 * How a move sits in its text: first on its line or after a label; in a run of instructions
 * ("then move..."); inside a sentence about something else; or in a comment.
 */
export type Stance = 'leading' | 'flowing' | 'embedded' | 'commented';

/** What the reader knows of the place of a move that stands outside any brackets. */
export interface Setting {
  stance: Stance;
  /** The number of its line, as in `12.` or `Step 12:`, or 0. */
  number: number;
  /** A count of moves that stands alone on the line before. */
  announced: number | null;
  /** Running totals, which show whether anything but punctuation lies between two moves. */
  words: number;
  fences: number;
  line: number;
}

/** A list that further moves may join, and the setting of its last move. */
interface Track {
  readonly list: MoveList;
  readonly last: Setting;
  /** Some of its moves run on in prose. */
  isProse: boolean;
  /** A damaged line or an ellipsis, which is a certain break only if the list goes on. */
  pending: Pick<Break, 'kind' | 'offset'> | null;
}

/** Groups moves into lists, by the form of the text alone. */
export class Collector {
  readonly lists: MoveList[] = [];
  /** Lists in different notations may interleave, so each kind has a track of its own. */
  private readonly tracks = new Map<string, Track>();
  private latest: Track | undefined;
  /** Where a table's first row stands, if that could not be read. */
  private lostRow: number | null = null;

  /** `shortest` is the length that a whole answer must have. */
  constructor(
    private readonly text: string,
    private readonly shortest: number,
  ) {}

  /** Starts a list. */
  open(notation: Notation, start: number): MoveList {
    if (this.lists.length === LIMITS.hanoiAnswerLists) {
      const limit = withCommas(LIMITS.hanoiAnswerLists);
      throw new HanoriError('limit', `Past the limit of ${limit} separate lists in one answer.`);
    }
    const list = new MoveList(notation, start, this.leadTo(start));
    this.lists.push(list);
    return list;
  }

  leadTo(start: number): string {
    return this.text.slice(Math.max(this.lists.at(-1)?.end ?? 0, start - LEAD_LENGTH), start);
  }

  add(notation: Notation, move: Cursor, start: number, end: number, setting: Setting): void {
    let kind = kindOf(notation, move, setting);
    let track = this.tracks.get(kind);
    if (setting.stance === 'embedded' && track && !track.list.isMention) {
      // A passing mention neither joins nor ends a list that stands clear of the prose.
      if (!track.isProse || notation !== 'sentence') kind += ' mentioned';
      track = this.tracks.get(kind);
    }
    const { latest } = this;
    if (latest?.list.notation === notation && followsAtOnce(latest.last, setting)) track = latest;
    else if (latest && kind !== 'commented' && isNextItem(latest, notation, setting))
      track = latest;
    else if (track && this.isAmended(track, start, setting)) track.list.length = setting.number - 1;
    else if (!track || !this.joins(track, notation, move, start, setting)) {
      track = this.begin(notation, start, setting);
      this.tracks.set(kind, track);
    }
    if (track.pending) track.list.breakAt(track.pending.kind, track.pending.offset);
    track.isProse ||= setting.stance === 'flowing';
    track.list.add(move, start, end);
    copy(setting, track.last);
    this.latest = track;
  }

  /** Takes back the last move, which was only a heading, if it has a list to itself. */
  dropHeading(): boolean {
    const list = this.latest?.list;
    if (list?.length !== 1 || list !== this.lists.at(-1)) return false;
    this.lists.pop();
    for (const [kind, track] of this.tracks) if (track.list === list) this.tracks.delete(kind);
    this.latest = undefined;
    return true;
  }

  /** Notes an ellipsis. One that trails a word may be mere punctuation. */
  ellipsis(offset: number, { words, fences }: Setting, standsAlone: boolean): void {
    const { latest } = this;
    if (latest?.last.fences !== fences) return;
    if (offset - latest.list.end > LEAD_LENGTH) return;
    if (standsAlone && latest.last.words === words) latest.pending ??= { kind: 'omission', offset };
    latest.list.suggestBreak('omission', offset);
  }

  /** Notes a line that begins like a move and is none. */
  damaged(offset: number, { words, line }: Setting): void {
    const { latest } = this;
    if (latest?.last.words === words && latest.last.line === line - 1) {
      latest.pending ??= { kind: 'garbled', offset };
    }
  }

  /** Notes a damaged row directly under a header. */
  damagedFirstRow(offset: number): void {
    this.lostRow = offset;
  }

  /** Ends all lists. `inFence` tells that a code fence was never closed. */
  finish(inFence: boolean): void {
    for (const list of this.lists) this.close(list);
    const list = this.latest?.list;
    if (!list || this.text.length - list.end > LEAD_LENGTH) return;
    const tail = this.text.slice(list.end).trimEnd();
    if (inFence || HALF_A_MOVE.test(tail)) list.suggestBreak('cut', list.end);
  }

  private begin(notation: Notation, start: number, setting: Setting): Track {
    const list = this.open(notation, start);
    list.isMention = setting.stance === 'embedded';
    list.isAside = setting.stance === 'commented';
    if (notation === 'table' && this.lostRow !== null) list.breakAt('garbled', this.lostRow);
    this.lostRow = null;
    if (notation === 'pairs') list.announced = setting.announced;
    return { list, last: { ...setting }, isProse: list.isMention, pending: null };
  }

  private close(list: MoveList): void {
    const after = this.text.slice(list.end, list.end + LEAD_LENGTH);
    const isPartial =
      OMITS.test(after.slice(0, REMARK_LENGTH)) || BEGINNING.test(lastWords(list.lead));
    if (isPartial) list.suggestBreak('omission', list.end);
    if (isOutline(list, after)) {
      list.isAside = true;
      list.admitted = { kind: 'omission', after: 0, offset: list.start };
    }
    // "Then move the largest disk to C" tells of the plan.
    if (list.length === 1 && list.from(0) === UNSTATED && this.shortest > 1) list.isAside = true;
    if (list.notation === 'table') list.dropStepNumbers();
  }

  /** "5. ... Wait, that is wrong. 4. ...": the numbering goes back, and replaces those moves. */
  private isAmended({ list, last }: Track, start: number, { number }: Setting): boolean {
    const goesBack = number > 1 && number <= last.number && list.length === last.number;
    return goesBack && !list.broken && CORRECTS.test(this.text.slice(list.end, start));
  }

  /** Whether a move carries on a track's list, going by what stands between them. */
  private joins(
    track: Track,
    notation: Notation,
    move: Cursor,
    start: number,
    next: Setting,
  ): boolean {
    const { list, last } = track;
    if (notation === 'pairs' && next.announced !== null) return false;
    const countsOn = last.number > 0 && next.number > last.number;
    // What stands before item 1 is a statement of the task, or a whole answer of its own.
    const opensNumbering = next.number === 1 && last.number === 0 && next.line > last.line;
    const standsAlone = list.length === 1 || list.length >= this.shortest;
    if (opensNumbering && standsAlone && !ITEM_ZERO.test(list.lead)) return false;
    const isApart = next.line > last.line + 1;
    const looksNew =
      (isApart && next.number === 1 && last.number > 1) || next.fences !== last.fences;
    if (list.isMention && next.stance === 'leading' && next.line > last.line) {
      const isWrapped = /^[ \t,;]*\n[ \t]*$/.test(this.text.slice(list.end, start));
      if (!isWrapped || notation !== list.notation) return false;
      list.isMention = false;
    }
    // After a whole solution's worth of moves and a gap, the first move again is a second copy.
    const repeats = isApart && list.length >= this.shortest && list.opensWith(move);
    if (next.words === last.words) {
      return countsOn || !(looksNew || (repeats && list.length === this.shortest));
    }

    const between = this.text.slice(list.end, start);
    const isPlan = list.length === 1 && last.stance === 'flowing' && OUTLINES.test(list.lead);
    if (isOutline(list, between) || (isPlan && isApart)) return false;
    if (!countsOn) {
      const lead = between.slice(-LEAD_LENGTH);
      if (CORRECTS.test(between)) return false;
      // "Let me verify" also comes between the moves of one list, so it needs a second sign.
      const isSecond = looksNew || list.length >= this.shortest || /:[^a-z]*$/i.test(lead);
      if (isSecond && STARTS_OVER.test(between)) return false;
      const outlines = OUTLINES.test(lead);
      // A remark in a new paragraph adds nothing to a list that is long enough.
      const isRemark = next.stance === 'embedded' || (next.stance === 'flowing' && outlines);
      if (isRemark && isApart && list.length >= this.shortest) return false;
      const isNextLine = next.line === last.line + 1 && !outlines;
      const isTurn = notation === 'sentence' || (notation === 'list' && isLetter(move.from));
      if (next.stance === 'embedded' && !isTurn && !isNextLine) return false;
      const carriesOn = outlines || CARRIES_ON.test(lead);
      if (!carriesOn && (looksNew || repeats || INTRODUCES.test(lead))) return false;
    }
    if (OMITS.test(between)) list.admitBreak('omission', list.end);
    else if (next.number === last.number + 2 && opensLine(between, last.number + 1))
      list.admitBreak('garbled', list.end + between.indexOf('\n') + 1);
    return true;
  }
}

/** Sentences and arrows mix freely. Moves that name no source are often just headings. */
function kindOf(notation: Notation, { from }: Cursor, { stance }: Setting): string {
  if (stance === 'commented') return stance;
  if (from === UNSTATED) return 'unstated';
  return notation === 'arrow' ? 'sentence' : notation;
}

/** Whether only punctuation lies between two moves on one line. */
function followsAtOnce(last: Setting, next: Setting): boolean {
  const sameVoice = (last.stance === 'commented') === (next.stance === 'commented');
  return (
    sameVoice && last.line === next.line && last.words === next.words && last.fences === next.fences
  );
}

/** Whether a sentence is the next item, on the next line, of a numbered list of sentences. */
function isNextItem({ list, last }: Track, notation: Notation, next: Setting): boolean {
  const countsOn = last.number === list.length && next.number === last.number + 1;
  return (
    countsOn &&
    next.line === last.line + 1 &&
    notation === 'sentence' &&
    list.notation === notation &&
    next.words === last.words
  );
}

/** Whether a line of `text` has this number. */
function opensLine(text: string, number: number): boolean {
  return number > 1 && new RegExp(`\\n[ \\t*]{0,9}${number}[.)] `).test(text);
}

/** The middle of "move n-1 disks aside, move disk 3 across, move n-1 disks back". */
function isOutline(list: MoveList, after: string): boolean {
  return (
    list.length === 1 && OUTLINES.test(list.lead) && OUTLINES.test(after.slice(0, LEAD_LENGTH))
  );
}

function copy(setting: Setting, into: Setting): void {
  into.stance = setting.stance;
  into.number = setting.number || into.number;
  into.words = setting.words;
  into.fences = setting.fences;
  into.line = setting.line;
}
