import type { Budget } from '../../core/budget.js';
import { HanoriError } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { t } from '../../messages/generator.js';
import { GRADES } from '../explain/deduction.js';
import { grade as gradeOf } from '../explain/grade.js';
import { gradeTitle, techniqueTitle } from '../explain/names.js';
import { decodeMarks } from '../marks.js';
import { BLANK, type Puzzle } from '../puzzle.js';
import { solveWithin } from '../solver/solve.js';
import type { Fit } from './fit.js';
import type { Request } from './request.js';
import { everyTwoRowPuzzle } from './two-rows.js';

/** With this few cells and no symbol given, every grid can be tried. */
const MOST_CELLS_TRIED = 12;
/** With symbols given, so can this many ways to fill the rest. */
const MOST_FILLS_TRIED = 200_000;
const TWO_ROW_LENGTHS_TRIED = { least: 5, most: 9 };

/** Throws where an argument shows that no puzzle of the size can be as asked. See the manual. */
export function requirePossible(request: Request): void {
  const { theme, grade, symmetric, needs } = request;
  const [width, length] = sidesOf(theme.puzzle);
  if (needs && GRADES.indexOf(needs.grade) > GRADES.indexOf(grade)) {
    throw impossible(request, t.because.needs({ grade: gradeTitle(needs.grade) }));
  }
  if (width === 1 && length > 4 && grade !== 'medium') {
    throw impossible(request, t.because.oneWide());
  }
  if (width <= 2 && needs?.name === 'nested what-if') {
    throw impossible(request, t.because.twoWide());
  }
  if (width === 2 && length > 4 && length % 2 === 0 && symmetric && grade === 'easy') {
    throw impossible(request, t.because.gap());
  }
}

/**
 * Where there are few enough grids, tries them all, and throws if none is as asked. A way to fill a
 * theme is returned, since drafts may never hit on the few that a tight one has.
 */
export function tryEveryGrid(request: Request, random: Random, budget: Budget): Fit | null {
  const { theme, symmetric } = request;
  const candidates = allCandidates(request, random);
  if (!candidates) return null;
  const isFilled = theme.puzzle.codes.some((code) => code !== BLANK);
  const fits = (mark: number, cell: number, marks: Uint8Array): boolean =>
    (theme.marks[cell] || mark) === mark && (!symmetric || mark === marks.at(-1 - cell));
  for (const puzzle of candidates) {
    const { verdict, solutions } = solveWithin(puzzle, budget);
    const solution = verdict === 'unique' ? decodeMarks(puzzle, solutions[0]) : null;
    if (solution?.every(fits) && isGradedAsAsked(puzzle, request, budget)) {
      return isFilled ? { solution, codes: puzzle.codes } : null;
    }
    if (budget.spend(puzzle.codes.length)) return null;
  }
  if (budget.expired()) return null;
  throw impossible(request, isFilled ? t.because.everyFill() : t.because.everyGrid());
}

/** Whether `grade` gives a puzzle the grade and the technique that are wanted. */
export function isGradedAsAsked(puzzle: Puzzle, wanted: Request, budget: Budget): boolean {
  const { grade, techniques } = gradeOf(puzzle, { timeout: budget.secondsLeft() });
  return grade === wanted.grade && (!wanted.needs || techniques?.[wanted.needs.name] !== undefined);
}

function allCandidates(request: Request, random: Random): Iterable<Puzzle> | null {
  const { puzzle } = request.theme;
  const { codes, symbols } = puzzle;
  const blanks = [...codes.keys()].filter((cell) => codes[cell] === BLANK);
  const [width, length] = sidesOf(puzzle);
  if (blanks.length < codes.length) {
    random.shuffle(blanks);
    if ((symbols.length - 1) ** blanks.length > MOST_FILLS_TRIED) return null;
  } else if (width === 2 && length >= TWO_ROW_LENGTHS_TRIED.least) {
    return length <= TWO_ROW_LENGTHS_TRIED.most ? everyTwoRowPuzzle(request) : null;
  } else if (codes.length > MOST_CELLS_TRIED) return null;
  return everyFill({ ...puzzle, codes: codes.slice() }, blanks, Math.max(...codes));
}

/** Refills one puzzle in every way, up to the naming of the symbols above `highest`. */
function* everyFill(puzzle: Puzzle, blanks: readonly number[], highest: number): Generator<Puzzle> {
  if (blanks.length === 0) {
    yield puzzle;
    return;
  }
  const rest = blanks.slice(1);
  for (let code = 1; code <= Math.min(highest + 1, puzzle.symbols.length - 1); code++) {
    puzzle.codes[blanks[0]] = code;
    yield* everyFill(puzzle, rest, Math.max(highest, code));
  }
}

function sidesOf({ rows, cols }: Puzzle): [shorter: number, longer: number] {
  return [Math.min(rows, cols), Math.max(rows, cols)];
}

function impossible({ theme, grade, symmetric, needs }: Request, reason: string): HanoriError {
  const { rows, cols } = theme.puzzle;
  const reasoned = t.impossible({
    rows,
    cols,
    themed: `${!theme.isEmpty}`,
    grade: gradeTitle(grade),
    symmetric: `${symmetric}`,
    needs: needs ? techniqueTitle(needs.name) : 'none',
    reason,
  });
  return new HanoriError('impossible', reasoned);
}
