// From the moves that were found to a verdict.
import { cite, type Message, say } from '../../input/answers/wording.js';
import { largestDiffering, type Placement } from '../position.js';
import type { Fault } from '../rules.js';
import type { Puzzle } from '../task.js';
import type { Written } from './notation.js';
import type { Naming } from './pegs.js';
import { falsePosition } from './positions.js';
import { EXAMPLE, type FoundMoves } from './read.js';
import { Replay } from './replay.js';
import { isNumber } from './roles.js';

export const VERDICTS = ['solved', 'unfinished', 'illegal', 'truncated', 'unreadable'] as const;

/** The first thing that goes wrong decides it. */
export type Verdict = (typeof VERDICTS)[number];

/** A task that has been validated. Under `to: 'any'` it has several `goals`, and `goal` is the first. */
export interface Exercise extends Puzzle {
  readonly goals: readonly Placement[];
}

export interface Played {
  readonly verdict: Verdict;
  readonly why: Message;
  readonly fault?: Fault & { readonly move: number; readonly line: number };
  /** The moves before the first thing that went wrong, if any could be played. */
  readonly replay?: Replay;
}

export function isGoal({ goals }: Exercise, placement: Placement): boolean {
  return goals.some((goal) => largestDiffering(placement, goal) === 0);
}

export function play(
  puzzle: Exercise,
  found: FoundMoves,
  naming: Naming | Message,
  shortest = 0n,
): Played {
  const { text, moves, lines, flaw, doubt } = found;
  if (moves.length === 0) {
    return flaw?.why.code === 'no-answer' && !found.isMissing && isGoal(puzzle, puzzle.start)
      ? { verdict: 'solved', why: say('solved-at-start') }
      : { verdict: 'unreadable', why: flaw?.why ?? say('no-answer', { example: EXAMPLE }) };
  }
  if ('code' in naming)
    return { verdict: 'unreadable', why: flaw?.why ?? cite(naming, text, lines[0]) };
  const replay = new Replay(puzzle, found, naming);
  const { legalMoves, fault } = replay;
  const unreadable = (code: 'contradiction' | 'unclear-move', line: number): Played => ({
    replay,
    verdict: 'unreadable',
    why: cite(say(code), text, line),
  });

  // Attempts that are together shorter than any solution are only parts of one. What could not be
  // read may hide more moves, of two characters each.
  const most = flaw ? text.length / 2 : Number(found.total);
  if (found.count > 1 && most < shortest && (flaw ?? doubt) && !flaw?.isLocal)
    return { replay, verdict: 'truncated', why: say('only-parts') };
  if (flaw && !(fault ? flaw.isLocal : isNoNumbering(found, replay))) return { replay, ...flaw };
  if (!fault && isGoal(puzzle, replay.placement)) {
    const line = falseSpare(found, naming, puzzle) ?? falsePosition(found, replay);
    if (line) return unreadable('contradiction', line);
    return { replay, verdict: 'solved', why: say('solved', { moves: legalMoves }) };
  }
  if (doubt && !(fault && doubt.isLocal)) return { replay, ...doubt };
  const [move, line] = [legalMoves + 1, lines[fault ? legalMoves : 0]];
  const isGuess = naming.guess !== undefined && !puzzle.graph.isComplete;
  // A column of 1, 2, 3 that was taken for the steps may be pegs, before a column of disks.
  const isUnclear = fault
    ? isGuess || mayMeanOtherwise(found, legalMoves, puzzle)
    : replay.diskBase === null && isLikeDisk(moves.map(({ from }) => Number(from)));
  if (isUnclear && !found.isConfirmed) return unreadable('unclear-move', line);
  if (!fault)
    return { replay, verdict: 'unfinished', why: say('unfinished', { moves: legalMoves }) };
  const why = say('illegal-on-line', { move, line, rule: fault.text });
  return { replay, verdict: 'illegal', why, fault: { move, line, ...fault } };
}

/** What looks like a numbering may name the disks. Where the moves do that, Markdown may repeat `1.`. */
function isNoNumbering({ flaw, moves, numbers = [] }: FoundMoves, { movedDisk }: Replay): boolean {
  const fits = ({ disk }: Written, at: number) =>
    numbers[at] === (disk === undefined ? movedDisk[at] : 1);
  return flaw?.why.code === 'misnumbered' && numbers.length === moves.length && moves.every(fits);
}

/** The line of the first move whose third peg is one of its own, or one too many. */
function falseSpare({ moves, lines }: FoundMoves, { pegs }: Naming, puzzle: Puzzle) {
  const isFalse = ({ spare, from, to }: Written) =>
    spare && (spare === from || spare === to || (!pegs.has(spare) && pegs.size >= puzzle.pegs));
  return lines[moves.findIndex(isFalse)];
}

/** Numbers that only rise may count the steps, and skip one. */
const rises = (column: number[]): boolean =>
  column.length > 2 && column.every((number, at) => at === 0 || number > column[at - 1]);

/** The disks go 1, 2, 1, 3, 1, 2, 1, even in a program that passes the wrong pegs. */
const isLikeDisk = (column: number[]): boolean =>
  column.length > 2 && column.every((number, at) => 2 ** (number - column[0]) === ((at + 1) & ~at));

/** Only legal moves show which bare part is which, and at which end the numbers of the disks start. */
function mayMeanOtherwise(found: FoundMoves, legal: number, { start }: Puzzle): boolean {
  const { moves, hasTwoWordings, notation } = found;
  const { isBare, disk, from, to } = moves[legal];
  if (hasTwoWordings || (isBare && (legal === 0 || (legal < 3 && from === to)))) return true;
  // `0 0` may be an empty row of a drawing, whose other rows were then read as moves too.
  if (notation === 'pairs' && moves.some(({ from, to }) => from === '0' && to === '0')) return true;
  // A number that never changes may be part of the wording: "Bewege 1 Scheibe".
  if (notation?.endsWith('learnt') && disk && moves.every((move) => move.disk === disk))
    return true;
  const [disks, ...ends] = (['disk', 'from', 'to'] as const).map((part) =>
    moves.map((move) => Number(move[part])),
  );
  if (isBare && notation !== 'list' && rises(disks)) return true;
  if (isBare && disk !== undefined && isNumber(to)) {
    // Of three bare numbers, two that are equal may as well be a disk and a peg.
    if (notation !== 'list' && moves.some((move) => move.from === move.to)) return true;
    if (!isLikeDisk(disks) && ends.some((end) => isLikeDisk(end) || rises(end))) return true;
  }
  const largest = moves.filter(({ disk }) => disk === start.length).length;
  return legal === 0 && largest > 1 && 2 * largest > moves.length;
}
