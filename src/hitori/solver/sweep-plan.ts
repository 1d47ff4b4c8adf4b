import type { Budget } from '../../core/budget.js';
import { SHADED, UNDECIDED } from '../marks.js';
import type { Puzzle } from '../puzzle.js';
import { neighboursOf, shapeOf } from '../shape.js';
import { restOfRing, Twins } from '../twins.js';
import { Walls } from '../walls.js';

// A frontier is all that a partial shading hands on to the open cells after it, as a row of slots.
// A wall slot belongs to a shaded cell or a forced wall that a later cell touches, and names its wall.
// A mark slot belongs to a later cell, and holds the mark that it must take. 0 is none, in both.

export const NO_SLOT = -1;

/** What deciding one open cell reads and writes in a frontier. */
export interface Turn {
  /** The cell's own mark slot, if an earlier cell can force it. */
  readonly markSlot: number;
  /** The mark slots of its later neighbours and twins. */
  readonly neighbours: readonly number[];
  readonly twins: readonly number[];
  /** The wall slots of all that it may touch diagonally. */
  readonly touches: readonly number[];
  /** Those among them of forced walls that no cell has touched before. */
  readonly newWalls: readonly number[];
  /** Those among them that no later cell touches. */
  readonly endedWalls: readonly number[];
  /** The cell's own wall slot, if a later cell touches it. */
  readonly wallSlot: number;
}

export interface SweepPlan {
  readonly turns: readonly Turn[];
  /** How many slots of each kind a frontier has. */
  readonly wallSlots: number;
  readonly markSlots: number;
}

/** Lends slots to cells, and reuses those given back, so that frontiers stay short. */
class Slots {
  count = 0;
  private readonly free: number[] = [];
  private readonly byCell = new Map<number, number>();

  has(cell: number): boolean {
    return this.byCell.has(cell);
  }

  of(cell: number): number {
    if (!this.byCell.has(cell)) this.byCell.set(cell, this.free.pop() ?? this.count++);
    return this.byCell.get(cell) as number;
  }

  release(cell: number): number {
    const slot = this.byCell.get(cell) ?? NO_SLOT;
    if (this.byCell.delete(cell)) this.free.push(slot);
    return slot;
  }
}

/** Orders the open cells so that a frontier spans the shorter side. `null` when time runs out. */
export function planSweep(puzzle: Puzzle, forced: Uint8Array, budget: Budget): SweepPlan | null {
  const { rows, cols, codes } = puzzle;
  const shape = shapeOf(rows, cols);
  const twins = new Twins(shape.size);
  twins.link(shape, codes);
  const walls = new Walls(shape.size);
  walls.reset(shape);
  const open: number[] = [];
  const turnOf = new Int32Array(shape.size).fill(-1);
  for (let place = 0; place < shape.size; place++) {
    const cell = cols <= rows ? place : (place % rows) * cols + Math.floor(place / rows);
    if (forced[cell] === SHADED) walls.add(cell);
    if (forced[cell] === UNDECIDED) turnOf[cell] = open.push(cell) - 1;
  }

  /** The earlier open cells, and the roots of the forced walls, that a cell touches diagonally. */
  function touchedBy(cell: number): number[] {
    const corners = [...shape.corners.subarray(4 * cell, 4 * cell + 4)];
    const isEarlier = (other: number) =>
      forced[other] === UNDECIDED && turnOf[other] < turnOf[cell];
    return corners
      .filter((corner) => walls.has(corner) || isEarlier(corner))
      .map((corner) => (walls.has(corner) ? walls.rootOf(corner) : corner));
  }

  const lastTouched = new Int32Array(shape.size + 1).fill(-1);
  for (const [turn, cell] of open.entries()) {
    for (const touched of touchedBy(cell)) lastTouched[touched] = turn;
    if (budget.spend(1)) return null;
  }

  const [wallSlots, markSlots] = [new Slots(), new Slots()];
  const turns: Turn[] = [];
  for (const [turn, cell] of open.entries()) {
    const later = (cells: number[]) =>
      cells.filter((other) => turnOf[other] > turn).map((other) => markSlots.of(other));
    const touched = touchedBy(cell);
    const allTwins = [...restOfRing(twins.nextInRow, cell), ...restOfRing(twins.nextInCol, cell)];
    // The order of these fields matters: a slot that is given back is lent again at once.
    turns.push({
      markSlot: markSlots.release(cell),
      neighbours: later(neighboursOf(shape, cell)),
      twins: later(allTwins),
      newWalls: touched.filter((each) => !wallSlots.has(each)).map((each) => wallSlots.of(each)),
      touches: touched.map((each) => wallSlots.of(each)),
      endedWalls: touched
        .filter((each) => lastTouched[each] === turn)
        .map((each) => wallSlots.release(each)),
      wallSlot: lastTouched[cell] > turn ? wallSlots.of(cell) : NO_SLOT,
    });
    if (budget.spend(1 + allTwins.length)) return null;
  }
  return { turns, wallSlots: wallSlots.count, markSlots: markSlots.count };
}
