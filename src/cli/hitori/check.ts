import type { Command } from 'commander';
import { Budget } from '../../core/budget.js';
import { HanoriError } from '../../core/errors.js';
import { sentences } from '../../core/text.js';
import {
  type CheckAnswerOptions,
  type CheckedAnswer,
  checkAnswer,
  fromGrid,
  type Puzzle,
  read,
  toGrid,
} from '../../hitori/index.js';
import { ANSWER_VERDICTS, type FoundMarks, judgeMarks } from '../../hitori/internal.js';
import { t } from '../../messages/grading.js';
import { addExamples } from '../command.js';
import { NO, OUT_OF_TIME, raiseStatus } from '../exit.js';
import { addBatchOptions, addCellOptions, type Grader, gradeBatch, numberIn } from '../grading.js';
import { write, writeJson } from '../output.js';
import { addInputOptions, type SourcedEntry } from './batch.js';
import { drawBoard } from './board.js';
import { forEachMarked, keepingTheRestSolves, type MarksFlags } from './marked.js';
import { addMarksOptions } from './marks-options.js';
import { startReport } from './puzzle-command.js';

interface Flags extends MarksFlags, CheckAnswerOptions {
  readonly batch?: string;
}

const MOST_FAULTS_SHOWN = 20;
const NO_ANSWER = 'No answer is stored with this puzzle. Give the answer as a second argument.';
const SHAPE =
  'A record is like {"id": "ann", "grid": [[1, 1], [2, 1]], "response": "Shade (1,2)."}.';

export function define(command: Command): void {
  addMarksOptions(addInputOptions(command))
    .argument('[input]', 'a file, picture, link or game ID; - or nothing for standard input')
    .argument('[answer]', 'rows, or a file with an answer to each puzzle (default: the stored one)')
    .action(run);
  addBatchOptions(addCellOptions(command), '{id, grid or puzzle, response}');
  addExamples(command, [
    'hanori hitori check examples/small.txt examples/small-answer.txt',
    'hanori hitori check 4x3:421221322241 ".#../...#/...."',
    'hanori hitori generate --size 6 --count 3 --seed 1 --json | hanori hitori check --json',
    'hanori hitori check --batch examples/hitori-answers.jsonl',
  ]);
}

function run(input: string | undefined, answer: string | undefined, flags: Flags) {
  if (flags.batch === undefined)
    return forEachMarked(input, answer, flags, (entry, found) => report(entry, found, flags));
  if (input !== undefined) throw new HanoriError('usage', 'Give a puzzle or --batch, not both.');
  return gradeBatch(flags.batch, graderOf(flags), flags);
}

function report(entry: SourcedEntry, found: FoundMarks | undefined, flags: Flags) {
  const { id, puzzle, marks: stored = entry.solution ?? null } = entry;
  if (!found && !stored) throw new HanoriError('invalid', NO_ANSWER);
  const checked = judgeMarks(puzzle, found ?? { marks: stored }, new Budget(flags.timeout));
  const { verdict, marks, faults, notes } = checked;
  if (verdict !== 'correct') raiseStatus(verdict === 'unknown' ? OUT_OF_TIME : NO);
  if (flags.json) return writeJson({ id, ...checked });
  startReport(id);
  if (marks) write(drawBoard(puzzle, { marks, decided: faults.flatMap(({ cells }) => cells) }));
  write([describe(puzzle, checked), ...notes, ''].join('\n'));
}

function describe(puzzle: Puzzle, { verdict, reason, faults, marks }: CheckedAnswer): string {
  if (!marks) return sentences([t.verdict[verdict](), reason]);
  if (verdict === 'correct') return t.verdict.correct();
  if (verdict === 'unfinished')
    return keepingTheRestSolves(puzzle, marks)
      ? sentences([t.undecided(), t.keepTheRest()])
      : t.undecided();
  const lines = faults.slice(0, MOST_FAULTS_SHOWN).map(({ text }) => `  ${text}`);
  const hidden = faults.length - lines.length;
  if (hidden > 0) lines.push(`  ${t.moreFaults({ count: hidden })}`);
  return [t.verdict.wrong(), ...lines].join('\n');
}

function graderOf(flags: Flags): Grader {
  const { final, shaded, timeout } = flags;
  return {
    shape: SHAPE,
    verdicts: ANSWER_VERDICTS,
    sizeTitle: 'size',
    grade(fields, response) {
      const puzzle = puzzleIn(fields.grid ?? fields.puzzle, flags);
      const cellBase = (numberIn(fields.cellBase) ?? flags.cellBase) as Flags['cellBase'];
      const report = checkAnswer(puzzle, response, { final, shaded, timeout, cellBase });
      const size = `${puzzle.rows}x${puzzle.cols}`;
      return { report, size, passed: report.verdict === 'correct' };
    },
    nameTask: ({ grid, puzzle }) => JSON.stringify(toGrid(puzzleIn(grid ?? puzzle, flags))),
  };
}

/** Only this field is read as the puzzle, so a record's own solution is never taken for an answer. */
function puzzleIn(field: unknown, { from }: Flags): Puzzle {
  if (!field) throw new HanoriError('invalid', `The record has no "grid" or "puzzle". ${SHAPE}`);
  // Nearly every grid is rows of numbers, which need no reader.
  if (Array.isArray(field) && typeof field[0]?.[0] === 'number') return fromGrid(field);
  const [entry, second] =
    typeof field === 'string' ? read(field, { from }) : read(JSON.stringify({ grid: field }));
  if (entry.error) throw new HanoriError(entry.error.code, entry.error.reason);
  if (second) throw new HanoriError('invalid', 'The "puzzle" of this record holds more than one.');
  return entry.puzzle;
}
