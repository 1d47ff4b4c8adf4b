import type { Placement } from '../position.js';
import { allows, type Variant } from '../rules.js';

/** All positions of some disks, each numbered by reading its placement as digits in base `pegs`. */
export class Space {
  readonly size: number;
  /** What a disk's digit is worth, by `disk - 1`. */
  readonly weights: Float64Array;
  /** The pairs of pegs that a disk may move between. A lane is an index into both. */
  readonly laneFrom: number[] = [];
  readonly laneTo: number[] = [];

  constructor(
    readonly disks: number,
    readonly pegs: number,
    variant: Variant,
  ) {
    this.weights = new Float64Array(disks);
    this.size = 1;
    for (let index = 0; index < disks; index++) {
      this.weights[index] = this.size;
      this.size *= pegs;
    }
    for (let from = 0; from < pegs; from++) {
      for (let to = 0; to < pegs; to++) {
        if (!allows(variant, pegs, from, to)) continue;
        this.laneFrom.push(from);
        this.laneTo.push(to);
      }
    }
  }

  /** Whether every position has an exact number. */
  get countable(): boolean {
    return this.size <= Number.MAX_SAFE_INTEGER;
  }

  encode(placement: Placement): number {
    return this.weights.reduce((state, weight, index) => state + weight * placement[index], 0);
  }

  decode(state: number): Placement {
    return Uint8Array.from(this.weights, (weight) => Math.floor(state / weight) % this.pegs);
  }

  /** Fills in each peg's top disk as `disk - 1`, or as `disks` for an empty peg. */
  findTops(state: number, tops: Int32Array): void {
    const { disks, pegs } = this;
    for (let peg = 0; peg < pegs; peg++) tops[peg] = disks;
    let rest = state;
    for (let index = 0, found = 0; index < disks && found < pegs; index++) {
      const higher = Math.floor(rest / pegs);
      const peg = (rest - higher * pegs) | 0;
      rest = higher;
      if (tops[peg] !== disks) continue;
      tops[peg] = index;
      found++;
    }
  }
}
