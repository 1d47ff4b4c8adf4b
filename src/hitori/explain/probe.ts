import { KEPT, SHADED, UNDECIDED } from '../marks.js';
import { cellOf, type Literal, literal, markOf } from '../solver/literal.js';
import type { Board } from './board.js';
import { type Deduction, fromMark, type Refutation } from './deduction.js';
import { prune } from './prune.js';
import { keptTwin } from './techniques/kept-twin.js';
import { lastExit } from './techniques/last-exit.js';
import { noSplit } from './techniques/no-split.js';
import { shadedNeighbour } from './techniques/shaded-neighbour.js';

/** No rule was broken within the rounds allowed. */
export const SURVIVED = Number.POSITIVE_INFINITY;

/** The cause of a cell that is kept because it would close a wall. */
const A_WALL = -1;
const FIELDS_PER_DEMAND = 3;

/**
 * Follows one assumption on a board where no pattern applies. All that one round's marks demand is
 * marked in the next, so the number of rounds does not depend on the order of the cells.
 */
export class Probe {
  /** How many cells the last assumption marked. */
  reach = 0;
  /** Whether the last assumption had more consequences when its rounds ran out. */
  cutShort = false;
  /** A queue of cell, mark and cause. */
  private readonly demands: number[] = [];
  private demandsEnd = 0;
  private readonly causeOf: number[];
  /** By literal: the last sweep in which it followed from an assumption that survived to the end. */
  private readonly safeIn: number[];
  private sweep = 1;

  constructor(private readonly board: Board) {
    this.causeOf = Array(board.shape.size).fill(0);
    this.safeIn = Array(2 * board.shape.size).fill(0);
  }

  /** The round in which the assumption breaks a rule, or `SURVIVED`. Leaves the board as it was. */
  test(cell: number, mark: number, mostRounds: number): number {
    const { board } = this;
    const start = board.markCount;
    const rounds = this.follow(cell, mark, mostRounds);
    this.reach = board.markCount - start;
    board.undoTo(start);
    return rounds;
  }

  /** Makes `screen` forget what survived, because the board has changed. */
  startSweep(): void {
    this.sweep++;
  }

  /** `test` for one of many assumptions. What follows from a survivor survives too, without a test. */
  screen(assumption: Literal, mostRounds: number): number {
    const { board, safeIn, sweep } = this;
    const { marked, marks } = board;
    this.reach = 0;
    this.cutShort = false;
    if (safeIn[assumption] === sweep) return SURVIVED;
    const start = board.markCount;
    const rounds = this.follow(cellOf(assumption), markOf(assumption), mostRounds);
    this.reach = board.markCount - start;
    if (rounds === SURVIVED && !this.cutShort) {
      for (let place = start; place < board.markCount; place++) {
        safeIn[literal(marked[place], marks[marked[place]])] = sweep;
      }
    }
    board.undoTo(start);
    return rounds;
  }

  /** Makes a mark and all that follows from it, up to a broken rule, and leaves them on the board. */
  settle(cell: number, mark: number): void {
    this.follow(cell, mark, SURVIVED);
  }

  /** The reasons behind an assumption that `test` found to break a rule. */
  refute(cell: number, mark: number): Refutation {
    const { board } = this;
    const start = board.markCount;
    const rounds = this.follow(cell, mark, SURVIVED);
    const breach = board.breach();
    const needed = new Set(breach.cells);
    const links: Deduction[] = [];
    // Taking the marks back one by one shows each the board on which it was deduced.
    while (board.markCount > start + 1) {
      const newest = board.marked[board.markCount - 1];
      const newestMark = board.marks[newest];
      board.undoTo(board.markCount - 1);
      if (!needed.has(newest)) continue;
      const link = this.justify(newest, newestMark, links);
      for (const premise of link.premises) needed.add(premise);
      links.push(link);
    }
    board.undoTo(start);
    return { chain: prune(links, breach.cells), breach, rounds };
  }

  /** The deduction of one cell. It takes over the last of `links` when that has the same cause. */
  private justify(cell: number, mark: number, links: Deduction[]): Deduction {
    const cause = this.causeOf[cell];
    if (cause === A_WALL) {
      return lastExit.find(this.board, cell) ?? (noSplit.find(this.board, cell) as Deduction);
    }
    const technique = mark === KEPT ? shadedNeighbour : keptTwin;
    const last = links.at(-1);
    const sibling = last?.technique === technique && last.premises[0] === cause;
    if (sibling) links.pop();
    return fromMark(technique, cause, mark, sibling ? [cell, ...last.cells] : [cell]);
  }

  private follow(cell: number, mark: number, mostRounds: number): number {
    const { board, demands } = this;
    this.demandsEnd = 0;
    this.demand(cell, mark, cell);
    let next = 0;
    for (let round = 0; round <= mostRounds && next < this.demandsEnd; round++) {
      for (const roundEnd = this.demandsEnd; next < roundEnd; next += FIELDS_PER_DEMAND) {
        const demanded = demands[next];
        if (board.marks[demanded] !== UNDECIDED) continue;
        this.causeOf[demanded] = demands[next + 2];
        const oldGaps = board.gapCount;
        if (!board.mark(demanded, demands[next + 1])) return round;
        if (demands[next + 1] === KEPT) this.demandTwins(demanded);
        else this.demandAroundShaded(demanded, oldGaps);
      }
    }
    this.cutShort = next < this.demandsEnd;
    return SURVIVED;
  }

  private demandTwins(cell: number): void {
    const { nextInRow, nextInCol } = this.board.twins;
    for (let twin = nextInRow[cell]; twin !== cell; twin = nextInRow[twin]) {
      this.demand(twin, SHADED, cell);
    }
    for (let twin = nextInCol[cell]; twin !== cell; twin = nextInCol[twin]) {
      this.demand(twin, SHADED, cell);
    }
  }

  /** Keeps the neighbours, and the cells that now touch one wall twice. */
  private demandAroundShaded(cell: number, oldGaps: number): void {
    const { shape, gaps, gapCount } = this.board;
    for (let slot = 4 * cell; slot < 4 * cell + 4; slot++) {
      this.demand(shape.sides[slot], KEPT, cell);
    }
    for (let place = oldGaps; place < gapCount; place++) this.demand(gaps[place], KEPT, A_WALL);
  }

  private demand(cell: number, mark: number, cause: number): void {
    if (this.board.marks[cell] !== UNDECIDED) return;
    this.demands[this.demandsEnd++] = cell;
    this.demands[this.demandsEnd++] = mark;
    this.demands[this.demandsEnd++] = cause;
  }
}
