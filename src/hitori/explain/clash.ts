import { SHADED, UNDECIDED } from '../marks.js';
import { neighboursOf } from '../shape.js';
import type { Board } from './board.js';
import type { Deduction, HardPattern } from './deduction.js';

/**
 * Undecided cells that cannot all be shaded, so that one of them is kept. Twins are the reverse:
 * one of them is shaded. Each hard pattern is a short, fixed sequence of twins and clashes.
 */
export interface Clash {
  /** They share an edge, are the only ways out of one cell, or would close a longer wall. */
  readonly kind: 'neighbours' | 'exits' | 'wall';
  readonly cells: readonly number[];
  /** The shaded cells that make up the rest of the wall. */
  readonly wall: readonly number[];
  /** For `exits`: the cell that they would wall in. */
  readonly trapped?: number;
}

export function areNeighbours({ shape }: Board, cell: number, other: number): boolean {
  const apart = Math.abs(cell - other);
  return apart === shape.cols || (apart === 1 && Math.max(cell, other) % shape.cols !== 0);
}

export function undecidedNeighbours(board: Board, cell: number): number[] {
  return board.neighboursMarked(cell, UNDECIDED);
}

/** Every undecided cell that clashes with `cell`, its neighbours first. */
export function rivalsOf(board: Board, cell: number): number[] {
  const rivals = undecidedNeighbours(board, cell);
  const start = board.markCount;
  const oldGaps = board.gapCount;
  board.mark(cell, SHADED);
  for (const gap of board.gaps.slice(oldGaps, board.gapCount)) {
    if (!rivals.includes(gap)) rivals.push(gap);
  }
  board.undoTo(start);
  return rivals;
}

/** The clash among some of `cells`, or `null` when all of them may be shaded together. */
export function clashAmong(board: Board, cells: readonly number[]): Clash | null {
  const start = board.markCount;
  const breach = cells.every((cell) => board.mark(cell, SHADED)) ? null : board.breach();
  board.undoTo(start);
  if (!breach) return null;
  const involved = cells.filter((cell) => breach.cells.includes(cell));
  if (breach.rule === 'adjacent') return { kind: 'neighbours', cells: involved, wall: [] };
  const trapped = neighboursOf(board.shape, involved[0]).find(
    (cell) =>
      board.exits[cell] === involved.length &&
      involved.every((exit) => areNeighbours(board, cell, exit)),
  );
  const loop = trapped === undefined ? breach.cells : neighboursOf(board.shape, trapped);
  const wall = loop.filter((cell) => !involved.includes(cell));
  return { kind: trapped === undefined ? 'wall' : 'exits', cells: involved, wall, trapped };
}

/** The clash between a cell and one of its rivals. */
export function clashWith(board: Board, cell: number, rival: number): Clash {
  return clashAmong(board, [cell, rival]) as Clash;
}

/** The first result that `attempt` gives for two different items. Each pair is tried once. */
export function firstOfPairs<Item, Result>(
  items: readonly Item[],
  attempt: (first: Item, second: Item) => Result | null,
): Result | null {
  for (let second = 1; second < items.length; second++) {
    for (let first = 0; first < second; first++) {
      const result = attempt(items[first], items[second]);
      if (result) return result;
    }
  }
  return null;
}

/** The deduction that a hard pattern makes about `cell`. Its evidence starts with `symbols`. */
export function fromClashes(
  technique: HardPattern,
  cell: number,
  symbols: readonly number[],
  clashes: readonly Clash[],
): Deduction {
  const premises = clashes.flatMap(({ wall }) => wall);
  const evidence = [...symbols, ...clashes.flatMap(({ trapped }) => trapped ?? []), ...premises];
  const { mark } = technique;
  return { technique, mark, cells: [cell], evidence, premises, clashes, routine: false };
}
