/**
 * Steers a search, by page number. A move costs 1 plus the rise in potential, which must be from -1
 * to 1. The rises along any way between two positions have the same sum, so shortest ways stay
 * shortest, while a wave spreads faster downhill.
 */
export class Potential {
  static readonly FLAT = new Potential(new Int32Array(1), Infinity);

  /** Each of `heights` holds for `pagesAlike` pages in a row. */
  constructor(
    private readonly heights: Int32Array,
    private readonly pagesAlike: number,
  ) {}

  of(page: number): number {
    return this.heights[Math.floor(page / this.pagesAlike)];
  }

  /** For the wave from the other end. */
  negated(): Potential {
    return new Potential(
      this.heights.map((height) => -height),
      this.pagesAlike,
    );
  }
}
