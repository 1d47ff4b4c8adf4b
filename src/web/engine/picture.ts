import { indexOf } from '../../core/cell.js';
import { type Grid, toGrid } from '../../hitori/index.js';
import { decodeMarks } from '../../hitori/internal.js';
import * as library from '../../picture/index.js';
import { NoPuzzleError } from '../../picture/internal.js';

/** One puzzle of a picture, as it was read or since corrected. */
export interface Scan extends Pick<library.PictureEntry, 'corners' | 'straightened' | 'notices'> {
  readonly grid: Grid;
  readonly marks: Uint8Array;
  /** The cells that nobody has compared with the picture yet, by index from 0. */
  readonly doubtful: readonly number[];
}

/** Some puzzles, or else why a sound picture gave none. */
export interface Scanned {
  readonly scans: readonly Scan[];
  readonly miss?: string;
}

export async function readPicture(file: Blob, options?: library.PictureOptions): Promise<Scanned> {
  try {
    return { scans: (await library.readPicture(await file.arrayBuffer(), options)).map(scanOf) };
  } catch (error) {
    if (error instanceof NoPuzzleError) return { scans: [], miss: error.message };
    throw error;
  }
}

/** Calling it fetches this module, which can then happen while the person aims the camera. */
export function load(): void {}

function scanOf({ puzzle, marks, doubtful, ...rest }: library.PictureEntry): Scan {
  return {
    ...rest,
    grid: toGrid(puzzle),
    marks: marks ? decodeMarks(puzzle, marks) : new Uint8Array(puzzle.rows * puzzle.cols),
    doubtful: doubtful.map((cell) => indexOf(cell, puzzle.cols)),
  };
}
