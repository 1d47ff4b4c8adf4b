import { type Cell, cellAt, indexOf } from '../core/cell.js';
import { t } from '../messages/moves.js';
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
  /** The index of the cell of each disk that has moved, by its number. */
  readonly cells: number[] = [START];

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

  cellOf(disk: number): Cell {
    return cellAt(this.cells[disk] ?? START, this.cols);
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
      return { rule: 'off-board', text: t.grid.offBoard({ cell, corner }) };
    }
    const top = this.tops.get(indexOf(from, this.cols));
    if (top === undefined)
      return { rule: 'no-disk', text: t.grid.noDisk({ cell: describeCell(from) }) };
    if (disk !== undefined && disk !== top) {
      const text = t.grid.wrongDisk({ cell: describeCell(from), top, disk });
      return { rule: 'wrong-disk', text };
    }
    if (to[0] < from[0] || to[1] < from[1] || to[0] + to[1] !== from[0] + from[1] + 1) {
      const text = t.grid.direction({ from: describeCell(from), to: describeCell(to) });
      return { rule: 'direction', text };
    }
    const target = indexOf(to, this.cols);
    const under = this.tops.get(target);
    if (under === undefined || (target === this.goal && under > top)) return null;
    return target === this.goal
      ? { rule: 'larger-on-smaller', text: t.grid.largerOnSmaller({ disk: top, under }) }
      : { rule: 'occupied', text: t.grid.occupied({ under, cell: describeCell(to) }) };
  }

  /** Makes a move in which `faultOf` found nothing wrong, and returns its disk. */
  play({ from, to }: Attempt): number {
    const source = indexOf(from, this.cols);
    const disk = this.tops.get(source) as number;
    if (source === START && disk < this.disks) this.tops.set(START, disk + 1);
    else this.tops.delete(source);
    this.put(disk, indexOf(to, this.cols));
    return disk;
  }

  put(disk: number, cell: number): void {
    this.tops.set(cell, disk);
    this.cells[disk] = cell;
    if (cell === this.goal) this.arrived.push(disk);
  }
}
