import type { Budget } from '../../core/budget.js';
import { opposite, UNDECIDED } from '../marks.js';
import { cellOf, type Literal, markOf, negated } from '../solver/literal.js';
import type { Board } from './board.js';
import type { Deduction } from './deduction.js';
import { assumptionsAgainst, fruitful, type HardSteps, highestFirst } from './hard-steps.js';
import { type Probe, SURVIVED } from './probe.js';
import { prune } from './prune.js';
import { apply, type Spotter } from './spotter.js';
import { SHORT_ROUNDS, whatIf } from './techniques/what-if.js';

const MOST_TRIED = 200;
const MOST_COMPARED = 2;
/** Short inner what-ifs are used up before longer ones are tried, because they read better. */
const INNER_ROUNDS = [SHORT_ROUNDS, SURVIVED];

/**
 * Finds nested what-ifs. The search works on bare marks and notes only the inner assumptions that
 * fail, as a SAT solver notes failed literals. Reasons are given afterwards, for those that it needs.
 */
export class Nesting {
  constructor(
    private readonly board: Board,
    private readonly spotter: Spotter,
    private readonly probe: Probe,
    private readonly hardSteps: HardSteps,
    private readonly budget: Budget,
  ) {}

  /** Refutes one of some false assumptions, nesting as deep as it must. `null` when out of time. */
  refuteAny(assumptions: readonly Literal[]): Deduction | null {
    const promising = this.byPromise(assumptions);
    let best: { assumption: Literal; failures: Literal[]; worth: number } | undefined;
    let compared = 0;
    for (const assumption of promising.slice(0, MOST_TRIED)) {
      if (this.budget.expired()) return null;
      const failures = this.failuresUnder(assumption);
      if (!failures) continue;
      const progress = this.hardSteps.progressAfter(assumption);
      const worth = progress / (1 + failures.length);
      if (!best || worth > best.worth) best = { assumption, failures, worth };
      if (++compared === MOST_COMPARED || progress === this.board.undecidedCount) break;
    }
    return best ? this.refuteBy(best.assumption, best.failures) : this.refuteDeeply(promising[0]);
  }

  /** Refutes an assumption with one level of what-ifs inside it, if that is enough. */
  refuteOnce(assumption: Literal): Deduction | null {
    const failures = this.failuresUnder(assumption);
    return failures && this.refuteBy(assumption, failures);
  }

  /** The inner assumptions whose failures, in turn, refute `assumption`; `null` if they do not. */
  private failuresUnder(assumption: Literal): Literal[] | null {
    const { board, probe } = this;
    const start = board.markCount;
    probe.settle(cellOf(assumption), markOf(assumption));
    const supposed = board.markCount;
    const failures = this.settleFailures();
    const needed = board.broken ? this.fewest(failures, supposed) : null;
    board.undoTo(start);
    return needed;
  }

  private refuteBy(assumption: Literal, failures: readonly Literal[]): Deduction | null {
    return this.explain(assumption, () => this.refuteInTurn(failures));
  }

  /** Splits on further cells wherever single what-ifs stall, so a false assumption always fails. */
  private refuteDeeply(assumption: Literal): Deduction | null {
    const { board } = this;
    return this.explain(assumption, () => {
      const made: Deduction[] = [];
      while (!board.broken && !this.budget.expired()) {
        const start = board.markCount;
        const failures = this.settleFailures();
        const needed = board.broken ? this.fewest(failures, start) : failures;
        board.undoTo(start);
        made.push(...this.refuteInTurn(needed));
        if (!board.broken) made.push(...this.splitOnACell());
      }
      return made;
    });
  }

  /** On a board with no solution, refutes the most promising assumption and marks what follows. */
  private splitOnACell(): Deduction[] {
    const [assumption] = this.byPromise(this.openAssumptions());
    const deduction = this.refuteDeeply(assumption);
    if (!deduction?.refutation) return [];
    const { chain, breach } = deduction.refutation;
    const cell = cellOf(assumption);
    if (breach.cells.includes(cell) || chain.some((link) => link.premises.includes(cell))) {
      return this.spotter.follow(deduction);
    }
    // The assumption played no part, so its chain refutes the board as it stands.
    for (const link of chain) apply(this.board, link);
    return [...chain];
  }

  /** The what-if that makes an assumption and the easy steps, and then lets `goOn` break a rule. */
  private explain(assumption: Literal, goOn: () => Deduction[]): Deduction | null {
    const { board, spotter } = this;
    const [cell, mark] = [cellOf(assumption), markOf(assumption)];
    const start = board.markCount;
    board.mark(cell, mark);
    const made = [...spotter.exhaust(), ...goOn()];
    const breach = board.broken && board.breach();
    spotter.undoTo(start);
    if (!breach) return null;
    return whatIf(cell, mark, { chain: prune(made, breach.cells), breach, rounds: SURVIVED });
  }

  /** Marks the deductions that refute each of `failures`, and the easy steps between them. */
  private refuteInTurn(failures: readonly Literal[]): Deduction[] {
    return failures.flatMap((failure) => this.spotter.follow(this.hardSteps.refute(failure)));
  }

  /** Marks the opposite of each assumption that fails, until none does or a rule breaks. */
  private settleFailures(): Literal[] {
    const failures: Literal[] = [];
    for (let stage = 0; stage < INNER_ROUNDS.length && !this.board.broken; ) {
      const before = failures.length;
      this.sweep(INNER_ROUNDS[stage], failures);
      stage = failures.length > before ? 0 : stage + 1;
    }
    return failures;
  }

  /** One pass over the board, which adds to `failures`. Only a pass that adds none is exhaustive. */
  private sweep(mostRounds: number, failures: Literal[]): void {
    const { board, probe } = this;
    probe.startSweep();
    for (const assumption of this.openAssumptions()) {
      const [cell, mark] = [cellOf(assumption), markOf(assumption)];
      if (board.marks[cell] !== UNDECIDED) continue;
      const survives = probe.screen(assumption, mostRounds) === SURVIVED;
      if (this.budget.spend(probe.reach)) return;
      if (survives) continue;
      failures.push(assumption);
      probe.settle(cell, opposite(mark));
      if (board.broken) return;
    }
  }

  /** Of `failures`, which broke a rule from `start` marks, a list from which none can be dropped. */
  private fewest(failures: readonly Literal[], start: number): Literal[] {
    let needed = [...failures];
    if (needed.length < 2) return needed;
    for (let place = needed.length - 1; place >= 0; place = Math.min(place, needed.length) - 1) {
      this.board.undoTo(start);
      needed = this.replay(needed.toSpliced(place, 1)) ?? needed;
    }
    return needed;
  }

  /** Those of `failures` that still fail, up to a broken rule; `null` if no rule breaks. */
  private replay(failures: readonly Literal[]): Literal[] | null {
    const { board } = this;
    const used: Literal[] = [];
    for (const failure of failures) {
      if (board.marks[cellOf(failure)] !== UNDECIDED) continue;
      if (this.hardSteps.roundsToFail(failure) === SURVIVED) continue;
      used.push(failure);
      this.probe.settle(cellOf(failure), opposite(markOf(failure)));
      if (board.broken) return used;
    }
    return null;
  }

  private openAssumptions(): Literal[] {
    return fruitful(this.board, assumptionsAgainst(this.board, null));
  }

  /** Best first: an assumption with many consequences fails soonest, and its opposite should help. */
  private byPromise(assumptions: readonly Literal[]): readonly Literal[] {
    const { hardSteps, probe, budget } = this;
    return highestFirst(assumptions, (assumption) => {
      if (budget.spend(probe.reach)) return 0;
      return hardSteps.progressAfter(negated(assumption)) * hardSteps.progressAfter(assumption);
    });
  }
}
