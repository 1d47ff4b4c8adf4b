import { type Cell, indexOf } from '../core/cell.js';
import type { Task } from './capacity.js';
import { describeCell } from './moves.js';

/** A move as a player makes it. Naming the disk is optional, since only a top disk can move. */
export interface Attempt {
  readonly disk?: number;
  readonly from: Cell;
  readonly to: Cell;
}

/**
 * - `off-board`: a cell is not on the board.
 * - `no-disk`: the cell to move from is empty.
 * - `wrong-disk`: the named disk is not on top there.
 * - `direction`: not one cell right or down.
 * - `occupied`: a second disk on a cell other than the goal.
 * - `larger-on-smaller`: on the goal, a disk lands on a smaller one.
 */
export type Rule =
  'off-board' | 'no-disk' | 'wrong-disk' | 'direction' | 'occupied' | 'larger-on-smaller';

/** A broken rule, and a sentence about it for the player. */
export interface Fault {
  readonly rule: Rule;
  readonly text: string;
}

export const START = 0;

/** The rules, on a position that changes in place. Memory follows the disks, not the cells. */
export class Board implements Task {
  readonly disks: number;
  readonly rows: number;
  readonly cols: number;
  readonly goal: number;
  /** The top disk of each cell that has one, by cell index. */
  readonly tops = new Map<number, number>();
  /** The goal's tower, bottom first. The start's is always its top disk and all larger ones. */
  readonly arrived: number[] = [];

  constructor({ disks, rows, cols }: Task) {
    this.disks = disks;
    this.rows = rows;
    this.cols = cols;
    this.goal = rows * cols - 1;
    if (disks > 0) this.tops.set(START, 1);
  }

  get solved(): boolean {
    return this.arrived.length === this.disks;
  }

  holds([row, col]: Cell): boolean {
    const whole = Number.isInteger(row) && Number.isInteger(col);
    return whole && row >= 1 && row <= this.rows && col >= 1 && col <= this.cols;
  }

  /** The first rule that the move would break. */
  faultOf({ disk, from, to }: Attempt): Fault | null {
    if (!this.holds(from) || !this.holds(to)) {
      const cell = describeCell(this.holds(from) ? to : from);
      const corner = describeCell([this.rows, this.cols]);
      return {
        rule: 'off-board',
        text: `${cell} is off the board, which runs from (1,1) to ${corner}.`,
      };
    }
    const top = this.tops.get(indexOf(from, this.cols));
    if (top === undefined) {
      return { rule: 'no-disk', text: `There is no disk on ${describeCell(from)}.` };
    }
    if (disk !== undefined && disk !== top) {
      const text = `The top disk on ${describeCell(from)} is disk ${top}, not disk ${disk}.`;
      return { rule: 'wrong-disk', text };
    }
    if (to[0] < from[0] || to[1] < from[1] || to[0] + to[1] !== from[0] + from[1] + 1) {
      const way = `from ${describeCell(from)} to ${describeCell(to)}`;
      return { rule: 'direction', text: `A disk moves one cell right or down, not ${way}.` };
    }
    return this.landingFault(top, to);
  }

  /** Makes a move in which `faultOf` found nothing wrong, and returns its disk. */
  play({ from, to }: Attempt): number {
    const source = indexOf(from, this.cols);
    const target = indexOf(to, this.cols);
    const disk = this.tops.get(source) as number;
    if (source === START && disk < this.disks) this.tops.set(START, disk + 1);
    else this.tops.delete(source);
    this.tops.set(target, disk);
    if (target === this.goal) this.arrived.push(disk);
    return disk;
  }

  private landingFault(disk: number, to: Cell): Fault | null {
    const target = indexOf(to, this.cols);
    const under = this.tops.get(target);
    if (under === undefined) return null;
    if (target !== this.goal) {
      const text = `Disk ${under} is on ${describeCell(to)}, and only the start and the goal hold more than one.`;
      return { rule: 'occupied', text };
    }
    if (under > disk) return null;
    return {
      rule: 'larger-on-smaller',
      text: `Disk ${disk} cannot lie on the smaller disk ${under}.`,
    };
  }
}
