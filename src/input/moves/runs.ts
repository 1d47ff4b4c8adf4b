// The second stage: moves with nothing between them form a run. All other text is kept in order,
// so that the next stage can account for every line.
import { HanoriError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { withCommas } from '../../core/text.js';
import type { Dialect } from './gaps.js';
import type { Line, Phrase, Script, Stance } from './lines.js';

/** Text that is no move of the run beside it. */
export interface Prose<Move> {
  readonly text: string;
  readonly place: number;
  readonly item: number;
  /** Its line, if it has one to itself. */
  readonly line?: Line<Move>;
  /** The move that it mentions in passing. */
  readonly mention?: Move;
}

export interface Run<Move> {
  /** Its moves are `track.moves` from here to the next run's `start`. */
  readonly start: number;
  readonly first: Phrase<Move>;
  last: Phrase<Move>;
  readonly firstItem: number;
  lastItem: number;
  /** How much of the answer's prose comes before it. */
  readonly prose: number;
  /** A blank line stands between it and the run before. */
  readonly isApart: boolean;
}

/** The moves of one family of notations. Lists of different families may be interleaved. */
export interface Track<Move> {
  readonly stance: Stance;
  readonly moves: Move[];
  readonly places: number[];
  readonly runs: Run<Move>[];
  /** The last line that holds one of its moves, as an index into the script. */
  at: number;
}

/** Sentences and arrows mix freely, and so do rows of any width. */
const FAMILIES: Readonly<Record<string, string>> = { arrow: 'sentence', pairs: 'table' };

export function collectRuns<Move>(
  { lines, places, items }: Script<Move>,
  { shortest, isSame, mayBeDrawing }: Dialect<Move>,
): { tracks: Track<Move>[]; prose: Prose<Move>[] } {
  const tracks = new Map<string, Track<Move>>();
  const prose: Prose<Move>[] = [];
  let lastBlank = -1;
  let latest: Track<Move> | undefined;

  function trackOf({ notation, stance }: Phrase<Move>): Track<Move> {
    const isAside = stance === 'mention' || stance === 'comment';
    const name = isAside ? stance : (FAMILIES[notation] ?? notation);
    const track = tracks.get(name) ?? {
      stance: isAside ? stance : 'plain',
      moves: [],
      places: [],
      runs: [],
      at: -1,
    };
    if (track.at < 0) tracks.set(name, track);
    return track;
  }

  function add(phrase: Phrase<Move>, at: number): void {
    const above = latest?.runs.at(-1);
    const isLikeLast = above?.last.notation === phrase.notation && phrase.stance === 'plain';
    let track = isLikeLast && latest ? latest : trackOf(phrase);
    if (
      track !== latest &&
      track.stance === 'plain' &&
      !mayBeDrawing(phrase.move, phrase.notation)
    ) {
      // With nothing between them, a move in another notation repeats the last or is the next.
      if (latest && above?.prose === prose.length && lastBlank <= latest.at) {
        if (isSame(above.last.move, phrase.move)) return;
        track = latest;
      }
      latest = track;
    }
    const item = items[at];
    const run = track.runs.at(-1);
    const isApart = lastBlank > track.at;
    const goesOn =
      run?.prose === prose.length &&
      run.last.stance === phrase.stance &&
      run.last.notation === phrase.notation &&
      (track.at === at || item === (run.lastItem < 0 ? -1 : run.lastItem + 1)) &&
      // After a blank line, a second list may start where a title or a whole answer has ended.
      !(isApart && [1, shortest].includes(track.moves.length - run.start)) &&
      !(isApart && track.moves.length === shortest);
    if (goesOn) {
      run.last = phrase;
      run.lastItem = item;
    } else {
      const start = track.moves.length;
      const firstItem = track.at === at ? -1 : item;
      track.runs.push({
        start,
        first: phrase,
        last: phrase,
        firstItem,
        lastItem: item,
        prose: prose.length,
        isApart,
      });
    }
    track.moves.push(phrase.move);
    track.places.push(places[at]);
    track.at = at;
  }

  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    const [place, item] = [places[at], items[at]];
    if (place > places[at - 1] + 1) lastBlank = at;
    for (const phrase of line.phrases) {
      const { before, stance, text, move } = phrase;
      if (before) prose.push({ text: before, place, item });
      add(phrase, at);
      if (stance === 'mention') prose.push({ text, place, item, line, mention: move });
    }
    if (line.after) {
      prose.push({
        text: line.after,
        place,
        item,
        line: line.phrases.length > 0 ? undefined : line,
      });
    }
  }
  return { tracks: [...tracks.values()].filter(({ moves }) => moves.length > 0), prose };
}

export function requireFewLists(count: number): void {
  if (count <= LIMITS.hanoiAnswerLists) return;
  const limit = withCommas(LIMITS.hanoiAnswerLists);
  throw new HanoriError('limit', `Past the limit of ${limit} separate lists in one answer.`);
}
