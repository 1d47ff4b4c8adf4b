// The third stage: runs are joined into lists, by the form of the text alone. No move is played
// here, so no reading is chosen because it would pass.
import * as cues from './cues.js';
import { type Dialect, type Gap, gapIn } from './gaps.js';
import { FENCE, type Phrase, type Script, type Stance, withoutComment } from './lines.js';
import { collectRuns, type Prose, type Run, requireFewLists, type Track } from './runs.js';

export interface MoveList<Move> {
  readonly notation: string;
  readonly stance: Stance;
  readonly moves: Move[];
  /** The line of each move. */
  readonly lines: number[];
  readonly gaps: Gap[];
  /** The prose that leads up to it. */
  readonly lead: string;
  /** A count that stands alone on the line before, as in the CSES format. */
  readonly announced: number | null;
  /** It is commented out, mentioned in passing, or the middle of a plan. */
  isAside: boolean;
}

/** A list that further runs may join. */
interface Draft<Move> extends MoveList<Move> {
  readonly first: Run<Move>;
  last: Run<Move>;
  /** How many of the square brackets around it are open. */
  depth: number;
  readonly isBracketed: boolean;
}

/** How much prose beside a list is searched for cues. */
const NEAR = 240;
/** So many lines may stand between a list and a damaged move that belongs to it. */
const TALLEST_DRAWING = 12;

/** Every list of moves in an answer, in the order in which they end. */
export function readLists<Move>(script: Script<Move>, dialect: Dialect<Move>): MoveList<Move>[] {
  const { tracks, prose } = collectRuns(script, dialect);
  return tracks
    .flatMap((track) => new Joiner(track, prose, dialect).join())
    .sort((one, other) => Number(one.lines.at(-1)) - Number(other.lines.at(-1)));
}

class Joiner<Move> {
  private readonly lists: Draft<Move>[] = [];

  constructor(
    private readonly track: Track<Move>,
    private readonly prose: readonly Prose<Move>[],
    private readonly dialect: Dialect<Move>,
  ) {}

  join(): Draft<Move>[] {
    const { runs, moves, places } = this.track;
    for (const [at, run] of runs.entries()) {
      const end = runs[at + 1]?.start ?? moves.length;
      const between = this.prose.slice(runs[at - 1]?.prose ?? 0, run.prose);
      let list = this.lists.at(-1);
      if (list && this.announces(list, run)) {
        list.moves.pop();
        list.lines.pop();
        if (list.moves.length === 0) list = void this.lists.pop();
      }
      if (list && this.carriesOn(list, run, end - run.start, between))
        this.bridge(list, run, between);
      else {
        if (list) this.close(list, between, false);
        list = this.open(run, between);
      }
      for (let move = run.start; move < end; move++) {
        list.moves.push(moves[move]);
        list.lines.push(places[move]);
      }
      list.last = run;
    }
    const last = this.lists[this.lists.length - 1];
    this.close(last, this.prose.slice(last.last.prose), true);
    return this.lists;
  }

  /** Whether a list's last move was only a title for the move that follows. */
  private announces({ last }: Draft<Move>, { first }: Run<Move>): boolean {
    const isTitle = last.last.stance === 'tentative' && first.stance === 'plain';
    return isTitle && this.dialect.isSame(last.last.move, first.move);
  }

  /** Whether a run of `length` moves is more of a list, going by what stands between them. */
  private carriesOn(list: Draft<Move>, run: Run<Move>, length: number, between: Prose<Move>[]) {
    const { shortest, couldBeFirst, isSame } = this.dialect;
    const { firstItem, isApart, first } = run;
    const { lastItem } = list.last;
    const text = textOf(between);
    const hasFence = text.includes(FENCE);
    if (list.isBracketed) {
      const [lowest, depth] = bracketsIn(between, list.depth);
      if (lowest <= 0 || hasFence) return cues.EXTENDS.test(text);
      // A list that was abandoned without its closing bracket.
      return !(depth > list.depth && isApart && /\p{L}/u.test(text));
    }
    if (isInBrackets(run, between) || countIn(between) === length) return false;
    if (lastItem >= 0 && firstItem > lastItem) return !this.isPlan(list, text);
    if (this.amends(list, run, text)) return true;

    const isWhole = list.moves.length >= shortest;
    const isLone = list.moves.length === 1;
    const isFresh = couldBeFirst(first.move);
    const isClean = !cues.CARRIES_ON.test(text) && !cues.OUTLINES.test(text);
    if (this.isPlan(list, text) || (isFresh && cues.RETRACTS.test(text))) return false;
    if (
      isLone &&
      length >= shortest &&
      (list.last.last.stance !== 'plain' || (firstItem === 1 && lastItem < 0))
    )
      return false;
    if (isFresh && length >= shortest && cues.HESITATES.test(text) && isClean) return false;
    if (cues.RETELLS.test(text) && (isWhole || hasFence || (isApart && /:\W*$/.test(text))))
      return false;
    if (isWhole) {
      const isRepeat = length > 1 && isSame(list.moves[0], first.move);
      const isNew = isRepeat || firstItem === 1 || first.stance !== 'plain' || !isClean;
      if (isRepeat && first.notation !== list.notation) return false;
      if ((isApart && isNew) || (isFresh && cues.HESITATES.test(text))) return false;
      if (firstItem === 1 && lastItem < 0 && list.moves.length > 1) return false;
    }
    const isRenumbered =
      isFresh &&
      firstItem === 1 &&
      lastItem > 1 &&
      (lastItem === list.moves.length ? isApart || text !== '' : isApart && text !== '');
    return !(isClean && (isRenumbered || hasFence || cues.INTRODUCES.test(text)));
  }

  /** The middle of "move n-1 disks aside, move disk 3 across, move n-1 disks back". */
  private isPlan({ moves, lead }: Draft<Move>, after: string): boolean {
    return moves.length === 1 && cues.OUTLINES.test(lead) && cues.OUTLINES.test(after);
  }

  /** "5. ... That is wrong. 4. ...": the numbering goes back, and replaces the moves from there. */
  private amends({ moves, last }: Draft<Move>, { firstItem }: Run<Move>, text: string): boolean {
    const goesBack = firstItem > 1 && firstItem <= last.lastItem && moves.length === last.lastItem;
    return goesBack && (cues.RETRACTS.test(text) || cues.HESITATES.test(text));
  }

  private open(run: Run<Move>, before: Prose<Move>[]): Draft<Move> {
    const { stance, places } = this.track;
    const isBracketed = isInBrackets(run, before);
    const list: Draft<Move> = {
      notation: run.first.notation,
      stance,
      moves: [],
      lines: [],
      gaps: [],
      lead: textOf(before.slice(-6)).slice(-NEAR),
      announced: countIn(before),
      isAside: stance !== 'plain',
      first: run,
      last: run,
      depth: isBracketed ? Math.max(1, bracketsIn(before.slice(-1), 0)[1]) : 0,
      isBracketed,
    };
    const place = places[run.start];
    this.inspect(list, before.slice(-1), { next: run.first, place });
    this.inspect({ ...list, depth: 0 }, before.slice(-TALLEST_DRAWING, -1), {
      next: run.first,
      place,
    });
    requireFewLists(this.lists.push(list));
    return list;
  }

  /** Accounts for the text between two runs of one list. */
  private bridge(list: Draft<Move>, run: Run<Move>, between: Prose<Move>[]): void {
    const { last, moves, lines, gaps } = list;
    const text = textOf(between);
    const line = this.track.places[run.start];
    const doubt = (text: string, line: number) =>
      gaps.push({ kind: 'garbled', force: 'likely', after: moves.length, line, text });
    if (this.amends(list, run, text)) {
      moves.length = lines.length = run.firstItem - 1;
      gaps.length = gaps.filter(({ after }) => after < moves.length).length;
      return;
    }
    this.inspect(list, between, { previous: last.last, next: run.first, place: line });
    list.depth = bracketsIn(between, list.depth)[1];
    const skipped = between.find(({ item }) => item === last.lastItem + 1 && item < run.firstItem);
    if (skipped && last.lastItem >= 0) doubt(skipped.text, skipped.place);
    // The writer takes something back, and does not say how much.
    if (!list.isBracketed && cues.RETRACTS.test(text)) doubt(text, between[0].place);
    if (run.first.stance === 'tentative' && last.last.stance === 'plain')
      doubt(run.first.text, line);
  }

  private close(list: Draft<Move>, after: Prose<Move>[], endsTrack: boolean): void {
    const { moves, lines, gaps, lead } = list;
    const place = lines[lines.length - 1];
    const own = list.isBracketed ? closedAt(after, list.depth) : 0;
    const near = after.slice(0, Math.max(own, 2));
    this.inspect(list, near.slice(0, own), { previous: list.last.last, place });
    const isOpen = list.isBracketed && bracketsIn(near, list.depth)[0] > 0;
    list.depth = 0;
    this.inspect(list, after.slice(own, own + TALLEST_DRAWING), {
      previous: list.last.last,
      place,
    });
    const gap = (kind: Gap['kind'], after = moves.length) =>
      gaps.push({ kind, force: 'possible', after, line: place, text: '' });
    if (cues.BEGINNING.test(lead) || cues.OMITS.test(textOf(after.slice(0, own + 3)).slice(0, 80)))
      gap('omission');
    const fences = endsTrack ? this.prose.filter(({ text }) => text === FENCE).length : 0;
    const isFenceOpen = fences % 2 === 1 && after.length <= 1;
    if (isOpen || isFenceOpen || Number(list.announced) > moves.length) gap('cut');
    // A draft that was taken back, where the text ends before the next.
    const sequel = endsTrack ? textOf(after) : '';
    if (cues.disowns(sequel) && cues.isUnfinished(sequel))
      gaps.unshift({ kind: 'cut', force: 'likely', after: 0, line: place, text: '' });
    const isEnding =
      moves.length < this.dialect.shortest &&
      cues.ENDING.test(lead) &&
      !/first/i.test(cues.lastWords(lead));
    if (isEnding || this.isPlan(list, textOf(near))) {
      list.isAside = true;
      gaps.unshift({ kind: 'omission', force: 'likely', after: 0, line: place, text: '' });
    }
  }

  private inspect(
    list: Draft<Move>,
    pieces: readonly Prose<Move>[],
    { previous, next, place }: { previous?: Phrase<Move>; next?: Phrase<Move>; place: number },
  ): void {
    for (const prose of pieces) {
      if (list.isAside && prose.mention) continue;
      const endsAnswer = prose === this.prose.at(-1) && !next;
      const isAdjacent = Math.abs(prose.place - place) <= 1 || endsAnswer;
      const setting = { previous, next, isAdjacent, isInBrackets: list.depth > 0, endsAnswer };
      const gap = gapIn(prose, setting, this.dialect);
      const text = prose.line?.text ?? prose.text;
      if (gap) list.gaps.push({ ...gap, after: list.moves.length, line: prose.place, text });
    }
  }
}

/** The start and the end of some prose, which is where its cues stand. */
function textOf(prose: readonly Prose<unknown>[]): string {
  const text = prose.map(({ text }) => text).join('\n');
  return text.length > 4 * NEAR ? text.slice(0, 2 * NEAR) + text.slice(-2 * NEAR) : text;
}

/** A number that stands alone on the last line. */
function countIn(prose: readonly Prose<unknown>[]): number | null {
  const text = prose.at(-1)?.line?.text ?? '';
  return /^\d{1,15}$/.test(text) ? Number(text) : null;
}

/** Whether a run of tuples or records stands in a square bracket that the prose before it opens. */
function isInBrackets(run: Run<unknown>, before: readonly Prose<unknown>[]): boolean {
  if (run.first.notation !== 'list' && run.first.notation !== 'json') return false;
  const last = before.findLast(({ text }) => withoutComment(text) !== '');
  return last !== undefined && bracketsIn([last], 0).reduce((lowest, depth) => depth - lowest) > 0;
}

/** The fewest square brackets that are open anywhere in some prose, and how many at its end. */
function bracketsIn(prose: readonly Prose<unknown>[], open: number): [number, number] {
  let [lowest, depth] = [open, open];
  for (const { text } of prose) {
    // "], [" only parts two groups of one list.
    for (const sign of withoutComment(text).replace(/\] ?, ?\[/g, '')) {
      if (sign === '[') depth++;
      else if (sign === ']') lowest = Math.min(lowest, --depth);
    }
  }
  return [lowest, depth];
}

/** How many pieces of prose come before the end of a list in brackets. */
function closedAt(after: readonly Prose<unknown>[], open: number): number {
  let depth = open;
  for (const [at, prose] of after.entries()) {
    const [lowest, next] = bracketsIn([prose], depth);
    if (lowest <= 0 || prose.text === FENCE)
      return /^[^[\]]*\]/.test(prose.text) && !prose.text.includes('…') ? at : at + 1;
    depth = next;
  }
  return Math.min(after.length, 2);
}
