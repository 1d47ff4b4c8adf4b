// A task with no solution is a sound puzzle with one kept symbol changed.
import type { Budget } from '../../core/budget.js';
import type { Random } from '../../core/random.js';
import { Board } from '../explain/board.js';
import { type Deduction, GRADES, type Grade, isHard } from '../explain/deduction.js';
import { prune } from '../explain/prune.js';
import { Reasoner } from '../explain/reasoner.js';
import { Spotter } from '../explain/spotter.js';
import { KEPT } from '../marks.js';
import type { Puzzle } from '../puzzle.js';
import { linesThrough } from '../shape.js';
import { solveWithin } from '../solver/solve.js';
import { deduce } from './edit-board.js';

/**
 * Only a tiny board takes this many puzzles. A change may then alter how many cells have twins, and
 * at last any count.
 */
const PATIENCE = { twinned: 1000, counts: 3000 };

/**
 * A copy of `puzzle` that has no solution, and whose refutation has the grade. `null` if no change of
 * one cell gives that. The change keeps how many twins, pairs, sandwiches and triples there are, how
 * many cells have twins, and how often symbols occur. `tried` counts the puzzles that gave `null`.
 */
export function spoil(
  puzzle: Puzzle,
  solution: Uint8Array,
  { grade, tried }: { readonly grade: Grade; readonly tried: number },
  random: Random,
  budget: Budget,
): Puzzle | null {
  const { codes } = puzzle;
  const uses = new Int32Array(puzzle.symbols.length);
  for (const code of codes) uses[code]++;
  const isKept = (cell: number): boolean => solution[cell] === KEPT;
  const board = new Board({ ...puzzle, codes: codes.slice() });
  // A change among the cells that easier techniques decide would be found out by those.
  const easier = GRADES[GRADES.indexOf(grade) - 1];
  if (easier) deduce(board, new Spotter(board), easier);
  const cells = board.undecidedAmong([...codes.keys()]).filter(isKept);
  for (const cell of random.shuffle(cells)) {
    const old = codes[cell];
    const before = twinsOf(puzzle, cell, old);
    // Only the symbol of another kept cell in its lines breaks the solution.
    const rivals = linesThrough(puzzle, cell).filter(isKept);
    for (const code of new Set(random.shuffle(rivals.map((other) => codes[other])))) {
      const keepsCounts = uses[code] === uses[old] - 1 && twinsOf(puzzle, cell, code) === before;
      if (!keepsCounts && tried < PATIENCE.counts) continue;
      if (budget.expired()) return null;
      board.puzzle.codes[cell] = code;
      const [was, is] = [puzzle, board.puzzle].map((each) => twinned(each, cell, [old, code]));
      const isHidden = was === is || tried >= PATIENCE.twinned;
      if (isHidden && isRefutedAt(board, grade, budget)) return board.puzzle;
      board.puzzle.codes[cell] = old;
    }
  }
  return null;
}

/** How many twins `cell` would have with `code`, and which lie within two cells, in any orientation. */
function twinsOf({ rows, cols, codes }: Puzzle, cell: number, code: number): string {
  const along = (place: number, length: number, stride: number): string => {
    const isTwin = (step: number): boolean =>
      place + step >= 0 && place + step < length && codes[cell + step * stride] === code;
    let twins = 0;
    for (let step = -place; step < length - place; step++) if (step !== 0 && isTwin(step)) twins++;
    const near = [-1, 1].map((way) => Number(isTwin(way)) + 2 * Number(isTwin(2 * way)));
    return `${twins}:${near.sort()}`;
  };
  return [along(cell % cols, cols, 1), along(Math.floor(cell / cols), rows, cols)].sort().join();
}

/** Of the cells in the lines of `cell` that have one of `wanted`: in how many lines each has a twin. */
function twinned(puzzle: Puzzle, cell: number, wanted: readonly number[]): string {
  const { cols, codes } = puzzle;
  const linesWithTwins = (centre: number): number => {
    const twins = linesThrough(puzzle, centre).filter((other) => codes[other] === codes[centre]);
    return new Set(twins.map((twin) => twin % cols === centre % cols)).size;
  };
  const touched = [cell, ...linesThrough(puzzle, cell)].filter((each) =>
    wanted.includes(codes[each]),
  );
  return touched.map(linesWithTwins).sort().join();
}

/** Whether `explain` finds no solution, by steps of which the hardest has the grade. */
function isRefutedAt(board: Board, grade: Grade, budget: Budget): boolean {
  if (isHard({ grade }) && solveWithin(board.puzzle, budget).verdict !== 'none') return false;
  board.clear();
  const wanted = GRADES.indexOf(grade);
  const made: Deduction[] = [];
  const steps = isHard({ grade }) ? new Reasoner(board, null, budget).deductions() : null;
  for (const deduction of steps ?? new Spotter(board).exhaust()) {
    if (GRADES.indexOf(deduction.technique.grade) > wanted) return false;
    made.push(deduction);
  }
  if (!board.broken || budget.expired()) return false;
  return prune(made, board.breach().cells).some(({ technique }) => technique.grade === grade);
}
