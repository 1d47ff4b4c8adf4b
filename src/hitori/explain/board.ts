import type { Rule } from '../fault.js';
import { KEPT, SHADED, UNDECIDED } from '../marks.js';
import { BLANK, type Puzzle } from '../puzzle.js';
import { type Shape, SPARE_CELLS, shapeOf } from '../shape.js';
import { Twins } from '../twins.js';
import { Walls } from '../walls.js';

/** A broken rule, and the marked cells that break it. */
export interface Breach {
  readonly rule: Rule;
  readonly cells: readonly number[];
}

/** One of the two directions in which lines run. */
export interface Axis {
  /** Each cell's next twin in its line. */
  readonly next: Int32Array;
  /** From a cell to the next in its line. */
  readonly along: number;
  /** From a cell to the one beside it in the next line. */
  readonly across: number;
  /** How many cells a line has. */
  readonly length: number;
}

const NOT_BROKEN = -1;

/** A puzzle as a person has it: symbols and marks. Marks can be taken back, newest first. */
export class Board {
  readonly shape: Shape;
  readonly marks: Uint8Array;
  readonly twins: Twins;
  readonly walls: Walls;
  /** Rows, then columns. */
  readonly axes: readonly Axis[];
  /** The first `markCount` entries are the marked cells, oldest first. */
  readonly marked: number[];
  markCount = 0;
  /**
   * The first `gapCount` entries list each cell that was undecided when it became the last gap in a
   * wall, so that shading it would split the board. Oldest first; a cell may be listed twice.
   */
  readonly gaps: number[] = [];
  gapCount = 0;
  shadedCount = 0;
  /** By cell: how many of its neighbours are not shaded. */
  readonly exits: Uint8Array;
  /** By shaded cell: `gapCount` before it was marked. */
  private readonly gapsBefore: Int32Array;
  private brokenRule: Rule | null = null;
  private brokenWith = NOT_BROKEN;

  constructor(public puzzle: Puzzle) {
    const { rows, cols } = puzzle;
    this.shape = shapeOf(rows, cols);
    this.marks = new Uint8Array(rows * cols + SPARE_CELLS);
    this.marks.fill(KEPT, rows * cols);
    this.marked = Array(rows * cols + 1).fill(0);
    this.twins = new Twins(rows * cols);
    this.walls = new Walls(rows * cols);
    this.exits = new Uint8Array(rows * cols + SPARE_CELLS);
    this.gapsBefore = new Int32Array(rows * cols);
    this.axes = [
      { next: this.twins.nextInRow, along: 1, across: cols, length: cols },
      { next: this.twins.nextInCol, along: cols, across: 1, length: rows },
    ];
    this.clear();
  }

  /** Removes all marks and reads the symbols again, which the generator may have changed. */
  clear(): void {
    this.marks.fill(UNDECIDED, 0, this.shape.size);
    this.brokenRule = null;
    this.twins.link(this.shape, this.puzzle.codes);
    this.walls.reset(this.shape);
    this.exits.set(this.shape.sideCounts);
    this.markCount = this.gapCount = this.shadedCount = 0;
    // On a board one cell wide, a cell can be a whole wall by itself.
    if (this.shape.rows > 1 && this.shape.cols > 1) return;
    for (let cell = 0; cell < this.shape.size; cell++) this.noteIfGap(cell);
  }

  /** Whether the newest mark broke a rule. Nothing more may be marked until it is taken back. */
  get broken(): boolean {
    return this.brokenRule !== null;
  }

  get undecidedCount(): number {
    return this.shape.size - this.markCount;
  }

  /** Marks an undecided cell. False when that breaks a rule. */
  mark(cell: number, mark: number): boolean {
    if (mark === SHADED) return this.shade(cell, true);
    this.marks[cell] = KEPT;
    this.marked[this.markCount++] = cell;
    const { nextInRow, nextInCol } = this.twins;
    return this.noKeptTwin(cell, nextInRow) && this.noKeptTwin(cell, nextInCol);
  }

  /** Shades an undecided cell. A board used only as scratch is faster without `listGaps`. */
  shade(cell: number, listGaps: boolean): boolean {
    this.marks[cell] = SHADED;
    this.marked[this.markCount++] = cell;
    if (this.exits[cell] < this.shape.sideCounts[cell]) {
      return this.breaks('adjacent', this.neighboursMarked(cell, SHADED)[0]);
    }
    if (this.walls.wouldSplit(cell)) return this.breaks('split', cell);
    this.gapsBefore[cell] = this.gapCount;
    this.countShaded(cell, 1);
    const joined = this.walls.add(cell);
    if (listGaps) this.listGapsAfter(cell, joined);
    return true;
  }

  /** For grading: `shadeTwins` checks their twins later. False when no neighbour is undecided. */
  keepNeighbours(cell: number): boolean {
    const { marks, marked } = this;
    const { sides } = this.shape;
    const before = this.markCount;
    let count = before;
    // Branch-free, since marks are unpredictable. No neighbour is shaded, or a rule would be broken.
    for (let slot = 4 * cell; slot < 4 * cell + 4; slot++) {
      const side = sides[slot];
      marked[count] = side;
      count += +(marks[side] === UNDECIDED);
      marks[side] = KEPT;
    }
    this.markCount = count;
    return count > before;
  }

  /** Branch-free: 0 when a cell has no twin in a ring, or just one that is shaded; else 1. */
  isOpen(cell: number, next: Int32Array): number {
    const twin = next[cell];
    return (+(twin !== cell) & +(this.marks[twin] !== SHADED)) | +(next[twin] !== cell);
  }

  /** For grading: round one ring of a kept cell. False when a rule breaks; `breach` cannot say how. */
  shadeTwins(cell: number, next: Int32Array): boolean {
    for (let twin = next[cell]; twin !== cell; twin = next[twin]) {
      const mark = this.marks[twin];
      if (mark === KEPT) return this.breaks('duplicate', twin);
      if (mark === UNDECIDED && !this.shade(twin, true)) return false;
    }
    return true;
  }

  /** Makes a player's marks, up to any that breaks a rule. False when one does. */
  markAll(marks: Uint8Array): boolean {
    return marks.every((mark, cell) => mark === UNDECIDED || this.mark(cell, mark));
  }

  /** Takes back all but the first `count` marks. */
  undoTo(count: number): void {
    while (this.markCount > count) {
      const cell = this.marked[--this.markCount];
      if (this.walls.has(cell)) {
        this.walls.remove(cell);
        this.gapCount = this.gapsBefore[cell];
        this.countShaded(cell, -1);
      }
      this.marks[cell] = UNDECIDED;
      this.brokenRule = null;
    }
  }

  /** What the newest mark broke. */
  breach(): Breach {
    const rule = this.brokenRule as Rule;
    const newest = this.marked[this.markCount - 1];
    const others = rule === 'split' ? this.walls.loopThrough(newest) : [this.brokenWith];
    return { rule, cells: [...others, newest] };
  }

  undecidedAmong(cells: readonly number[]): number[] {
    return cells.filter((cell) => this.marks[cell] === UNDECIDED);
  }

  /** Whether two cells hold the same symbol. */
  alike(cell: number, other: number): boolean {
    const { codes } = this.puzzle;
    return codes[cell] === codes[other] && codes[cell] !== BLANK;
  }

  areTwins(cell: number, other: number): boolean {
    if (cell === other || !this.alike(cell, other)) return false;
    const { cols } = this.shape;
    return cell % cols === other % cols || cell - (cell % cols) === other - (other % cols);
  }

  hasUndecidedTwin(cell: number): boolean {
    return this.hasTwinMarked(cell, UNDECIDED);
  }

  hasTwinMarked(cell: number, mark: number): boolean {
    const { nextInRow, nextInCol } = this.twins;
    return (
      this.twinMarked(cell, nextInRow, mark) !== cell ||
      this.twinMarked(cell, nextInCol, mark) !== cell
    );
  }

  undecidedTwins(cell: number): number[] {
    const open: number[] = [];
    for (const { next } of this.axes) {
      for (let twin = next[cell]; twin !== cell; twin = next[twin]) {
        if (this.marks[twin] === UNDECIDED) open.push(twin);
      }
    }
    return open;
  }

  /** The neighbours of a cell that are undecided, or those that are shaded, in reading order. */
  neighboursMarked(cell: number, mark: typeof UNDECIDED | typeof SHADED): number[] {
    const { sides } = this.shape;
    const found: number[] = [];
    for (let slot = 4 * cell; slot < 4 * cell + 4; slot++) {
      if (this.marks[sides[slot]] === mark) found.push(sides[slot]);
    }
    return found;
  }

  /** How far along its line a cell lies, from 0. */
  placeOn({ along, length }: Axis, cell: number): number {
    return ((cell / along) | 0) % length;
  }

  private countShaded(cell: number, change: 1 | -1): void {
    const { sides } = this.shape;
    for (let slot = 4 * cell; slot < 4 * cell + 4; slot++) this.exits[sides[slot]] -= change;
    this.shadedCount += change;
  }

  /** `joined` cells changed walls when `cell` was shaded, and a new gap is diagonal to one of them. */
  private listGapsAfter(cell: number, joined: number): void {
    const { walls } = this;
    const { corners } = this.shape;
    for (let left = joined, member = walls.rootOf(cell); left > 0; left--) {
      member = walls.nextInWall(member);
      for (let slot = 4 * member; slot < 4 * member + 4; slot++) this.noteIfGap(corners[slot]);
    }
  }

  private noteIfGap(cell: number): void {
    if (this.marks[cell] === UNDECIDED && this.walls.wouldSplit(cell)) {
      this.gaps[this.gapCount++] = cell;
    }
  }

  /** The first twin round a ring that has `mark`, or else `cell` itself. */
  private twinMarked(cell: number, next: Int32Array, mark: number): number {
    let twin = next[cell];
    while (twin !== cell && this.marks[twin] !== mark) twin = next[twin];
    return twin;
  }

  private noKeptTwin(cell: number, next: Int32Array): boolean {
    const twin = this.twinMarked(cell, next, KEPT);
    return twin === cell || this.breaks('duplicate', twin);
  }

  private breaks(rule: Rule, other: number): false {
    this.brokenRule = rule;
    this.brokenWith = other;
    return false;
  }
}

const spareBoards = new WeakMap<Shape, Board>();

/** A cleared board that the next call may take back. It saves building one for each of many puzzles. */
export function borrowBoard(puzzle: Puzzle): Board {
  const board = spareBoards.get(shapeOf(puzzle.rows, puzzle.cols));
  if (!board) {
    const made = new Board(puzzle);
    spareBoards.set(made.shape, made);
    return made;
  }
  board.puzzle = puzzle;
  board.clear();
  return board;
}
