import { KEPT, opposite, SHADED, UNDECIDED } from '../marks.js';
import type { Puzzle } from '../puzzle.js';
import { type Shape, SPARE_CELLS, shapeOf } from '../shape.js';
import { Twins } from '../twins.js';
import { Walls } from '../walls.js';
import { type Clause, cellOf, type Literal, literal, markOf, negated } from './literal.js';

/** The reason for a decision, or for a mark that holds in every solution. */
export const GIVEN = -1;
/** Reasons from 0 are the one cell that forced the mark. From here down they number clauses. */
const FIRST_CLAUSE = -2;

/** The marks made so far, in order and with their reasons, and the rules that extend them. */
export class Trail {
  shape!: Shape;
  readonly marks: Uint8Array;
  readonly twins: Twins;
  readonly walls: Walls;
  /** The marked cells, oldest first. */
  readonly cells: Int32Array;
  length = 0;
  /** How many decisions stand. */
  level = 0;
  /** By cell: its decision level. 0 while undecided, so that level 0 need not write it. */
  readonly levelOf: Int32Array;
  /** Learned clauses. Each is watched on its first two literals. */
  clauses: Clause[] = [];

  private readonly reasons: Int32Array;
  private readonly levelStart: Int32Array;
  /** The marks before this place have had their consequences drawn. */
  private propagated = 0;
  /** By literal: the clauses to revisit when it becomes false. */
  private readonly watchers: (number[] | undefined)[];

  constructor(capacity: number) {
    this.marks = new Uint8Array(capacity + SPARE_CELLS);
    this.twins = new Twins(capacity);
    this.walls = new Walls(capacity);
    this.cells = new Int32Array(capacity + 1);
    this.levelOf = new Int32Array(capacity);
    this.reasons = new Int32Array(capacity);
    this.levelStart = new Int32Array(capacity + 1);
    this.watchers = new Array(2 * capacity).fill(undefined);
  }

  load(puzzle: Puzzle): void {
    const { rows, cols, codes } = puzzle;
    const shape = shapeOf(rows, cols);
    this.shape = shape;
    this.marks.fill(UNDECIDED, 0, shape.size);
    this.levelOf.fill(0, 0, shape.size);
    this.marks[shape.nowhere] = KEPT;
    this.twins.link(shape, codes);
    this.walls.reset(shape);
    this.length = this.level = this.propagated = 0;
    this.takeClauses();
  }

  /** Marks a cell, unless it has that mark. False when it has the opposite one. */
  force(cell: number, mark: number, reason: number): boolean {
    const present = this.marks[cell];
    if (present !== UNDECIDED) return present === mark;
    this.marks[cell] = mark;
    if (this.level > 0) this.noteReason(cell, reason);
    this.cells[this.length++] = cell;
    return true;
  }

  decide(cell: number, mark: number): void {
    this.levelStart[++this.level] = this.length;
    this.force(cell, mark, GIVEN);
  }

  decisionAt(level: number): number {
    return this.cells[this.levelStart[level]];
  }

  /** Draws every consequence of the new marks. Returns a clause that they break, if any. */
  propagate(): Clause | null {
    const { cells, marks, clauses } = this;
    const { nextInRow, nextInCol } = this.twins;
    while (this.propagated < this.length) {
      const cell = cells[this.propagated++];
      const conflict =
        marks[cell] === SHADED
          ? (this.keepNeighbours(cell) ?? this.extendWall(cell))
          : (this.shadeTwins(cell, nextInRow) ?? this.shadeTwins(cell, nextInCol));
      if (conflict) return conflict;
      if (clauses.length === 0) continue;
      const broken = this.visitWatchers(this.denial(cell));
      if (broken) return broken;
    }
    return null;
  }

  /** Takes back every level above `level`, telling `listener` of each mark before it goes. */
  backtrack(level: number, listener: { unmarked(cell: number, mark: number): void }): void {
    if (level >= this.level) return;
    const start = this.levelStart[level + 1];
    while (this.length > start) {
      const cell = this.cells[--this.length];
      if (this.walls.has(cell)) this.walls.remove(cell);
      listener.unmarked(cell, this.marks[cell]);
      this.marks[cell] = UNDECIDED;
      this.levelOf[cell] = 0;
    }
    this.propagated = start;
    this.level = level;
  }

  /** Stores a clause of two or more literals, and returns it as a reason. */
  watch(clause: Clause): number {
    const index = this.clauses.push(clause) - 1;
    this.addWatcher(clause[0], index);
    this.addWatcher(clause[1], index);
    return FIRST_CLAUSE - index;
  }

  /** Removes all clauses and returns them. Only for level 0, whose reasons are never read. */
  takeClauses(): Clause[] {
    const { clauses, watchers } = this;
    for (const clause of clauses) watchers[clause[0]] = watchers[clause[1]] = undefined;
    this.clauses = [];
    return clauses;
  }

  /** The literal that a cell's present mark makes false. */
  denial(cell: number): Literal {
    return literal(cell, opposite(this.marks[cell]));
  }

  /** The clause that forced a cell, perhaps less the cell's own literal; `null` for a decision. */
  reasonFor(cell: number): Clause | null {
    const reason = this.reasons[cell];
    if (reason === GIVEN) return null;
    return reason >= 0 ? [this.denial(reason)] : this.clauses[FIRST_CLAUSE - reason];
  }

  holds(claim: Literal): boolean {
    return this.marks[cellOf(claim)] === markOf(claim);
  }

  /** Branch-free, since a neighbour's mark is unpredictable: always store, and advance if it is new. */
  private keepNeighbours(cell: number): Clause | null {
    const { marks, cells, length: start } = this;
    const { sides } = this.shape;
    let end = start;
    let slot = 4 * cell;
    for (; slot < 4 * cell + 4; slot++) {
      const neighbour = sides[slot];
      const mark = marks[neighbour];
      if (mark === SHADED) break;
      marks[neighbour] = KEPT;
      cells[end] = neighbour;
      end += +(mark === UNDECIDED);
    }
    this.length = end;
    if (this.level > 0)
      for (let place = start; place < end; place++) this.noteReason(cells[place], cell);
    return slot < 4 * cell + 4 ? [this.denial(cell), this.denial(sides[slot])] : null;
  }

  private noteReason(cell: number, reason: number): void {
    this.levelOf[cell] = this.level;
    this.reasons[cell] = reason;
  }

  private shadeTwins(cell: number, next: Int32Array): Clause | null {
    const { marks, cells } = this;
    // Branch-free for the first twin, which may be the cell itself, since most rings end there.
    let twin = next[cell];
    const mark = marks[twin];
    if (+(mark === KEPT) & +(twin !== cell)) return [this.denial(cell), this.denial(twin)];
    const isNew = +(mark === UNDECIDED);
    marks[twin] = mark + isNew * SHADED;
    cells[this.length] = twin;
    this.length += isNew;
    if (this.level > 0 && isNew) this.noteReason(twin, cell);
    for (twin = next[twin]; twin !== cell; twin = next[twin]) {
      if (!this.force(twin, SHADED, cell)) return [this.denial(cell), this.denial(twin)];
    }
    return null;
  }

  private extendWall(cell: number): Clause | null {
    if (this.walls.wouldSplit(cell)) {
      return [cell, ...this.walls.loopThrough(cell)].map((shaded) => literal(shaded, KEPT));
    }
    this.walls.add(cell);
    return null;
  }

  /**
   * Visits the clauses that watch a literal that has become false. Each gets another literal to watch.
   * If it has none, it is a unit clause, and its one open literal is forced.
   */
  private visitWatchers(falsified: Literal): Clause | null {
    const watching = this.watchers[falsified];
    if (watching === undefined) return null;
    for (let place = watching.length - 1; place >= 0; place--) {
      const index = watching[place];
      const clause = this.clauses[index];
      const other = clause[0] === falsified ? clause[1] : clause[0];
      if (this.holds(other)) continue;
      clause[0] = other;
      clause[1] = falsified;
      let open = 2;
      while (open < clause.length && this.holds(negated(clause[open]))) open++;
      if (open < clause.length) {
        clause[1] = clause[open];
        clause[open] = falsified;
        this.addWatcher(clause[1], index);
        watching[place] = watching[watching.length - 1];
        watching.pop();
      } else if (!this.force(cellOf(other), markOf(other), FIRST_CLAUSE - index)) {
        return clause;
      }
    }
    return null;
  }

  private addWatcher(claim: Literal, index: number): void {
    const watching = this.watchers[claim];
    if (watching) watching.push(index);
    else this.watchers[claim] = [index];
  }
}
