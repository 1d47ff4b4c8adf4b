// Finds whatever could be the inside of a cell: a plain region that edges enclose.
import { cross, distance, length, minus, type Point, plus, scaled } from './geometry.js';
import { boxBlur, type Grey, type Pyramid } from './image.js';

export interface Region {
  readonly centre: Point;
  readonly area: number;
  /** The share of it that its four corners span: 1 for a square, 0.64 for a disc. */
  readonly squareness: number;
  /** From the middle of one side to the middle of the opposite one, both ways. */
  readonly spans: readonly [Point, Point];
}

/**
 * How far a pixel must differ from its surroundings to be an edge: darker if negative. No one
 * threshold suits both faint lines and noisy paper, so the regions of all are pooled.
 */
const THRESHOLDS = [-1, -3.5, 1.5];
/** Halving a picture evens out its noise, so the later levels can show a faded grid's lines. */
const FADED = -0.3;
const SURROUNDINGS = 4;
/** In pixels of one level of the pyramid. A larger region is found on a later level. */
const [LEAST_SIDE, MOST_SIDE] = [7, 160];
const MOST_ELONGATION = 4.5;
const LEAST_FILL = 0.4;
const LEAST_SQUARENESS = 0.6;

export function findRegions(pyramid: Pyramid): Region[] {
  return pyramid.flatMap((image, level) => {
    const detail = boxBlur(image, 1);
    const surroundings = boxBlur(image, SURROUNDINGS);
    for (let at = 0; at < detail.length; at++) detail[at] -= surroundings[at];
    return (level > 0 ? [...THRESHOLDS, FADED] : THRESHOLDS).flatMap((threshold) =>
      outlinesOf(plainRuns({ ...image, data: detail }, threshold)).flatMap(
        (outline) => describe(outline, 2 ** level) ?? [],
      ),
    );
  });
}

/** Horizontal runs of pixels, in reading order. `parents` joins those that touch, as a forest. */
interface Runs {
  readonly rows: number[];
  readonly starts: number[];
  readonly ends: number[];
  readonly parents: number[];
}

function plainRuns({ width, height, data }: Grey, threshold: number): Runs {
  const runs: Runs = { rows: [], starts: [], ends: [], parents: [] };
  const { rows, starts, ends, parents } = runs;
  const scale = 1 / threshold;
  for (let y = 0, above = 0; y < height; y++) {
    const first = rows.length;
    for (let x = 0, row = y * width; x < width; x++) {
      const start = x;
      while (x < width && data[row + x] * scale < 1) x++;
      if (x === start) continue;
      const run = rows.length;
      rows.push(y);
      starts.push(start);
      ends.push(x);
      parents.push(run);
      while (above < first && ends[above] <= start) above++;
      for (let other = above; other < first && starts[other] < x; other++) {
        const one = rootOf(parents, run);
        const another = rootOf(parents, other);
        parents[Math.max(one, another)] = Math.min(one, another);
      }
    }
    above = first;
  }
  return runs;
}

function rootOf(parents: number[], run: number): number {
  let at = run;
  while (parents[at] !== at) at = parents[at] = parents[parents[at]];
  return at;
}

/** A connected set of pixels, by its extremes in each row from `top` down. */
interface Outline {
  readonly top: number;
  readonly pixels: number;
  readonly lefts: number[];
  readonly rights: number[];
}

function outlinesOf({ rows, starts, ends, parents }: Runs): Outline[] {
  const sizes = new Int32Array(rows.length);
  for (let run = 0; run < rows.length; run++) {
    parents[run] = parents[parents[run]];
    sizes[parents[run]] += ends[run] - starts[run];
  }
  const outlines = new Map<number, Outline>();
  for (let run = 0; run < rows.length; run++) {
    const root = parents[run];
    const pixels = sizes[root];
    if (pixels < LEAST_SIDE ** 2 || pixels > MOST_SIDE ** 2) continue;
    if (root === run) outlines.set(root, { top: rows[run], pixels, lefts: [], rights: [] });
    const { top, lefts, rights } = outlines.get(root) as Outline;
    lefts[rows[run] - top] ??= starts[run];
    rights[rows[run] - top] = ends[run];
  }
  return [...outlines.values()];
}

/** Measures the convex hull, which ignores a symbol even where that touches the cell's side. */
function describe({ top, pixels, lefts, rights }: Outline, scale: number): Region | undefined {
  if (lefts.length < LEAST_SIDE) return undefined;
  const hull = [
    ...convexChain(rights.map((x, row) => [x, top + row + 0.5])),
    ...convexChain(lefts.map((x, row): Point => [x, top + row + 0.5]).reverse()),
  ];
  let area = 0;
  let moment: Point = [0, 0];
  hull.forEach((point, at) => {
    const next = hull[(at + 1) % hull.length];
    area += cross(point, next) / 2;
    moment = plus(moment, plus(point, next), cross(point, next) / 6);
  });
  if (pixels < LEAST_FILL * area) return undefined;
  const centre = scaled(moment, 1 / area);
  const farthest = (measure: (point: Point) => number): Point =>
    hull.reduce((best, point) => (measure(point) > measure(best) ? point : best));
  const a = farthest((point) => distance(point, centre));
  const c = farthest((point) => distance(point, a));
  const diagonal = minus(c, a);
  const other = minus(
    farthest((point) => cross(diagonal, point)),
    farthest((point) => -cross(diagonal, point)),
  );
  const squareness = cross(diagonal, other) / 2 / area;
  const one = scaled(minus(diagonal, other), scale / 2);
  const two = scaled(plus(diagonal, other), scale / 2);
  const elongation = Math.max(length(one), length(two)) ** 2 / cross(one, two);
  if (!(squareness > LEAST_SQUARENESS && elongation < MOST_ELONGATION)) return undefined;
  return { centre: scaled(centre, scale), area: area * scale ** 2, squareness, spans: [one, two] };
}

function convexChain(points: readonly Point[]): Point[] {
  const chain: Point[] = [];
  for (const point of points) {
    for (let end = chain.length; end > 1; end--) {
      const last = chain[end - 1];
      if (cross(minus(last, chain[end - 2]), minus(point, last)) > 0) break;
      chain.pop();
    }
    chain.push(point);
  }
  return chain;
}
