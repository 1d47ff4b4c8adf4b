import type { Budget } from '../../core/budget.js';
import type { Random } from '../../core/random.js';
import type { Board } from '../explain/board.js';
import { Keepers, NO_CELL } from '../keepers.js';
import { KEPT, opposite, SHADED, UNDECIDED } from '../marks.js';
import { BLANK } from '../puzzle.js';
import { linesThrough, neighboursOf } from '../shape.js';
import { type Clause, type Literal, literal } from '../solver/literal.js';
import { Opening } from './opening.js';
import type { Request } from './request.js';
import { blockAround, drawShading, flawsOf } from './shading.js';
import { partTwins, searchOf } from './theme.js';

/** A rule may shut out a good solution too, so all are forgotten after this many tries. */
const TRIES_PER_START = 100;
/** The share of what a theme leaves open that its blanks may give away. It grows with each try. */
const GIVEN_AWAY = { least: 0.3, growth: 0.001 };

/** A solution for a theme. */
export interface Fit {
  readonly solution: Uint8Array;
  /** The theme's codes, and a kept twin for each of them that is shaded. */
  readonly codes: Int32Array;
  /** Steers the other blanks away from symbols that would make the puzzle too easy. */
  readonly opening?: Opening;
}

/**
 * Draws solutions for a theme. One that is mostly given has few, so a solution with faults is mended:
 * each fault becomes a rule that one of the cells behind it must change, and the solver finds the
 * nearest solution that obeys all rules so far.
 */
export class Fitter {
  private readonly isMostlyGiven: boolean;
  private readonly opening?: Opening;
  private rules: Clause[] = [];
  private faulty: Uint8Array | null = null;
  private tries = 0;

  constructor(
    private readonly board: Board,
    private readonly request: Request,
    private readonly random: Random,
    private readonly budget: Budget,
  ) {
    const { puzzle } = request.theme;
    const blanks = puzzle.codes.filter((code) => code === BLANK);
    this.isMostlyGiven = 2 * blanks.length < puzzle.codes.length;
    if (!this.isMostlyGiven || request.grade === 'easy') return;
    this.opening = new Opening(puzzle, request.grade === 'medium' ? 'easy' : 'medium');
  }

  /** One more try. `null` when it has a fault. */
  next(): Fit | null {
    if (++this.tries % TRIES_PER_START === 0) this.startAgain();
    const { faulty, request } = this;
    // A tight theme may work only with symbols that give much away, so every third start allows them.
    const opening = Math.floor(this.tries / TRIES_PER_START) % 3 < 2 ? this.opening : undefined;
    const solution = faulty ? this.mend(faulty) : this.draw();
    if (!solution) return this.startAgain();
    const codes = request.theme.puzzle.codes.slice();
    const faults = request.theme.isEmpty ? [] : this.giveTwins(codes, solution, opening);
    // A drawn solution leaves no room for another shaded cell, but a mended one may.
    const flaws = faulty ? flawsOf(this.board, solution, request.grade === 'easy') : [];
    for (const cell of flaws) {
      faults.push(blockAround(this.board.shape, cell).filter((each) => solution[each] === KEPT));
    }
    this.blame(solution, faults);
    return faults.length === 0 ? { solution, codes, opening } : null;
  }

  /** Has the next try mend each region that the board leaves undecided, where few symbols can change. */
  blameUndecided(solution: Uint8Array): void {
    const { board } = this;
    if (!this.isMostlyGiven) return;
    const open = new Set(board.undecidedAmong([...solution.keys()]));
    const faults: number[][] = [];
    for (const first of open) {
      const region = new Set([first]);
      for (const cell of region) {
        open.delete(cell);
        const linked = [...blockAround(board.shape, cell), ...board.undecidedTwins(cell)];
        for (const other of board.undecidedAmong(linked)) region.add(other);
      }
      // Shading a neighbour would decide a kept cell.
      const beside = [...region].flatMap((cell) => neighboursOf(board.shape, cell));
      faults.push([...region, ...beside.filter((cell) => solution[cell] === KEPT)]);
    }
    this.blame(solution, faults);
  }

  private startAgain(): null {
    this.rules = [];
    this.faulty = null;
    return null;
  }

  private blame(solution: Uint8Array, faults: readonly number[][]): void {
    for (const cells of faults) {
      this.rules.push([...new Set(cells)].map((cell) => literal(cell, opposite(solution[cell]))));
    }
    this.faulty = faults.length > 0 ? solution : null;
  }

  private draw(): Uint8Array | null {
    const { board, request, random, budget } = this;
    const { theme } = request;
    const marks = theme.isEmpty ? theme.marks : partTwins(request, random, budget);
    return marks && drawShading(board, marks, request, random);
  }

  /** Shades again what it can of `faulty`, and then all else that fits. `null` if the rules clash. */
  private mend(faulty: Uint8Array): Uint8Array | null {
    const { request, rules, random, budget } = this;
    const search = searchOf(
      request,
      rules.filter((rule) => rule.length > 1),
    );
    const { marks } = search.trail;
    const { codes } = request.theme.puzzle;
    const [shaded, blanks, givens]: Literal[][] = [[], [], []];
    for (let cell = 0; cell < faulty.length; cell++) {
      if (marks[cell] !== UNDECIDED) continue;
      if (faulty[cell] === SHADED) shaded.push(literal(cell, SHADED));
      else (codes[cell] === BLANK ? blanks : givens).push(literal(cell, SHADED));
    }
    const units = rules.filter((rule) => rule.length === 1).flat();
    const preferences = units.concat(
      ...[shaded, blanks, givens].map((each) => random.shuffle(each)),
    );
    return search.run(budget, preferences) === 'found' ? marks.slice(0, faulty.length) : null;
  }

  /**
   * A given symbol that is shaded needs a kept twin, or it could as well be kept. Makes blanks into the
   * missing twins, and lists for each that can get none the cells that stand in the way.
   */
  private giveTwins(codes: Int32Array, solution: Uint8Array, opening?: Opening): number[][] {
    const { random } = this;
    const { puzzle } = this.request.theme;
    const keepers = new Keepers({ ...puzzle, codes }, solution);
    const lacksTwin = (cell: number): boolean =>
      codes[cell] !== BLANK && keepers.inLine(cell, codes[cell]) === NO_CELL;
    const shaded: number[] = [];
    for (let cell = 0; cell < codes.length; cell++)
      if (solution[cell] === SHADED) shaded.push(cell);
    opening?.reset(shaded.length, GIVEN_AWAY.least + this.tries * GIVEN_AWAY.growth);
    const fewestPlacesFirst = random
      .shuffle(shaded.filter(lacksTwin))
      .map((cell) => ({ cell, places: keepers.placesForTwin(cell, codes) }))
      .sort((a, b) => a.places.length - b.places.length);
    /** By blank: the cell whose twin it has become. */
    const owners = new Map<number, number>();
    const faults: number[][] = [];
    for (const { cell, places: all } of fewestPlacesFirst) {
      if (!lacksTwin(cell)) continue;
      const code = codes[cell];
      const places = random.shuffle(
        all.filter((place) => !owners.has(place) && keepers.inLine(place, code) === NO_CELL),
      );
      const hidden = opening?.board.undecidedAmong(places) ?? [];
      const twin = [...hidden, ...places].find((place) => opening?.affords(place, code) ?? true);
      if (twin !== undefined) {
        keepers.setCode(twin, code);
        owners.set(twin, cell);
        continue;
      }
      const obstacles = linesThrough(puzzle, cell)
        .filter((other) => puzzle.codes[other] === BLANK || codes[other] === code)
        .map((other) =>
          solution[other] === SHADED || owners.has(other) ? other : keepers.inLine(other, code),
        )
        .filter((other) => other !== NO_CELL);
      faults.push([cell, ...obstacles.map((other) => owners.get(other) ?? other)]);
    }
    return faults;
  }
}
