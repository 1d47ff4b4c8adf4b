import { Budget, type TimeOptions } from '../../core/budget.js';
import { type Cell, cellAt, indexOf } from '../../core/cell.js';
import { LIMITS } from '../../core/limits.js';
import { Random } from '../../core/random.js';
import { Keepers, NO_CELL } from '../keepers.js';
import { decodeMarks, KEPT, SHADED } from '../marks.js';
import { BLANK, type HitoriSymbol, type Puzzle, requirePuzzle } from '../puzzle.js';
import { linesThrough, neighboursOf, shapeOf } from '../shape.js';
import { literal } from '../solver/literal.js';
import { startSearch } from '../solver/search.js';
import { solveWithin } from '../solver/solve.js';
import { type Change, mendingChanges } from '../typos.js';
import { themeOf } from './theme.js';

/** The share of the time left that goes to looking for a repair of a single cell. */
const SINGLE_CHANGE_SHARE = 0.25;
const ROUNDS_PER_CELL = 20;
const ATTEMPTS = 24;
const USUAL_TIMEOUT_SECONDS = 10;

/**
 * Changes of symbol that leave an ambiguous puzzle exactly one solution, as the solver has proved.
 * It only fills blanks where that is enough, makes a single change if it finds one, and never changes
 * a `locked` symbol. `null` when the puzzle is not ambiguous, or nothing is found.
 */
export function disambiguate(
  puzzle: Puzzle,
  {
    timeout = USUAL_TIMEOUT_SECONDS,
    locked = [],
  }: TimeOptions & { readonly locked?: readonly Cell[] } = {},
): Change[] | null {
  requirePuzzle(puzzle, 'repair', LIMITS.hitoriHumanSide);
  const budget = new Budget(timeout);
  if (solveWithin(puzzle, budget).verdict !== 'multiple') return null;
  const { rows, cols, codes } = puzzle;
  const lockedCells = new Set(locked.map((cell) => indexOf(cell, cols)));
  const lockedCodes = codes.map((code, cell) => (lockedCells.has(cell) ? code : BLANK));
  // Only a cell that is blank in `fixed` may change.
  for (const fixed of codes.includes(BLANK) ? [codes, lockedCodes] : [lockedCodes]) {
    const share = new Budget(budget.secondsLeft() * SINGLE_CHANGE_SHARE);
    for (const change of mendingChanges(puzzle, share)) {
      if (fixed[indexOf(change.cell, cols)] === BLANK) return [change];
    }
    for (let attempt = 0; attempt < ATTEMPTS && !budget.expired(); attempt++) {
      const draft = { ...themeOf(rows, cols, puzzle).puzzle, codes: codes.slice() };
      const isUnique = forceOneSolution(draft, fixed, new Random('repair', attempt), budget);
      if (isUnique) return neededChanges(draft, codes, budget);
    }
  }
  return null;
}

/**
 * Picks one solution and rules out its rivals, each by giving a twin to a cell that the rival keeps
 * and the chosen solution shades. Invariant: `chosen` solves `draft`.
 */
function forceOneSolution(
  draft: Puzzle,
  fixed: Int32Array,
  random: Random,
  budget: Budget,
): boolean {
  const chosen = fullestSolution(draft, fixed, random, budget);
  if (!chosen) return false;
  const { codes, symbols } = draft;
  const shape = shapeOf(draft.rows, draft.cols);
  const keepers = new Keepers(draft, chosen);
  const shaded = [...chosen.keys()].filter((cell) => chosen[cell] === SHADED);
  for (let round = 0; round < ROUNDS_PER_CELL * chosen.length && !budget.expired(); round++) {
    const { verdict, solutions } = solveWithin(draft, budget);
    if (verdict !== 'multiple') return verdict === 'unique';
    const rivals = solutions.map((shading) => decodeMarks(draft, shading));
    const rival = rivals[shaded.some((cell) => rivals[0][cell] === KEPT) ? 0 : 1];
    const cell = random.pick(shaded.filter((each) => rival[each] === KEPT));
    const isFixed = fixed[cell] !== BLANK;
    const kept = isFixed
      ? keepers.placesForTwin(cell, fixed)
      : linesThrough(shape, cell).filter((other) => chosen[other] === KEPT);
    // A twin beside another shaded cell is likely to be kept in every solution, so it binds best.
    const clashing = kept.filter((other) => rival[other] === KEPT);
    const binding = clashing.filter((other) =>
      neighboursOf(shape, other).some(
        (next) => next !== cell && rival[next] === SHADED && chosen[next] === SHADED,
      ),
    );
    const twin = random.pick([binding, clashing].find(({ length }) => length > 0) ?? kept);
    if (twin === undefined) return false;
    const isFree = (code: number) => code !== BLANK && keepers.inLine(twin, code) === NO_CELL;
    const code = codes[isFixed ? cell : twin] || [...symbols.keys()].find(isFree);
    if (code === undefined) continue;
    keepers.setCode(twin, code);
    codes[cell] = code;
  }
  return false;
}

/** A solution to which no shaded cell can be added: no other can ever be the only one. */
function fullestSolution(
  puzzle: Puzzle,
  fixed: Int32Array,
  random: Random,
  budget: Budget,
): Uint8Array | null {
  const search = startSearch(puzzle);
  const { marks } = search.trail;
  if (search.run(budget) !== 'found') return null;
  const cells = random.shuffle([...fixed.keys()]);
  const order = [
    ...cells.filter((cell) => marks[cell] === SHADED),
    ...cells.filter((cell) => fixed[cell] === BLANK),
    ...cells,
  ].map((cell) => literal(cell, SHADED));
  return search.run(budget, order) === 'found' ? marks.slice(0, fixed.length) : null;
}

/** Takes back each change that a unique draft can do without, and lists the rest. */
function neededChanges(draft: Puzzle, original: Int32Array, budget: Budget): Change[] {
  const { codes, symbols, cols } = draft;
  const changes: Change[] = [];
  for (const [cell, code] of codes.entries()) {
    if (code === original[cell]) continue;
    codes[cell] = original[cell];
    if (!budget.expired() && solveWithin(draft, budget).verdict === 'unique') continue;
    codes[cell] = code;
    changes.push({ cell: cellAt(cell, cols), symbol: symbols[code] as HitoriSymbol });
  }
  return changes;
}
