import { imageDimensionsFromData } from 'image-dimensions';
import type { Cell } from '../core/cell.js';
import { HanoriError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { plural, withCommas } from '../core/text.js';
import type { Marks, Puzzle } from '../hitori/index.js';
import { findGrids } from './find-grids.js';
import { type Corners, meanOf, outlineOf, type Point } from './geometry.js';
import { frameFromCorners, type PictureOptions, requirePictureOptions } from './given-corners.js';
import { type Pixels, type Pyramid, pyramidOf, toGrey, toPixels } from './image.js';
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

/** Gives a file's pixels, turned as its orientation tag asks, with each side times `scale`. */
export type Decoder = (bytes: Uint8Array, scale: number) => Promise<Pixels>;

/** A larger picture is reduced to this many pixels, which leaves plenty for each cell. */
const WORKING_PIXELS = 3_000_000;
const LEAST_NUMBERS = 3;
/** A narrower grid that is passed over is not worth a notice. */
const LEAST_SIDE = 4;

export async function readPictureWith(
  decode: Decoder,
  file: Uint8Array | ArrayBuffer,
  options: PictureOptions = {},
): Promise<PictureEntry[]> {
  requirePictureOptions(options);
  const pyramid = pyramidOf(toGrey(await pixelsOf(file, decode)));
  const { corners } = options;
  const { readings, passedOver = 0 } = corners
    ? { readings: [readGrid(pyramid, frameFromCorners(pyramid, { ...options, corners }))] }
    : readPuzzles(pyramid);
  const [{ width, height }] = pyramid;
  const inShares = ([x, y]: Point): Point => [x / width, y / height];
  return readings.map(({ frame, puzzle, marks, doubtful, isSizeDoubtful }, index) => ({
    puzzle,
    ...(marks && { marks }),
    doubtful,
    notices: [
      ...(isSizeDoubtful ? [sizeNotice(puzzle)] : []),
      ...(index === 0 && passedOver > 0 ? [passedOverNotice(passedOver)] : []),
    ],
    corners: outlineOf({ ...frame, mapping: (x, y) => inShares(frame.mapping(x, y)) }),
    straightened: toPixels(straighten(pyramid, frame)),
  }));
}

function sizeNotice({ rows, cols }: Puzzle): string {
  const size = `${plural(rows, 'row')} and ${plural(cols, 'column')}`;
  return `Read ${size}, but the grid may have more. Check its size.`;
}

function passedOverNotice(count: number): string {
  return `Passed over ${plural(count, 'other grid')}, too unclear to read or partly outside the picture.`;
}

async function pixelsOf(file: Uint8Array | ArrayBuffer, decode: Decoder): Promise<Pixels> {
  const bytes = file instanceof ArrayBuffer ? new Uint8Array(file) : file;
  if (!ArrayBuffer.isView(bytes)) {
    throw new HanoriError('usage', 'A picture is the bytes of its file, as a Uint8Array.');
  }
  const size = imageDimensionsFromData(bytes);
  if (!size) {
    throw new HanoriError('unsupported', 'This is not a PNG, JPEG, WebP or GIF, or it is damaged.');
  }
  const { width, height, type } = size;
  if (width * height > LIMITS.picturePixels) {
    const limit = `the limit of ${withCommas(LIMITS.picturePixels)} pixels`;
    throw new HanoriError('limit', `The picture is ${width}x${height}, past ${limit}.`);
  }
  try {
    return await decode(bytes, Math.min(1, Math.sqrt(WORKING_PIXELS / (width * height))));
  } catch {
    throw type === 'heic' || type === 'avif'
      ? new HanoriError('unsupported', `Save this ${type.toUpperCase()} picture as a JPEG or PNG.`)
      : new HanoriError('invalid', `This ${type.toUpperCase()} picture is damaged or incomplete.`);
  }
}

function readPuzzles(pyramid: Pyramid): { readings: GridReading[]; passedOver?: number } {
  const frames = findGrids(pyramid);
  const whole = frames.filter(({ isCut }) => !isCut);
  const all = whole.map((frame) => ({
    ...readGrid(pyramid, frame, frame.overrun),
    mayBeCut: frame.mayBeCut,
  }));
  const candidates = all.filter(
    ({ legible, illegible }) => legible >= Math.max(LEAST_NUMBERS, illegible / 2),
  );
  // Beside a clear puzzle, an unclear one is often a crossword, or print that shows through the page.
  const clear = candidates.filter((each) => each.legible >= 3 * each.illegible && !each.mayBeCut);
  const chosen = clear.length > 0 ? clear : candidates;
  const others = [
    ...all
      .filter((each) => !chosen.includes(each) && each.legible >= LEAST_NUMBERS)
      .map(({ frame }) => frame),
    ...frames.filter(({ isCut }) => isCut),
  ];
  const passedOver = others.filter(({ rows, cols }) => Math.min(rows, cols) >= LEAST_SIDE).length;
  if (chosen.length > 0) return { readings: inReadingOrder(chosen), passedOver };
  let reason = 'No grid of printed numbers was found in the picture. It needs lines or tiles.';
  if (whole.length > 0) reason = 'The grid in the picture has no printed numbers that can be read.';
  if (whole.length < frames.length) reason = 'The grid runs off the edge of the picture.';
  throw new HanoriError('invalid', reason);
}

/** In rows from the top, as the page stands when the first grid is upright. */
function inReadingOrder(readings: readonly GridReading[]): GridReading[] {
  const [[x0, y0], [x1, y1]] = outlineOf(readings[0].frame);
  const [dx, dy] = [x1 - x0, y1 - y0];
  const placed = readings.map((reading) => {
    const corners = outlineOf(reading.frame).map(
      ([x, y]) => [x * dx + y * dy, y * dx - x * dy] as const,
    );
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
