// The network knows only numbers, and can be sure that $ is 5. The rest of the grid shows it is not.
import { isStruck } from './appearance.js';
import { quantile } from './image.js';
import type { Tone } from './shadows.js';
import { BLANK, MIDDLE_SIDE, type SeenCell } from './symbols.js';

/** Prints differ when they are `least` apart, and so many `times` what is usual in the picture. */
const PLAINLY = { least: 0.025, times: 8 };
const SLIGHTLY = { least: 0.015, times: 3 };
/** Differences between prints. Where nearly all have a `COPY`, one `UNLIKE` the rest is suspect. */
const [COPY, UNLIKE] = [0.0001, 0.01];
/** How far a symbol is off centre, in samples: usually, and at the edge of a bent page. */
const [NEAR, FAR] = [2, 5];
/** The share of a grid's numbers below which those outside its range are strays. */
const RARE = 0.05;
/** Prints of each number, on average. */
const CROWDED = 6;

/** The cells of the few numbers that are 0, past the grid's longer side, or alone. */
export function findStrays(symbols: readonly number[], longerSide: number): number[] {
  const printed = [...symbols.keys()].filter((cell) => symbols[cell] < BLANK);
  // Some programs use one number more than the side.
  const largest =
    longerSide + Number(symbols.filter((symbol) => symbol === longerSide + 1).length > 1);
  const strays = printed.filter((cell) => symbols[cell] < 1 || symbols[cell] > largest);
  // A number that belongs to the puzzle comes about once in each line.
  const areRare = strays.length <= Math.max(longerSide / 2, RARE * printed.length);
  // A number with no other print has none to be compared with, and in a large, full grid is unlikely.
  const isCrowded = printed.length >= CROWDED * new Set(printed.map((cell) => symbols[cell])).size;
  const lone = printed.filter(
    (cell) => symbols.indexOf(symbols[cell]) === symbols.lastIndexOf(symbols[cell]),
  );
  return [...(areRare ? strays : []), ...(isCrowded ? lone : [])];
}

/**
 * Sorts the prints of each number by their shape, and gives the cells of all but the commonest.
 * When the reading `isAmiss` as a puzzle, a slight difference is enough.
 */
export function findMisfits(
  symbols: readonly number[],
  looks: readonly SeenCell[],
  tones: readonly Tone[],
  isAmiss: boolean,
): number[] {
  const strokes = looks.map(({ middle }) => withoutShadow(softened(middle)));
  const { least, times } = isAmiss ? SLIGHTLY : PLAINLY;
  // A ring changes how a number looks, and so does shading that shrinks or strikes it. Such cells
  // are compared only with each other.
  const heights = looks.map(({ height }) => height);
  const tall = 0.85 * quantile(heights, 0.7);
  const isAltered = (cell: number): boolean =>
    tones[cell].isShaded && (heights[cell] < tall || isStruck(looks[cell]));
  const kinds = symbols.map(
    (symbol, cell) => `${symbol} ${looks[cell].ring > 0.5} ${isAltered(cell)}`,
  );
  const printed = [...symbols.keys()].filter((cell) => symbols[cell] < BLANK);
  const families = [...new Set(printed.map((cell) => kinds[cell]))]
    .map((kind) => printed.filter((cell) => kinds[cell] === kind))
    .filter((family) => family.length > 1);
  const nearest = (cell: number, family: readonly number[]): number => {
    let best = 1;
    for (const other of family) {
      if (other !== cell)
        best = Math.min(best, difference(strokes[cell], strokes[other], NEAR, least / times));
      if (best < least / times) break;
    }
    return best;
  };
  const differences = families.flatMap((family) => family.map((cell) => nearest(cell, family)));
  const most = Math.max(least, times * quantile(differences, 0.75));
  const areCopies = quantile(differences, 0.9) < COPY;
  const uncopied = families.flat().filter((_, at) => areCopies && differences[at] > UNLIKE);
  const areAlike = (one: number, other: number): boolean =>
    [NEAR, FAR].some((reach) => difference(strokes[one], strokes[other], reach, most) <= most);
  const outnumbered = families.flatMap((family) => {
    const shapes = clustersOf(family, areAlike).sort((a, b) => b.length - a.length);
    const isTie = shapes[0].length === shapes[1]?.length;
    if (isTie) return isAmiss ? family : [];
    return shapes.slice(1).flat();
  });
  return [...uncopied, ...outnumbered];
}

/** Single linkage: a cell joins every cluster that has a member like it. */
function clustersOf(cells: number[], areAlike: (a: number, b: number) => boolean): number[][] {
  let clusters: number[][] = [];
  for (const cell of cells) {
    const joined = clusters.filter((cluster) => cluster.some((other) => areAlike(cell, other)));
    clusters = [...clusters.filter((each) => !joined.includes(each)), [cell, ...joined.flat()]];
  }
  return clusters;
}

/** Blurs a little, so that it matters less where the strokes fall between the samples. */
function softened(middle: Float32Array): Float32Array {
  const along = (samples: Float32Array, step: number): Float32Array =>
    samples.map((value, at) => {
      const place = Math.floor(at / step) % MIDDLE_SIDE;
      const before = place > 0 ? samples[at - step] : value;
      const after = place < MIDDLE_SIDE - 1 ? samples[at + step] : value;
      return (before + 2 * value + after) / 4;
    });
  return along(along(middle, 1), MIDDLE_SIDE);
}

/** Takes out the even slope of light that a shadow's edge lays across a cell. */
function withoutShadow(middle: Float32Array): Float32Array {
  const across = (at: number): number => (at % MIDDLE_SIDE) - (MIDDLE_SIDE - 1) / 2;
  const down = (at: number): number => across(Math.floor(at / MIDDLE_SIDE));
  const squares = (MIDDLE_SIDE ** 2 * (MIDDLE_SIDE ** 2 - 1)) / 12;
  const [dx, dy] = [across, down].map(
    (place) => middle.reduce((sum, value, at) => sum + value * place(at), 0) / squares,
  );
  return middle.map((value, at) => value - dx * across(at) - dy * down(at));
}

/** From 0 for one shape, in whatever ink and on whatever paper, to 1. Below `enough` it is rough. */
function difference(a: Float32Array, b: Float32Array, reach: number, enough: number): number {
  const at = (across: number, down: number): number => Math.abs(correlation(a, b, across, down));
  let [best, x, y] = [at(0, 0), 0, 0];
  if (1 - best < enough) return 1 - best;
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) {
      const likeness = at(across, down);
      if (likeness > best) [best, x, y] = [likeness, across, down];
    }
  }
  // The best shift lies between samples, at the top of a parabola through its neighbours.
  const gain = (before: number, after: number): number =>
    best > Math.max(before, after) ? (before - after) ** 2 / (8 * (2 * best - before - after)) : 0;
  return 1 - best - gain(at(x - 1, y), at(x + 1, y)) - gain(at(x, y - 1), at(x, y + 1));
}

/** Pearson's, over the samples that overlap when `b` is shifted. */
function correlation(a: Float32Array, b: Float32Array, across: number, down: number): number {
  let sumA = 0;
  let sumB = 0;
  let squaresA = 0;
  let squaresB = 0;
  let products = 0;
  for (let y = Math.max(0, -down); y < MIDDLE_SIDE - Math.max(0, down); y++) {
    for (let x = Math.max(0, -across); x < MIDDLE_SIDE - Math.max(0, across); x++) {
      const p = a[y * MIDDLE_SIDE + x];
      const q = b[(y + down) * MIDDLE_SIDE + x + across];
      sumA += p;
      sumB += q;
      squaresA += p * p;
      squaresB += q * q;
      products += p * q;
    }
  }
  const count = (MIDDLE_SIDE - Math.abs(across)) * (MIDDLE_SIDE - Math.abs(down));
  const spread = Math.sqrt((count * squaresA - sumA ** 2) * (count * squaresB - sumB ** 2));
  return spread > 0 ? (count * products - sumA * sumB) / spread : 0;
}
