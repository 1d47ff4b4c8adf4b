import type { Budget } from '../../core/budget.js';
import type { Random } from '../../core/random.js';
import type { Board } from '../explain/board.js';
import { GRADES, type Grade, type Technique } from '../explain/deduction.js';
import { HardSteps } from '../explain/hard-steps.js';
import { Probe, SURVIVED } from '../explain/probe.js';
import { apply, Spotter } from '../explain/spotter.js';
import { SHORT_ROUNDS } from '../explain/techniques/what-if.js';
import { KEPT, opposite, SHADED, UNDECIDED } from '../marks.js';
import { type Literal, literal } from '../solver/literal.js';
import type { Draft, TwinTest } from './draft.js';

/** The fewer symbols can change, the sooner further passes only undo each other. */
const PASSES = { least: 4, most: 24 };
/** Each new symbol may be deducible in turn, which could go on for ever. */
const MOST_HIDINGS = 4;
/**
 * The grade below is held back once it has found a share of the shaded cells, drawn for each draft.
 * The share grows with each pass, so that a small leak needs no repair.
 */
const OPENING = { least: 0.25, most: 0.6, growth: 0.05, limit: 0.75 };
/** A person gives up on a what-if long before a program does. */
const WHAT_IF_ROUNDS: Partial<Record<Grade, number>> = { hard: SHORT_ROUNDS, expert: 8 };

const ALL = Number.POSITIVE_INFINITY;

export interface Aim {
  readonly grade: Grade;
  /** A technique of grade `hard` that must be needed: every easier one is made to stall. */
  readonly hinge?: Technique;
  /** The share of the shaded cells that the grade below must leave undecided. */
  readonly leastLeft: number;
  /** Cells that are known to have one solution once the others are shaded. */
  readonly patch: readonly number[];
}

type Filter = (assumption: Literal, rounds: number) => boolean;

/**
 * Changes a draft's shaded symbols until it has exactly the wanted grade. Each pass solves it as a
 * person would: where the grade below gets too far, it takes a deduction away, and where the wanted
 * grade stalls, it plants one. A pass that changes nothing proves the grade and the uniqueness.
 */
export class Tuner {
  private readonly board: Board;
  private readonly probe: Probe;
  private readonly hardSteps: HardSteps;
  private spotter!: Spotter;
  private shadedCount = 0;
  /** The marks at which the grade below stalled. A planted deduction avoids resting on them. */
  private readonly opening: Uint8Array;
  /** How often each cell has been hidden in this pass. */
  private readonly timesHidden: Uint8Array;

  constructor(
    private readonly draft: Draft,
    private readonly aim: Aim,
    private readonly random: Random,
    private readonly budget: Budget,
  ) {
    this.board = draft.board;
    this.probe = new Probe(draft.board);
    this.hardSteps = new HardSteps(draft.board, this.probe, budget);
    this.timesHidden = new Uint8Array(draft.solution.length);
    this.opening = new Uint8Array(draft.solution.length);
  }

  /** False when the draft cannot be brought to the aim. */
  tune(): boolean {
    const { board, draft } = this;
    const { grade, hinge, leastLeft } = this.aim;
    const total = draft.shadedCells.length;
    const below = GRADES[GRADES.indexOf(grade) - 1];
    const share = OPENING.least + this.random.fraction() * (OPENING.most - OPENING.least);
    const passes = Math.max(PASSES.least, (PASSES.most * draft.freeCount) / total);
    for (let pass = 0; pass < passes; pass++) {
      const changes = draft.changes;
      board.clear();
      this.spotter = new Spotter(board);
      this.shadedCount = 0;
      this.timesHidden.fill(0);
      // The fewer symbols can change, the sooner it must start to hide them.
      const allowed = Math.min(share + pass * OPENING.growth, OPENING.limit) * draft.freeCount;
      if (hinge) this.advance('hard', grade === 'hard' ? allowed : allowed / 2, this.before(hinge));
      if (hinge && grade !== 'hard' && !this.takeStepsBy(hinge, allowed)) return false;
      if (below) this.advance(below, allowed);
      const earned = board.undecidedCount > 0 && total - this.shadedCount >= leastLeft * total;
      this.opening.set(board.marks.subarray(0, board.shape.size));
      if (hinge && grade === 'hard' && !this.takeStepsBy(hinge, ALL)) return false;
      do this.advance(grade, ALL);
      while (!this.isSolved() && !this.budget.spend(board.shape.size) && this.plant());
      if (!this.isSolved()) return false;
      if (draft.changes === changes) return earned;
    }
    return false;
  }

  private isSolved(): boolean {
    const { board, draft } = this;
    const { patch } = this.aim;
    if (patch.length === 0) return board.undecidedCount === 0;
    return board.undecidedAmong(draft.shadedCells).every((cell) => patch.includes(cell));
  }

  /** Deduces all that `grade` can, but tries to stop it from shading more than `allowed` cells. */
  private advance(grade: Grade, allowed: number, only?: Filter): void {
    do this.spotPatterns(grade, allowed);
    while (this.sweepWhatIfs(grade, allowed, only));
  }

  private before(hinge: Technique): Filter {
    return (assumption, rounds) => this.hardSteps.compare(assumption, rounds, hinge) < 0;
  }

  /** False when there is none. */
  private takeStepsBy(hinge: Technique, allowed: number): boolean {
    const isHinge: Filter = (assumption, rounds) =>
      this.hardSteps.compare(assumption, rounds, hinge) === 0;
    return this.sweepWhatIfs('hard', allowed, isHinge);
  }

  private spotPatterns(grade: Grade, allowed: number): void {
    for (let found = this.spotter.next(grade); found; found = this.spotter.next(grade)) {
      if (found.mark === KEPT) apply(this.board, found);
      else for (const cell of found.cells) this.shadeOrHide(cell, allowed);
    }
  }

  /** The order of the what-ifs does not change where they stall, so any that works will do. */
  private sweepWhatIfs(grade: Grade, allowed: number, only?: Filter): boolean {
    const { board, probe } = this;
    const { solution } = this.draft;
    const mostRounds = WHAT_IF_ROUNDS[grade];
    if (!mostRounds) return false;
    const before = board.markCount;
    for (let cell = 0; cell < solution.length; cell++) {
      if (board.marks[cell] !== UNDECIDED) continue;
      const assumed = opposite(solution[cell]);
      const rounds = probe.test(cell, assumed, mostRounds);
      if (this.budget.spend(probe.reach)) return false;
      if (rounds === SURVIVED || only?.(literal(cell, assumed), rounds) === false) continue;
      if (assumed === SHADED) board.mark(cell, KEPT);
      else this.shadeOrHide(cell, allowed);
      this.spotPatterns(grade, allowed);
    }
    return board.markCount > before;
  }

  private shadeOrHide(cell: number, allowed: number): void {
    if (this.shadedCount >= allowed && this.hide(cell)) return;
    this.board.mark(cell, SHADED);
    this.shadedCount++;
  }

  /** Takes away the reason for shading a cell, by giving it twins about which nothing is known. */
  private hide(cell: number): boolean {
    const { draft, board } = this;
    if (this.timesHidden[cell]++ >= MOST_HIDINGS) return false;
    const unknown = (twin: number): boolean =>
      board.marks[twin] === UNDECIDED && !draft.isTwoApart(cell, twin);
    return draft.redraw(cell, (twin, otherTwin) => unknown(twin) && unknown(otherTwin));
  }

  /** Makes some undecided shaded cell deducible, in the way that helps the grade below least. */
  private plant(): boolean {
    const { draft, board, opening } = this;
    const open = this.random.shuffle(board.undecidedAmong(draft.shadedCells));
    const known: TwinTest = (twin, otherTwin) =>
      board.marks[twin] === KEPT || board.marks[otherTwin] === KEPT;
    const knownLate: TwinTest = (twin, otherTwin) =>
      known(twin, otherTwin) && opening[twin] === UNDECIDED && opening[otherTwin] === UNDECIDED;
    for (const suitable of [knownLate, known]) {
      const cell = open.find(
        (each) =>
          draft.redraw(each, suitable) ||
          (!this.aim.patch.includes(each) && draft.addTwin(each, suitable)),
      );
      if (cell === undefined) continue;
      this.shadeOrHide(cell, ALL);
      return true;
    }
    return open.some((cell) => this.plantSandwich(cell));
  }

  private plantSandwich(cell: number): boolean {
    const { draft, board } = this;
    const middleOf = (twin: number): number => (cell + twin) / 2;
    const opens = (twin: number): boolean =>
      draft.isTwoApart(cell, twin) && board.marks[middleOf(twin)] === UNDECIDED;
    if (!draft.redraw(cell, (twin, otherTwin) => opens(twin) || opens(otherTwin))) return false;
    // The spotter has already passed these cells.
    this.spotter = new Spotter(board);
    return true;
  }
}
