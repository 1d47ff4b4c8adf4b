import type { Budget } from '../../core/budget.js';
import { type Cell, cellAt } from '../../core/cell.js';
import { HanoriError } from '../../core/errors.js';
import { t } from '../../messages/generator.js';
import { check } from '../check.js';
import { Board } from '../explain/board.js';
import { encodeMarks, KEPT, SHADED, UNDECIDED } from '../marks.js';
import { BLANK, type Puzzle } from '../puzzle.js';
import { linesThrough } from '../shape.js';
import { Words } from '../words.js';
import type { Request } from './request.js';
import { flawsOf } from './shading.js';
import { searchOf, type Theme } from './theme.js';

/** A theme that provably cannot work, with the cells that are to blame. */
export class ThemeError extends HanoriError {
  constructor(
    reason: string,
    readonly cells: readonly Cell[],
  ) {
    super('impossible', reason);
  }
}

/** Throws where the given symbols or marks plainly rule out every puzzle. */
export function requireSoundTheme(request: Request, budget: Budget): void {
  const { theme, symmetric } = request;
  const { puzzle, marks } = theme;
  const words = new Words(puzzle);
  const refuse = (cells: readonly number[], reason: typeof t.theme.noTwin): void => {
    if (cells.length === 0) return;
    const blamed = cells.map((cell) => cellAt(cell, puzzle.cols));
    throw new ThemeError(reason({ places: words.places(cells) }), blamed);
  };
  const cells = [...marks.keys()];

  const [fault] = check(puzzle, encodeMarks(marks, puzzle.cols)).faults;
  if (fault) throw new ThemeError(t.theme.broken({ fault: fault.text }), fault.cells);
  refuse(
    cells.filter((cell) => symmetric && marks[cell] === SHADED && marks.at(-1 - cell) === KEPT),
    t.theme.asymmetric,
  );

  refuse(
    unsolvableCore(theme, symmetric, budget),
    symmetric ? t.theme.noSymmetricSolution : t.theme.noSolution,
  );
  refuse(
    cells.filter((cell) => marks[cell] === SHADED && !canHaveTwin(theme, cell)),
    t.theme.noTwin,
  );
  refuse(keptForNoReason(theme, false), t.theme.room);
  if (request.grade !== 'easy') return;
  refuse(keptForNoReason(theme, true), t.theme.notEasy);
}

/** Given cells that leave no solution, none of which can be spared. Empty when there is one. */
function unsolvableCore(theme: Theme, symmetric: boolean, budget: Budget): number[] {
  const puzzle: Puzzle = { ...theme.puzzle, codes: theme.puzzle.codes.slice() };
  const marks = theme.marks.slice();
  const fails = () => searchOf({ theme: { puzzle, marks }, symmetric }).run(budget) === 'exhausted';
  if (!fails()) return [];
  return [...marks.keys()].filter((cell) => {
    if (puzzle.codes[cell] === BLANK && marks[cell] === UNDECIDED) return false;
    puzzle.codes[cell] = BLANK;
    marks[cell] = UNDECIDED;
    if (fails()) return false;
    puzzle.codes[cell] = theme.puzzle.codes[cell];
    marks[cell] = theme.marks[cell];
    return true;
  });
}

function canHaveTwin({ puzzle, marks }: Theme, cell: number): boolean {
  const { codes } = puzzle;
  return linesThrough(puzzle, cell).some(
    (other) =>
      marks[other] !== SHADED &&
      (codes[cell] === BLANK || codes[other] === BLANK || codes[other] === codes[cell]),
  );
}

/** The cells that nothing could force to be kept, however the shading is finished. */
function keptForNoReason(theme: Theme, easy: boolean): number[] {
  const { puzzle, marks } = theme;
  if (!marks.includes(UNDECIDED)) return flawsOf(new Board(puzzle), marks, easy);
  return [...marks.keys()].filter((cell) => marks[cell] === KEPT && isAmidKept(theme, cell));
}

/** Whether a cell and all those around it are kept, so that shading it would part nothing. */
function isAmidKept({ puzzle: { rows, cols }, marks }: Theme, cell: number): boolean {
  const near = (at: number, count: number): number[] =>
    [at - 1, at, at + 1].filter((each) => each >= 0 && each < count);
  const block = near(Math.floor(cell / cols), rows).flatMap((row) =>
    near(cell % cols, cols).map((col) => marks[row * cols + col]),
  );
  return Math.min(rows, cols) > 1 && block.every((mark) => mark === KEPT);
}
