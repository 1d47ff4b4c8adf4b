import { cellAt, indexOf } from '../../core/cell.js';
import { sentences } from '../../core/text.js';
import { fromGrid, type Step } from '../../hitori/index.js';
import { decodeMarks, faultsIn, techniqueTitle } from '../../hitori/internal.js';
import { t } from '../../messages/learn.js';
import type { Exercise } from '../engine/drills.js';
import { MARK_NAMES, moveOf } from '../games/marking.js';
import type { Message } from '../ui/Card.js';

export type Judgement =
  | { readonly kind: 'right'; readonly step: Step }
  /** `taken` is a cell that had its mark already, and `early` a true mark that needs other steps. */
  | (Message & { readonly kind: 'taken' | 'early' | 'wrong'; readonly cell: number });

/** What to say of a mark that a player offers as the answer to an exercise. */
export function judge(exercise: Exercise, cell: number, mark: number): Judgement {
  const { steps, grid, solution } = exercise;
  const puzzle = fromGrid(grid);
  const { cols } = puzzle;
  const marks = decodeMarks(puzzle, exercise.marks);
  const [row, col] = cellAt(cell, cols);
  const symbol = `${grid[row - 1][col - 1]}`;
  const it = (its: number) => ({ symbol, row, col, mark: MARK_NAMES[its] });
  const step = steps.find((each) =>
    moveOf([each], cols).some(([at, made]) => at === cell && made === mark),
  );
  if (step) return { kind: 'right', step };
  if (marks[cell]) {
    const text = t.judge.taken.text(it(marks[cell]));
    return { kind: 'taken', cell, tone: 'hint', title: t.judge.taken.title(), text };
  }

  const isReason = steps.some(
    ({ because, whatIf }) => !whatIf && because.some((each) => indexOf(each, cols) === cell),
  );
  const nudge = isReason ? [t.judge.nudge()] : [];
  const truth = decodeMarks(puzzle, solution)[cell];
  if (truth === mark) {
    const technique = techniqueTitle(steps[0].technique);
    const text = sentences([t.judge.early.text({ ...it(mark), technique }), ...nudge]);
    return { kind: 'early', cell, tone: 'hint', title: t.judge.early.title(), text };
  }
  const [fault] = faultsIn(puzzle, marks.with(cell, mark));
  const why = fault ? [t.judge.cannot(it(mark)), fault.text] : [t.judge.turnsOut(it(truth))];
  const text = sentences([...why, ...nudge]);
  return { kind: 'wrong', cell, tone: 'bad', title: t.judge.wrong(), text };
}
