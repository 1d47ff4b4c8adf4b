import type { Budget } from '../../core/budget.js';
import { KEPT, SHADED, UNDECIDED } from '../marks.js';
import { cellOf, type Literal, literal, markOf } from '../solver/literal.js';
import type { Board } from './board.js';
import type { Deduction, Refutation } from './deduction.js';
import { Probe, SURVIVED } from './probe.js';
import { prune } from './prune.js';
import { apply, Spotter } from './spotter.js';
import { whatIf } from './techniques/what-if.js';

/** Short what-ifs are cheap to look for and common, so the rounds allowed grow in stages. */
const ROUND_LIMITS = [1, 2, 4, 12, SURVIVED];
/** Of the what-ifs that tie in rounds, how many are compared by their steps. */
const TIES_COMPARED = 12;
const NESTINGS_TRIED = 200;
const NESTINGS_COMPARED = 12;

/** Finds the easiest next deduction: a pattern, else the shortest what-if, nested if need be. */
export class Reasoner {
  private readonly spotter: Spotter;
  private readonly probe: Probe;

  /**
   * `forced` holds the marks that all solutions share, and is `null` when there is no solution.
   * It only says which assumptions are worth following, and is never the reason for a step.
   */
  constructor(
    private readonly board: Board,
    private readonly forced: Uint8Array | null,
    private readonly budget: Budget,
  ) {
    this.spotter = new Spotter(board);
    this.probe = new Probe(board);
  }

  /** Whether a rule is broken or all that is forced is marked. If not, the time ran out. */
  get finished(): boolean {
    return this.board.broken || this.suspects(this.forced).length === 0;
  }

  /** The deductions in turn. Each is marked on the board before it is handed out. */
  *deductions(): Generator<Deduction> {
    while (!this.board.broken) {
      const deduction = this.spotter.next() ?? this.anyWhatIf();
      if (!deduction) return;
      apply(this.board, deduction);
      yield deduction;
    }
  }

  private anyWhatIf(): Deduction | null {
    const suspects = this.suspects(this.forced);
    if (suspects.length === 0) return null;
    return this.shortestWhatIf(suspects) ?? this.nestedWhatIf(suspects);
  }

  /** The assumptions that must end in a broken rule. */
  private suspects(forced: Uint8Array | null): Literal[] {
    const { marks, shape } = this.board;
    const suspects: Literal[] = [];
    for (let cell = 0; cell < shape.size; cell++) {
      if (marks[cell] !== UNDECIDED) continue;
      if (!forced || forced[cell] === KEPT) suspects.push(literal(cell, SHADED));
      if (!forced || forced[cell] === SHADED) suspects.push(literal(cell, KEPT));
    }
    return suspects;
  }

  private shortestWhatIf(suspects: readonly Literal[]): Deduction | null {
    const { probe } = this;
    let remaining = suspects;
    for (let fewestRounds of ROUND_LIMITS) {
      const unfinished: Literal[] = [];
      let ties: Literal[] = [];
      for (const suspect of remaining) {
        const rounds = probe.test(cellOf(suspect), markOf(suspect), fewestRounds);
        if (this.budget.spend(probe.reach)) return null;
        if (rounds === SURVIVED) {
          if (probe.cutShort) unfinished.push(suspect);
          continue;
        }
        if (rounds < fewestRounds) ties = [];
        fewestRounds = rounds;
        if (ties.length < TIES_COMPARED) ties.push(suspect);
      }
      if (ties.length > 0) {
        return shortest(ties.map((tie) => [tie, probe.refute(cellOf(tie), markOf(tie))]));
      }
      remaining = unfinished;
    }
    return null;
  }

  private nestedWhatIf(suspects: readonly Literal[]): Deduction | null {
    const promising = this.byReach(suspects);
    const found: [Literal, Refutation][] = [];
    for (const suspect of promising.slice(0, NESTINGS_TRIED)) {
      if (this.budget.expired()) return null;
      const refutation = this.refuteWithWhatIfs(suspect, false);
      if (refutation && found.push([suspect, refutation]) === NESTINGS_COMPARED) break;
    }
    if (found.length > 0) return shortest(found);
    const refutation = this.refuteWithWhatIfs(promising[0], true);
    return refutation && shortest([[promising[0], refutation]]);
  }

  /**
   * Follows an assumption with what-ifs inside it. When `deep`, those may nest in turn, so that a
   * false assumption is always refuted in the end.
   */
  private refuteWithWhatIfs(suspect: Literal, deep: boolean): Refutation | null {
    const { board, spotter } = this;
    const start = board.marked.length;
    const made: Deduction[] = [];
    board.mark(cellOf(suspect), markOf(suspect));
    while (!board.broken) {
      const simple = spotter.next() ?? this.shortestWhatIf(this.suspects(null));
      const deductions = simple ? [simple] : deep ? this.splitOnACell() : [];
      if (deductions.length === 0) break;
      for (const deduction of deductions) if (!board.broken) apply(board, deduction);
      made.push(...deductions);
    }
    const breach = board.broken && board.breach();
    spotter.undoTo(start);
    return breach ? { chain: prune(made, breach.cells), breach, rounds: SURVIVED } : null;
  }

  /** On a board with no solution, refutes the assumption that has the most consequences. */
  private splitOnACell(): readonly Deduction[] {
    if (this.budget.expired()) return [];
    const [suspect] = this.byReach(this.suspects(null));
    const refutation = this.refuteWithWhatIfs(suspect, true);
    if (!refutation) return [];
    const { chain, breach } = refutation;
    const cell = cellOf(suspect);
    const used = breach.cells.includes(cell) || chain.some((link) => link.premises.includes(cell));
    return used ? [whatIf(cell, markOf(suspect), refutation)] : chain;
  }

  private byReach(suspects: readonly Literal[]): Literal[] {
    const reach = new Map<Literal, number>();
    for (const suspect of suspects) {
      this.probe.test(cellOf(suspect), markOf(suspect), SURVIVED);
      reach.set(suspect, this.probe.reach);
      if (this.budget.spend(this.probe.reach)) break;
    }
    return suspects.toSorted((a, b) => (reach.get(b) ?? 0) - (reach.get(a) ?? 0));
  }
}

function shortest(refuted: readonly (readonly [Literal, Refutation])[]): Deduction {
  const [suspect, refutation] = refuted.reduce((best, each) =>
    stepsIn(each[1]) < stepsIn(best[1]) ? each : best,
  );
  return whatIf(cellOf(suspect), markOf(suspect), refutation);
}

function stepsIn({ chain }: Refutation): number {
  return chain.reduce((sum, { refutation }) => sum + 1 + (refutation ? stepsIn(refutation) : 0), 0);
}
