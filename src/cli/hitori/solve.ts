import { type Command, Option } from 'commander';
import { HanoriError } from '../../core/errors.js';
import { type Marks, type Puzzle, repair, type Solved, solve } from '../../hitori/index.js';
import { changedCells, listCells } from '../../hitori/internal.js';
import { addExamples } from '../command.js';
import { jobsOption, whole } from '../options.js';
import { drawBoard } from './board.js';
import { type Judge, type JudgeFlags, solvedFields } from './judge.js';
import { judgeAll } from './judge-all.js';
import { addMarksOptions } from './marks-options.js';
import { addInputs, addSearchOptions, verdictSentence } from './puzzle-command.js';

interface Flags extends JudgeFlags {
  readonly marks?: string;
  readonly shaded?: string;
  readonly all?: boolean;
  readonly limit?: number;
}

export const JUDGE: Judge<Flags, Solved> = {
  command: 'solve',
  run: (puzzle, { timeout }, marks) => solve(puzzle, { marks, timeout }),
  json: (opening, solved) => `${opening}${solvedFields(solved)}}\n`,
  describe: (puzzle, solved, { marks }) => describe(puzzle, solved, marks !== undefined),
};

export function define(command: Command): void {
  addInputs(command).option(
    '--marks <file>',
    'count only the solutions that agree with these marks',
  );
  addMarksOptions(command)
    .addOption(new Option('--all', 'list every solution, as it is found').conflicts('jobs'))
    .option('--limit <n>', 'with --all, stop after this many', whole('--limit', 1));
  addSearchOptions(command)
    .addOption(jobsOption())
    .action(async (inputs: string[], flags: Flags) => {
      const marksFor = await marksReader(flags);
      if (flags.all) return (await import('./solve-all.js')).listAll(inputs, flags, marksFor);
      if (flags.limit) throw new HanoriError('usage', '--limit goes with --all.');
      return judgeAll(JUDGE, inputs, flags, marksFor);
    });
  addExamples(command, [
    'hanori hitori solve examples/small.txt',
    'hanori hitori solve "https://puzz.link/p?hitori/4/3/421221322241"',
    'hanori hitori solve examples/collection.txt --json',
    'hanori hitori solve 123/231/312 --all --limit 3',
  ]);
}

async function marksReader(flags: Flags): Promise<(puzzle: Puzzle) => Marks | undefined> {
  const { marks } = flags;
  if (marks === undefined) return () => undefined;
  const { readMarksArgument } = await import('./answer.js');
  return (puzzle) => readMarksArgument(marks, puzzle, flags);
}

const HOW_MANY = {
  unique: 'exactly one solution',
  multiple: 'more than one solution',
  none: 'no solution',
};

function describe(
  puzzle: Puzzle,
  { verdict, solutions, differences }: Solved,
  hasMarks: boolean,
): string {
  const boards = solutions.map((marks) => drawBoard(puzzle, { marks, decided: differences }));
  let sentence =
    hasMarks && verdict !== 'unknown'
      ? `The puzzle has ${HOW_MANY[verdict]} that fits the marks.`
      : verdictSentence(verdict);
  if (verdict === 'multiple') sentence += ` These two differ at ${listCells(differences)}.`;
  if (verdict === 'none')
    sentence += ` "hanori hitori ${hasMarks ? 'hint' : 'explain'}" shows why.`;
  const isFlawed = !hasMarks && (verdict === 'none' || verdict === 'multiple');
  return `${boards.join('')}${sentence}\n${isFlawed ? typoAdvice(puzzle) : ''}`;
}

/** Past these, the search for a typo would hold up the verdict, and is left to `repair`. */
const [TYPO_SIDE, TYPO_SECONDS] = [30, 1];

function typoAdvice(puzzle: Puzzle): string {
  if (Math.max(puzzle.rows, puzzle.cols) > TYPO_SIDE) return '';
  const { changes } = repair(puzzle, { timeout: TYPO_SECONDS });
  if (!changes?.length) return '';
  const cells = listCells(changedCells(changes));
  return `If it has one typo, look at ${cells}. "hanori hitori repair" lists the changes.\n`;
}
