// Which peg each of an answer's names stands for. Their order or meaning decides, and failing that the
// first move, which leaves the start. Whether the answer then passes plays no part.
import { quote } from '../../core/text.js';
import { type Message, say } from '../../input/answers/wording.js';
import { isTower, pegIndex } from '../position.js';
import type { Puzzle } from '../task.js';
import { namesUsed, type Written } from './notation.js';
import { byMeaning, inSeries, isLetter, isNumber, usualPeg } from './roles.js';

/** The number that an answer gives to the first peg. */
export type PegBase = 0 | 1;

export interface PegOptions {
  /** What the answer calls the pegs, in their order: a list, or one text with commas. */
  readonly pegNames?: string | readonly string[];
  readonly pegBase?: PegBase;
}

export interface Naming {
  /** The peg of each name. It may not exist. */
  readonly pegs: ReadonlyMap<string, number>;
  /** `null` when no peg is written as a number. */
  readonly base: PegBase | null;
  /** Says what was assumed, where the names do not settle it. */
  readonly guess?: Message;
}

/** The given names of the pegs, spelled as the reader spells them. A name that is none is `''`. */
export function givenNames({ pegNames }: PegOptions): string[] | undefined {
  if (pegNames === undefined) return;
  const names: unknown[] = typeof pegNames === 'string' ? pegNames.split(',') : [pegNames].flat();
  return names.map((name) =>
    /string|number/.test(typeof name) ? `${name}`.trim().toLowerCase() : '',
  );
}

/** The pegs that the names in some moves stand for, or why that cannot be told. */
export function namePegs(
  { moves, notation = '' }: { moves: readonly Written[]; notation?: string },
  puzzle: Puzzle,
  options: PegOptions,
): Naming | Message {
  // In PDDL a disk stands for the peg that it is on.
  const names = namesUsed(moves).filter((name) => !/^d\d/.test(name));
  const inOrder = (order: readonly string[]): Naming => ({
    pegs: new Map(names.map((name) => [name, order.indexOf(name)])),
    base: null,
  });
  const given = notation === 'positions' ? undefined : givenNames(options);
  if (given) {
    const stranger = names.find((name) => !given.includes(name));
    return stranger ? say('unnamed-peg', { name: quote(stranger) }) : inOrder(given);
  }

  const { start, goal, pegs } = puzzle;
  const opening = moves[0]?.from ?? '';
  const base = names.some(isNumber)
    ? (options.pegBase ?? baseOf(names, moves[0], puzzle, notation))
    : null;
  const usual = (name: string) => usualPeg(name, puzzle, base ?? 0);
  const known = names.filter((name) => usual(name) >= 0 && usual(name) < pegs);
  const isDistinct = new Set(known.map(usual)).size === known.length || names.length > pegs;
  // After a start on A, a D is a peg too many. Otherwise the letters may be initials.
  const maySlip = start.length > 1 && start.includes(usual(opening));
  const isSlip = (name: string) =>
    isNumber(name) || (maySlip && isLetter(name) && pegIndex(name) < pegs + 2);
  if (isDistinct && names.every((name) => known.includes(name) || isSlip(name)))
    return { pegs: new Map(names.map((name) => [name, usual(name)])), base };

  const unclear = say('unclear-pegs', { names: names.slice(0, 6).map(quote) });
  const series = inSeries(names, pegs);
  if (series && start.includes(series.indexOf(opening))) return inOrder(series);
  if (!isTower(start) || !isTower(goal) || start[0] === goal[0]) return unclear;
  // Initials may fit by chance, so the first move must bear them out.
  const meant = byMeaning(names, puzzle);
  if (meant && (meant[start[0]] === opening || !names.some(isLetter))) return inOrder(meant);
  // Two names do not show which peg was left out.
  const isTooFew = names.length < 3 && known.some((name) => !name[1]);
  if (series || names.length > pegs || !opening || isTooFew) return unclear;

  const ending = moves.findLast(({ to }) => to !== opening)?.to ?? '';
  const spares = names.filter((name) => name !== opening && name !== ending);
  const ends = { [start[0]]: opening, [goal[0]]: ending };
  const guess = Array.from({ length: pegs }, (_, peg) => ends[peg] ?? spares.shift());
  // A word such as "target" keeps its meaning.
  if (known.some((name) => name[1] && guess[usual(name)] !== name)) return unclear;
  const note = say('guessed-pegs', { start: quote(opening), goal: quote(ending) });
  return { ...inOrder(guess), guess: note };
}

/** A peg 0 means that pegs count from 0, and a peg as high as their number that they count from 1. */
function baseOf(names: string[], { disk, from }: Written, puzzle: Puzzle, notation: string) {
  const { pegs, start } = puzzle;
  if (names.includes('0') !== names.includes(`${pegs}`)) return names.includes('0') ? 0 : 1;
  const [fitsZero, fitsOne] = [Number(from), Number(from) - 1].map((peg) =>
    disk === undefined ? start.includes(peg) : start[disk - 1] === peg,
  );
  const isFromZero = fitsZero === fitsOne ? /list|table/.test(notation) : fitsZero;
  return isFromZero ? 0 : 1;
}
