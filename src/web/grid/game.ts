import * as v from 'valibot';
import type { Cell } from '../../core/cell.js';
import type { Attempt, Move, Position } from '../../grid/index.js';
import { capacity, startPosition, tryMove } from '../../grid/index.js';
import { t } from '../../messages/grid-game.js';
import { DiskGame } from '../disks/game.js';
import { Whole } from '../storage/history.js';

interface Setup {
  readonly disks: number;
  readonly rows: number;
  readonly cols: number;
}

export const LONGEST_SIDE = 7;

/** One more than can cross, so that a player can see why it cannot. */
export function mostDisks(rows: number, cols: number): number {
  return Number(capacity(rows, cols)) + 1;
}

export function describeMove({ disk, from, to }: Move): string {
  return t.move({ disk, from: `(${from})`, to: `(${to})` });
}

/** Legal moves that take one disk all the way to a cell, or `null` if every way is blocked. */
export function tripOf(position: Position, from: Cell, to: Cell): Attempt[] | null {
  const [row, col] = from;
  if (row === to[0] && col === to[1]) return [];
  for (const next of [
    [row, col + 1],
    [row + 1, col],
  ] as const) {
    const move = { from, to: next };
    if (next[0] > to[0] || next[1] > to[1]) continue;
    const after = tryMove(position, move).position;
    const rest = after && tripOf(after, next, to);
    if (rest) return [move, ...rest];
  }
  return null;
}

const Side = v.pipe(Whole, v.minValue(2), v.maxValue(LONGEST_SIDE));
const CellSchema = v.tuple([Whole, Whole]);

const FIRST: Setup = { disks: 5, rows: 3, cols: 3 };

export const gridGame = new DiskGame<Setup, Attempt, Position>('grid', FIRST, {
  setupSchema: v.object({ disks: v.pipe(Whole, v.minValue(1)), rows: Side, cols: Side }),
  moveSchema: v.object({ from: CellSchema, to: CellSchema }),
  moveMs: 500,
  fits: ({ disks, rows, cols }) => disks <= mostDisks(rows, cols),
  startOf: ({ disks, rows, cols }) => startPosition(disks, rows, cols),
  tryMove: (position, move) => tryMove(position, move),
  solve: (engine, _, start) => engine.grid.solution(start),
  describeNext: (move: Move) => t.next({ move: describeMove(move) }),
});
