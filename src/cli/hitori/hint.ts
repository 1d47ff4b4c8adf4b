import type { Command } from 'commander';
import { HanoriError } from '../../core/errors.js';
import { sentences } from '../../core/text.js';
import { type Hinted, hint, type Marks, type Puzzle } from '../../hitori/index.js';
import { isHard, listCells, noMarks, techniqueTitle } from '../../hitori/internal.js';
import { say, sentenceOf } from '../../input/answers/wording.js';
import { t } from '../../messages/terminal.js';
import { addExamples } from '../command.js';
import { NO, raiseStatus } from '../exit.js';
import { addLanguageOption } from '../language.js';
import { write, writeJson } from '../output.js';
import { drawBoard } from './board.js';
import { forEachMarked, keepingTheRestSolves, type MarksFlags } from './marked.js';
import { addMarksOptions } from './marks-options.js';
import {
  addSearchOptions,
  type SearchFlags,
  STATUS_OF_VERDICT,
  startReport,
  verdictSentence,
} from './puzzle-command.js';
import { marksAfter, paragraph, stepBoard, tellStep } from './steps.js';

interface Flags extends SearchFlags, MarksFlags {
  readonly nudge?: boolean;
}

export function define(command: Command): void {
  addMarksOptions(addLanguageOption(command));
  command
    .argument('[input]', 'a file, picture, link or game ID; - or nothing for standard input')
    .argument('[marks]', 'your marks so far, as rows or a file (default: the stored ones)')
    .option('--nudge', 'say only where to look, and for which technique');
  addSearchOptions(command).action(run);
  addExamples(command, [
    'hanori hitori hint examples/photo.jpg --nudge',
    'hanori hitori hint 4x3:421221322241 "?#??/????/????"',
  ]);
}

function run(input: string | undefined, given: string | undefined, flags: Flags): Promise<void> {
  return forEachMarked(input, given, flags, ({ id, puzzle, marks: stored }, found) => {
    const marks = found ? found.marks : (stored ?? noMarks(puzzle));
    if (!marks) throw new HanoriError('invalid', sentenceOf(say('no-marks')));
    const hinted = hint(puzzle, marks, { timeout: flags.timeout });
    raiseStatus(hinted.mistakes.length > 0 ? NO : STATUS_OF_VERDICT[hinted.verdict]);
    if (flags.json) return writeJson({ id, ...hinted });
    startReport(id);
    if (hinted.verdict !== 'unique') write(`${verdictSentence(hinted.verdict)}\n`);
    if (hinted.verdict !== 'unknown') write(describe(puzzle, marks, hinted, flags));
  });
}

function describe(puzzle: Puzzle, marks: Marks, hinted: Hinted, { nudge }: Flags): string {
  const { verdict, mistakes, step, followUp, implied } = hinted;
  if (mistakes.length > 0) {
    const count = mistakes.length;
    if (nudge) return `${t.hint.mistakes({ count })}\n`;
    const board = drawBoard(puzzle, { marks, decided: mistakes });
    return board + paragraph('', t.hint.mistakesAt({ count, cells: listCells(mistakes) }));
  }
  if (!step) {
    if (verdict === 'none') return `${t.hint.broken()}\n`;
    return `${marks.some((row) => row.includes('?')) ? t.hint.open() : t.hint.solved()}\n`;
  }
  if (verdict === 'unique' && keepingTheRestSolves(puzzle, marks)) {
    return `${t.hint.nothingToShade()}\n`;
  }
  if (nudge) {
    const technique = t.hint.technique({ technique: techniqueTitle(step.technique) });
    return `${paragraph('', sentences([step.look, technique]))}${step.idea}\n`;
  }
  const steps = [step, ...followUp];
  const after = steps.reduce(marksAfter, marksAfter(marks, { shade: [], keep: implied }));
  const whole = {
    ...step,
    shade: steps.flatMap(({ shade }) => shade),
    keep: steps.flatMap(({ keep }) => keep),
  };
  const text = steps.map((each) => tellStep(puzzle, each)).join('');
  // An easy step shows by itself what gave it away.
  const look = isHard(step) ? paragraph('', step.look) : '';
  return `${look}${text}${stepBoard(puzzle, after, whole)}${t.legend()}\n`;
}
