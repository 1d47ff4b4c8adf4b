import { Budget, type TimeOptions } from '../core/budget.js';
import { type Cell, cellAt } from '../core/cell.js';
import { LIMITS } from '../core/limits.js';
import { Random } from '../core/random.js';
import { KEPT, SHADED, UNDECIDED } from './marks.js';
import { BLANK, type HitoriSymbol, type Puzzle, requirePuzzle } from './puzzle.js';
import { linesThrough } from './shape.js';
import { forcedMarks } from './solver/forced.js';
import { literal } from './solver/literal.js';
import { type Search, startSearch } from './solver/search.js';
import { solveWithin, type Verdict } from './solver/solve.js';
import { suspectsOfNone, suspectsOfSeveral } from './typo-suspects.js';

/** Up to this many codes are solved at once, without first asking which can be kept. */
const FEW_CODES = 3;
/** How many random solutions are drawn, to rule out changes without a search. */
const SAMPLES = 24;

export interface Change {
  readonly cell: Cell;
  readonly symbol: HitoriSymbol;
}

export interface Repaired {
  /** Of the puzzle as it stands, or `unknown` when the time ran out. */
  readonly verdict: Verdict;
  /** In reading order. Empty for a unique puzzle, which needs none; `null` for `unknown`. */
  readonly changes: readonly Change[] | null;
}

/**
 * Lists every change of one cell that gives a puzzle exactly one solution: where a typo may be. The
 * symbols tried are the puzzle's own and, if all are numbers, those from 1 to its longer side.
 *
 * @example
 * const { verdict, changes } = repair(fromGrid([[4, 2, 1, 2], [2, 1, 3, 2], [2, 2, 4, 4]]));
 */
export function repair(puzzle: Puzzle, options: TimeOptions = {}): Repaired {
  requirePuzzle(puzzle, 'repair', LIMITS.hitoriHumanSide);
  const budget = Budget.of(options);
  const { verdict } = solveWithin(puzzle, budget);
  if (verdict === 'unique') return { verdict, changes: [] };
  const changes = [...mendingChanges(puzzle, budget)];
  return budget.expired() ? { verdict: 'unknown', changes: null } : { verdict, changes };
}

/** @internal The changes of `repair`, one by one, for a puzzle that is not unique. */
export function* mendingChanges(puzzle: Puzzle, budget: Budget): Generator<Change> {
  const symbols = symbolsToTry(puzzle);
  const forced = forcedMarks(puzzle, budget);
  const suspects = forced
    ? suspectsOfSeveral(puzzle, forced, budget)
    : suspectsOfNone(puzzle, budget);
  const samples = forced ? sampleSolutions(puzzle, forced, budget) : [];
  const trial = { ...puzzle, codes: puzzle.codes.slice(), symbols };
  for (const { cell, codes = symbols.keys() } of suspects) {
    const lines = linesThrough(puzzle, cell);
    const twinsWith = (code: number) => lines.filter((other) => puzzle.codes[other] === code);
    const keeping = samples.filter((marks) => marks[cell] !== SHADED);
    const shading = samples.length - keeping.length;
    if (shading > 1) continue;
    const tried = [...new Set(codes)].filter((code) => {
      const twins = twinsWith(code);
      const standing = keeping.filter((marks) => twins.every((twin) => marks[twin] === SHADED));
      return code !== BLANK && shading + standing.length < 2;
    });
    const canBeShaded = forced?.[cell] === UNDECIDED;
    const mending = mendingCodes(trial, cell, tried, twinsWith, canBeShaded, budget);
    trial.codes[cell] = puzzle.codes[cell];
    if (budget.expired()) return;
    for (const symbol of mending.map((code) => symbols[code] as HitoriSymbol).sort(naturalOrder)) {
      yield { cell: cellAt(cell, puzzle.cols), symbol };
    }
  }
}

/** Some different solutions. A change that leaves two of them standing needs no search. */
function sampleSolutions(puzzle: Puzzle, forced: Uint8Array, budget: Budget): Uint8Array[] {
  const random = new Random('samples');
  const search = startSearch(puzzle, forced);
  const open = [...forced.keys()].filter((cell) => forced[cell] === UNDECIDED);
  const samples = new Map<string, Uint8Array>();
  for (let left = SAMPLES; left > 0; left--) {
    const claims = random.shuffle(open).map((cell) => literal(cell, random.pick([KEPT, SHADED])));
    if (search.run(budget, claims) !== 'found') break;
    const marks = search.trail.marks.slice(0, forced.length);
    samples.set(marks.join(''), marks);
  }
  return [...samples.values()];
}

/** The cells of some changes, each once. */
export function changedCells(changes: readonly Change[]): Cell[] {
  return [...new Map(changes.map(({ cell }) => [`${cell}`, cell])).values()];
}

function symbolsToTry({ symbols, rows, cols }: Puzzle): Puzzle['symbols'] {
  if (symbols.some((symbol) => typeof symbol === 'string')) return symbols;
  const numbers = Array.from({ length: Math.max(rows, cols) }, (_, index) => index + 1);
  return [...new Set([...symbols, ...numbers])];
}

function naturalOrder(a: HitoriSymbol, b: HitoriSymbol): number {
  return Number(a) - Number(b) || (String(a) < String(b) ? -1 : 1);
}

/**
 * Those of `tried` that, put in `cell`, leave one solution. Overwrites that cell of `trial`.
 *
 * A solution that shades the cell holds whatever its symbol, so those are counted once. One that
 * keeps it must shade the symbol's other cells in its lines, which is most often impossible.
 */
function mendingCodes(
  trial: Puzzle,
  cell: number,
  tried: readonly number[],
  twinsWith: (code: number) => number[],
  canBeShaded: boolean,
  budget: Budget,
): number[] {
  const marks = new Uint8Array(trial.codes.length);
  const countWith = (code: number, mark: number): number => {
    trial.codes[cell] = code;
    marks[cell] = mark;
    return budget.expired() ? 0 : solveWithin(trial, budget, marks).solutions.length;
  };
  const whenShaded = canBeShaded ? countWith(BLANK, SHADED) : 0;
  if (whenShaded > 1) return [];
  trial.codes[cell] = BLANK;
  marks[cell] = KEPT;
  const search = tried.length > FEW_CODES && startSearch(trial, marks);
  const keepable = tried.filter((code) => !search || canShade(search, twinsWith(code), budget));
  return tried.filter(
    (code) => whenShaded + (keepable.includes(code) ? countWith(code, KEPT) : 0) === 1,
  );
}

function canShade(search: Search, cells: readonly number[], budget: Budget): boolean {
  const { trail } = search;
  if (cells.some((cell) => trail.marks[cell] === KEPT && trail.levelOf[cell] === 0)) return false;
  const claims = cells.map((cell) => literal(cell, SHADED));
  return search.run(budget, claims) === 'found' && claims.every((claim) => trail.holds(claim));
}
