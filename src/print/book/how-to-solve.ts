import type { Cell } from '../../core/cell.js';
import { opening } from '../../core/intl.js';
import { sentences } from '../../core/text.js';
import { explain, fromGrid, type Grade, type Marks, type Step } from '../../hitori/index.js';
import {
  GRADES,
  gradeTitle,
  type Lesson,
  lessonOf,
  noMarks,
  TECHNIQUES,
} from '../../hitori/internal.js';
import { t } from '../../messages/pages.js';
import { type BoardLook, drawBoard } from '../board.js';
import { MUTED, rule } from '../drawing.js';
import type { PageEntry } from '../entry.js';
import { figures } from '../pages/figures.js';
import {
  type Block,
  type Format,
  heading,
  heightOf,
  joined,
  onOnePage,
  paragraph,
  prose,
  space,
} from '../pages/flow.js';

/** It takes few steps, and nearly every easy technique. */
const WORKED = fromGrid([
  [3, 1, 2, 2],
  [1, 4, 3, 4],
  [2, 4, 1, 2],
  [3, 4, 4, 2],
]);
const MOST_STEPS_IN_A_DIAGRAM = 3;

/** The techniques up to the grade of the hardest puzzle, each with its own example. */
export function howToSolve(format: Format, entries: readonly PageEntry[]): Block[] {
  const grades = new Set(entries.map(({ grade }) => grade));
  const hardest = GRADES.findLastIndex((grade) => grades.has(grade));
  const needed = TECHNIQUES.filter(({ grade }) => GRADES.indexOf(grade) <= hardest);
  const lessons = needed.map(({ name }) => lessonOf(name));
  const blocks = [heading(format, t.howToSolve()), ...paragraph(format, t.aboutLessons())];
  for (const [i, lesson] of lessons.entries()) {
    const isNewGrade = lesson.grade !== lessons[i - 1]?.grade;
    const parts = lessonBlocks(format, lesson);
    if (isNewGrade) parts.unshift(gradeHeading(format, lesson.grade));
    blocks.push(space(format, isNewGrade ? 1.6 : 1.2), ...onOnePage(format, parts));
    if (lesson.grade === 'easy' && lessons[i + 1]?.grade !== 'easy')
      blocks.push(...workedPuzzle(format));
  }
  return blocks;
}

/** A technique in words, and the position before its step and after it. */
function lessonBlocks(format: Format, lesson: Lesson): Block[] {
  const { title, rule, grid, marks, step } = lesson;
  const { whatIf } = step;
  const looks: BoardLook[] = [{ marks, tinted: step.because, rings: true }];
  if (whatIf) {
    // Between the two stands the position in which the assumption has broken a rule.
    const assumed = marked(marks, [whatIf.cell], whatIf.assume === 'shaded' ? '#' : '.');
    const broken = whatIf.chain.reduce(after, assumed);
    looks.push({ marks: broken, tinted: whatIf.fault.cells, rings: true });
  }
  looks.push({ marks: after(marks, step), tinted: step.keep, rings: true });
  const nameStyle = { type: format.headingType, size: format.textSize * 1.2 };
  return [
    { ...joined(paragraph(format, opening(title), nameStyle)), keepsNext: true },
    ...paragraph(format, t.lookFor(lesson), { size: format.noteSize, ink: MUTED }),
    space(format, 0.2),
    ...paragraph(format, whatIf ? sentences([rule, t.wrongMark[whatIf.fault.rule]()]) : rule),
    space(format, 0.6),
    ...figures(format, fromGrid(grid), looks, format.textSize * 1.8),
  ];
}

/** One small puzzle: a diagram for each idea and what follows from it, with the reasons beside it. */
function workedPuzzle(format: Format): Block[] {
  const stages: Step[][] = [];
  for (const step of explain(WORKED).steps) {
    const last = stages.at(-1);
    if (last && step.routine && last.length < MOST_STEPS_IN_A_DIAGRAM) last.push(step);
    else stages.push([step]);
  }
  const cell = format.textSize * 1.8;
  const side = WORKED.cols * cell;
  const indent = format.area.width > 3 * side ? side + cell : 0;
  let marks = noMarks(WORKED);
  const rows = stages.flatMap((steps) => {
    marks = steps.reduce(after, marks);
    const look = { marks, rings: true, tinted: steps.flatMap(({ keep }) => keep) };
    const reasons = steps.map(({ text }) => text);
    const text = prose(format, reasons, { size: format.noteSize, indent });
    const board: Block = {
      height: indent ? 0 : side + cell / 3,
      draw: (x, y) => drawBoard(format, WORKED, { x, y, cell }, look),
    };
    const rest = { height: indent && Math.max(0, side - heightOf(text)) };
    return [space(format, 1), ...onOnePage(format, [board, ...text, rest])];
  });
  const title = heading(format, t.workedPuzzle(), 1.4);
  const about = onOnePage(format, [title, ...paragraph(format, t.aboutWorkedPuzzle())]);
  const solved = paragraph(format, t.workedPuzzleSolved());
  const end = onOnePage(format, [...rows.splice(-1), space(format, 0.8), ...solved]);
  return [space(format, 1.8), ...about, ...rows, ...end];
}

function gradeHeading(format: Format, grade: Grade): Block {
  const style = { size: format.noteSize, ink: MUTED };
  const words = paragraph(format, t.lessonsFor({ grade: gradeTitle(grade) }).toUpperCase(), style);
  const line: Block = {
    height: format.textSize * 0.6,
    draw: (x, y) => [rule(x, y, format.area.width)],
  };
  return { ...joined([...words, line]), keepsNext: true };
}

function after(marks: Marks, { shade, keep }: Step): Marks {
  return marked(marked(marks, shade, '#'), keep, '.');
}

function marked(marks: Marks, cells: readonly Cell[], mark: string): Marks {
  const rows = marks.map((row) => [...row]);
  for (const [row, col] of cells) rows[row - 1][col - 1] = mark;
  return rows.map((row) => row.join(''));
}
