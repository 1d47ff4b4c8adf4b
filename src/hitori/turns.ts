import { Budget } from '../core/budget.js';
import { HanoriError } from '../core/errors.js';
import { type Game, type Graded, type Refused, unreadable, type View } from '../core/game.js';
import { sentenceOf } from '../input/answers/wording.js';
import { findCells, marksOfCells } from './answers/cells.js';
import { judgeMarks } from './answers/check-answer.js';
import { type FoundMarks, readAnswer } from './answers/read-marks.js';
import { check } from './check.js';
import { type Marks, noMarks } from './marks.js';
import { HOW_TO_ACT, observationOf, statementOf } from './prompt.js';
import { BLANK, fromGrid, type Grid, type Puzzle, toGrid } from './puzzle.js';

/** The form that the opening asks for. It holds only cells, so no answer has to be searched for. */
const PLAIN_ACTION = /^(?:Shade|Keep)(?: r\d+c\d+){1,999}$/;

/** A Hitori, a turn at a time. Until the end it knows only the rules, and never solves the puzzle. */
export class HitoriGame implements Game {
  isOver = false;
  private readonly puzzle: Puzzle;
  private marks: Marks;
  private isGivenUp = false;

  constructor({ grid }: Record<string, unknown>) {
    if (!grid)
      throw new HanoriError('invalid', 'A Hitori task needs a "grid", such as [[1, 1], [2, 1]].');
    this.puzzle = fromGrid(grid as Grid);
    this.marks = noMarks(this.puzzle);
  }

  statement(): string {
    return `${statementOf(this.puzzle)}\n\n${HOW_TO_ACT}`;
  }

  view(): View {
    const [grid, marks] = [toGrid(this.puzzle), [...this.marks]];
    return { observation: observationOf(grid, marks), state: { grid, marks } };
  }

  act(action: string): Refused | null {
    const { puzzle } = this;
    const { marks: added, flaw, doubts } = readAction(action, puzzle);
    const why = flaw ?? doubts?.find(({ marks }) => !marks)?.why;
    if (why) return unreadable(sentenceOf(why));
    if (!added) {
      this.isOver = this.isGivenUp = true;
      return null;
    }
    const marks = added.map((row, at) =>
      /[#.]/.test(row) ? row.replace(/\?/g, (_, col) => this.marks[at][col]) : this.marks[at],
    );
    const [fault] = check(puzzle, marks).faults;
    if (fault) return { ...fault, grade: () => this.grade(marks) };
    this.marks = marks;
    // `check` has held the undecided cells to the other two rules already.
    this.isOver = !hasUnshadedTwins(puzzle, marks);
    return null;
  }

  grade(marks = this.marks): Graded {
    const shading = marks.map((row) => row.replaceAll('?', '.'));
    return judgeMarks(this.puzzle, { marks: this.isGivenUp ? null : shading }, new Budget());
  }
}

function readAction(action: string, puzzle: Puzzle): FoundMarks {
  if (!PLAIN_ACTION.test(action)) return readAnswer(action, puzzle, { cellBase: 1 }, '?');
  const isKept = action.startsWith('Keep');
  const cells = findCells(action, puzzle).map(({ items }) => ({ ...items[0], isKept }));
  const read = marksOfCells(cells, puzzle, 1, '?');
  return 'code' in read ? { marks: null, flaw: read } : read;
}

function hasUnshadedTwins({ rows, cols, codes }: Puzzle, marks: Marks): boolean {
  const seen = new Set<number>();
  return codes.some((code, cell) => {
    const [row, col] = [Math.floor(cell / cols), cell % cols];
    if (code === BLANK || marks[row][col] === '#') return false;
    const before = seen.size;
    return (
      seen.add(code * (rows + cols) + row).add(code * (rows + cols) + rows + col).size < before + 2
    );
  });
}
