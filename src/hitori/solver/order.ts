import { SHADED, UNDECIDED } from '../marks.js';
import type { Trail } from './trail.js';

export const NO_CELL = -1;

/**
 * Chooses the next cell to shade. The cells that have twins stand in a queue, and those of each
 * conflict move to its front. No cell before `cursor` is one of two undecided twins, so a choice
 * never rescans the board.
 */
export class Order {
  private readonly ahead: Int32Array;
  readonly behind: Int32Array;
  /** Rises toward the front of the queue; 0 for a cell that is not in it. */
  private readonly stamp: Float64Array;
  /** The mark that each cell had last, so that a jump back loses no settled part of the board. */
  private readonly lastMark: Uint8Array;
  private front = NO_CELL;
  cursor = NO_CELL;
  private clock = 0;

  constructor(
    private readonly trail: Trail,
    capacity: number,
  ) {
    this.ahead = new Int32Array(capacity);
    this.behind = new Int32Array(capacity);
    this.stamp = new Float64Array(capacity);
    this.lastMark = new Uint8Array(capacity);
  }

  /** Queues the cells that are still open. */
  reset(): void {
    const { marks, twins, shape } = this.trail;
    this.front = NO_CELL;
    this.clock = 0;
    this.stamp.fill(0, 0, shape.size);
    this.lastMark.fill(SHADED, 0, shape.size);
    for (let cell = shape.size - 1; cell >= 0; cell--) {
      if (+(marks[cell] === UNDECIDED) & +twins.hasTwin(cell)) this.pushFront(cell);
    }
    this.cursor = this.front;
  }

  /** One of two undecided twins, or `NO_CELL` when keeping all undecided cells repeats nothing. */
  choose(): number {
    const { marks, twins } = this.trail;
    for (; this.cursor !== NO_CELL; this.cursor = this.behind[this.cursor]) {
      const cell = this.cursor;
      if (marks[cell] !== UNDECIDED) continue;
      let twin = this.undecidedTwin(cell, twins.nextInRow);
      if (twin === cell) twin = this.undecidedTwin(cell, twins.nextInCol);
      if (twin !== cell) return this.lastMark[cell] === SHADED ? cell : twin;
    }
    return NO_CELL;
  }

  /** Moves a cell of a conflict to the front. */
  bump(cell: number): void {
    if (this.stamp[cell] === 0 || cell === this.front) return;
    const ahead = this.ahead[cell];
    const behind = this.behind[cell];
    if (this.cursor === cell) this.cursor = ahead;
    this.behind[ahead] = behind;
    if (behind !== NO_CELL) this.ahead[behind] = ahead;
    this.pushFront(cell);
  }

  unmarked(cell: number, mark: number): void {
    this.lastMark[cell] = mark;
    const passed = this.cursor === NO_CELL ? 0 : this.stamp[this.cursor];
    if (this.stamp[cell] > passed) this.cursor = cell;
  }

  private pushFront(cell: number): void {
    this.behind[cell] = this.front;
    if (this.front !== NO_CELL) this.ahead[this.front] = cell;
    this.front = cell;
    this.stamp[cell] = ++this.clock;
  }

  private undecidedTwin(cell: number, next: Int32Array): number {
    let twin = next[cell];
    while (this.trail.marks[twin] !== UNDECIDED) twin = next[twin];
    return twin;
  }
}
