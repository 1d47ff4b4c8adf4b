// Makes a frame from four corners that a person has placed, roughly, around a grid.
import { HanoriError } from '../core/errors.js';
import { inLanguage, type LanguageOptions } from '../core/language.js';
import { LIMITS, requireWhole } from '../core/limits.js';
import { checkOptions } from '../core/options.js';
import { t } from '../messages/picture-reader.js';
import { findGrids } from './find-grids.js';
import {
  type Corners,
  distance,
  encloses,
  type Frame,
  fitPerspective,
  type Mapping,
  meanOf,
  outlineOf,
  type Point,
} from './geometry.js';
import { type Grey, type Pyramid, pyramidOf } from './image.js';
import { upright } from './orientation.js';
import { straighten } from './straighten.js';

export interface PictureOptions extends LanguageOptions {
  /** Read the one grid that has these corners: shares of the picture's width and height. */
  readonly corners?: Corners;
  /** With `corners`, the grid's size. It is counted unless given. */
  readonly rows?: number;
  readonly cols?: number;
}

export function requirePictureOptions(options: PictureOptions): void {
  checkOptions(options, { corners: 'any', rows: ['number'], cols: ['number'], lang: ['string'] });
  const { corners, rows, cols, lang } = options;
  if (rows !== undefined) requireWhole('The option "rows"', rows, 1, LIMITS.hitoriHumanSide);
  if (cols !== undefined) requireWhole('The option "cols"', cols, 1, LIMITS.hitoriHumanSide);
  if (corners === undefined) {
    if (rows ?? cols) throw new HanoriError('usage', 'A size needs the option "corners" too.');
    return;
  }
  const isPoint = (point: unknown): boolean =>
    Array.isArray(point) && point.length === 2 && point.every((share) => Math.abs(share - 0.5) < 1);
  if (!Array.isArray(corners) || corners.length !== 4 || !corners.every(isPoint)) {
    const example = '[[0.1, 0.1], [0.9, 0.1], [0.9, 0.8], [0.1, 0.8]]';
    throw new HanoriError('usage', `Corners are four points from 0 to 1, such as ${example}.`);
  }
  if (encloses(corners, meanOf(corners))) return;
  throw inLanguage(lang, () => new HanoriError('usage', t.clockwise()));
}

/** The picture is straightened with this much around the corners, as a share of the grid. */
const MARGIN = 1 / 8;
const TILES = 10;
/** How far a given corner may lie from the true one, in cells. */
const SLACK = 0.7;

export function frameFromCorners(
  pyramid: Pyramid,
  { corners, rows, cols }: PictureOptions & { corners: Corners },
): Frame {
  const [{ width, height }] = pyramid;
  const unit = outlineOf({ rows: 1, cols: 1, mapping: (x, y) => [x, y] });
  const given = fitPerspective(
    corners.map(([x, y], at) => ({ place: unit[at], seen: [x * width, y * height] })),
  );
  const toShare = (tiles: number): number => (tiles / TILES) * (1 + 2 * MARGIN) - MARGIN;
  const around: Mapping = (across, down) => given(toShare(across), toShare(down));
  const flat = straighten(pyramid, { rows: TILES, cols: TILES, mapping: around });
  const sharesAt = ([x, y]: Point): Point => [
    toShare((x / flat.width) * TILES),
    toShare((y / flat.height) * TILES),
  ];

  // Without the perspective, a grid that was missed is often found, and then it fits exactly.
  const found = findGrids(pyramidOf(flat)).grids.find((frame) => {
    const slack = SLACK / Math.min(frame.rows, frame.cols);
    const isGiven = (corner: Point): boolean =>
      unit.some((each) => distance(sharesAt(corner), each) < slack);
    const hasSize = frame.rows === (rows ?? frame.rows) && frame.cols === (cols ?? frame.cols);
    return hasSize && outlineOf(frame).every(isGiven);
  });
  if (found) {
    const mapping: Mapping = (x, y) => given(...sharesAt(found.mapping(x, y)));
    return { rows: found.rows, cols: found.cols, mapping };
  }

  const across = fitPeriod(edgeProfile(flat, 1, flat.width), cols);
  const down = fitPeriod(edgeProfile(flat, flat.width, 1), rows);
  return upright(pyramid, {
    rows: down.count,
    cols: across.count,
    mapping: (x, y) =>
      given(...sharesAt([across.start + x * across.step, down.start + y * down.step])),
  });
}

/** How much the brightness changes at each step along one axis of a square picture. */
function edgeProfile({ width, data }: Grey, along: number, across: number): number[] {
  const inset = Math.round((width * MARGIN) / (1 + 2 * MARGIN));
  return Array.from({ length: width }, (_, at) => {
    const [before, after] = [Math.max(at - 2, 0), Math.min(at + 2, width - 1)];
    let sum = 0;
    for (let line = inset; line < width - inset; line++) {
      sum += Math.abs(data[after * along + line * across] - data[before * along + line * across]);
    }
    return Math.sqrt(sum);
  });
}

type Period = Readonly<Record<'count' | 'start' | 'step' | 'likeness', number>>;

const MOST_COUNTED = 30;
const NUDGES = [0, -0.05, 0.05, -0.1, 0.1, -0.15, 0.15, -0.2, 0.2, -0.25, 0.25];
const SAMPLES_A_CELL = 24;

/** Cuts a profile into the cells that are most alike, each also like its own mirror image. */
function fitPeriod(profile: readonly number[], given?: number): Period {
  const span = profile.length / (1 + 2 * MARGIN);
  const counts = given ? [given] : Array.from({ length: MOST_COUNTED - 2 }, (_, at) => at + 3);
  const periods = counts.map((count) =>
    NUDGES.flatMap((first) =>
      NUDGES.map((last) => {
        const start = span * (MARGIN + first / count);
        const step = (span * (1 + (last - first) / count)) / count;
        return { count, start, step, likeness: likeness(profile, count, start, step) };
      }),
    ).reduce((best, period) => (period.likeness > best.likeness ? period : best)),
  );
  // Pairs and triples of cells repeat as well as single ones do.
  const best = Math.max(...periods.map((period) => period.likeness));
  return periods.findLast((period) => period.likeness >= 0.8 * best) ?? periods[0];
}

/** The share of the profile's variance that one symmetric cell, repeated, accounts for. */
function likeness(profile: readonly number[], count: number, start: number, step: number): number {
  const half = new Array<number>(SAMPLES_A_CELL / 2).fill(0);
  const samples = count * SAMPLES_A_CELL;
  let [sum, squares] = [0, 0];
  for (let at = 0; at < samples; at++) {
    const value = profile[Math.floor(start + ((at + 0.5) / SAMPLES_A_CELL) * step)] ?? 0;
    const phase = at % SAMPLES_A_CELL;
    half[Math.min(phase, SAMPLES_A_CELL - 1 - phase)] += value / (2 * count);
    sum += value;
    squares += value * value;
  }
  const mean = sum / samples;
  const explained = half.reduce((total, value) => total + (value - mean) ** 2, 0) / half.length;
  return explained / (squares / samples - mean * mean || 1);
}
