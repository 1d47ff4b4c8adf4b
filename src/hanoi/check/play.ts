// Plays the list that was read, and gives the verdict.
import { plural } from '../../core/text.js';
import { NOT_MARKED } from '../../input/answer.js';
import { decidingGap, judgeGap, playableMoves } from '../../input/moves/gaps.js';
import type { MoveList } from '../../input/moves/lists.js';
import { type Rival, rivalsOf } from '../../input/moves/rivals.js';
import type { Placement } from '../position.js';
import type { Fault } from '../rules.js';
import type { Puzzle } from '../task.js';
import type { Written } from './notation.js';
import { namePegs, type PegBase } from './pegs.js';
import type { Answer } from './read.js';
import { Replay } from './replay.js';

export const VERDICTS = ['solved', 'unfinished', 'illegal', 'truncated', 'unreadable'] as const;

/** The first thing that goes wrong decides it. */
export type Verdict = (typeof VERDICTS)[number];

export interface Judgement {
  readonly verdict: Verdict;
  /** The cause of the verdict, in words. */
  readonly reason: string;
  /** The first illegal move, by its number and its line. */
  readonly fault: (Fault & { readonly move: number; readonly line: number }) | null;
}

export interface Played extends Judgement {
  /** The moves before the first thing that went wrong, if any list could be played. */
  readonly replay?: Replay;
  readonly pegBase?: PegBase | null;
  /** What the reading assumed. */
  readonly notes?: readonly string[];
}

/** Lines that differ only in a long number are read once, so only the first numbers are their own. */
const TRUSTED_COUNTERS = 99;

const OTHER_ORDER =
  'its columns may not be the disk, the peg that it leaves and the peg that it reaches';

const unreadable = (reason: string) => ({ verdict: 'unreadable', reason, fault: null }) as const;

/** `answer` is `undefined` when only a marked answer counts, and there is none. */
export function play(
  puzzle: Puzzle,
  answer: Answer | undefined,
  isGoal: (placement: Placement) => boolean,
  givenBase: PegBase | undefined,
): Played {
  if (!answer) return unreadable(NOT_MARKED);
  const { list, lists, script } = answer;
  if (!list) {
    if (lists.length > 0 || !isGoal(puzzle.start)) return unreadable(answer.reason);
    return { verdict: 'solved', reason: 'The start is already the goal.', fault: null };
  }
  const { moves, notation, announced, gaps } = list;
  const usualBase = notation === 'list' || notation === 'table' ? 0 : 1;
  const given = { ...answer, base: givenBase, usualBase } as const;
  const naming = namePegs(moves, puzzle, given);
  if (typeof naming === 'string') return unreadable(naming);
  const diskBase = diskBaseOf(list, puzzle.start.length);
  const notes = naming.note ? [naming.note] : [];
  if (diskBase === 0) notes.push('The answer counts its disks from 0, and this report from 1.');
  if (notation === 'pairs' && announced !== null && announced !== moves.length) {
    notes.push(`The answer announces ${plural(announced, 'move')} and lists ${moves.length}.`);
  }

  const spelling = { ...naming, diskBase, namesSupports: notation === 'pddl' };
  const replayOf = (length: number) => new Replay(puzzle, moves.slice(0, length), spelling);
  const replay = replayOf(playableMoves(gaps, moves.length));
  const { legalMoves, fault } = replay;
  const isSolved = !fault && isGoal(replay.placement);
  const played = { replay, pegBase: naming.base, notes, fault: null };
  const gap = decidingGap(gaps, legalMoves, isSolved);
  if (gap)
    return {
      ...played,
      ...judgeGap(gap),
      replay: gap.after < legalMoves ? replayOf(gap.after) : replay,
    };
  if (isSolved)
    return {
      ...played,
      verdict: 'solved',
      reason: `The goal is reached in ${plural(legalMoves, 'move')}.`,
    };
  const solves = ([, other]: Rival<Written>) => {
    const pegs = other.length > 0 ? namePegs(other, puzzle, given) : '';
    if (typeof pegs === 'string') return false;
    const base = other[0].disk === 0 ? 0 : 1;
    const { fault, placement } = new Replay(puzzle, other, {
      ...spelling,
      ...pegs,
      diskBase: base,
    });
    return !fault && isGoal(placement);
  };
  const rivals = script
    ? [...rivalsOf(list, lists, script), ...inOtherOrders(list), ...withoutLegend(list)]
    : [];
  const rival = rivals.find(solves)?.[0];
  if (!fault) {
    const reason = `The goal is not reached after ${plural(legalMoves, 'legal move')}`;
    if (rival) return { ...played, ...unreadable(`${reason}, but ${rival}.`) };
    return { ...played, verdict: 'unfinished', reason: `${reason}.` };
  }
  const [move, line] = [legalMoves + 1, list.lines[legalMoves]];
  const doubt =
    naming.note && !puzzle.graph.isComplete
      ? 'the order of its pegs is a guess'
      : (doubtAbout(list, legalMoves, puzzle, lists[0] !== list) ?? rival);
  if (doubt)
    return {
      ...played,
      ...unreadable(`Move ${move}, on line ${line}, is illegal as it was read, but ${doubt}.`),
    };
  const reason = `Move ${move}, on line ${line}, breaks a rule. ${fault.text}`;
  return { ...played, verdict: 'illegal', reason, fault: { move, line, ...fault } };
}

/** The number of the smallest disk, or `null` when a column of 1, 2, 3... numbers the moves. */
function diskBaseOf({ moves, gaps, notation }: MoveList<Written>, disks: number): number | null {
  const countsMoves = ({ disk, from, isBare }: Written, at: number) =>
    isBare && from && disk === at + 1;
  const opening = moves.slice(0, Math.min(playableMoves(gaps, moves.length), TRUSTED_COUNTERS));
  if (opening.length >= 3 && notation !== 'list' && opening.every(countsMoves)) return null;
  // The smallest disk makes every other move, so one stray 0 is a slip.
  const zeros = moves.reduce((sum, { disk }) => sum + Number(disk === 0), 0);
  const isCommon = zeros > moves.length / 4 && (moves.length > 1 || disks === 1);
  return isCommon && !moves.some(({ disk }) => disk === disks) ? 0 : 1;
}

/** Where no word says which part of a move is which, the parts may come in another order. */
function inOtherOrders({ moves, notation }: MoveList<Written>): Rival<Written>[] {
  const [{ learnt, disk }] = moves;
  const isBare = learnt || (notation !== 'sentence' && notation !== 'json');
  const orders: ((move: Written) => Written)[] = [];
  // Pegs that are swapped in a move or two are a mistake, and no convention.
  if (disk === undefined && moves.length >= 3) {
    if (isBare) orders.push(({ from = '', to }) => ({ from: to, to: from }));
    orders.push(({ from, to }) => ({ disk: Number(from), to }));
  } else if (disk !== undefined && isBare) {
    orders.push(
      ({ disk, from = '', to }) => ({ from: String(disk), to: from, disk: Number(to) }),
      ({ disk, from, to }) => ({ from: String(disk), disk: Number(from), to }),
      // The last number is the spare peg.
      ({ disk, from = '' }) => ({ from: String(disk), to: from }),
    );
  }
  return orders.map((order) => [OTHER_ORDER, moves.map(order)]);
}

/** `A -> 1` above the moves may give a peg its number. */
function withoutLegend({ moves }: MoveList<Written>): Rival<Written>[] {
  const first = moves.findIndex(({ from = '', to }) => !/^\D/.test(from) || /^\D/.test(to));
  return first > 0 ? [['its first lines may only number the pegs', moves.slice(first)]] : [];
}

/** A sign in a list's form that it may mean something other than what was read. */
function doubtAbout(
  { moves, stance, notation, lead }: MoveList<Written>,
  legalMoves: number,
  { start, pegs }: Puzzle,
  followsAnother: boolean,
): string | undefined {
  const [first] = moves;
  const disks = start.length;
  const share = (test: (move: Written) => boolean) => moves.filter(test).length / moves.length;
  if (stance === 'mention') return 'it is only mentioned in passing';
  if (first.learnt === 'unsure') return 'its columns can be read in two ways';
  if (legalMoves === 0 && first.learnt) return 'its wording may name the pegs in another order';
  if (legalMoves === 0 && followsAnother && !/answer|=/i.test(lead))
    return 'it may carry on from the list before';
  const { from, to } = moves[legalMoves];
  const isRare = (name?: string) =>
    share((move) => move.from === name || move.to === name) * moves.length < 2;
  if ([from, to].some((name) => /^[f-z]$/.test(name ?? '') && isRare(name)))
    return 'one of its pegs may be a slip of the pen, or an initial';
  if (moves.length < 3) return;
  const isBare = notation === 'arrow' ? /^\d/.test(to) : notation !== 'sentence' && first.isBare;
  if (isBare && share(({ from, to }) => from === to) > 0.15) return OTHER_ORDER;
  if (disks > 2 && first.disk === disks && share(({ disk }) => disk === disks) > 0.4) {
    return 'the disks may be numbered from the largest';
  }
  const mayBePegs = ({ disk, from, to }: Written) =>
    !from && /^\d/.test(to) && String(disk) !== to && Number(disk) <= pegs;
  return share(mayBePegs) === 1 ? 'the number of each disk may be that of a peg' : undefined;
}
