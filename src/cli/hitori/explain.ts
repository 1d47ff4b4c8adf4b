import type { Command } from 'commander';
import { quote, sentences } from '../../core/text.js';
import type { Explained, Puzzle, Step } from '../../hitori/index.js';
import {
  inWords,
  listCells,
  noMarks,
  type Reasoning,
  reason,
  techniqueTitle,
} from '../../hitori/internal.js';
import { t } from '../../messages/terminal.js';
import { addExamples } from '../command.js';
import { addLanguageOption } from '../language.js';
import { jobsOption } from '../options.js';
import { drawBoard } from './board.js';
import { explanationJson } from './explain-json.js';
import type { Judge, JudgeFlags } from './judge.js';
import { judgeAll } from './judge-all.js';
import { addInputs, addSearchOptions, verdictSentence } from './puzzle-command.js';
import { marksAfter, paragraph, stepBoard, supposedBoard, tellStep } from './steps.js';

interface Flags extends JudgeFlags {
  readonly all?: boolean;
  readonly boards?: boolean;
}

const LARGEST_SIDE_DRAWN = 25;
const MOST_KEEPS_LISTED = 4;

export const JUDGE: Judge<Flags, Reasoning> = {
  command: 'explain',
  run: (puzzle, { timeout }) => reason(puzzle, timeout),
  json: explanationJson,
  describe: (puzzle, reasoning, flags) =>
    [...tell(puzzle, inWords(puzzle, reasoning), flags)].join(''),
};

export function define(command: Command): void {
  addInputs(command)
    .option('--all', 'spell out the routine steps too')
    .option(
      '--boards',
      `draw the board at each notable step (default: up to ${LARGEST_SIDE_DRAWN} a side)`,
    )
    .option('--no-boards', 'give the words alone');
  addSearchOptions(addLanguageOption(command))
    .addOption(jobsOption())
    .action((inputs: string[], flags: Flags) => judgeAll(JUDGE, inputs, flags));
  addExamples(command, [
    'hanori hitori explain examples/small.txt',
    'hanori hitori explain 4x3:421221322241 --all --no-boards',
  ]);
}

function* tell(puzzle: Puzzle, explained: Explained, flags: Flags): Generator<string> {
  const { verdict, steps, differences, fault } = explained;
  const boards = flags.boards ?? Math.max(puzzle.rows, puzzle.cols) <= LARGEST_SIDE_DRAWN;
  // A refutation is short and needs every step, so it is told whole above one board.
  const isRefutation = verdict === 'none';
  const stepBoards = boards && (!isRefutation || flags.boards);
  if (stepBoards && steps.length > 0) yield `${t.legend()}\n${paragraph('', basics())}\n`;
  let marks = noMarks(puzzle);
  let number = 0;
  let folded: Step[] = [];
  for (const step of steps) {
    const before = marks;
    marks = marksAfter(marks, step);
    if (step.routine && number > 0 && !flags.all && !isRefutation) {
      folded.push(step);
      continue;
    }
    yield routineText(folded) + (stepBoards && number > 0 && !step.routine ? '\n' : '');
    folded = [];
    const supposed = stepBoards && step.whatIf ? supposedBoard(puzzle, before, step.whatIf) : '';
    yield tellStep(puzzle, step, `${++number}. `.padEnd(4), supposed);
    if (stepBoards && !step.routine) yield stepBoard(puzzle, marks, step);
  }
  yield routineText(folded) + (number > 0 ? '\n' : '');
  if (boards) yield drawBoard(puzzle, { marks, decided: fault?.cells ?? differences });
  yield paragraph('', ending(explained));
}

/** What the folded steps take as known. */
function basics(): string {
  const [keptTwin, shadedNeighbour] = ['kept twin', 'shaded neighbour'].map(techniqueTitle);
  return t.basics({ keptTwin, shadedNeighbour });
}

function routineText(steps: readonly Step[]): string {
  if (steps.length === 0) return '';
  const names = [...new Set(steps.map(({ technique }) => techniqueTitle(technique)))];
  const shade = steps.flatMap((step) => step.shade);
  const keep = steps.flatMap((step) => step.keep);
  const text = t.routine({
    techniques: names.map(quote),
    what: shade.length === 0 ? 'keep' : keep.length === 0 ? 'shade' : 'both',
    shaded: listCells(shade),
    kept: keep.length > MOST_KEEPS_LISTED ? t.cells({ count: keep.length }) : listCells(keep),
  });
  return paragraph('    ', text);
}

function ending({ verdict, fault, differences }: Explained): string {
  if (fault) return sentences([fault.text, t.ending.none()]);
  if (verdict === 'unique') return t.ending.unique();
  if (verdict === 'unknown') return verdictSentence(verdict);
  return sentences([
    verdictSentence(verdict),
    t.ending.multiple({ cells: listCells(differences) }),
  ]);
}
