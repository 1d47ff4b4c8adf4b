import { KEPT, SHADED, UNDECIDED } from '../marks.js';
import type { Board } from './board.js';
import { type Deduction, GRADES, type Grade, type Pattern } from './deduction.js';
import { cornersOf } from './techniques/corner-block.js';
import { keptTwin } from './techniques/kept-twin.js';
import { PATTERNS } from './techniques/patterns.js';
import { shadedNeighbour } from './techniques/shaded-neighbour.js';

/** By grade: how many of the patterns, which come easiest first, are no harder. */
const PATTERNS_UP_TO = GRADES.map(
  (_, level) => PATTERNS.filter(({ grade }) => GRADES.indexOf(grade) <= level).length,
);

const ANCHORS = PATTERNS.map(({ anchor }) => anchor);
const SHADED_NEIGHBOUR = PATTERNS.indexOf(shadedNeighbour);
const KEPT_TWIN = PATTERNS.indexOf(keptTwin);

/** Finds the easiest pattern that applies. It never looks twice where nothing can have changed. */
export class Spotter {
  /** By pattern: how far along its anchors it has been looked for. For a gap, the cell last found. */
  private readonly places = Array<number>(PATTERNS.length).fill(0);
  /** By pattern: where it is looked for. */
  private readonly anchors: readonly (readonly number[])[];
  /** A bit for each cell: the board's first `gapsSeen` gaps, less those that were met decided. */
  private readonly gapBits: number[] = [];
  private gapsSeen = 0;
  private isSkimming = false;

  constructor(private readonly board: Board) {
    const { twins, shape } = board;
    const twin = Array<number>(shape.size + 1);
    // Branch-free, since twins are unpredictable: always store, and advance past a twin.
    let count = 0;
    for (let cell = 0; cell < shape.size; cell++) {
      twin[count] = cell;
      count += +twins.hasTwin(cell);
    }
    twin.length = count;
    const lists = { twin, corner: cornersOf(shape), mark: board.marked, gap: board.gaps };
    this.anchors = ANCHORS.map((anchor) => lists[anchor]);
    for (let cell = 0; cell < shape.size; cell += 32) this.gapBits.push(0);
  }

  /** The next deduction, by no technique harder than `hardest`. */
  next(hardest?: Grade): Deduction | null {
    if (this.board.undecidedCount === 0) return null;
    const count = hardest ? PATTERNS_UP_TO[GRADES.indexOf(hardest)] : PATTERNS.length;
    for (let index = 0; index < count; index++) {
      const found = ANCHORS[index] === 'gap' ? this.scanGaps(index) : this.scan(index);
      if (found) return found;
    }
    return null;
  }

  /**
   * `exhaust` for grading, which needs no evidence. "Shaded neighbour" and "kept twin" are most of
   * all steps, so they are only added to `counts`, by pattern, and `note` hears of the others.
   */
  skim(counts: number[], note: (deduction: Deduction) => void): void {
    this.isSkimming = true;
    while (!this.board.broken) {
      const deduction = this.next();
      if (!deduction) break;
      apply(this.board, deduction);
      note(deduction);
      this.countBasicSteps(counts);
    }
    this.isSkimming = false;
  }

  /** Takes the steps in the order that `next` would. */
  private countBasicSteps(counts: number[]): void {
    const { board, places } = this;
    const { marked, marks } = board;
    const { nextInRow, nextInCol } = board.twins;
    let shaded = places[SHADED_NEIGHBOUR];
    for (let kept = places[KEPT_TWIN]; kept < board.markCount && !board.broken; kept++) {
      for (const end = board.markCount; shaded < end; shaded++) {
        const cell = marked[shaded];
        if (marks[cell] === SHADED && board.keepNeighbours(cell)) counts[SHADED_NEIGHBOUR]++;
      }
      shaded = board.markCount;
      const cell = marked[kept];
      const mayShade = board.isOpen(cell, nextInRow) | board.isOpen(cell, nextInCol);
      if (!(+(marks[cell] === KEPT) & mayShade)) continue;
      if (board.shadeTwins(cell, nextInRow)) board.shadeTwins(cell, nextInCol);
      if (board.markCount > shaded) counts[KEPT_TWIN]++;
    }
    places[SHADED_NEIGHBOUR] = places[KEPT_TWIN] = board.markCount;
  }

  /** Marks deductions until no pattern applies or a rule breaks, and adds them to `made`. */
  exhaust(made: Deduction[] = []): Deduction[] {
    while (!this.board.broken) {
      const deduction = this.next();
      if (!deduction) break;
      apply(this.board, deduction);
      made.push(deduction);
    }
    return made;
  }

  /** Marks a deduction and the patterns that follow from it, and lists them all. */
  follow(deduction: Deduction): Deduction[] {
    apply(this.board, deduction);
    return this.exhaust([deduction]);
  }

  /** What one pattern finds on the board as it stands. A cell may come up more than once. */
  everywhere(pattern: Pattern): Deduction[] {
    const { board } = this;
    const all = this.anchors[PATTERNS.indexOf(pattern)];
    const anchors =
      pattern.anchor === 'gap'
        ? board.undecidedAmong(all.slice(0, board.gapCount))
        : all.slice(0, pattern.anchor === 'mark' ? board.markCount : all.length);
    return anchors.flatMap((cell) => pattern.find(board, cell) ?? []);
  }

  /** Takes the board back to `count` marks, at which no pattern applied. */
  undoTo(count: number): void {
    this.board.undoTo(count);
    this.places[SHADED_NEIGHBOUR] = this.places[KEPT_TWIN] = count;
    this.gapBits.fill(0);
    this.gapsSeen = this.board.gapCount;
  }

  private scan(index: number): Deduction | null {
    const { board, places } = this;
    const anchors = this.anchors[index];
    const end = anchors === board.marked ? board.markCount : anchors.length;
    if (places[index] >= end) return null;
    const { nextInRow, nextInCol } = board.twins;
    const pattern = PATTERNS[index];
    const inRow = pattern.twinAfter ?? 0;
    const inCol = inRow * board.shape.cols;
    for (let place = places[index]; place < end; place++) {
      const cell = anchors[place];
      if (inRow > 0 && nextInRow[cell] !== cell + inRow && nextInCol[cell] !== cell + inCol)
        continue;
      const found = pattern.find(board, cell);
      if (!found) continue;
      places[index] = place;
      return found;
    }
    places[index] = end;
    return null;
  }

  /** Goes round the gaps in reading order from the last one found, as a reader's eye would. */
  private scanGaps(index: number): Deduction | null {
    const { gaps, gapCount, shape } = this.board;
    for (; this.gapsSeen < gapCount; this.gapsSeen++) {
      const gap = gaps[this.gapsSeen];
      this.gapBits[gap >> 5] |= 1 << (gap & 31);
    }
    const last = this.places[index];
    return this.scanGapsIn(index, last, shape.size) ?? this.scanGapsIn(index, 0, last);
  }

  private scanGapsIn(index: number, start: number, end: number): Deduction | null {
    const { board, gapBits } = this;
    for (let cell = start; cell < end; cell++) {
      const ahead = gapBits[cell >> 5] >> (cell & 31);
      // On to the next bit that is set, or else to the end of this word.
      cell = ahead === 0 ? cell | 31 : cell + 31 - Math.clz32(ahead & -ahead);
      if (ahead === 0) continue;
      if (board.marks[cell] !== UNDECIDED) {
        gapBits[cell >> 5] ^= 1 << (cell & 31);
        continue;
      }
      const found = PATTERNS[index].find(board, cell, this.isSkimming);
      if (!found) continue;
      this.places[index] = cell;
      return found;
    }
    return null;
  }
}

/** Makes a deduction's marks, up to any that breaks a rule. */
export function apply(board: Board, { cells, mark }: Deduction): void {
  for (let place = 0; place < cells.length; place++) if (!board.mark(cells[place], mark)) return;
}
