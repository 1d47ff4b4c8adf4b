import type { Cell } from '../core/cell.js';
import { HanoriError } from '../core/errors.js';
import { inLanguage } from '../core/language.js';
import type { Marks, Puzzle } from '../hitori/index.js';
import { t } from '../messages/picture-reader.js';
import { type Decoder, pixelsOf } from './decode.js';
import { findGrids } from './find-grids.js';
import { type Corners, meanOf, outlineOf, type Point } from './geometry.js';
import { frameFromCorners, type PictureOptions, requirePictureOptions } from './given-corners.js';
import { type Pixels, type Pyramid, pyramidOf, toGrey, toPixels } from './image.js';
import { isWorthNotice, LEAST_SIDE } from './orientation.js';
import { type GridReading, readGrid } from './read-grid.js';
import { straighten } from './straighten.js';

/** One puzzle in a picture. */
export interface PictureEntry {
  readonly puzzle: Puzzle;
  /** The shaded and the circled cells, when there are any. */
  readonly marks?: Marks;
  /** The cells that a person should compare with the picture. */
  readonly doubtful: readonly Cell[];
  /** Sentences on what else to check: its size, or a grid beside it that was passed over. */
  readonly notices: readonly string[];
  /** Clockwise from the puzzle's top left, as shares of the picture's width and height. */
  readonly corners: Corners;
  /** The grid alone, upright and in grey, with square cells that fill it exactly. */
  readonly straightened: Pixels;
}

type Found = Omit<PictureEntry, 'straightened'> & { straightened(): Pixels };

type Readings = { readings: GridReading[]; passedOver?: number };

/** The file was sound, so a person may still point the grid out. */
export class NoPuzzleError extends HanoriError {}

const LEAST_NUMBERS = 3;

export async function readPictureWith(
  ...given: Parameters<typeof findPuzzles>
): Promise<PictureEntry[]> {
  const found = await findPuzzles(...given);
  return found.map(({ straightened, ...entry }) => ({ ...entry, straightened: straightened() }));
}

/** The same, but a grid is straightened only on demand, since the command line never shows it. */
export async function findPuzzles(
  decode: Decoder,
  file: Uint8Array | ArrayBuffer,
  options: PictureOptions = {},
): Promise<Found[]> {
  requirePictureOptions(options);
  const pixels = await pixelsOf(file, decode, options.lang);
  return inLanguage(options.lang, () => puzzlesIn(pixels, options));
}

function puzzlesIn(pixels: Pixels, options: PictureOptions): Found[] {
  const pyramid = pyramidOf(toGrey(pixels));
  const { corners } = options;
  const { readings, passedOver = 0 } = corners
    ? { readings: [readGrid(pixels, pyramid, frameFromCorners(pyramid, { ...options, corners }))] }
    : readPuzzles(pixels, pyramid);
  const [{ width, height }] = pyramid;
  const inShares = ([x, y]: Point): Point => [x / width, y / height];
  return readings.map(({ frame, puzzle, marks, doubtful, isSizeDoubtful }, index) => ({
    puzzle,
    ...(marks && { marks }),
    doubtful,
    notices: [
      ...(isSizeDoubtful ? [t.size({ rows: puzzle.rows, cols: puzzle.cols })] : []),
      ...(index === 0 && passedOver > 0 ? [t.passedOver({ count: passedOver })] : []),
    ],
    corners: outlineOf({ ...frame, mapping: (x, y) => inShares(frame.mapping(x, y)) }),
    straightened: () => toPixels(straighten(pyramid, frame)),
  }));
}

function readPuzzles(pixels: Pixels, pyramid: Pyramid): Readings {
  const { grids: frames, others: unread } = findGrids(pyramid);
  const whole = frames.filter(({ isCut }) => !isCut);
  const all = whole.map((frame) => ({ ...frame, ...readGrid(pixels, pyramid, frame) }));
  const candidates = all.filter(
    ({ legible, illegible }) => legible >= Math.max(LEAST_NUMBERS, illegible / 2),
  );
  // Beside a clear puzzle, an unclear one is often a crossword, or print that shows through the page.
  const clear = candidates.filter((each) => each.legible >= 3 * each.illegible && !each.mayBeCut);
  const chosen = clear.length > 0 ? clear : candidates;
  const rejected = all.filter((each) => !chosen.includes(each));
  const others = [
    ...frames.filter(({ isCut }) => isCut),
    ...rejected.filter((each) => each.legible >= LEAST_NUMBERS || isWorthNotice(pyramid, each)),
    ...unread,
  ];
  const passedOver = others.filter(({ rows, cols }) => Math.min(rows, cols) >= LEAST_SIDE).length;
  if (chosen.length > 0) return { readings: inReadingOrder(chosen), passedOver };
  let reason = whole.length > 0 ? t.noNumbers() : t.noGrid();
  if (whole.length < frames.length) reason = t.cutOff();
  throw new NoPuzzleError('invalid', reason);
}

/** In rows from the top, as the page stands when the first grid is upright. */
function inReadingOrder(readings: readonly GridReading[]): GridReading[] {
  const [[x0, y0], [x1, y1]] = outlineOf(readings[0].frame);
  const [dx, dy] = [x1 - x0, y1 - y0];
  const onPage = ([x, y]: Point): Point => [x * dx + y * dy, y * dx - x * dy];
  const placed = readings.map((reading) => {
    const corners = outlineOf(reading.frame).map(onPage);
    return { reading, centre: meanOf(corners), top: Math.min(...corners.map(([, y]) => y)) };
  });
  const ordered: GridReading[] = [];
  for (placed.sort((a, b) => a.top - b.top); placed.length > 0; ) {
    const middle = placed[0].centre[1];
    const row = placed.splice(0, placed.filter(({ top }) => top < middle).length);
    ordered.push(...row.sort((a, b) => a.centre[0] - b.centre[0]).map(({ reading }) => reading));
  }
  return ordered;
}
