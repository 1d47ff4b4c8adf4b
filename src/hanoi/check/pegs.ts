// Which peg each of an answer's names stands for. The names' own order decides, and failing that the
// first move, which leaves the start. Whether the answer then passes plays no part.
import { listed, option, quote } from '../../core/text.js';
import { isTower, pegIndex, pegName } from '../position.js';
import type { Puzzle } from '../task.js';
import { ROLES, type Written } from './notation.js';

/** The number that an answer gives to the first peg. */
export type PegBase = 0 | 1;

export interface Naming {
  /** The peg of each name. It may not exist. */
  readonly pegs: ReadonlyMap<string, number>;
  /** `null` when no peg is written as a number. */
  readonly base: PegBase | null;
  /** Says what was assumed, where the names do not settle it. */
  readonly note?: string;
}

interface Given {
  /** What `@0`, `@1`... stand for. */
  readonly names: readonly string[];
  /** The caller gave those names, in the order of the pegs. */
  readonly areGiven: boolean;
  readonly base: PegBase | undefined;
  readonly usualBase: PegBase;
}

/** Names with an order that their characters do not show. */
const SERIES = [['i', 'ii', 'iii', 'iv', 'v'], [...'甲乙丙丁戊'], [...'一二三四五'], [...'左中右']];
const ADVICE = `Name them in order, as in ${option('pegNames', 'S,H,D')}.`;

/** The pegs that a list's names stand for, or why that cannot be told. */
export function namePegs(moves: readonly Written[], puzzle: Puzzle, given: Given): Naming | string {
  const used = new Set<string>();
  for (const { from, to } of new Set(moves)) used.add(from ?? to).add(to);
  // In PDDL a disk stands for the peg that it is on.
  const written = [...used].filter((name) => !/^d\d/.test(name));
  const spell = (name: string) =>
    (name[0] === '@' ? given.names[Number(name.slice(1))] : name) ?? name;
  const naming = (pegs: number[], more?: Partial<Naming>): Naming => ({
    pegs: new Map(written.map((name, at) => [name, pegs[at]])),
    base: null,
    ...more,
  });
  const names = written.map(spell);
  if (given.areGiven) {
    const stranger = names.find((name) => !given.names.includes(name));
    if (stranger === undefined) return naming(names.map((name) => given.names.indexOf(name)));
    return `The answer has a peg ${quote(stranger)}, which is not among the names given.`;
  }

  const numbers = names.filter((name) => /^\d/.test(name)).map(Number);
  const base =
    numbers.length > 0
      ? (given.base ?? inferBase(numbers, moves[0], puzzle, given.usualBase))
      : null;
  const usual = names.map((name) => usualPeg(name, puzzle, base ?? 0));
  const exists = (peg: number) => peg >= 0 && peg < puzzle.pegs;
  const strangers = names.filter((_, at) => !exists(usual[at]));
  const opening = spell(moves[0].from ?? '');
  const opensAsUsual = exists(usualPeg(opening, puzzle, base ?? 0));
  const opensAtStart = puzzle.start.includes(usualPeg(opening, puzzle, base ?? 0));
  const known = usual.filter(exists);
  const isDistinct = new Set(known).size === known.length || names.length > puzzle.pegs;
  if (strangers.length === 0 && (isDistinct || names.some((name) => name.length > 1)))
    return naming(usual, { base });
  // "src, tmp, dst": the one unknown word is the peg that is left.
  if (
    isDistinct &&
    strangers.length === 1 &&
    names.length === puzzle.pegs &&
    !/^(?:[a-z]|\d+)$/.test(strangers[0]) &&
    opensAsUsual
  ) {
    const spare = [...names.keys()].find((peg) => !known.includes(peg)) as number;
    return naming(
      usual.map((peg) => (exists(peg) ? peg : spare)),
      { base },
    );
  }
  // After a start on A, a D is a peg too many. After one on B, or beside an M, the letters may be
  // initials. So may any two that the single move of one disk shows.
  const isNextLetter = (name: string) =>
    puzzle.start.length > 1 &&
    pegIndex(name) >= 0 &&
    (pegIndex(name) < puzzle.pegs + 2 || names.length !== puzzle.pegs);
  const isSlip =
    strangers.every((name) => /^\d/.test(name) || isNextLetter(name)) &&
    !names.some((name, at) => /^[lmr]$/.test(name) && exists(usual[at]) && puzzle.pegs === 3);
  const opensWell = names.length === puzzle.pegs ? opensAtStart : opensAsUsual;
  const isUsual =
    known.length > 0
      ? base !== null || opensWell || names.length < 3
      : base !== null && names.length < 3;
  if (isDistinct && isSlip && isUsual) return naming(usual, { base });

  const all = listed(names.slice(0, 6).map(quote));
  if (names.length > puzzle.pegs) return `The answer has more names than pegs: ${all}. ${ADVICE}`;
  const ordered = inOrder(names, puzzle.pegs);
  if (ordered && puzzle.start.includes(ordered.indexOf(opening))) {
    return naming(names.map((name) => ordered.indexOf(name)));
  }
  const [[start], [goal]] = [puzzle.start, puzzle.goal];
  const ending = spell(moves.findLast(({ to }) => spell(to) !== opening)?.to ?? '');
  const areTowers = isTower(puzzle.start) && isTower(puzzle.goal) && start !== goal;
  // Two names do not show which peg was left out.
  if (ordered || !areTowers || !opening || (names.length < 3 && known.length > 0))
    return `Cannot tell which peg is which among ${all}. ${ADVICE}`;
  const spares = Array.from({ length: puzzle.pegs }, (_, peg) => peg).filter(
    (peg) => peg !== start && peg !== goal,
  );
  const pegs = names.map((name) =>
    name === opening ? start : name === ending ? goal : Number(spares.shift()),
  );
  const note = `The names of the pegs have no order. Took ${quote(opening)} as the start and ${quote(ending)} as the goal.`;
  return naming(pegs, { note });
}

/** A peg 0 means that pegs count from 0, and a peg as high as their number that they count from 1. */
function inferBase(
  numbers: number[],
  { disk, from }: Written,
  { pegs, start }: Puzzle,
  usual: PegBase,
): PegBase {
  if (numbers.includes(0) !== numbers.includes(pegs)) return numbers.includes(0) ? 0 : 1;
  const [fitsZero, fitsOne] = [Number(from), Number(from) - 1].map((peg) =>
    disk === undefined ? start.includes(peg) : start[disk - 1] === peg,
  );
  return fitsZero === fitsOne ? usual : fitsZero ? 0 : 1;
}

/** The peg that a number, a letter or an English word stands for, or -1. */
export function usualPeg(name: string, { pegs, start, goal }: Puzzle, base: number): number {
  if (/^\d/.test(name)) return Number(name) - base;
  if (name.length === 1)
    return pegs === 3 && 'lmr'.includes(name) ? 'lmr'.indexOf(name) : pegIndex(name);
  // Roles are those of the largest disk, or the usual ones when it does not travel.
  const [source = 0, target = pegs - 1] =
    start.at(-1) === goal.at(-1) ? [] : [start.at(-1), goal.at(-1)];
  const spare = [0, 1, 2].findIndex((peg) => peg !== source && peg !== target);
  const meanings = { source, spare, target, first: 0, second: 1, third: 2, last: pegs - 1 };
  const roles = Object.keys(ROLES) as (keyof typeof ROLES)[];
  const role = roles.find((role) => ROLES[role].split(' ').includes(name));
  return role ? meanings[role] : -1;
}

/** Names such as X, Y, Z or I, II, III, in their order. */
function inOrder(names: readonly string[], pegs: number): readonly string[] | undefined {
  const lowest = Math.min(...names.map((name) => name.charCodeAt(0)));
  const alphabet = Array.from({ length: pegs }, (_, peg) => String.fromCharCode(lowest + peg));
  return [...SERIES, ...(names.length === pegs ? [alphabet] : [])]
    .map((series) => series.slice(0, pegs))
    .find((series) => names.every((name) => series.includes(name)));
}

/** How a message names the pegs, in the answer's own spelling. */
export function pegRange(name: string, pegs: number, base: number): [string, string, string] {
  return /^\d/.test(name)
    ? [name, `${base}`, `${pegs - 1 + base}`]
    : [name.toUpperCase(), 'A', pegName(pegs - 1)];
}
