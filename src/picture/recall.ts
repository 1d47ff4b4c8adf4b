// A screenshot shows each symbol many times in nearly the same pixels, so one reading serves for all.
import type { Pyramid } from './image.js';
import { INNER, normalise, type Recognised, recognise, SIDE, samplesWithin } from './network.js';

interface Known {
  readonly patch: Float32Array;
  readonly reading: Recognised;
  /** A reading in doubt serves only for the very same patch. */
  readonly tolerance: number;
}

/** The latest readings of each picture. They go when the picture does. */
const memories = new WeakMap<Pyramid, Known[]>();
const MOST_KNOWN = 400;
const SURE = 0.995;
/** In standard deviations of a patch. In a blurred photo, 6 and 8 can come within 0.6. */
const TOLERANCE = 0.2;
const offMiddle = (at: number): number => Math.abs(at - SIDE ** 2 / 2);
/** The lines between cells shift, so they are left out. Symbols differ soonest in the middle rows. */
const COMPARED = samplesWithin(2 / SIDE).sort((a, b) => offMiddle(a) - offMiddle(b));
const EMPTY_RANGE = 1;
const EMPTY: Recognised = {
  units: [...Array(10).fill(0), 1, 0],
  tens: [1, ...Array(9).fill(0)],
  ring: 0,
};

/** What the network makes of a patch, or made of its twin in the same picture. */
export function recall(picture: Pyramid, samples: Float32Array): Recognised {
  const patch = normalise(samples);
  const inner = INNER.map((at) => patch[at]);
  // Most cells of a sparse grid are so plain that the network need not be asked.
  if (Math.max(...inner) - Math.min(...inner) < EMPTY_RANGE) return EMPTY;
  const known = memories.get(picture) ?? [];
  const twin = known.find((each) => areTwins(each.patch, patch, each.tolerance));
  if (twin) return twin.reading;
  const reading = recognise(patch);
  const tolerance = isSure(reading) ? TOLERANCE : 0;
  memories.set(picture, [{ patch, reading, tolerance }, ...known].slice(0, MOST_KNOWN));
  return reading;
}

function isSure({ units, tens, ring }: Recognised): boolean {
  return Math.max(...units) * Math.max(...tens) * Math.max(ring, 1 - ring) >= SURE;
}

function areTwins(a: Float32Array, b: Float32Array, tolerance: number): boolean {
  return COMPARED.every((at) => Math.abs(a[at] - b[at]) <= tolerance);
}
