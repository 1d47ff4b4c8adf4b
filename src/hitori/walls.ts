import { type Shape, SPARE_CELLS } from './shape.js';

const NONE = -1;

/**
 * Shaded cells that touch diagonally form a wall, and all walls that reach the border are one.
 * While no two shaded cells share an edge, the other cells are connected exactly when no wall
 * closes a loop. This is a union-find with undo, in which every cell knows its root directly.
 */
export class Walls {
  private shape!: Shape;
  /** The root of each shaded cell's wall. Any other cell is its own root, so no two share one. */
  private readonly root: Int32Array;
  /** Links the cells of each wall in a ring. */
  private readonly next: Int32Array;
  /** By root; 0 where nothing is shaded. The lighter wall is renamed, and never the border. */
  private readonly weight: Int32Array;
  /** Each cell that was added, followed by the roots of the walls that it touched. */
  private readonly history: Int32Array;
  private historyLength = 0;
  /** The walk of `loopThrough`: where each cell was reached from. All `NONE` between walks. */
  private readonly cameFrom: Int32Array;

  constructor(capacity: number) {
    this.root = new Int32Array(capacity + SPARE_CELLS);
    this.next = new Int32Array(capacity + SPARE_CELLS);
    this.weight = new Int32Array(capacity + SPARE_CELLS);
    this.history = new Int32Array(2 * capacity + SPARE_CELLS);
    this.cameFrom = new Int32Array(capacity + SPARE_CELLS).fill(NONE);
  }

  /** Starts again with nothing shaded. */
  reset(shape: Shape): void {
    const { border, size } = shape;
    this.shape = shape;
    this.root.set(shape.indexes);
    this.weight.fill(0, 0, size + SPARE_CELLS);
    this.next[border] = border;
    this.weight[border] = size;
    this.historyLength = 0;
  }

  has(cell: number): boolean {
    return this.weight[cell] > 0;
  }

  /** Whether shading `cell` would close a loop, because it touches one wall twice. */
  wouldSplit(cell: number): boolean {
    const { root } = this;
    const { corners } = this.shape;
    const a = root[corners[4 * cell]];
    const b = root[corners[4 * cell + 1]];
    const c = root[corners[4 * cell + 2]];
    const d = root[corners[4 * cell + 3]];
    return a === b || a === c || a === d || b === c || b === d || c === d;
  }

  /**
   * Shades a cell that closes no loop. Returns how many cells joined another wall, itself included:
   * they are the ones that follow `rootOf(cell)` in its ring.
   */
  add(cell: number): number {
    const { root, next, weight, history } = this;
    const { corners } = this.shape;
    history[this.historyLength] = cell;
    const first = this.historyLength + 1;
    let end = first;
    // Branch-free, since the corners are unpredictable: always store, and advance past a wall.
    for (let slot = 4 * cell; slot < 4 * cell + 4; slot++) {
      const wall = root[corners[slot]];
      history[end] = wall;
      end += +(weight[wall] > 0);
    }
    this.historyLength = end;
    // A cell that touches no wall joins its own.
    history[end] = cell;
    let largest = history[first];
    for (let place = first + 1; place < end; place++) {
      if (weight[history[place]] > weight[largest]) largest = history[place];
    }
    const largestWeight = weight[largest];
    root[cell] = largest;
    next[cell] = next[largest];
    next[largest] = cell;
    weight[cell] = 1;
    weight[largest] = largestWeight + 1;
    if (end - first < 2) return end - first;
    for (let place = first; place < end; place++) {
      if (history[place] !== largest) this.absorb(largest, history[place]);
    }
    return weight[largest] - largestWeight;
  }

  /** Undoes the last `add`, which was of `cell`. */
  remove(cell: number): void {
    for (;;) {
      const wall = this.history[--this.historyLength];
      if (this.root[wall] !== wall) this.release(wall);
      if (wall === cell) break;
    }
    this.weight[cell] = 0;
  }

  rootOf(cell: number): number {
    return this.root[cell];
  }

  nextInWall(cell: number): number {
    return this.next[cell];
  }

  /** The shaded cells of a short loop that shading `cell` closes. There must be one. */
  loopThrough(cell: number): number[] {
    const { cameFrom } = this;
    const { corners, border } = this.shape;
    const reached = [cell];
    cameFrom[cell] = cell;
    // Breadth first. The walls hold no loop, so any that two paths close runs through `cell`.
    for (const from of reached) {
      if (from === border) continue;
      for (let slot = 4 * from; slot < 4 * from + 4; slot++) {
        const to = corners[slot];
        if (to === cameFrom[from] || !this.has(to)) continue;
        if (cameFrom[to] === NONE) {
          cameFrom[to] = from;
          reached.push(to);
          continue;
        }
        const loop: number[] = [];
        for (const end of [from, to === border ? cameFrom[to] : to]) {
          for (let on = end; on !== cell; on = cameFrom[on]) loop.push(on);
        }
        for (const visited of reached) cameFrom[visited] = NONE;
        return loop;
      }
    }
    throw new Error('The cell closes no loop.');
  }

  private absorb(into: number, wall: number): void {
    this.rename(wall, into);
    this.splice(into, wall);
    this.weight[into] += this.weight[wall];
  }

  private release(wall: number): void {
    const from = this.root[wall];
    this.weight[from] -= this.weight[wall];
    this.splice(from, wall);
    this.rename(wall, wall);
  }

  /** Joins two rings, or parts them again. */
  private splice(a: number, b: number): void {
    const afterA = this.next[a];
    this.next[a] = this.next[b];
    this.next[b] = afterA;
  }

  private rename(wall: number, newRoot: number): void {
    let cell = wall;
    do {
      this.root[cell] = newRoot;
      cell = this.next[cell];
    } while (cell !== wall);
  }
}
