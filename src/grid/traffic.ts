import { START } from './board.js';
import type { Task } from './capacity.js';

/** The top disk of each cell, row by row, or `EMPTY`. Disks that reached the goal are left out. */
export type Layout = Uint16Array;

export const EMPTY = 0;

/** One disk's trip over empty cells, by cell index. */
export type Trip = readonly [from: number, to: number];

/** What can be read off a layout without searching. Each method takes time linear in the cells. */
export class Traffic {
  readonly goal: number;
  private readonly counts: Int32Array;
  private readonly blockers: Float64Array;
  private readonly fromStart: Uint8Array;
  private readonly toTarget: Uint8Array;

  constructor(private readonly task: Task) {
    const { rows, cols } = task;
    this.goal = rows * cols - 1;
    this.counts = new Int32Array(cols);
    this.blockers = new Float64Array(cols + 1);
    this.fromStart = new Uint8Array(rows * cols);
    this.toTarget = new Uint8Array(rows * cols);
  }

  /** How many disks must leave the start before the largest can. */
  waiting(layout: Layout): number {
    return layout[START] === EMPTY ? 0 : this.task.disks - layout[START];
  }

  travel(layout: Layout, [from, to]: Trip): void {
    const disk = layout[from];
    layout[from] = from === START && disk < this.task.disks ? disk + 1 : EMPTY;
    if (to !== this.goal) layout[to] = disk;
  }

  /**
   * The fewest smaller disks on a way from `origin` to the goal. A way may only use cells from
   * which the capacity bound lets the disk pass the smaller ones ahead, so `Infinity` proves that
   * it never arrives. The cells that have such a way are marked in `usable`.
   */
  fewestBlockers(layout: Layout, origin: number, usable?: Uint8Array): number {
    const { rows, cols } = this.task;
    const { counts, blockers } = this;
    const disk = layout[origin];
    const top = Math.floor(origin / cols);
    const left = origin % cols;
    // Both arrays describe the row below until this row overwrites them, from the right.
    counts.fill(0);
    blockers.fill(Infinity)[cols - 1] = 0;
    for (let row = rows - 1; row >= top; row--) {
      let inRow = 0;
      for (let col = cols - 1; col >= left; col--) {
        const other = layout[row * cols + col];
        const here = other !== EMPTY && other < disk ? 1 : 0;
        inRow += here;
        counts[col] += inRow;
        const passable = counts[col] <= (rows - 1 - row) * (cols - 1 - col);
        blockers[col] = passable ? here + Math.min(blockers[col], blockers[col + 1]) : Infinity;
        if (usable && blockers[col] < Infinity) usable[row * cols + col] = 1;
      }
    }
    return blockers[left];
  }

  /** The cells of the uppermost clear way of a trip, both ends included, or `null`. */
  route(layout: Layout, [from, to]: Trip): number[] | null {
    const { cols } = this.task;
    const open = this.toTarget.fill(0);
    open[to] = 1;
    for (let cell = to - 1; cell >= from; cell--) {
      if (layout[cell] === EMPTY || cell === from) open[cell] = this.leadsOn(open, cell);
    }
    if (!open[from]) return null;
    const cells = [from];
    for (let cell = from; cell !== to; cells.push(cell)) {
      cell += (cell + 1) % cols !== 0 && open[cell + 1] ? 1 : cols;
    }
    return cells;
  }

  /**
   * Cells that the waiting disks can take, in order. Each has a clear way in and out when its turn
   * comes, and one way from the start to the goal stays clear throughout.
   */
  parking(layout: Layout): number[] {
    const { rows, cols } = this.task;
    const lane = new Set(this.route(layout, [START, this.goal]));
    if (lane.size === 0) return [];
    const { fromStart, toTarget: toGoal } = this;
    fromStart[START] = 1;
    for (let cell = START + 1; cell <= this.goal; cell++) {
      const entered = fromStart[cell - cols] || (cell % cols !== 0 && fromStart[cell - 1]);
      fromStart[cell] = layout[cell] === EMPTY && entered ? 1 : 0;
    }
    const places: number[] = [];
    for (let first = (rows - 1) * cols; first > START; first -= cols) {
      for (let cell = Math.min(first + cols, this.goal) - 1; cell >= first; cell--) {
        toGoal[cell] = layout[cell] === EMPTY ? this.leadsOn(toGoal, cell) : 0;
      }
      // A disk comes in from above, because the cell to its left may be taken by then.
      for (let cell = first; !lane.has(cell); cell++) {
        if (toGoal[cell] && fromStart[cell - cols]) places.push(cell);
        toGoal[cell] = 0;
      }
    }
    return places;
  }

  private leadsOn(open: Uint8Array, cell: number): number {
    const { cols } = this.task;
    return open[cell + cols] || ((cell + 1) % cols !== 0 && open[cell + 1]) ? 1 : 0;
  }
}
