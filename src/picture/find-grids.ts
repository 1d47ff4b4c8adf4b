import { coreOf, type Extent, findExtent, spanOf } from './extent.js';
import { distance, encloses, type Frame, meanOf, outlineOf, type Point } from './geometry.js';
import type { Pyramid } from './image.js';
import { findLattices, LEAST_SITES, type Site, standingAlone, worth } from './lattice.js';
import { isWorthNotice, upright } from './orientation.js';
import { cellsOf } from './patch.js';
import { findRegions, type Region } from './regions.js';

interface Candidate extends Extent {
  /** It seems to hold numbers. Any other is only reported. */
  readonly isLegible: boolean;
  readonly isEven: boolean;
  /** No other way of cutting the same place into cells need be tried. */
  readonly isSound: boolean;
  readonly score: number;
}

const LEAST_CELLS_A_SIDE = 3;
/** Symbols line up by chance when they fill less of a grid than this. */
const LEAST_DENSITY = 0.3;
/** Without lines, this many must line up. */
const LEAST_UNLINED = 10;
/** As a share of the picture's side. */
const SMALL_CELL = 0.024;
/** The share of a grid's cells that may lie in another's outline, which is straight. */
const MOST_OVERLAP = 0.1;
/** Columns that differ this much in width may be a fold, but more often two grids joined. */
const [UNEVEN, UNEVEN_WORTH] = [1.12, 0.45];

/** The share of its symbols that read as numbers: in the poorest grid, and in one that is surely cut right. */
const [POOREST, SOUND] = [0.6, 0.9];

/**
 * Every grid of lines or tiles in a picture whose cells hold mostly numbers or nothing, upright. The
 * `others` may hold numbers too, but are illegible, or have no lines to say where they end.
 */
export function findGrids(pyramid: Pyramid): { grids: Extent[]; others: Frame[] } {
  const candidates: Candidate[] = [];
  const inks: Region[][] = [];
  let lattices: Site[][] = [];
  for (const isSecond of [false, true]) {
    const { insides, symbols } = findRegions(pyramid, isSecond);
    inks.push(...symbols);
    candidates.push(...findCandidates(pyramid, findLattices(insides), inks.flat()));
    // Rings, and cells of a few pixels, leave no plain square inside a cell. Their numbers still line up.
    const sound = candidates.filter(({ isSound }) => isSound);
    const unexplained = inks.map((ink) => ink.filter(({ centre }) => !isInAny(sound, centre)));
    lattices = findLattices(unexplained.flatMap(standingAlone))
      .map(coreOf)
      .filter((sites) => sites.length >= LEAST_SITES);
    candidates.push(...findCandidates(pyramid, lattices, inks.flat()));
    // Beside a grid of small cells there may be another that the first search could not see.
    const isAmple = ({ isSound, rows, cols, mapping }: Candidate): boolean =>
      isSound &&
      Math.min(rows, cols) > LEAST_CELLS_A_SIDE &&
      distance(mapping(0, 0), mapping(1, 0)) > SMALL_CELL * Math.sqrt(pyramid[0].data.length);
    if (candidates.some(isAmple)) break;
  }
  candidates.sort((a, b) => b.score - a.score);
  const grids = apart(candidates.filter(({ isLegible }) => isLegible));
  const unlined = lattices.filter((sites) => sites.length >= LEAST_UNLINED).map(spanOf);
  const illegible = candidates.filter(({ isLegible }) => !isLegible);
  const others = [...unlined, ...illegible].filter(
    (frame) => !overlaps(frame, grids) && isWorthNotice(pyramid, frame),
  );
  return { grids, others: apart(others) };
}

/** Each that does not overlap one before it. */
function apart<Found extends Frame>(frames: readonly Found[]): Found[] {
  const chosen: Found[] = [];
  for (const frame of frames) if (!overlaps(frame, chosen)) chosen.push(frame);
  return chosen;
}

function overlaps(frame: Frame, others: readonly Frame[]): boolean {
  const centres = cellsOf(frame).map(meanOf);
  return centres.filter((centre) => isInAny(others, centre)).length > MOST_OVERLAP * centres.length;
}

function isInAny(frames: readonly Frame[], point: Point): boolean {
  return frames.some((frame) => encloses(outlineOf(frame), point));
}

/** A grid gives several lattices, and one lattice can span several grids. */
function findCandidates(
  pyramid: Pyramid,
  lattices: readonly Site[][],
  symbols: readonly Region[],
): Candidate[] {
  const candidates: Candidate[] = [];
  for (let sites of lattices) {
    for (let before = Infinity; sites.length < before; ) {
      const settled = candidates.filter(({ isLegible, isEven }) => isLegible && isEven);
      if (sites.filter(({ seen }) => !isInAny(settled, seen)).length < LEAST_SITES) break;
      const extent = findExtent(pyramid, sites, symbols);
      const inside = sites.filter(({ seen }) => isInAny([extent], seen));
      before = sites.length;
      sites = sites.filter((site) => !inside.includes(site));
      if (Math.min(extent.rows, extent.cols) < LEAST_CELLS_A_SIDE) continue;
      const density = inside.length / (extent.rows * extent.cols);
      const isChance = inside[0]?.region.isSymbol && density < LEAST_DENSITY;
      const grid = isChance ? { ...extent, legibility: 0 } : upright(pyramid, extent);
      const uneven = unevenDirections(extent);
      const [isEven, isLegible] = [uneven === 0, grid.legibility >= POOREST];
      const isSound = isEven && grid.legibility > SOUND && density > 0.5;
      const score = worth(inside) * UNEVEN_WORTH ** uneven;
      candidates.push({ ...grid, isLegible, isEven, isSound, score });
    }
  }
  return candidates;
}

/** Of across and down, in how many the size of the cells jumps. */
function unevenDirections({ rows, cols, mapping }: Frame): number {
  const across = Array.from({ length: cols + 1 }, (_, x) => mapping(x, rows / 2));
  const down = Array.from({ length: rows + 1 }, (_, y) => mapping(cols / 2, y));
  return [across, down].filter((lines) => {
    const sizes = lines.slice(1).map((line, n) => distance(line, lines[n]));
    return sizes.some((size, n) => Math.max(size / sizes[n - 1], sizes[n - 1] / size) > UNEVEN);
  }).length;
}
