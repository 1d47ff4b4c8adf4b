import { Budget, type TimeOptions } from '../core/budget.js';
import { type Cell, cellAt } from '../core/cell.js';
import { LIMITS } from '../core/limits.js';
import { Random } from '../core/random.js';
import { decodeMarks, KEPT, SHADED } from './marks.js';
import {
  BLANK,
  fromGrid,
  type HitoriSymbol,
  type Puzzle,
  requirePuzzle,
  toGrid,
} from './puzzle.js';
import { neighboursOf, shapeOf } from './shape.js';
import { solveWithin } from './solver/solve.js';

export interface Change {
  readonly cell: Cell;
  readonly symbol: HitoriSymbol;
}

/** The share of the time that goes to looking for a repair of a single cell. */
const SINGLE_CHANGE_SHARE = 0.4;
const MOST_SINGLE_CHANGES_TRIED = 20_000;
const ROUNDS_PER_CELL = 20;
const ATTEMPTS = 8;
const USUAL_TIMEOUT_SECONDS = 10;

/**
 * Changes of symbol that leave an ambiguous puzzle exactly one solution, as the solver has proved:
 * a single change if one is found. `null` when the puzzle is not ambiguous, or nothing is found.
 */
export function repair(
  puzzle: Puzzle,
  { timeout = USUAL_TIMEOUT_SECONDS }: TimeOptions = {},
): Change[] | null {
  requirePuzzle(puzzle, 'repair', LIMITS.hitoriHumanSide);
  const budget = new Budget(timeout);
  const rivals = solutionsOf(puzzle, budget);
  if (rivals.length < 2) return null;
  const single = singleChange(puzzle, rivals, new Budget(timeout * SINGLE_CHANGE_SHARE));
  if (single) return [single];
  for (let attempt = 0; attempt < ATTEMPTS && !budget.expired(); attempt++) {
    const repaired = forceOneSolution(puzzle, new Random('repair', attempt), budget);
    if (repaired) return withoutNeedless(puzzle, changesBetween(puzzle, repaired), budget);
  }
  return null;
}

export function withChanges(puzzle: Puzzle, changes: readonly Change[]): Puzzle {
  const grid = toGrid(puzzle);
  for (const { cell, symbol } of changes) grid[cell[0] - 1][cell[1] - 1] = symbol;
  return fromGrid(grid);
}

function solutionsOf(puzzle: Puzzle, budget: Budget, marks?: Uint8Array): Uint8Array[] {
  return solveWithin(puzzle, budget, marks).solutions.map((shading) =>
    decodeMarks(puzzle, shading),
  );
}

function isUnique(puzzle: Puzzle, budget: Budget): boolean {
  return solveWithin(puzzle, budget).verdict === 'unique';
}

/** The other cells of a cell's row and column. */
function linesThrough({ rows, cols }: Puzzle, cell: number): number[] {
  const col = cell % cols;
  const row = Array.from({ length: cols }, (_, index) => cell - col + index);
  const column = Array.from({ length: rows }, (_, index) => index * cols + col);
  return [...row, ...column].filter((other) => other !== cell);
}

/**
 * A repair must rule out one of the two known solutions, so the changed cell is kept in that one
 * and takes the symbol of another kept cell in its lines. Cells where they differ are tried first.
 */
function singleChange(
  puzzle: Puzzle,
  [first, second]: Uint8Array[],
  budget: Budget,
): Change | null {
  const { codes, symbols, cols } = puzzle;
  const differing = [...codes.keys()].filter((cell) => first[cell] !== second[cell]);
  const inLine = differing.slice(0, cols).flatMap((cell) => linesThrough(puzzle, cell));
  const trial = { ...puzzle, codes: codes.slice() };
  let tried = 0;
  for (const cell of new Set([...differing, ...inLine, ...codes.keys()])) {
    const clashing = linesThrough(puzzle, cell).filter(
      (other) =>
        codes[other] !== BLANK &&
        [first, second].some((marks) => marks[cell] === KEPT && marks[other] === KEPT),
    );
    for (const code of new Set(clashing.map((other) => codes[other]))) {
      if (++tried > MOST_SINGLE_CHANGES_TRIED || budget.expired()) return null;
      trial.codes[cell] = code;
      if (isUnique(trial, budget))
        return { cell: cellAt(cell, cols), symbol: symbols[code] as HitoriSymbol };
    }
    trial.codes[cell] = codes[cell];
  }
  return null;
}

/**
 * Picks one solution and rules out its rivals, each by giving a twin to a cell that the rival keeps
 * and the chosen solution shades. Invariant: `chosen` solves `draft`.
 */
function forceOneSolution(puzzle: Puzzle, random: Random, budget: Budget): Puzzle | null {
  const chosen = fullestSolution(puzzle, random, budget);
  if (!chosen) return null;
  const shape = shapeOf(puzzle.rows, puzzle.cols);
  let draft = puzzle;
  for (let round = 0; round < ROUNDS_PER_CELL * chosen.length && !budget.expired(); round++) {
    const solutions = solutionsOf(draft, budget);
    if (solutions.length < 2) return solutions.length === 1 ? draft : null;
    const rival = solutions.find((marks) =>
      marks.some((mark, cell) => mark !== chosen[cell]),
    ) as Uint8Array;
    const cell = random.pick(
      [...chosen.keys()].filter((at) => chosen[at] === SHADED && rival[at] === KEPT),
    );
    if (cell === undefined) return null;
    const kept = linesThrough(puzzle, cell).filter((other) => chosen[other] === KEPT);
    // A twin beside another shaded cell is likely to be kept in every solution, so it binds best.
    const clashing = kept.filter((other) => rival[other] === KEPT);
    const binding = clashing.filter((other) =>
      neighboursOf(shape, other).some(
        (next) => next !== cell && rival[next] === SHADED && chosen[next] === SHADED,
      ),
    );
    const twin = random.pick(
      [binding, clashing, kept].find((cells) => cells.length > 0) as number[],
    );
    const symbol = draft.symbols[draft.codes[twin]] ?? freeSymbol(draft, twin, chosen);
    draft = withChanges(
      draft,
      [cell, twin].map((at) => ({ cell: cellAt(at, puzzle.cols), symbol })),
    );
  }
  return null;
}

/** A solution to which no shaded cell can be added: no other can ever be the only one. */
function fullestSolution(puzzle: Puzzle, random: Random, budget: Budget): Uint8Array | null {
  let [fullest] = solutionsOf(puzzle, budget);
  if (!fullest) return null;
  const shape = shapeOf(puzzle.rows, puzzle.cols);
  for (const cell of random.shuffle([...fullest.keys()])) {
    if (budget.expired()) return null;
    if ([cell, ...neighboursOf(shape, cell)].some((at) => fullest[at] === SHADED)) continue;
    fullest = solutionsOf(puzzle, budget, fullest.with(cell, SHADED))[0] ?? fullest;
  }
  return fullest;
}

/** The least number that a blank can take and still be kept. */
function freeSymbol(puzzle: Puzzle, cell: number, marks: Uint8Array): number {
  const kept = linesThrough(puzzle, cell).filter((other) => marks[other] === KEPT);
  const taken = new Set(kept.map((other) => puzzle.symbols[puzzle.codes[other]]));
  let symbol = 1;
  while (taken.has(symbol)) symbol++;
  return symbol;
}

function changesBetween(before: Puzzle, after: Puzzle): Change[] {
  return [...after.codes].flatMap((code, cell) => {
    const symbol = after.symbols[code] as HitoriSymbol;
    return symbol === before.symbols[before.codes[cell]]
      ? []
      : { cell: cellAt(cell, after.cols), symbol };
  });
}

function withoutNeedless(puzzle: Puzzle, changes: Change[], budget: Budget): Change[] {
  let needed = changes;
  for (const change of changes) {
    if (budget.expired()) break;
    const others = needed.filter((other) => other !== change);
    if (isUnique(withChanges(puzzle, others), budget)) needed = others;
  }
  return needed;
}
