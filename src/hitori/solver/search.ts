import type { Budget } from '../../core/budget.js';
import { KEPT, SHADED, UNDECIDED } from '../marks.js';
import type { Puzzle } from '../puzzle.js';
import { REUSED_SIZE } from '../shape.js';
import { type Clause, cellOf, type Literal, literal, markOf } from './literal.js';
import { forceOpening } from './opening.js';
import { NO_CELL, Order } from './order.js';
import { GIVEN, Trail } from './trail.js';

export type Outcome = 'found' | 'exhausted' | 'timeout';

const CONFLICTS_BEFORE_RESTART = 100;
const RESTART_GROWTH = 1.1;
const LONGEST_RUN = 5000;
const CLAUSES_BEFORE_FORGETTING = 4000;
/** A sweep for splitting cells passes the whole queue, so few are allowed, to stay linear. */
const MOST_SWEEPS = 16;
const NO_PREFERENCES: readonly Literal[] = [];

let reused: Search | undefined;

/**
 * A search of `puzzle` from `marks`, under any further `rules`. A rule that keeping all cells would
 * break needs a preference for each of its cells. It ends the previous search, whose arrays it may take over.
 */
export function startSearch(puzzle: Puzzle, marks?: Uint8Array, rules: Clause[] = []): Search {
  const size = puzzle.codes.length;
  reused ??= new Search(REUSED_SIZE);
  const search = size > REUSED_SIZE ? new Search(size) : reused;
  search.load(puzzle, marks, rules);
  return search;
}

/**
 * Conflict-driven clause learning. Only a twin can force a cell to be shaded, so the search decides
 * nothing but which twins to shade, and stops as soon as keeping all other cells is a solution.
 */
export class Search {
  readonly trail: Trail;
  private readonly order: Order;
  /** Flags the cells that `analyze` has met. All 0 between calls. */
  private readonly seen: Uint8Array;
  private exhausted = false;
  private sweepsLeft = 0;
  /** Further rules, and clauses that rule out found solutions. They cannot be learned again. */
  private permanent: Clause[] = [];

  constructor(capacity: number) {
    this.trail = new Trail(capacity);
    this.order = new Order(this.trail, capacity);
    this.seen = new Uint8Array(capacity);
  }

  load(puzzle: Puzzle, marks: Uint8Array | undefined, rules: Clause[]): void {
    const { trail } = this;
    trail.load(puzzle);
    marks?.forEach((mark, cell) => {
      if (mark !== UNDECIDED) trail.force(cell, mark, GIVEN);
    });
    this.permanent = rules;
    for (const rule of rules) trail.watch(rule);
    this.sweepsLeft = MOST_SWEEPS;
    this.exhausted = !forceOpening(trail) || trail.propagate() !== null;
    if (!this.exhausted) this.order.reset();
  }

  /**
   * Looks for a solution: after `found`, it is the trail's marks with all undecided cells kept.
   * Each of `preferences` holds in it, unless the preferences before it rule that out.
   */
  run(budget: Budget, preferences: readonly Literal[] = NO_PREFERENCES): Outcome {
    const { trail } = this;
    if (preferences.length > 0) trail.backtrack(0, this.order);
    let runLength = CONFLICTS_BEFORE_RESTART;
    let conflicts = 0;
    let granted = 0;
    while (!this.exhausted) {
      const before = trail.length;
      const conflict = trail.propagate();
      if (budget.spend(trail.length - before + 1)) return 'timeout';
      if (conflict) {
        this.learnFrom(conflict);
        conflicts++;
        granted = 0;
      } else if (conflicts > runLength) {
        this.restart();
        runLength = Math.min(runLength * RESTART_GROWTH, LONGEST_RUN);
        conflicts = granted = 0;
      } else if (granted < preferences.length) {
        const preference = preferences[granted++];
        if (trail.marks[cellOf(preference)] === UNDECIDED)
          trail.decide(cellOf(preference), markOf(preference));
      } else if (trail.level > 0 || !this.keepSplittingCells()) {
        const cell = this.order.choose();
        if (cell === NO_CELL) return 'found';
        trail.decide(cell, SHADED);
      }
    }
    return 'exhausted';
  }

  /** Whether shading one more cell, alone, turns the solution just found into another. */
  canAlsoShade(cell: number): boolean {
    return this.trail.marks[cell] === UNDECIDED && !this.trail.walls.wouldSplit(cell);
  }

  /** Rules out the solution just found without preferences, and every one that only adds to it. */
  exclude(): void {
    const { trail } = this;
    const clause: Clause = [];
    for (let level = trail.level; level > 0; level--) {
      clause.push(literal(trail.decisionAt(level), KEPT));
    }
    this.permanent.push(clause);
    if (clause.length === 0) this.exhausted = true;
    else this.assert(clause);
  }

  /** At level 0, keeps the twins that would close a wall, and spares each its conflict. */
  private keepSplittingCells(): boolean {
    if (this.sweepsLeft === 0) return false;
    this.sweepsLeft--;
    const { trail, order } = this;
    const before = trail.length;
    for (let cell = order.cursor; cell !== NO_CELL; cell = order.behind[cell]) {
      const splits = trail.marks[cell] === UNDECIDED && trail.walls.wouldSplit(cell);
      if (splits) trail.force(cell, KEPT, GIVEN);
    }
    return trail.length > before;
  }

  private learnFrom(conflict: Clause): void {
    const { trail } = this;
    if (trail.level === 0) this.exhausted = true;
    else this.assert(this.analyze(conflict));
  }

  /** Resolves a conflict back to one cell of the present level, whose literal comes first. */
  private analyze(conflict: Clause): Clause {
    const { trail, seen } = this;
    const met: number[] = [];
    const earlier: Literal[] = [];
    let unresolved = 0;
    let place = trail.length;
    for (let clause = conflict; ; ) {
      for (const claim of clause) {
        const cell = cellOf(claim);
        if (seen[cell] || trail.levelOf[cell] === 0) continue;
        seen[cell] = 1;
        met.push(cell);
        if (trail.levelOf[cell] === trail.level) unresolved++;
        else earlier.push(claim);
      }
      do place--;
      while (!seen[trail.cells[place]]);
      if (--unresolved === 0) break;
      clause = trail.reasonFor(trail.cells[place]) as Clause;
    }
    const learned = [trail.denial(trail.cells[place])];
    for (const claim of earlier) if (!this.followsFromSeen(cellOf(claim))) learned.push(claim);
    for (let index = met.length - 1; index >= 0; index--) {
      seen[met[index]] = 0;
      this.order.bump(met[index]);
    }
    return learned;
  }

  private followsFromSeen(cell: number): boolean {
    const { trail, seen } = this;
    const reason = trail.reasonFor(cell);
    if (reason === null) return false;
    return reason.every((claim) => seen[cellOf(claim)] || trail.levelOf[cellOf(claim)] === 0);
  }

  /** Jumps back to where a false clause forces its first literal, which alone is of this level. */
  private assert(clause: Clause): void {
    const { trail } = this;
    const levelAt = (place: number): number => trail.levelOf[cellOf(clause[place])];
    for (let place = 2; place < clause.length; place++) {
      if (levelAt(place) > levelAt(1)) [clause[1], clause[place]] = [clause[place], clause[1]];
    }
    const isUnit = clause.length === 1;
    trail.backtrack(isUnit ? 0 : levelAt(1), this.order);
    trail.force(cellOf(clause[0]), markOf(clause[0]), isUnit ? GIVEN : trail.watch(clause));
  }

  /** Drops all decisions, and the longer half of the learned clauses when there are many. */
  private restart(): void {
    const { trail } = this;
    trail.backtrack(0, this.order);
    if (trail.clauses.length < CLAUSES_BEFORE_FORGETTING) return;
    const clauses = trail.takeClauses().sort((a, b) => a.length - b.length);
    clauses.forEach((clause, rank) => {
      if (2 * rank < clauses.length || this.permanent.includes(clause)) trail.watch(clause);
    });
  }
}
