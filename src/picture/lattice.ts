// Groups regions of one size that stand in rows and columns. Cells may be missing or stray.
import {
  cross,
  distance,
  length,
  type Match,
  minus,
  type Point,
  plus,
  scaled,
} from './geometry.js';
import type { Region } from './regions.js';

/** A region at its place in a lattice. The first cell found has its centre at 0.5, 0.5. */
export interface Site extends Match {
  readonly region: Region;
  /** The steps, at this site, to the next cell across and the next one down. */
  readonly steps: readonly [Point, Point];
}

export const LEAST_SITES = 6;
const SEED_SQUARENESS = 0.8;
/** How far from its expected place a region may lie, in cells. */
const TOLERANCE = 0.2;
/** Beside the area expected. The inside of a ring is about half of its cell. */
const [SMALLEST, LARGEST] = [0.42, 1.6];
/** Beside 0.75 for the inside of a cell, which places it more exactly. */
const SYMBOL_WORTH = 0.4;
const BUCKET = 32;

// biome-ignore format: one line for each kind of move
const MOVES: readonly (readonly Point[])[] = [
  [[1, 0], [-1, 0], [0, 1], [0, -1]],
  [[1, 1], [-1, 1], [1, -1], [-1, -1]],
  [[2, 0], [-2, 0], [0, 2], [0, -2]],
];

/** The share of its cell that a site's region covers. */
function fillOf({ region, steps }: Site): number {
  return region.area / cross(...steps);
}

/**
 * A lattice is better for many square regions that fill square cells. Where faint lines join cells
 * in twos or threes, those make a lattice too, so size counts for little.
 */
export function worth(sites: readonly Site[]): number {
  return sites.reduce((sum, site) => {
    const { area, squareness, isSymbol } = site.region;
    if (isSymbol) return sum + SYMBOL_WORTH * cross(...site.steps) ** 0.25;
    const sides = site.steps.map(length);
    const shape = (squareness ** 4 * Math.min(...sides)) / Math.max(...sides);
    return sum + area ** 0.25 * shape * Math.min(fillOf(site), 0.75);
  }, 0);
}

/** The best first. */
export function findLattices(regions: readonly Region[]): Site[][] {
  const index = new RegionIndex(regions);
  const used = new Set<Region>();
  const lattices: Site[][] = [];
  const seeds = regions.filter(({ squareness }) => squareness > SEED_SQUARENESS);
  for (const seed of seeds.sort((a, b) => b.squareness - a.squareness)) {
    if (used.has(seed)) continue;
    const steps = (seed.isSymbol ? stepsAtSymbol : stepsAt)(seed, index);
    if (!steps) continue;
    const sites = grow({ place: [0.5, 0.5], seen: seed.centre, region: seed, steps }, index);
    if (sites.length < LEAST_SITES) continue;
    lattices.push(sites);
    // Regions like the seed of a lattice that brings nothing new would only grow it once more.
    const isRepeat = sites.every(({ region }) => region === seed || used.has(region));
    for (const { seen, region } of sites) {
      for (const { area } of isRepeat ? [region, seed] : [region]) {
        for (const copy of index.near(seen, TOLERANCE * Math.sqrt(area), area)) used.add(copy);
      }
    }
  }
  return lattices
    .map((sites) => ({ sites, score: worth(sites) }))
    .sort((a, b) => b.score - a.score)
    .map(({ sites }) => sites);
}

/** The steps to a region's neighbours, if it has one beside it and one above or below. */
function stepsAt({ centre, area, spans }: Region, index: RegionIndex): Site['steps'] | undefined {
  const [one, two] = spans.map((span) => {
    const side = Math.sqrt(area);
    const steps = [1, -1].flatMap((sign) =>
      index
        .near(plus(centre, span, 1.3 * sign), 0.4 * length(span), area)
        .filter(({ squareness }) => squareness > SEED_SQUARENESS)
        .map((neighbour) => scaled(minus(neighbour.centre, centre), sign))
        .filter((step) => Math.abs(cross(span, step)) < TOLERANCE * side * length(span)),
    );
    return steps.sort((a, b) => length(a) - length(b))[steps.length >> 1];
  });
  if (!one || !two) return undefined;
  const isLevel = Math.abs(one[0]) / length(one) > Math.abs(two[0]) / length(two);
  const [level, upright] = isLevel ? [one, two] : [two, one];
  const across = scaled(level, Math.sign(level[0]));
  return [across, scaled(upright, Math.sign(cross(across, upright)))];
}

/** The steps to other symbols of about this one's size, within so many times its height. */
function stepsWithin({ centre, area }: Region, heights: number, index: RegionIndex): Point[] {
  const height = Math.sqrt(area) / 2;
  return index
    .near(centre, heights * height, area)
    .map((neighbour) => minus(neighbour.centre, centre))
    .filter((step) => length(step) > 0.3 * height);
}

/** Leaves out the letters of words, which stand closer than the symbols of a grid. */
export function standingAlone(symbols: readonly Region[]): Region[] {
  const index = new RegionIndex(symbols);
  return symbols.filter((symbol) => stepsWithin(symbol, 1.1, index).length === 0);
}

/** As `stepsAt`, for a symbol, whose shape tells nothing of its cell. */
function stepsAtSymbol(symbol: Region, index: RegionIndex): Site['steps'] | undefined {
  const steps = stepsWithin(symbol, 4, index).sort((a, b) => length(a) - length(b));
  const [across, down] = [0, 1].map((axis) => {
    const step = steps.find((each) => Math.abs(each[1 - axis]) < TOLERANCE * Math.abs(each[axis]));
    return step && scaled(step, Math.sign(step[axis]));
  });
  const isSquare = across && down && Math.abs(Math.log(length(across) / length(down))) < 0.3;
  return isSquare ? [across, down] : undefined;
}

/** Breadth first, and over a missing cell only when no nearer move is left. */
function grow(first: Site, index: RegionIndex): Site[] {
  const sites = [first];
  const keyOf = ([across, down]: Point): number => across * 4096 + down;
  const taken = new Set([keyOf(first.place)]);
  const claimed = new Set([first.region]);
  const fill = fillOf(first);
  const done = MOVES.map(() => 0);
  for (let kind = 0; kind >= 0; kind = done.findIndex((count) => count < sites.length)) {
    const from = sites[done[kind]++];
    for (const move of MOVES[kind]) {
      if (taken.has(keyOf(plus(from.place, move)))) continue;
      const site = follow(from, move, fill, index);
      if (!site || claimed.has(site.region)) continue;
      taken.add(keyOf(site.place));
      claimed.add(site.region);
      sites.push(site);
    }
  }
  return sites;
}

function follow(from: Site, move: Point, fill: number, index: RegionIndex): Site | undefined {
  const [across, down] = from.steps;
  const expected = plus(plus(from.seen, across, move[0]), down, move[1]);
  const side = Math.min(length(across), length(down));
  let region: Region | undefined;
  let least = Infinity;
  for (const each of index.near(expected, TOLERANCE * side, fill * cross(across, down))) {
    const cost = distance(each.centre, expected) / side - each.squareness;
    if (cost < least) [region, least] = [each, cost];
  }
  if (!region) return undefined;
  // The steps take up part of the error, and so follow the perspective.
  const error = scaled(minus(region.centre, expected), 0.3 / length(move) ** 2);
  const steps = [plus(across, error, move[0]), plus(down, error, move[1])] as const;
  return { place: plus(from.place, move), seen: region.centre, region, steps };
}

class RegionIndex {
  private readonly buckets = new Map<number, Region[]>();

  constructor(regions: readonly Region[]) {
    for (const region of regions) {
      const [x, y] = region.centre;
      const key = Math.floor(x / BUCKET) * 65536 + Math.floor(y / BUCKET);
      this.buckets.get(key)?.push(region) ?? this.buckets.set(key, [region]);
    }
  }

  /** The regions of about this area whose centres lie within `radius` of `point`. */
  near(point: Point, radius: number, area: number): Region[] {
    const found: Region[] = [];
    const x = point[0];
    const y = point[1];
    for (let col = Math.floor((x - radius) / BUCKET); col * BUCKET <= x + radius; col++) {
      for (let row = Math.floor((y - radius) / BUCKET); row * BUCKET <= y + radius; row++) {
        for (const region of this.buckets.get(col * 65536 + row) ?? []) {
          const isAlike = region.area > SMALLEST * area && region.area < LARGEST * area;
          if (!isAlike) continue;
          const dx = region.centre[0] - x;
          const dy = region.centre[1] - y;
          if (dx * dx + dy * dy < radius * radius) found.push(region);
        }
      }
    }
    return found;
  }
}
