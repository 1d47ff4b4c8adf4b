import type { Arc, MoveGraph } from '../graph.js';
import type { Placement } from '../position.js';

// A position is numbered by reading its placement as digits in base `pegs`, with the smallest disk
// last. A search splits that number in three. The small disks pick a bit in a word, the middle
// disks a word in a page, and the large disks the page. All positions in a word agree on every
// disk that is not small, so one operation on the word moves such a disk in all of them.

const MOST_BITS_IN_A_WORD = 27;
const MOST_WORDS_IN_A_PAGE = 256;

/** A move that the disks of a group forbid, since the top one of its two pegs is on the target. */
const BLOCKED = -1;
/** No disk of the group is on either peg, so the move is left to larger disks. */
const CLEAR = -2;

/** For each word of a page, some moves: those of word `w` run from `first[w]` to `first[w + 1]`. */
export interface MoveTable {
  readonly first: Int32Array;
  readonly targets: Int32Array;
  /** The positions of the word in which no small disk is on either peg of the move. */
  readonly masks: Int32Array;
}

/** All positions of some disks, and the moves between them. */
export class Space {
  readonly pegs: number;
  readonly size: number;
  readonly wordBits: number;
  readonly pageWords: number;
  /** Where the moves of small disks lead, from the low and from the high half of a word's bits. */
  readonly fromLowHalf: Int32Array;
  readonly fromHighHalf: Int32Array;
  readonly halfBits: number;
  /** The moves of middle disks. A target is a word of the same page. */
  readonly middleMoves: MoveTable;
  /** The moves that are left to large disks. A target is an index into `graph.pairs`. */
  readonly largeMoves: MoveTable;
  readonly largeDisks: number;

  constructor(
    readonly disks: number,
    readonly graph: MoveGraph,
  ) {
    const { pegs, pairs } = graph;
    const small = Math.min(disks, digitsWithin(MOST_BITS_IN_A_WORD, pegs));
    const middle = Math.min(disks - small, digitsWithin(MOST_WORDS_IN_A_PAGE, pegs));
    this.pegs = pegs;
    this.size = pegs ** disks;
    // V8 holds a power or a quotient as a float until it is rounded, which would slow every index.
    this.wordBits = Math.round(pegs ** small);
    this.pageWords = Math.round(pegs ** middle);
    this.largeDisks = disks - small - middle;

    const masks = pairs.map(() => 0);
    const neighbours = Array<number>(this.wordBits).fill(0);
    for (let bit = 0; bit < this.wordBits; bit++) {
      for (const [index, pair] of pairs.entries()) {
        const after = this.moved(bit, small, pair);
        if (after === CLEAR) masks[index] |= 1 << bit;
        else if (after !== BLOCKED) neighbours[bit] |= 1 << after;
      }
    }
    this.halfBits = this.wordBits >> 1;
    this.fromLowHalf = unionsOf(neighbours.slice(0, this.halfBits));
    this.fromHighHalf = unionsOf(neighbours.slice(this.halfBits));

    const outcomes = Array.from({ length: this.pageWords }, (_, word) =>
      pairs.map((pair) => this.moved(word, middle, pair)),
    );
    this.middleMoves = tabulate(outcomes, masks, (after) => after);
    this.largeMoves = tabulate(outcomes, masks, (after, pair) => (after === CLEAR ? pair : -1));
  }

  /** Whether every position has an exact number. */
  get countable(): boolean {
    return this.size <= Number.MAX_SAFE_INTEGER;
  }

  /** The same positions, with every move taken back. */
  reversed(): Space {
    return this.graph.isUndirected ? this : new Space(this.disks, this.graph.reversed());
  }

  encode(placement: Placement): number {
    return placement
      .subarray(0, this.disks)
      .reduceRight((state, peg) => state * this.pegs + peg, 0);
  }

  decode(state: number): Placement {
    const placement = new Uint8Array(this.disks);
    for (let index = 0, rest = state; rest > 0; index++) {
      placement[index] = rest % this.pegs;
      rest = (rest - placement[index]) / this.pegs;
    }
    return placement;
  }

  pageOf(state: number): number {
    const perPage = this.wordBits * this.pageWords;
    return Math.round((state - (state % perPage)) / perPage);
  }

  /** The page that a move of a large disk leads to, or a negative number when none can make it. */
  pageAfter(page: number, pair: number): number {
    return this.moved(page, this.largeDisks, this.graph.pairs[pair]);
  }

  /** Whether one move leads from a position to another. */
  isOneMove(state: number, next: number): boolean {
    return this.graph.pairs.some((pair) => this.moved(state, this.disks, pair) === next);
  }

  /** The number of a group of disks after one of them has made a move, or `BLOCKED` or `CLEAR`. */
  private moved(number: number, disks: number, arc: Arc): number {
    // Destructuring would make an iterator at each call until the code is optimised.
    const from = arc[0];
    const to = arc[1];
    for (let index = 0, rest = number, weight = 1; index < disks; index++, weight *= this.pegs) {
      const peg = rest % this.pegs;
      if (peg === from) return number + (to - from) * weight;
      if (peg === to) return BLOCKED;
      rest = (rest - peg) / this.pegs;
    }
    return CLEAR;
  }
}

/** The most digits in `base` that have no more than `most` values. */
export function digitsWithin(most: number, base: number): number {
  return most < base ? 0 : 1 + digitsWithin(most / base, base);
}

/** The union of each subset of `sets`, indexed by one bit for each member. */
function unionsOf(sets: readonly number[]): Int32Array {
  const unions = new Int32Array(1 << sets.length);
  for (let subset = 1; subset < unions.length; subset++) {
    const last = 31 - Math.clz32(subset);
    unions[subset] = unions[subset ^ (1 << last)] | sets[last];
  }
  return unions;
}

/** `outcomes` has an entry for each word and pair. A move with a negative target is left out. */
function tabulate(
  outcomes: readonly number[][],
  maskOfPair: readonly number[],
  targetOf: (outcome: number, pair: number) => number,
): MoveTable {
  const [first, targets, masks]: number[][] = [[0], [], []];
  for (const ofWord of outcomes) {
    ofWord.forEach((outcome, pair) => {
      const target = targetOf(outcome, pair);
      if (target < 0) return;
      targets.push(target);
      masks.push(maskOfPair[pair]);
    });
    first.push(targets.length);
  }
  return {
    first: new Int32Array(first),
    targets: new Int32Array(targets),
    masks: new Int32Array(masks),
  };
}
