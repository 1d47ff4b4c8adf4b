import { Budget, type TimeOptions } from '../../core/budget.js';
import type { Cell } from '../../core/cell.js';
import { HanoriError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { listed, quote } from '../../core/text.js';
import { t as techniques } from '../../messages/techniques.js';
import { decodeMarks, encodeMarks, type Marks, noMarks } from '../marks.js';
import { fromGrid, type Grid, type Puzzle, requirePuzzle } from '../puzzle.js';
import { Words } from '../words.js';
import { Board } from './board.js';
import type { Deduction, Grade, Technique } from './deduction.js';
import { techniqueTitle } from './names.js';
import { Reasoner } from './reasoner.js';
import { describeStep, type Step } from './step.js';
import { survey } from './survey.js';
import { TECHNIQUES } from './techniques/patterns.js';

/** What a lesson says about a technique. None of it names a cell. */
interface Description {
  /** Its name in the present language. */
  readonly title: string;
  /** What draws the eye. */
  readonly cue: string;
  /** The thought behind it, without the conclusion: the second stage of a hint. */
  readonly idea: string;
  /** What to conclude, and why. */
  readonly rule: string;
}

/** A technique with a worked example. */
export interface Lesson extends Description {
  readonly name: string;
  readonly grade: Grade;
  /** A blank stands for any symbol. */
  readonly grid: Grid;
  /** The position in which `step` comes next. */
  readonly marks: Marks;
  readonly step: Step;
}

/** A position in which one technique is the next step. */
export interface Drill {
  readonly marks: Marks;
  /** Its uses in that position, each from `marks` alone. The first is the one that a hint gives. */
  readonly steps: readonly Step[];
  /** All the cells that those steps decide. */
  readonly shade: readonly Cell[];
  readonly keep: readonly Cell[];
}

/** The technique of a name, in which a hyphen may stand for a space. */
export function techniqueNamed(name: string): Technique {
  const spaced = (text: string): string => String(text).replaceAll('-', ' ');
  const technique = TECHNIQUES.find((each) => spaced(each.name) === spaced(name));
  if (technique) return technique;
  const names = listed(
    TECHNIQUES.map((each) => each.name),
    'or',
  );
  throw new HanoriError('usage', `A technique is ${names}, not ${quote(String(name))}.`);
}

/** A technique's lesson. The step comes from the same search as a hint does. */
export function lessonOf(name: string): Lesson {
  const technique = techniqueNamed(name);
  const { grade, example } = technique;
  const grid = example.symbols
    .split('/')
    .map((row) => [...row].map((each) => Number(each) || null));
  const puzzle = fromGrid(grid);
  const start = example.marks?.split('/') ?? noMarks(puzzle);
  const { marks, steps } = drillFrom(puzzle, start, technique, new Budget()) as Drill;
  return {
    name: technique.name,
    grade,
    ...describeTechnique(technique.name),
    grid,
    marks,
    step: steps[0],
  };
}

/**
 * Solves a puzzle up to the first position in which a technique is the next step. `null` when there
 * is none, when the puzzle has no solution, or when the time runs out.
 */
export function findDrill(puzzle: Puzzle, name: string, options: TimeOptions = {}): Drill | null {
  requirePuzzle(puzzle, 'find a drill in', LIMITS.hitoriHumanSide);
  return drillFrom(puzzle, noMarks(puzzle), techniqueNamed(name), Budget.of(options));
}

function drillFrom(puzzle: Puzzle, start: Marks, wanted: Technique, budget: Budget): Drill | null {
  const given = decodeMarks(puzzle, start);
  const { forced } = survey(puzzle, budget, given);
  if (!forced) return null;
  const board = new Board(puzzle);
  board.markAll(given);
  const reasoner = new Reasoner(board, forced, budget);
  for (const first of reasoner.deductions()) {
    if (first.technique !== wanted) continue;
    board.undoTo(board.markCount - first.cells.length);
    const uses = [first, ...reasoner.allBy(wanted)];
    return budget.expired() ? null : describeDrill(board, uses);
  }
  return null;
}

function describeDrill({ puzzle, marks, shape }: Board, uses: readonly Deduction[]): Drill {
  const words = new Words(puzzle);
  const decided = new Set<number>();
  const steps: Step[] = [];
  for (const use of uses) {
    const cells = use.cells.filter((cell) => !decided.has(cell));
    for (const cell of cells) decided.add(cell);
    if (cells.length > 0) steps.push(describeStep({ ...use, cells }, words));
  }
  return {
    marks: encodeMarks(marks.subarray(0, shape.size), puzzle.cols),
    steps,
    shade: steps.flatMap(({ shade }) => shade),
    keep: steps.flatMap(({ keep }) => keep),
  };
}

export function describeTechnique(name: string): Description {
  const { cue, idea, rule } = techniques[name as Technique['name']];
  return { title: techniqueTitle(name), cue: cue(), idea: idea(), rule: rule() };
}
