import type { Budget } from '../../core/budget.js';
import { type Cell, cellAt } from '../../core/cell.js';
import { HanoriError } from '../../core/errors.js';
import { t } from '../../messages/generator.js';
import { check } from '../check.js';
import { Board } from '../explain/board.js';
import { encodeMarks, KEPT, SHADED, UNDECIDED } from '../marks.js';
import { BLANK, type Puzzle } from '../puzzle.js';
import { linesThrough, shapeOf } from '../shape.js';
import { Words } from '../words.js';
import type { Request } from './request.js';
import { blockAround, flawsOf } from './shading.js';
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
  if (request.grade === 'easy') refuse(keptForNoReason(theme, true), t.theme.notEasy);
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
function keptForNoReason({ puzzle, marks }: Theme, easy: boolean): number[] {
  if (!marks.includes(UNDECIDED)) return flawsOf(new Board(puzzle), marks, easy);
  if (puzzle.rows === 1 || puzzle.cols === 1) return [];
  // Shading a cell amid kept ones would part nothing.
  const shape = shapeOf(puzzle.rows, puzzle.cols);
  const isKept = (cell: number): boolean => marks[cell] === KEPT;
  return [...marks.keys()].filter((cell) => isKept(cell) && blockAround(shape, cell).every(isKept));
}
