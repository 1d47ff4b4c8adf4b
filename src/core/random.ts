import { uniformBigInt } from 'pure-rand/distribution/uniformBigInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** `7` and `'7'` are the same seed. */
export type Seed = number | string;

/** Seeded random numbers, the same on every platform. */
export class Random {
  private readonly generator: RandomGenerator;

  /** Every part is hashed into all 128 bits of state, so nearby seeds share nothing. */
  constructor(...seed: readonly Seed[]) {
    const text = JSON.stringify(seed.map(String));
    this.generator = xoroshiro128plusFromState([1, 2, 3, 4].map((lane) => hash(text, lane)));
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (this.generator.next() >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 to `limit - 1`. Use `bigBelow` for limits near or past 2^32. */
  below(limit: number): number {
    return (this.fraction() * limit) | 0;
  }

  bigBelow(limit: bigint): bigint {
    return uniformBigInt(this.generator, 0n, limit - 1n);
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** Shuffles in place. */
  shuffle<List extends { length: number; [index: number]: unknown }>(items: List): List {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }
}

function hash(text: string, lane: number): number {
  let state = Math.imul(lane, 0x9e3779b9);
  for (let i = 0; i < text.length; i++) {
    state = Math.imul(state ^ text.charCodeAt(i), 0x85ebca6b);
    state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
    state ^= state >>> 16;
  }
  return state;
}
