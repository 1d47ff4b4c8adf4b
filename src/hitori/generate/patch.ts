import type { Budget } from '../../core/budget.js';
import type { Random } from '../../core/random.js';
import type { Board } from '../explain/board.js';
import { Probe, SURVIVED } from '../explain/probe.js';
import { KEPT, opposite, SHADED, UNDECIDED } from '../marks.js';
import { BLANK } from '../puzzle.js';
import { linesThrough, type Shape } from '../shape.js';
import { literal } from '../solver/literal.js';
import { setCode } from './edit-board.js';

/** A smaller patch seldom has room for a nested what-if, and a larger one is slower to search. */
const SIDE = 9;
/** Symbols beyond the side of the patch, so that a kept cell has some to change to. */
const SPARE_SYMBOLS = 2;
/** The search gives up after this many steps, for each cell, with no new best. */
const IDLE_STEPS_PER_CELL = 40;
/** A step may make the patch easier by a random share up to this, to get out of a dead end. */
const SLACK = 0.08;
/** The ease of a patch that has a second solution. */
const AMBIGUOUS = Number.POSITIVE_INFINITY;

/**
 * A corner of the board that needs a nested what-if even when all around it is solved. Its symbols
 * get no kept twin outside it, so it is searched alone, at the same cost on any board.
 */
export class Patch {
  readonly cells: readonly number[];
  private readonly probe: Probe;
  private readonly alphabet: readonly number[];
  /** The cells that the shaded cells outside the patch leave undecided. */
  private readonly open: readonly number[];
  private readonly marksAround: number;

  /** Writes the `given` codes on the board. The search adds those of the patch. */
  constructor(
    private readonly board: Board,
    private readonly solution: Uint8Array,
    given: Int32Array,
    private readonly random: Random,
  ) {
    const { codes, symbols } = board.puzzle;
    const { cells, side } = randomCorner(board.shape, random);
    this.cells = cells;
    this.alphabet = random.shuffle([...symbols.keys()].slice(1)).slice(0, side + SPARE_SYMBOLS);
    codes.set(given);
    board.clear();
    this.probe = new Probe(board);
    const around = solution.slice();
    for (const cell of cells) around[cell] = UNDECIDED;
    around.forEach((mark, cell) => {
      if (mark === SHADED) this.probe.settle(cell, SHADED);
    });
    this.open = board.undecidedAmong([...solution.keys()]);
    this.marksAround = board.markCount;
  }

  /** A local search, a symbol at a time, toward fewer what-ifs. False when it stalls. */
  search(budget: Budget): boolean {
    const { board, solution, random } = this;
    const { codes } = board.puzzle;
    const free = this.cells.filter((cell) => codes[cell] === BLANK);
    for (const mark of [KEPT, SHADED]) {
      for (const cell of random.shuffle(free)) if (solution[cell] === mark) this.redraw(cell);
    }
    let [ease, best] = [AMBIGUOUS, AMBIGUOUS];
    for (let idle = 0; ease > 0; idle++) {
      if (idle >= IDLE_STEPS_PER_CELL * free.length || budget.spend(this.open.length)) return false;
      const cell = random.pick(free);
      const old = codes[cell];
      this.redraw(cell);
      if (codes[cell] === old) continue;
      const next = this.leastEase();
      if (next > ease * (1 + SLACK * random.fraction())) setCode(board, cell, old);
      else ease = next;
      if (ease < best) [best, idle] = [ease, 0];
    }
    return true;
  }

  /** Gives a cell a symbol that suits the solution: one that is kept in its lines only if it is shaded. */
  private redraw(cell: number): void {
    const { solution, alphabet } = this;
    const { codes } = this.board.puzzle;
    const taken: number[] = [];
    for (const other of linesThrough(this.board.shape, cell)) {
      if (solution[other] === KEPT && codes[other] !== BLANK) taken.push(codes[other]);
    }
    const suitable =
      solution[cell] === SHADED ? taken : alphabet.filter((code) => !taken.includes(code));
    setCode(this.board, cell, this.random.pick(suitable) ?? codes[cell]);
  }

  /**
   * Solves the patch in waves, each of which takes every what-if that works. A wave's ease is the share
   * of open cells that have one, with long ones counting for less. At 0, a what-if must be nested.
   */
  private leastEase(): number {
    const { board, probe, solution, open } = this;
    board.undoTo(this.marksAround);
    for (const cell of open) if (board.hasTwinMarked(cell, KEPT)) probe.settle(cell, SHADED);
    let least = 1;
    while (open.some((cell) => solution[cell] === SHADED && board.marks[cell] === UNDECIDED)) {
      const decided: number[] = [];
      let weight = 0;
      probe.startSweep();
      for (const cell of open) {
        // Nothing follows from keeping a cell with no undecided twin, so that what-if is no help.
        if (board.marks[cell] !== UNDECIDED || !board.hasUndecidedTwin(cell)) continue;
        const rounds = probe.screen(literal(cell, opposite(solution[cell])), SURVIVED);
        if (rounds === SURVIVED) continue;
        decided.push(cell);
        weight += 1 / (1 + rounds);
      }
      if (weight === 0) return this.hasOtherSolution(false) ? AMBIGUOUS : 0;
      least = Math.min(least, weight / board.undecidedCount);
      for (const cell of decided) probe.settle(cell, solution[cell]);
    }
    return least;
  }

  /** Backtracks over the few open cells. The solver would first load the whole board. */
  private hasOtherSolution(differs: boolean): boolean {
    const { board, probe, solution } = this;
    const cell = this.open.find((each) => board.marks[each] === UNDECIDED);
    if (cell === undefined) return differs;
    const start = board.markCount;
    return [opposite(solution[cell]), solution[cell]].some((mark) => {
      probe.settle(cell, mark);
      const found = !board.broken && this.hasOtherSolution(differs || mark !== solution[cell]);
      board.undoTo(start);
      return found;
    });
  }
}

/** The border gives a corner the walls on which nested what-ifs turn. A thin board gives a long one. */
function randomCorner({ rows, cols }: Shape, random: Random): { cells: number[]; side: number } {
  const height = Math.min(rows, Math.max(SIDE, Math.floor(SIDE ** 2 / cols)));
  const width = Math.min(cols, Math.floor(SIDE ** 2 / height));
  const [top, left] = [rows - height, cols - width].map((room) => room * random.below(2));
  const cells: number[] = [];
  for (let row = top; row < top + height; row++) {
    for (let col = left; col < left + width; col++) cells.push(row * cols + col);
  }
  return { cells, side: Math.max(height, width) };
}
