// Finds whatever could show where a cell is: a plain region that edges enclose, or a symbol.
import { cross, distance, length, minus, type Point, plus, scaled } from './geometry.js';
import { boxBlur, type Grey, type Pyramid, quantile } from './image.js';

export interface Region {
  readonly centre: Point;
  readonly area: number;
  /** The share of it that its four corners span: 1 for a square, 0.64 for a disc. */
  readonly squareness: number;
  /** From the middle of one side to the middle of the opposite one, both ways. A symbol has none. */
  readonly spans: readonly Point[];
  /** It is a blot of ink, and stands for a square cell of twice its height. */
  readonly isSymbol?: boolean;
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

/** As `THRESHOLDS`, for the ink of symbols, by level. The middle ones find those of a faded grid. */
const INK_THRESHOLDS = [
  [-12, 12],
  [-0.6, -0.9],
  [-8, 8],
];
/** A picture with more grain than this is a photo. */
const MOST_GRAIN = 0.25;
/** In pixels. Few grids need the full size of so large a photo to be found. */
const LARGE_PHOTO = 1_000_000;
const [LEAST_SYMBOL, MOST_SYMBOL] = [5, 48];

interface Regions {
  readonly insides: readonly Region[];
  /** One list for each level and threshold. */
  readonly symbols: readonly Region[][];
}

/** What is slow to find in a photo, and seldom needed, is left for a search that `isSecond`. */
export function findRegions(pyramid: Pyramid, isSecond: boolean): Regions {
  const insides: Region[][] = [];
  const symbols: Region[][] = [];
  pyramid.forEach((image, level) => {
    const isPhoto = grainOf(image) > MOST_GRAIN;
    const isLarge = isPhoto && image.data.length > LARGE_PHOTO;
    const seeksInsides = isSecond === isLarge;
    const seeksSymbols = level < INK_THRESHOLDS.length && isSecond === (isPhoto && level !== 1);
    if (!seeksInsides && !seeksSymbols) return;
    const surroundings = boxBlur(image, SURROUNDINGS);
    const soft = boxBlur(image, 1);
    const blurred = detailOf({ ...image, data: soft }, surroundings, soft);
    for (const threshold of seeksInsides ? [...THRESHOLDS, ...(level > 0 ? [FADED] : [])] : []) {
      const outlines = outlinesOf(runsOf(blurred, threshold, false), LEAST_SIDE ** 2);
      insides.push(outlines.flatMap((outline) => describe(outline, 2 ** level) ?? []));
    }
    if (!seeksSymbols) return;
    // Blurring would join small symbols to their cells' sides.
    const ink = level === 1 ? blurred : detailOf(image, surroundings, soft);
    for (const threshold of INK_THRESHOLDS[level]) {
      const runs = runsOf(ink, threshold * (isPhoto ? 1.3 : 1), true);
      const outlines = outlinesOf(runs, 2 * LEAST_SYMBOL);
      symbols.push(outlines.flatMap((outline) => describeSymbol(outline, 2 ** level) ?? []));
    }
  });
  return { insides: insides.flat(), symbols };
}

/** How much the plainer parts of a picture vary over a few pixels, from a sample. */
function grainOf({ width, data }: Grey): number {
  const step = 2 * width + 2;
  const places = Array.from({ length: 500 }, (_, n) => (n * 104_729) % (data.length - step));
  return quantile(
    places.map((at) => Math.abs(data[at] - data[at + step])),
    0.3,
  );
}

/** How each pixel differs from its surroundings. It is written over `data`: fresh memory is slow. */
function detailOf(image: Grey, surroundings: Float32Array, data: Float32Array): Grey {
  const values = image.data;
  for (let at = 0; at < data.length; at++) data[at] = values[at] - surroundings[at];
  return { ...image, data };
}

/** Horizontal runs of pixels, in reading order. `parents` joins those that touch, as a forest. */
interface Runs {
  readonly rows: number[];
  readonly starts: number[];
  readonly ends: number[];
  readonly parents: number[];
}

/** The pixels that differ from their surroundings by the threshold, or else all the others. */
function runsOf(detail: Grey, threshold: number, isInk: boolean): Runs {
  const runs: Runs = { rows: [], starts: [], ends: [], parents: [] };
  for (let y = 0, above = 0; y < detail.height; y++) {
    const first = runs.rows.length;
    addRow(runs, detail, y, threshold, isInk);
    joinRows(runs, above, first);
    above = first;
  }
  return runs;
}

function addRow(runs: Runs, detail: Grey, y: number, threshold: number, isInk: boolean): void {
  const { width, data } = detail;
  const scale = 1 / threshold;
  for (let row = y * width, at = row, end = row + width; at < end; ) {
    // The row is plain stretches and inked ones in turn.
    const from = at;
    while (at < end && data[at] * scale < 1) at++;
    const turn = at;
    while (at < end && data[at] * scale >= 1) at++;
    const start = isInk ? turn : from;
    const stop = isInk ? at : turn;
    if (stop === start) continue;
    runs.parents.push(runs.rows.length);
    runs.rows.push(y);
    runs.starts.push(start - row);
    runs.ends.push(stop - row);
  }
}

/** Joins the runs from `first` on to those that they touch in the row from `above`. */
function joinRows({ starts, ends, parents }: Runs, above: number, first: number): void {
  for (let run = first, from = above; run < starts.length; run++) {
    while (from < first && ends[from] <= starts[run]) from++;
    for (let other = from; other < first && starts[other] < ends[run]; other++) {
      const one = rootOf(parents, run);
      const another = rootOf(parents, other);
      parents[Math.max(one, another)] = Math.min(one, another);
    }
  }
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

/** The pixels of each tree, at its root, which becomes the parent of all its runs. */
function sizesOf({ starts, ends, parents }: Runs): Int32Array {
  const sizes = new Int32Array(parents.length);
  for (let run = 0; run < parents.length; run++) {
    parents[run] = parents[parents[run]];
    sizes[parents[run]] += ends[run] - starts[run];
  }
  return sizes;
}

function outlinesOf(runs: Runs, leastPixels: number): Outline[] {
  const { rows, starts, ends, parents } = runs;
  const sizes = sizesOf(runs);
  const outlines = new Map<number, Outline>();
  for (let run = 0; run < rows.length; run++) {
    const root = parents[run];
    const pixels = sizes[root];
    if (pixels < leastPixels || pixels > MOST_SIDE ** 2) continue;
    if (root === run) outlines.set(root, { top: rows[run], pixels, lefts: [], rights: [] });
    const { top, lefts, rights } = outlines.get(root) as Outline;
    lefts[rows[run] - top] ??= starts[run];
    rights[rows[run] - top] = ends[run];
  }
  return [...outlines.values()];
}

function describeSymbol({ top, lefts, rights }: Outline, scale: number): Region | undefined {
  const height = lefts.length;
  if (height < LEAST_SYMBOL || height > MOST_SYMBOL) return undefined;
  const [left, right] = [Math.min(...lefts), Math.max(...rights)];
  if (right - left > 1.5 * height || right - left < 0.12 * height) return undefined;
  const side = 2 * height * scale;
  const centre = scaled([(left + right) / 2, top + height / 2], scale);
  return { centre, area: side * side, squareness: 1, spans: [], isSymbol: true };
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
  const farthest = (measure: (point: Point) => number): Point => {
    const measures = hull.map(measure);
    return hull[measures.indexOf(Math.max(...measures))];
  };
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
      const a = chain[end - 2];
      const b = chain[end - 1];
      if ((b[0] - a[0]) * (point[1] - b[1]) > (b[1] - a[1]) * (point[0] - b[0])) break;
      chain.pop();
    }
    chain.push(point);
  }
  return chain;
}
