// Other readings of a list that fails. None can make an answer pass: if one is a solution, the
// fault may be the reader's, and the answer is unreadable.
import { ANSWERS, LEADS_IN, REJECTS } from './cues.js';
import type { Line, Script } from './lines.js';
import type { MoveList } from './lists.js';

/** What the text may mean, in words that follow "but", and the moves that it then gives. */
export type Rival<Move> = readonly [doubt: string, moves: readonly Move[]];

/** Each rival costs a replay, so only the longest groups of moves are tried. */
const MOST_GROUPS = 3;
const MOST_LISTS = 10;

/** The readings that do not depend on the puzzle. */
export function* rivalsOf<Move extends { readonly disk?: number }>(
  list: MoveList<Move>,
  lists: readonly MoveList<Move>[],
  script: Script<Move>,
): Generator<Rival<Move>> {
  const { moves, lines, notation, lead } = list;
  const above = lists[lists.indexOf(list) - 1];
  if (
    above &&
    /\p{L}/u.test(lead) &&
    !ANSWERS.test(lead) &&
    !/moves|solution|sequence|steps|=/i.test(lead)
  )
    yield ['it may only comment on the list before it', above.moves];
  const disksIn = (other: MoveList<Move>) => new Set(other.moves.map(({ disk }) => disk)).size;
  const disks = lists.length > 1 ? disksIn(list) : 0;
  for (const other of lists.slice(0, MOST_LISTS))
    if (disks > 1 && disksIn(other) < disks && /\d/.test(lead))
      yield ['it may be for more disks', other.moves];
  const parts = lists.filter((other) => other.notation === notation);
  if (parts.length > 1)
    yield ['its lists may be parts of one', parts.flatMap(({ moves }) => moves)];

  // For each move: its line's wording, how many lines of prose come before it, its place in its line.
  const [wordings, sections, columns]: (string | number)[][] = [[], [], []];
  const known = new Map<string, string>();
  for (let [at, section] = [0, 0]; at < script.lines.length; at++) {
    const line = script.lines[at];
    if (line.phrases.length === 0) section++;
    for (let column = 0; lines[columns.length] <= script.places[at]; column++) {
      if (!known.has(line.text)) known.set(line.text, wordingOf(line));
      wordings.push(known.get(line.text) as string);
      sections.push(section);
      columns.push(column);
    }
  }
  for (const group of longest(grouped(moves, wordings)))
    yield ['the lines that are worded differently may be no moves', group];
  // A single move more is a mistake, whatever remark stands beside it.
  for (const group of longest(grouped(moves, sections)))
    if (group.length < moves.length - 1) yield ['it may hold several lists', group];
  yield ['its moves may run down the columns', grouped(moves, columns).flat()];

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

/** What sets a line apart: brackets, a label, the past tense, or a remark that rejects it. */
function wordingOf({ text, phrases: [first], after }: Line<unknown>): string {
  if (!first) return '';
  const label = LEADS_IN.test(first.before) ? '' : first.before.replace(/\b\w\b|\d/g, '');
  const isRejected = REJECTS.test(after || text.slice(-2));
  return [first.notation === 'list', label, /moved/i.test(first.text), isRejected].join();
}

function grouped<Move>(moves: readonly Move[], keys: readonly unknown[]): Move[][] {
  const groups = new Map(Array.from(new Set(keys), (key) => [key, [] as Move[]]));
  for (const [at, key] of keys.entries()) groups.get(key)?.push(moves[at]);
  return [...groups.values()];
}

function longest<Move>(groups: Move[][]): Move[][] {
  if (groups.length === 1) return [];
  return groups.sort((one, other) => other.length - one.length).slice(0, MOST_GROUPS);
}
