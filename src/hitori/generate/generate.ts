import { Budget } from '../../core/budget.js';
import { Random } from '../../core/random.js';
import type { Texts } from '../../core/task-sets.js';
import { Board } from '../explain/board.js';
import type { Grade } from '../explain/deduction.js';
import { nestedWhatIf } from '../explain/techniques/what-if.js';
import { encodeShading, type Shading } from '../marks.js';
import { fromGrid, type Grid, type Puzzle, toGrid } from '../puzzle.js';
import { draftFor } from './draft.js';
import { Fitter } from './fit.js';
import { Patch } from './patch.js';
import { planter } from './plant.js';
import { isGradedAsAsked, requirePossible, tryEveryGrid } from './possible.js';
import { type Request, requestOf, type TaskSetOptions } from './request.js';
import { textsFor } from './texts.js';
import type { Theme } from './theme.js';
import { requireSoundTheme } from './theme-faults.js';
import { Tuner } from './tuner.js';
import { spoil } from './unsolvable.js';

/** Raise it whenever a seed comes to give other puzzles. */
const GENERATOR_VERSION = 2;

/**
 * The grade below must leave the share `leastLeft` of the shaded cells, so that the grade is felt.
 * A shaded cell takes the rarest of `choices` symbols, so that counting symbols does not betray it.
 */
const CHOOSY = { leastLeft: 0.2, choices: 3 };
/** Only a tiny board or a tight theme fails this often. It then takes any puzzle of the grade. */
const CHOOSY_ATTEMPTS = 500;
const ANY_PUZZLE = { leastLeft: 0, choices: 1 };
/** A technique that has not turned up by chance after this many attempts is planted in most. */
const ATTEMPTS_BEFORE_PLANTING = 4;

export type Generated = Texts & {
  readonly id: string;
  /** Rows first, as in `8x12`. */
  readonly size: string;
} & (
    | {
        readonly verdict: 'unique';
        readonly grid: Grid;
        readonly solution: Shading;
        readonly grade: Grade;
      }
    | {
        readonly verdict: 'unknown';
        readonly grid: null;
        readonly solution: null;
        readonly grade: null;
      }
  );

/** What the option `unsolvable` may also give. Its grade is that of its refutation. */
export interface Unsolvable extends Texts, Pick<Generated, 'id' | 'size'> {
  readonly verdict: 'none';
  readonly grid: Grid;
  readonly solution: null;
  readonly grade: Grade;
}

/**
 * Makes a puzzle with one solution and exactly the wanted grade, on the numbers from 1 to the longer
 * side. Throws `impossible` when there provably is none.
 *
 * @example
 * const { grid, solution } = generate({ rows: 9, grade: 'hard', seed: 'book one', index: 0 });
 */
export function generate(options: TaskSetOptions & { readonly unsolvable?: undefined }): Generated;
export function generate(options: TaskSetOptions): Generated | Unsolvable;
export function generate(options: TaskSetOptions): Generated | Unsolvable {
  const request = requestOf(options);
  const budget = new Budget(options.timeout);
  const { theme, grade, symmetric, needs } = request;
  const { rows, cols, codes } = theme.puzzle;
  const { seed, index = 0, blanks, unsolvable } = options;
  const traits = [symmetric && 'symmetric', !theme.isEmpty && 'themed', needs?.name];
  if (unsolvable) traits.push(`mixed${unsolvable}`);
  const size = `${rows}x${cols}`;
  const kind = [size, grade, ...traits.filter(Boolean)].join('-').replaceAll(' ', '-');
  const id = `g${GENERATOR_VERSION}-${kind}${blanks ? '-blanks' : ''}-${seed}-${index}`;
  requirePossible(request);
  if (!theme.isEmpty) requireSoundTheme(request, budget);
  const board = new Board({ ...theme.puzzle, codes: codes.slice() });
  const random = new Random(kind, seed, index);
  let solution = search(board, request, random, budget);
  let spoilt: Puzzle | null = null;
  // A solvable task must pass this test too, or the two kinds would come from different puzzles.
  for (let tried = 0; solution && unsolvable; tried++) {
    spoilt = spoil(board.puzzle, solution, { grade, tried }, random, budget);
    if (spoilt) break;
    solution = search(board, request, random, budget);
  }
  const lacking = { grid: null, solution: null, grade: null };
  const unknown = { verdict: 'unknown', id, ...lacking, size } as const;
  if (!solution) return unknown;
  if (blanks) blankLoneSymbols(board, codes);
  const grid = toGrid(spoilt && request.isSpoilt ? spoilt : board.puzzle);
  const texts = options.prompt || options.trace ? textsFor(fromGrid(grid), options, budget) : {};
  if (!texts) return unknown;
  if (request.isSpoilt) return { verdict: 'none', id, grid, solution: null, grade, size, ...texts };
  const shading = encodeShading(solution, rows, cols);
  return { verdict: 'unique', id, grid, solution: shading, grade, size, ...texts };
}

/** Tries draft after draft. Leaves the puzzle on the board and gives its solution, if in time. */
function search(board: Board, request: Request, random: Random, budget: Budget): Uint8Array | null {
  const { grade, needs } = request;
  const isNested = needs === nestedWhatIf;
  const hinge = needs?.grade === 'hard' ? needs : undefined;
  const fitter = new Fitter(board, request, random, budget);
  let plant: (() => Theme | null) | undefined;
  for (let attempt = 0; attempt === 0 || !budget.expired(); attempt++) {
    const filled = attempt === CHOOSY_ATTEMPTS && tryEveryGrid(request, random, budget);
    if (filled) {
      board.puzzle.codes.set(filled.codes);
      return filled.solution;
    }
    if (attempt === ATTEMPTS_BEFORE_PLANTING && needs && !isNested) {
      plant = planter(needs, request.theme, random);
    }
    const theme = attempt % 4 > 0 && plant?.();
    const fit = (theme ? new Fitter(board, { ...request, theme }, random, budget) : fitter).next();
    if (!fit) continue;
    const { solution } = fit;
    const nesting = isNested ? new Patch(board, solution, fit.codes, random) : undefined;
    if (nesting && !nesting.search(budget)) continue;
    if (nesting) fit.codes.set(board.puzzle.codes);
    const patch = nesting?.cells ?? [];
    const { leastLeft, choices } = attempt < CHOOSY_ATTEMPTS ? CHOOSY : ANY_PUZZLE;
    const draft = draftFor(board, fit, patch, choices, random);
    if (!draft) continue;
    const aim = { grade, hinge, leastLeft, patch };
    // A search that was cut short may have stalled where the grade below would not.
    if (!new Tuner(draft, aim, random, budget).tune() || budget.expired()) {
      if (!theme) fitter.blameUndecided(solution);
      continue;
    }
    if (!needs || isGradedAsAsked(board.puzzle, request, budget)) return solution;
  }
  return null;
}

function blankLoneSymbols(board: Board, given: Int32Array): void {
  const { codes } = board.puzzle;
  board.clear();
  for (const cell of codes.keys()) if (!board.twins.hasTwin(cell)) codes[cell] = given[cell];
}
