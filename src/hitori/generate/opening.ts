import { Board } from '../explain/board.js';
import { GRADES, type Grade, type Pattern } from '../explain/deduction.js';
import { apply, Spotter } from '../explain/spotter.js';
import { keptTwin } from '../explain/techniques/kept-twin.js';
import { PATTERNS } from '../explain/techniques/patterns.js';
import { BLANK, type Puzzle } from '../puzzle.js';
import { restOfRing } from '../twins.js';
import { deduce, setCode } from './edit-board.js';

/**
 * What the patterns up to a grade decide in a theme, as its blanks are filled. Where most symbols are
 * given, one careless twin lets them run through the whole board, and too few can change to undo that.
 * This only steers the filling, so it may miss a deduction: the `Tuner` has the last word.
 */
export class Opening {
  readonly board: Board;
  /** The most cells that the patterns may shade while the needed twins are filled in. */
  private allowed = 0;
  private readonly spotter: Spotter;
  /** The patterns that a new twin can set off. */
  private readonly patterns: readonly Pattern[];
  private readonly marksOfTheme: number;

  constructor(
    private readonly theme: Puzzle,
    private readonly grade: Grade,
  ) {
    this.board = new Board({ ...theme, codes: theme.codes.slice() });
    this.spotter = new Spotter(this.board);
    this.patterns = PATTERNS.filter(
      (each) =>
        (each === keptTwin || each.anchor === 'twin') &&
        GRADES.indexOf(each.grade) <= GRADES.indexOf(grade),
    );
    deduce(this.board, this.spotter, grade);
    this.marksOfTheme = this.board.markCount;
  }

  /** Empties the blanks. Needed twins may give away `share` of the shaded cells that are still open. */
  reset(shadedCount: number, share: number): void {
    const { board, theme } = this;
    this.spotter.undoTo(this.marksOfTheme);
    board.puzzle.codes.set(theme.codes);
    board.twins.link(board.shape, theme.codes);
    this.allowed = board.shadedCount + share * (shadedCount - board.shadedCount);
  }

  /** Fills a blank with a twin that is needed, unless too much is then given away. */
  affords(cell: number, code: number): boolean {
    return this.fill(cell, code, this.allowed);
  }

  /** Fills any other blank, unless that gives away more than one shaded cell. */
  readonly hides = (cell: number, code: number): boolean =>
    this.fill(cell, code, this.board.shadedCount + 1);

  private fill(cell: number, code: number, mostShaded: number): boolean {
    const { board, spotter } = this;
    const start = board.markCount;
    setCode(board, cell, code);
    for (const anchor of [cell, ...board.axes.flatMap(({ next }) => restOfRing(next, cell))]) {
      for (const pattern of this.patterns) {
        const found = !board.broken && pattern.find(board, anchor);
        if (found) apply(board, found);
      }
    }
    if (deduce(board, spotter, this.grade, mostShaded)) return true;
    spotter.undoTo(start);
    setCode(board, cell, BLANK);
    return false;
  }
}
