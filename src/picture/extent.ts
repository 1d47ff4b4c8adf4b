// Decides where a lattice's grid ends, by following its lines outwards a row at a time.
import {
  type Corners,
  cross,
  distance,
  encloses,
  type Frame,
  fitPerspective,
  fitStraight,
  fitSurface,
  frameWithin,
  interpolate,
  length,
  type Mapping,
  meanOf,
  minus,
  type Point,
} from './geometry.js';
import { medianOf, type Pyramid, quantile } from './image.js';
import { LEAST_SITES, type Site } from './lattice.js';
import { cellCorners, cellsOf, cutPatch, turned } from './patch.js';
import type { Region } from './regions.js';
import { BLANK, glance, likeliest } from './symbols.js';

export interface Extent extends Frame {
  /** Its lines run on to the edge of the picture. */
  readonly isCut: boolean;
  /** It is oblong, and ends so near the edge of the picture that more of it may lie beyond. */
  readonly mayBeCut: boolean;
  /** The share of its lines that run on past a side, at the side where most do. */
  readonly overrun: number;
}

type CellTest = (cell: Corners, side: number) => boolean;

/** The sides of a cell or a grid, clockwise. */
const [TOP, RIGHT, BOTTOM, LEFT] = [0, 1, 2, 3];
const MOST_CELLS_A_SIDE = 100;
/** The share of a row's cells that must be enclosed for the row to belong to the grid. */
const QUORUM = 0.65;
/** The same for a row past the square that holds the lattice: strokes of text can pass for lines. */
const QUORUM_PAST_SQUARE = 0.8;
/** A line may be this much fainter than the lattice's fainter lines. */
const FAINTEST = 0.3;
/** In cells. */
const OUT_OF_LINE = 0.08;

/** The grid around the middle of a lattice. */
export function findExtent(
  pyramid: Pyramid,
  lattice: readonly Site[],
  symbols: readonly Region[],
): Extent {
  const first = followLines(pyramid, reliable(lattice), symbols);
  // Sites outside the grid, such as those of the next puzzle, have bent the surface at its edge.
  const cells = cellsOf(first);
  const inside = lattice.filter(({ seen }) => cells.some((cell) => encloses(cell, seen)));
  const isWorthRefitting = inside.length < lattice.length && inside.length >= 2 * LEAST_SITES;
  return isWorthRefitting ? followLines(pyramid, reliable(inside), symbols) : first;
}

/** Leaves out the sites that stand alone or out of line with their neighbours, if enough remain. */
function reliable(sites: readonly Site[]): readonly Site[] {
  const flat = fitPerspective(sites);
  const errorAt = ({ seen, place }: Site): Point => minus(seen, flat(...place));
  const around = neighboursOf(sites);
  const kept = sites.filter((site, at) => {
    if (around[at].length < 2) return false;
    const errors = around[at].map((other) => ({ place: other.place, seen: errorAt(other) }));
    const [x, y] = medianOf(errors.map(({ seen }) => seen));
    // At the edge of a bent page every neighbour errs less, so their trend counts too.
    const trend = interpolate(errors, site.place);
    const off = Math.min(distance(errorAt(site), [x, y]), distance(errorAt(site), trend));
    return off < OUT_OF_LINE * Math.sqrt(cross(...site.steps));
  });
  return kept.length >= Math.max(2 * LEAST_SITES, sites.length / 2) ? kept : sites;
}

/** A straight grid is not bent to its sites, which rings and odd symbols push a little off centre. */
function surfaceOf(sites: readonly Site[]): Mapping {
  const { isSymbol } = sites[0].region;
  const errorsOf = (mapping: Mapping): number[] =>
    sites.map(({ seen, place, steps }) => distance(seen, mapping(...place)) / length(steps[0]));
  const roughErrors = errorsOf(fitStraight(sites));
  // Sites in one line leave the fit undetermined.
  if (!roughErrors.every(Number.isFinite)) return fitSurface(sites);
  const most = quantile(roughErrors, 0.7) + 0.02;
  const straight = fitStraight(sites.filter((_, at) => roughErrors[at] < most));
  const [error, inPerspective] = [straight, fitPerspective(sites)].map((mapping) =>
    quantile(errorsOf(mapping), 0.7),
  );
  const allowed = isSymbol ? OUT_OF_LINE : Math.min(OUT_OF_LINE / 3, 1.5 * inPerspective + 0.005);
  return error < allowed ? straight : fitSurface(sites);
}

/** A lattice of symbols without the letters of nearby text, which join it by chance and thinly. */
export function coreOf(sites: readonly Site[]): Site[] {
  const around = neighboursOf(sites);
  return sites.filter((_, at) => around[at].length >= 3);
}

/** The rectangle around a lattice, whether or not it has lines. */
export function spanOf(sites: readonly Site[]): Frame {
  return frameWithin(surfaceOf(sites), boundsOf(sites));
}

function followLines(pyramid: Pyramid, sites: readonly Site[], symbols: readonly Region[]): Extent {
  const surface = surfaceOf(sites);
  const strengths = sites
    .filter((_, at) => at % Math.ceil(sites.length / 40) === 0)
    .flatMap(({ place }) => {
      const cell = cellCorners(surface, place[1] - 0.5, place[0] - 0.5);
      return [TOP, RIGHT, BOTTOM, LEFT].map((side) => lineStrength(pyramid, turned(cell, side)));
    });
  const threshold = Math.max(0.5, FAINTEST * quantile(strengths, 0.25));
  const hasLine = (cell: Corners, side: number, from?: number, to?: number): boolean =>
    lineStrength(pyramid, turned(cell, side), from, to) > threshold;
  const shows = (cell: Corners, depth: number): boolean => isInPicture(pyramid, cell, depth);

  const [col, row] = middleOf(sites).place.map(Math.floor);
  const bounds = [row, col + 1, row + 1, col];
  /** The cells just outside one side, each turned so that its top faces away from the grid. */
  const beyond = (side: number): Corners[] => {
    const line = bounds[side] - (side === TOP || side === LEFT ? 1 : 0);
    const isRow = side === TOP || side === BOTTOM;
    const [from, to] = isRow ? [bounds[LEFT], bounds[RIGHT]] : [bounds[TOP], bounds[BOTTOM]];
    return Array.from({ length: to - from }, (_, n) =>
      turned(cellCorners(surface, isRow ? line : from + n, isRow ? from + n : line), side),
    );
  };
  const isEnclosed = (cell: Corners): boolean =>
    hasLine(cell, LEFT) && hasLine(cell, RIGHT) && (!shows(cell, 1.08) || hasLine(cell, TOP));
  // A grid may have no border. Its outer cells still have lines between them, as labels have not.
  const isOpenCell = (cell: Corners): boolean => {
    if (isEnclosed(cell)) return true;
    const [middle, reach] = [meanOf(cell), 0.2 * distance(cell[0], cell[1])];
    const strengthAt = (side: number): number => lineStrength(pyramid, turned(cell, side));
    return (
      symbols.some(
        ({ centre, area }) => distance(centre, middle) < reach && area > (2 * reach) ** 2,
      ) && Math.max(strengthAt(LEFT), strengthAt(RIGHT)) > Math.max(1.5, threshold / 2)
    );
  };
  const hasStubs = (cell: Corners): boolean =>
    shows(cell, 0.5) && hasLine(cell, LEFT, 0.15, 0.45) && hasLine(cell, RIGHT, 0.55, 0.85);
  // Blurred rings can hide the middle of every line, where they touch it.
  const isNumbered = (cell: Corners, side: number): boolean =>
    hasStubs(cell) && likeliest(glance(pyramid, turned(cell, 4 - side)).odds) < BLANK;
  const continues = (side: number, depth: number, test: CellTest, quorum = QUORUM): boolean => {
    const cells = beyond(side);
    const visible = cells.filter((cell) => shows(cell, depth));
    // Testing stops as soon as too many have failed.
    let spare = (1 - quorum) * visible.length + 1e-9;
    return (
      visible.length >= cells.length / 2 &&
      visible.every((cell) => test(cell, side) || --spare >= 0)
    );
  };

  const reach = boundsOf(sites);
  const longest = Math.max(reach[BOTTOM] - reach[TOP], reach[RIGHT] - reach[LEFT]);
  for (let side = 0, stalled = 0; stalled < 4; side = (side + 1) % 4) {
    const depth = Math.abs(bounds[side] - bounds[(side + 2) % 4]);
    const quorum =
      Math.abs(bounds[side] - reach[(side + 2) % 4]) < longest ? QUORUM : QUORUM_PAST_SQUARE;
    const grows =
      depth < MOST_CELLS_A_SIDE &&
      (continues(side, 0.7, isEnclosed, quorum) ||
        [isOpenCell, isNumbered].some((test) => continues(side, 0.7, test, QUORUM_PAST_SQUARE)));
    if (grows) bounds[side] += side === TOP || side === LEFT ? -1 : 1;
    stalled = grows ? 0 : stalled + 1;
  }
  const leavesPicture = (cell: Corners): boolean =>
    !shows(cell, 0.7) && hasLine(cell, LEFT, 0.1, 0.22) && hasLine(cell, RIGHT, 0.78, 0.9);
  const shareRunningOn = (cells: Corners[]): number => cells.filter(hasStubs).length / cells.length;
  const isAtEdge = (side: number): boolean => beyond(side).some((cell) => !shows(cell, 0.2));
  const frame = frameWithin(surface, bounds);
  const [near, far] = frame.rows < frame.cols ? [TOP, BOTTOM] : [LEFT, RIGHT];
  return {
    ...frame,
    isCut: bounds.some((_, side) => continues(side, 0.2, leavesPicture)),
    mayBeCut: frame.rows !== frame.cols && isAtEdge(near) !== isAtEdge(far),
    overrun: Math.max(...bounds.map((_, side) => shareRunningOn(beyond(side)))),
  };
}

/** The lines between which all the sites lie, clockwise from the top. */
function boundsOf(sites: readonly Site[]): number[] {
  const [xs, ys] = [0, 1].map((axis) => sites.map(({ place }) => Math.floor(place[axis])));
  return [Math.min(...ys), Math.max(...xs) + 1, Math.max(...ys) + 1, Math.min(...xs)];
}

/** For each site, those at the eight places around it. */
function neighboursOf(sites: readonly Site[]): Site[][] {
  const byPlace = new Map(sites.map((site) => [`${site.place}`, site]));
  return sites.map((site) => {
    const [x, y] = site.place;
    const places = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => `${[x + dx, y + dy]}`));
    return places.flatMap((place) => byPlace.get(place) ?? []).filter((other) => other !== site);
  });
}

/** Of the sites with the most neighbours, the one nearest to the middle. */
function middleOf(sites: readonly Site[]): Site {
  const middle = meanOf(sites.map(({ place }) => place));
  const scores = neighboursOf(sites).map(
    (around, at) => around.length - distance(sites[at].place, middle) / 100,
  );
  return sites[scores.indexOf(Math.max(...scores))];
}

/** Whether the picture holds a cell from its bottom up to `depth`, in cells. */
export function isInPicture([{ width, height }]: Pyramid, cell: Corners, depth: number): boolean {
  const [top, bottom] = [meanOf(cell.slice(0, 2)), meanOf(cell.slice(2))];
  const [x, y] = [0, 1].map((axis) => bottom[axis] + (top[axis] - bottom[axis]) * depth);
  return x >= 0 && y >= 0 && x <= width && y <= height;
}

const PIECES = 4;
const SAMPLES_A_PIECE = 4;
const OFFSETS = 11;
const REACH = 0.2;

/**
 * The sharpest change of brightness that runs along all of a stretch of the cell's top side. Text
 * and noise are strong in some pieces of the stretch, but only a line or an edge is in every one.
 */
function lineStrength(pyramid: Pyramid, cell: Corners, from = 0.18, to = 0.82): number {
  const cols = PIECES * SAMPLES_A_PIECE;
  const window = { left: from, top: -REACH, width: to - from, height: 2 * REACH };
  const patch = cutPatch(pyramid, cell, window, cols, OFFSETS);
  const changes = new Float32Array((OFFSETS - 2) * PIECES);
  for (let at = 0; at < (OFFSETS - 2) * cols; at++) {
    changes[Math.floor(at / SAMPLES_A_PIECE)] += patch[at + 2 * cols] - patch[at];
  }
  let strongest = 0;
  for (let offset = 0; offset < OFFSETS - 3; offset++) {
    let rise = Infinity;
    let fall = Infinity;
    // A line may wander by one offset from piece to piece.
    for (let at = offset * PIECES; at < (offset + 1) * PIECES; at++) {
      rise = Math.min(rise, Math.max(changes[at], changes[at + PIECES]));
      fall = Math.min(fall, Math.max(-changes[at], -changes[at + PIECES]));
    }
    strongest = Math.max(strongest, rise, fall);
  }
  return strongest / SAMPLES_A_PIECE;
}
