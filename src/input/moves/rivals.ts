// Other readings of a list that fails. None can make an answer pass: if one is a solution, the
// fault may be the reader's, and the answer is unreadable.
import { ANSWERS, DIGRESSES, LEADS_IN, lastWords, REJECTS } from './cues.js';
import type { Line, Script } from './lines.js';
import type { MoveList } from './lists.js';

/** What the text may mean, in words that follow "but", and the moves that it then gives. */
export type Rival<Move> = readonly [doubt: string, moves: readonly Move[]];

/** What a move may say, in either puzzle. */
interface Parts {
  readonly disk?: number;
  readonly from?: unknown;
  readonly to?: unknown;
}

/** How a move is written, apart from its pegs and numbers. */
interface Look {
  /** What sets its line apart. */
  readonly wording: string;
  /** Its own words, and the same with those that lead up to it. */
  readonly words: string;
  readonly sentence: string;
  /** The number of disks that a label before it gives. */
  readonly size?: string | undefined;
}

const NO_LOOK: Look = { wording: '', words: '', sentence: '' };
/** `n=2:` or `2 disks:`. */
const SIZE_LABEL = /(?:\bn ?= ?\d{1,9}|\b\d{1,9} dis[ck]s?)\)?:$/i;

/** Each rival costs a replay, so only the longest groups of moves are tried. */
const MOST_GROUPS = 3;
const MOST_LISTS = 10;

/** The readings that do not depend on the puzzle. */
export function* rivalsOf<Move extends Parts>(
  list: MoveList<Move>,
  lists: readonly MoveList<Move>[],
  script: Script<Move>,
): Generator<Rival<Move>> {
  const { moves, notation, lead } = list;
  const above = lists[lists.indexOf(list) - 1];
  const isPresented = ANSWERS.test(lead) || /moves|solution|sequence|steps|=/i.test(lead);
  if (above && /\p{L}/u.test(lead) && (!isPresented || DIGRESSES.test(lastWords(lead))))
    yield ['it may only comment on the list before it', above.moves];
  const disksIn = (other: MoveList<Move>) => new Set(other.moves.map(({ disk }) => disk)).size;
  const disks = lists.length > 1 ? disksIn(list) : 0;
  for (const other of lists.slice(0, MOST_LISTS))
    if (disks > 1 && disksIn(other) < disks && /\d/.test(lead))
      yield ['it may be for more disks', other.moves];
  const parts = lists.filter((other) => other.notation === notation);
  if (parts.length > 1)
    yield ['its lists may be parts of one', parts.flatMap(({ moves }) => moves)];

  yield* selectionsOf(list, script);

  // The disks of a tower first move in the order of their sizes.
  const sizes = new Map([...new Set(moves.map(({ disk }) => disk))].map((n, at) => [n, at + 1]));
  const areNoDisks = sizes.size === 1 || sizes.size === moves.length;
  const areSizes = [...sizes].every(([disk, size]) => disk === size);
  if (moves.length < 3 || sizes.has(undefined) || (areSizes && !areNoDisks)) return;
  yield [
    'its numbers may not be those of the disks, from 1 for the smallest',
    moves.map((move) => ({ ...move, disk: areNoDisks ? undefined : sizes.get(move.disk) })),
  ];
}

/** The readings that leave some moves out, or reorder them, by how their lines look. */
function* selectionsOf<Move extends Parts>(
  { moves, lines }: MoveList<Move>,
  script: Script<Move>,
): Generator<Rival<Move>> {
  // For each move: its look, how many lines of prose come before it, and its place in its line.
  const looks: Look[] = [];
  const [sections, columns]: number[][] = [[], []];
  const known = new Map<string, Look[]>();
  for (let [at, section] = [0, 0]; at < script.lines.length; at++) {
    const line = script.lines[at];
    if (line.phrases.length === 0) section++;
    // The sentences of one paragraph share their place.
    const most = script.places[at + 1] === script.places[at] ? line.phrases.length : Infinity;
    for (let column = 0; column < most && lines[columns.length] <= script.places[at]; column++) {
      const own = known.get(line.text) ?? looksOf(line);
      known.set(line.text, own);
      looks.push(own[column] ?? NO_LOOK);
      sections.push(section);
      columns.push(column);
    }
  }
  const groupsBy = (key: keyof Look) =>
    longest(
      grouped(
        moves,
        looks.map((look) => look[key]),
      ),
    );
  for (const group of groupsBy('wording'))
    yield ['the lines that are worded differently may be no moves', group];
  // A single move more is a mistake, whatever stands beside it, unless one move is all it takes.
  const isPart = ({ length }: Move[]) => length < moves.length - 1 || length === 1;
  for (const group of longest(grouped(moves, sections)).filter(isPart))
    yield ['it may hold several lists', group];
  const sizes: Look['size'][] = [];
  for (const { size } of looks) sizes.push(size ?? sizes.at(-1));
  for (const group of longest(grouped(moves, sizes)))
    yield ['it may hold lists for several sizes', group];
  for (const group of groupsBy('words')) {
    if (isPart(group)) yield ['it may state its moves twice', group];
    else if (group[0] !== moves[0]) yield ['its first line may be a title', group];
  }
  if (looks[0]?.sentence !== looks[1]?.sentence && !repeats(moves[0], moves[1] ?? moves[0]))
    yield ['its first move may only announce the plan', moves.slice(1)];
  const restates = (move: Move, at: number) =>
    at > 0 && looks[at].sentence !== looks[at - 1].sentence && repeats(move, moves[at - 1]);
  if (moves.some(restates))
    yield ['it may state a move twice', moves.filter((move, at) => !restates(move, at))];
  yield ['its moves may run down the columns', grouped(moves, columns).flat()];
}

/** The look of each move of a line. The moves of a path share the words of the first. */
function looksOf(line: Line<unknown>): Look[] {
  const wordsOf = (text: string) => (text.toLowerCase().match(/\p{L}{2,}/gu) ?? []).join(' ');
  const wording = wordingOf(line);
  let look = NO_LOOK;
  return line.phrases.map(({ before, text }, at) => {
    if (!text) return look;
    // A label before several moves is said of them all.
    const lead = at === 0 && line.phrases.length > 1 && /[:=[]$/.test(before) ? '' : before;
    const size = SIZE_LABEL.exec(before)?.[0];
    look = { wording, words: wordsOf(text), sentence: wordsOf(`${lead} ${text}`), size };
    return look;
  });
}

/** What sets a line apart: brackets, a label, the past tense, or a remark that rejects it. */
function wordingOf({ text, phrases: [first], after }: Line<unknown>): string {
  if (!first) return '';
  const label = LEADS_IN.test(first.before) ? '' : first.before.replace(/\b\w\b|\d/g, '');
  const isRejected = REJECTS.test(after || text.slice(-2));
  return [first.notation === 'list', label, /moved/i.test(first.text), isRejected].join();
}

/** Whether a move ends where another does, and agrees in all else that both say. */
function repeats(one: Parts, other: Parts): boolean {
  const agree = (a: unknown, b: unknown) => !a || !b || String(a) === String(b);
  return (
    String(one.to) === String(other.to) &&
    agree(one.disk, other.disk) &&
    agree(one.from, other.from)
  );
}

/** The moves that share each key, or no group if all do. */
function grouped<Move>(moves: readonly Move[], keys: readonly unknown[]): Move[][] {
  if (keys.every((key) => key === keys[0])) return [];
  const groups = new Map(Array.from(new Set(keys), (key) => [key, [] as Move[]]));
  for (const [at, key] of keys.entries()) groups.get(key)?.push(moves[at]);
  return [...groups.values()];
}

function longest<Move>(groups: Move[][]): Move[][] {
  return groups.sort((one, other) => other.length - one.length).slice(0, MOST_GROUPS);
}
