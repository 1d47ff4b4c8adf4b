import * as library from '../../hitori/index.js';
import { fromGrid, type Grid, type Marks, type Puzzle } from '../../hitori/index.js';
import { decodeMarks, encodeMarks, UNDECIDED } from '../../hitori/internal.js';

type Move = readonly (readonly [cell: number, mark: number])[];

/** A task of the library, for a puzzle that comes as a grid. */
function onGrid<Rest extends unknown[], Result>(task: (puzzle: Puzzle, ...rest: Rest) => Result) {
  return (grid: Grid, ...rest: Rest): Result => task(fromGrid(grid), ...rest);
}

export const solve = onGrid(library.solve);
export const grade = onGrid(library.grade);
export const explain = onGrid(library.explain);
export const hint = onGrid(library.hint);

/** Whether marks fit a solution. Right marks need no search for the next step, which can be long. */
export function review(grid: Grid, marks: Marks): Pick<library.Hinted, 'verdict' | 'mistakes'> {
  const { verdict, solutions } = solve(grid, { marks });
  return solutions.length > 0 ? { verdict, mistakes: [] } : hint(grid, marks);
}

/** How many moves to take back to reach the last position that fits a solution. */
export function movesSinceCorrect(grid: Grid, moves: readonly Move[]): number {
  const puzzle = fromGrid(grid);
  const { verdict, solutions } = library.solve(puzzle);
  const only = verdict === 'unique' && decodeMarks(puzzle, solutions[0]);
  const fits = (marks: Uint8Array): boolean =>
    only
      ? marks.every((mark, cell) => mark === UNDECIDED || mark === only[cell])
      : library.solve(puzzle, { marks: encodeMarks(marks, puzzle.cols) }).solutions.length > 0;
  const marks = new Uint8Array(puzzle.codes.length);
  /** Plays a move, and gives the one that takes it back. */
  const play = (move: Move): Move => {
    const back = move.map(([cell]) => [cell, marks[cell]] as const);
    for (const [cell, mark] of move) marks[cell] = mark;
    return back;
  };
  const backs = moves.map(play);
  while (backs.length > 0 && !fits(marks)) play(backs.pop() as Move);
  return moves.length - backs.length;
}
