// Measures how a cell is drawn, whatever its number: its colours, and the size of its symbol.
import type { Corners } from './geometry.js';
import { type Colour, clamp, colourAt, medianOf, type Pixels, quantile } from './image.js';
import { SIDE, samplesWithin } from './network.js';

export interface Appearance {
  /** The commonest colour behind the symbol, and its brightness. */
  readonly ground: Colour;
  readonly level: number;
  /** The colour of the symbol's strongest strokes. */
  readonly ink: Colour;
  /** How much ink there is, which only prints of one number have in common. */
  readonly amount: number;
  /** The symbol's, as a share of the cell's. */
  readonly height: number;
  /** How far a stroke from corner to corner differs from the ground, in colour. */
  readonly strike: number;
  /** The brightness between the symbol and the sides: all round, and clockwise from the top. */
  readonly rim: number;
  readonly sides: readonly number[];
}

/** Brightnesses this close count as one when the commonest is sought. */
const BIN = 6;
const COLOUR_SAMPLES = 9;

/** The most that two colours differ in red, green or blue. */
export function colourDistance(a: Colour, b: Colour): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
}

/** A `share` below 1 allows a fainter stroke. */
export function isStruck({ strike, ink, ground }: Appearance, share = 1): boolean {
  return strike > share * Math.max(20, 0.12 * colourDistance(ink, ground));
}

const INSIDE = samplesWithin(0.16).filter((at) => at % 3 === 0);
const MIDDLE = samplesWithin(0.26);
const COLUMN = samplesWithin(0.3, 0.06);
const BANDS = [0, 1, 2, 3].map((side) =>
  samplesWithin(1 / 8).filter((at) => {
    const [x, y] = [at % SIDE, Math.floor(at / SIDE)];
    return [y, SIDE - 1 - x, SIDE - 1 - y, x][side] < 7;
  }),
);
/** Places on each diagonal that lie between the symbol and the corners. */
const STEPS = [0.17, 0.22, 0.27, 0.73, 0.78, 0.83].map((share) => Math.floor(share * SIDE));
const DIAGONALS = [STEPS.map((n) => n * SIDE + n), STEPS.map((n) => n * SIDE + SIDE - 1 - n)];

/**
 * `patch` is the whole cell in grey. Keep loops out of this function: V8 would then optimise it,
 * which takes longer than measuring every cell.
 */
export function appearanceOf(pixels: Pixels, cell: Corners, patch: Float32Array): Appearance {
  const colourOf = (at: number): Colour => colourAt(pixels, along(cell, 0, at), along(cell, 1, at));
  // A few samples are enough. A median ignores the fringes of subpixel text.
  const medianColour = (samples: readonly number[]): Colour => {
    const step = Math.ceil(samples.length / COLOUR_SAMPLES);
    return medianOf(samples.filter((_, n) => n % step === 0).map(colourOf));
  };
  const bands = BANDS.map((band) => band.map((at) => patch[at]));
  const level = commonest(INSIDE.map((at) => patch[at]));
  const depth = (at: number): number => Math.abs(patch[at] - level);
  const depths = MIDDLE.map(depth);
  const peak = Math.max(...depths);
  const ground = medianColour(INSIDE.filter((at) => depth(at) <= BIN));
  const strongestNear = (at: number): number =>
    Math.max(...[at - 1, at, at + 1].map((near) => colourDistance(colourOf(near), ground)));
  const strikes = DIAGONALS.map((samples) =>
    samples.reduce((least, at) => (least < BIN ? least : Math.min(least, strongestNear(at))), 255),
  );
  return {
    ground,
    level,
    ink: medianColour(MIDDLE.filter((at) => depth(at) >= 0.8 * peak)),
    amount: depths.reduce((sum, each) => sum + each),
    height: lengthOfMiddleRun(rowStrengths(patch, level, peak)) / SIDE,
    strike: Math.max(...strikes),
    rim: quantile(bands[0].concat(...bands.slice(1)), 0.5),
    sides: bands.map((band) => quantile(band, 0.5)),
  };
}

/** Where a sample lies in the picture, on one axis. */
function along(cell: Corners, axis: number, at: number): number {
  const u = ((at % SIDE) + 0.5) / SIDE;
  const v = (Math.floor(at / SIDE) + 0.5) / SIDE;
  const top = cell[0][axis] * (1 - u) + cell[1][axis] * u;
  return top * (1 - v) + (cell[3][axis] * (1 - u) + cell[2][axis] * u) * v;
}

/** The strongest ink in each row, as a share of the `peak`. */
function rowStrengths(patch: Float32Array, level: number, peak: number): Float32Array {
  const rows = new Float32Array(SIDE);
  for (let n = 0; n < COLUMN.length; n++) {
    const row = Math.floor(COLUMN[n] / SIDE);
    rows[row] = Math.max(rows[row], Math.abs(patch[COLUMN[n]] - level) / peak);
  }
  return rows;
}

/** The mode: the middle of the narrow range of brightness that holds the most samples. */
function commonest(values: readonly number[]): number {
  const sorted = new Float32Array(values).sort();
  let start = 0;
  let count = 0;
  for (let from = 0, to = 0; to < sorted.length; to++) {
    while (sorted[to] - sorted[from] > BIN) from++;
    if (to - from <= count) continue;
    start = from;
    count = to - from;
  }
  return sorted[start + (count >> 1)];
}

/** The inked rows around the middle, up to a gap before any ring. A faint row counts in part. */
function lengthOfMiddleRun(rows: Float32Array): number {
  const middle = rows.length / 2;
  const shares = rows.map((strength, at) => {
    // No ring comes near the middle, so a gap there is a hairline, like the stem of a 5.
    const bridge =
      Math.abs(at - middle) < 0.18 * rows.length ? Math.min(rows[at - 2], rows[at + 2]) : 0;
    return clamp((Math.max(strength, bridge) - 0.2) / 0.3, 0, 1);
  });
  const run = (half: Float32Array): number => {
    const end = half.findIndex((share, at) => at > 1 && !(share > 0));
    return half.slice(0, end < 0 ? undefined : end).reduce((sum, share) => sum + (share || 0), 0);
  };
  return run(shares.slice(middle)) + run(shares.slice(0, middle).reverse());
}
