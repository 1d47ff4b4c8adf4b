import type { Step } from '../../hitori/explain/step.js';
import type { Marks } from '../../hitori/marks.js';
import type { Puzzle } from '../../hitori/puzzle.js';
import { capitalised } from '../../hitori/words.js';
import { drawBoard } from './board.js';

const LINE_WIDTH = 96;
const NARROWEST = 40;

/** `lead`, then `text` in lines that start below the text's first word. */
export function paragraph(lead: string, text: string): string {
  const width = Math.max(LINE_WIDTH - lead.length, NARROWEST);
  const lines = text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, 'g')) ?? [];
  return `${lead}${lines.join(`\n${' '.repeat(lead.length)}`)}\n`;
}

/** A step in words, with a what-if's chain set out below it. */
export function stepText(step: Step, lead: string): string {
  const name = capitalised(step.technique);
  const { whatIf } = step;
  if (!whatIf) return paragraph(lead, step.routine ? step.text : `${name}. ${step.text}`);
  const indent = ' '.repeat(lead.length);
  const [row, col] = whatIf.cell;
  const cell = `row ${row}, column ${col}`;
  const conclusion = `So ${cell} is ${whatIf.assume === 'kept' ? 'shaded' : 'kept'}.`;
  return [
    paragraph(lead, `${name}. Suppose ${cell} is ${whatIf.assume}.`),
    ...whatIf.chain.map((link) => stepText({ ...link, routine: true }, `${indent}- `)),
    paragraph(indent, `${whatIf.fault.text} That breaks a rule. ${conclusion}`),
  ].join('');
}

/** The board after a step, with its cells and its evidence pointed out. */
export function stepBoard(puzzle: Puzzle, marks: Marks, { shade, keep, because }: Step): string {
  return drawBoard(puzzle, { marks, decided: [...shade, ...keep], evidence: because });
}

export function noMarks({ rows, cols }: Puzzle): Marks {
  return Array(rows).fill('?'.repeat(cols));
}

export function marksAfter(marks: Marks, { shade, keep }: Pick<Step, 'shade' | 'keep'>): Marks {
  const after = [...marks];
  for (const [cells, mark] of [
    [shade, '#'],
    [keep, '.'],
  ] as const) {
    for (const [row, col] of cells) {
      after[row - 1] = after[row - 1].slice(0, col - 1) + mark + after[row - 1].slice(col);
    }
  }
  return after;
}
