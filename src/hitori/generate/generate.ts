import { Budget, type TimeOptions } from '../../core/budget.js';
import { HanoriError } from '../../core/errors.js';
import { LIMITS, requireWhole } from '../../core/limits.js';
import { Random, type Seed } from '../../core/random.js';
import { listed, quote } from '../../core/text.js';
import { Board } from '../explain/board.js';
import { GRADES, type Grade } from '../explain/deduction.js';
import { encodeShading, type Shading } from '../marks.js';
import { BLANK, type Grid, type Puzzle, requireSides, toGrid } from '../puzzle.js';
import { Draft } from './draft.js';
import { requirePossible } from './possible.js';
import { drawShading } from './shading.js';
import { Tuner } from './tuner.js';

/** Raise it whenever a seed comes to give other puzzles. */
const GENERATOR_VERSION = 1;
export const DEFAULT_GRADE: Grade = 'medium';

/**
 * The grade below must leave the share `leastLeft` of the shaded cells, so that the grade is felt.
 * A shaded cell takes the rarest of `choices` symbols, so that counting symbols does not betray it.
 */
const CHOOSY = { leastLeft: 0.2, choices: 3 };
/** Only a tiny board fails this often. It then takes any puzzle of the grade, if there is one. */
const CHOOSY_ATTEMPTS = 500;
const ANY_PUZZLE = { leastLeft: 0, choices: 1 };

export interface GenerateOptions extends TimeOptions {
  readonly rows: number;
  /** As many as `rows` unless told. */
  readonly cols?: number;
  /** `medium` unless told. */
  readonly grade?: Grade;
  readonly seed: Seed;
  /** Which puzzle of the seed, from 0. Each is made without making the others. */
  readonly index?: number;
  /** Make the solution look the same after a half turn. */
  readonly symmetric?: boolean;
  /** Leave the symbols that have no twin blank. */
  readonly blanks?: boolean;
}

export type Generated =
  | {
      readonly verdict: 'unique';
      readonly id: string;
      readonly grid: Grid;
      readonly solution: Shading;
      readonly grade: Grade;
    }
  | {
      readonly verdict: 'unknown';
      readonly id: string;
      readonly grid: null;
      readonly solution: null;
      readonly grade: null;
    };

/**
 * Makes a puzzle with one solution and exactly the wanted grade, on the numbers from 1 to the longer
 * side. Throws `impossible` when there provably is none.
 *
 * @example
 * const { grid, solution } = generate({ rows: 9, grade: 'hard', seed: 'book one', index: 0 });
 */
export function generate(options: GenerateOptions): Generated {
  const { rows, cols, grade, seed, index, symmetric, blanks } = validated(options);
  const budget = Budget.from(options);
  const kind = `${rows}x${cols}-${grade}${symmetric ? '-symmetric' : ''}`;
  const id = `g${GENERATOR_VERSION}-${kind}${blanks ? '-blanks' : ''}-${seed}-${index}`;
  const random = new Random(kind, seed, index);
  const board = new Board(blankPuzzle(rows, cols));
  const checkAt = rows === 1 || cols === 1 ? 0 : CHOOSY_ATTEMPTS;
  for (let attempt = 0; attempt === 0 || !budget.expired(); attempt++) {
    if (attempt === checkAt) requirePossible(board.puzzle, grade, symmetric, budget);
    const solution = drawShading(board, { symmetric, easy: grade === 'easy' }, random);
    if (!solution) continue;
    const { leastLeft, choices } = attempt < CHOOSY_ATTEMPTS ? CHOOSY : ANY_PUZZLE;
    const tuner = new Tuner(new Draft(board, solution, choices, random), grade, random, budget);
    // A search that was cut short may have stalled where the grade below would not.
    if (!tuner.tune(leastLeft) || budget.expired()) continue;
    if (blanks) blankLoneSymbols(board);
    const grid = toGrid(board.puzzle);
    return { verdict: 'unique', id, grid, solution: encodeShading(solution, rows, cols), grade };
  }
  return { verdict: 'unknown', id, grid: null, solution: null, grade: null };
}

function validated(options: GenerateOptions): Required<Omit<GenerateOptions, 'timeout'>> {
  if (typeof options?.seed !== 'string' && typeof options?.seed !== 'number') {
    throw new HanoriError('usage', 'To generate, give a size and a seed: { rows: 9, seed: 1 }.');
  }
  const { rows, cols = rows, grade = DEFAULT_GRADE, seed, index = 0 } = options;
  requireWhole('The number of rows', rows, 1);
  requireWhole('The number of columns', cols, 1);
  requireSides(rows, cols, 'generate', LIMITS.hitoriHumanSide);
  requireWhole('The index', index, 0);
  if (!GRADES.includes(grade)) {
    const found = quote(String(grade));
    throw new HanoriError('usage', `A grade is ${listed(GRADES, 'or')}, not ${found}.`);
  }
  const { symmetric = false, blanks = false } = options;
  return { rows, cols, grade, seed, index, symmetric, blanks };
}

function blankLoneSymbols({ puzzle: { codes }, twins }: Board): void {
  for (const cell of codes.keys()) if (!twins.hasTwin(cell)) codes[cell] = BLANK;
}

/** Each number is its own code. */
function blankPuzzle(rows: number, cols: number): Puzzle {
  const symbols = Array.from({ length: Math.max(rows, cols) + 1 }, (_, code) => code || null);
  return { rows, cols, codes: new Int32Array(rows * cols), symbols };
}
