import { Budget, type TimeOptions } from '../../core/budget.js';
import { HanoriError } from '../../core/errors.js';
import { LIMITS, requireWhole } from '../../core/limits.js';
import { checkOptions } from '../../core/options.js';
import { Random, type Seed } from '../../core/random.js';
import { plural } from '../../core/text.js';
import { colourKeptCells } from '../colour.js';
import type { Shading } from '../marks.js';
import { fromGrid, toGrid } from '../puzzle.js';
import { solveWithin } from '../solver/solve.js';
import { forceShadedCells } from './force.js';
import { fewestSymbols, stripedShading } from './shading.js';

export interface ConstructOptions extends TimeOptions {
  /** The side of the square. */
  readonly size: number;
  /** How many symbols to use: the fewest possible unless told, and never more than `size`. */
  readonly symbols?: number;
  /** Picks one of the many such puzzles. 0 unless told. */
  readonly seed?: Seed;
}

/** `lowerBound` is the fewest symbols that any puzzle of the size can have. */
export type Constructed =
  | {
      readonly verdict: 'unique';
      /** Holds every number from 0 to `symbols - 1`, and no other. */
      readonly grid: number[][];
      readonly solution: Shading;
      readonly symbols: number;
      readonly lowerBound: number;
    }
  | {
      readonly verdict: 'unknown';
      readonly grid: null;
      readonly solution: null;
      readonly symbols: null;
      readonly lowerBound: number;
    };

/**
 * Builds a square puzzle on as few symbols as possible, or on as many as asked, and has the solver
 * confirm that it has one solution. Throws `impossible` for fewer than ⌊2·size/3⌋ + 1 symbols.
 *
 * @example
 * const { grid, solution, symbols } = construct({ size: 38 }); // symbols is 26
 */
export function construct(options: ConstructOptions): Constructed {
  if (typeof options !== 'object' || options === null) {
    throw new HanoriError('usage', 'To construct a puzzle, give options such as { size: 9 }.');
  }
  checkOptions(options, {
    size: 'any',
    symbols: 'any',
    seed: ['number', 'string'],
    timeout: 'any',
  });
  const { size, seed = 0 } = options;
  requireWhole('The size', size, 1, LIMITS.hitoriConstructSide);
  const budget = new Budget(options.timeout);
  const lowerBound = fewestSymbols(size);
  const symbols = symbolsToUse(size, options.symbols ?? lowerBound);
  const random = new Random('construct', seed);
  // Only a small board ever needs a second draw.
  for (;;) {
    const grid = drawGrid(size, symbols, random);
    if (budget.expired()) break;
    if (new Set(grid.flat()).size < symbols) continue;
    const { verdict, solutions } = solveWithin(fromGrid(grid), budget);
    if (verdict === 'unique') return { verdict, grid, solution: solutions[0], symbols, lowerBound };
  }
  return { verdict: 'unknown', grid: null, solution: null, symbols: null, lowerBound };
}

/** A grid on the numbers below `symbols` that `stripedShading` solves. */
export function drawGrid(size: number, symbols: number, random: Random): number[][] {
  const marks = stripedShading(size);
  const codes = new Int32Array(size * size);
  const puzzle = { rows: size, cols: size, codes, symbols: [null, ...Array(symbols).keys()] };
  colourKeptCells(puzzle, marks, random);
  forceShadedCells(codes, marks, size, random);
  return toGrid(puzzle) as number[][];
}

function symbolsToUse(size: number, asked: number): number {
  requireWhole('The number of symbols', asked, 0);
  const fewest = fewestSymbols(size);
  if (asked >= fewest) return Math.min(asked, size);
  throw new HanoriError(
    'impossible',
    `No ${size}x${size} puzzle on ${plural(asked, 'symbol')} has a solution: every line would ` +
      `need ${plural(size - asked, 'shaded cell')}, too many to leave the kept cells connected. ` +
      `Use at least ${plural(fewest, 'symbol')}.`,
  );
}
