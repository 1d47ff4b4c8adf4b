// Judges a grid by a sample of its cells: which way up it is, and whether it holds numbers at all.
import type { Corners, Frame } from './geometry.js';
import type { Pyramid } from './image.js';
import { cellsOf, turned } from './patch.js';
import { BLANK, glance, likeliest, OTHER } from './symbols.js';

const SAMPLE = 16;
/** Of what is not blank, the share that reads as a number in a clear grid. */
const CLEAR = 0.95;
/** A turn is given up once this share of a sample has failed. */
const HOPELESS = 0.4;
/** In cells. A narrower grid that is passed over is not worth a notice. */
export const LEAST_SIDE = 4;

/** For each number of quarter turns, how well the symbols read. It stops at a clear reading. */
function legibility(pyramid: Pyramid, frame: Frame): number[] {
  const cells = cellsOf(frame);
  const sample: Corners[] = [];
  // A prime stride spreads the sample over the rows and the columns.
  for (let n = 0; n < cells.length && sample.length < SAMPLE; n++) {
    const cell = cells[(n * 101) % cells.length];
    if (glance(pyramid, cell).odds[BLANK] < 0.5) sample.push(cell);
  }
  const scoreOf = (turns: number): number => {
    let sum = 0;
    for (const [at, cell] of sample.entries()) {
      sum += Math.max(...glance(pyramid, turned(cell, turns)).odds.slice(0, BLANK));
      if (at + 1 - sum > HOPELESS * SAMPLE) break;
    }
    return sample.length > 0 ? sum / sample.length : 1;
  };
  const scores = [scoreOf(0)];
  while (scores.length < 4 && Math.max(...scores) <= CLEAR) scores.push(scoreOf(scores.length));
  return scores;
}

/** The frame turned so that its symbols stand upright, and the share that then read as numbers. */
export function upright<Found extends Frame>(
  pyramid: Pyramid,
  frame: Found,
): Found & { legibility: number } {
  const scores = legibility(pyramid, frame);
  let best = { ...frame, legibility: Math.max(...scores) };
  // Most pictures are the right way up, which settles a near tie.
  for (let turns = likeliest(scores.with(0, scores[0] + 0.03)); turns > 0; turns--) {
    best = { ...best, ...quarterTurn(best) };
  }
  return best;
}

/** Whether a grid of symbols may hold numbers, by a few cells. Those that have faded read as blanks. */
export function isWorthNotice(pyramid: Pyramid, frame: Frame): boolean {
  if (Math.min(frame.rows, frame.cols) < LEAST_SIDE) return false;
  const cells = cellsOf(frame);
  const sample = Array.from({ length: 9 }, (_, n) => cells[(n * 101) % cells.length]);
  const symbols = sample.map((cell) => likeliest(glance(pyramid, cell).odds));
  const isSquarish = Math.abs(Math.log(frame.rows / frame.cols)) < 0.35;
  const mayBeFaded = isSquarish && !symbols.includes(OTHER);
  return mayBeFaded || symbols.filter((symbol) => symbol < BLANK).length >= 3;
}

/** The frame whose top left corner is this one's top right. */
function quarterTurn({ rows, cols, mapping }: Frame): Frame {
  return { rows: cols, cols: rows, mapping: (across, down) => mapping(cols - down, across) };
}
