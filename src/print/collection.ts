import type { TimeOptions } from '../core/budget.js';
import { HanoriError } from '../core/errors.js';
import { quote } from '../core/text.js';
import { check, fromGrid, type Grid, type Puzzle, type Shading, solve } from '../hitori/index.js';
import { t } from '../messages/printing.js';
import { type Answer, PageEntry, titleOf } from './entry.js';
import { lineOf, type Settings } from './options.js';
import { fingerprint } from './repeats.js';

/** What a record says about a puzzle besides its grid. */
interface Details {
  /** Printed beside the puzzle's number. */
  readonly title?: string | null;
  /** Stands in for a missing `title`, unless it is a number or came from `generate`. */
  readonly id?: unknown;
  /** Printed above the puzzle. */
  readonly grade?: string | null;
  /** Checked, and printed as the answer. Without it, the puzzle is solved when answers or warnings are wanted. */
  readonly solution?: Shading | null;
}

/** A puzzle, its rows, or a record such as `generate` returns. */
export type Printable =
  | Puzzle
  | Grid
  | (Details & { readonly grid: Grid | null })
  | (Details & { readonly puzzle: Puzzle });

export type Puzzles = Printable | Iterable<Printable>;

/** The puzzles of a sheet, in the order given. It warns of those that are unsound or repeated. */
export class Collection {
  readonly entries: PageEntry[] = [];
  /** The first number of each puzzle, by its fingerprint. */
  private readonly numbers = new Map<string, number>();

  constructor(private readonly settings: Settings) {}

  /** Throws, and adds nothing, if the puzzle cannot be printed. */
  add(item: Printable): PageEntry {
    const { settings } = this;
    const { type, answers, onWarning } = settings;
    const puzzle = puzzleOf(item);
    const details = item as Details;
    const entry = new PageEntry(puzzle, type);
    if (answers || onWarning) entry.setAnswer(answerOf(puzzle, settings, details.solution));
    entry.grade = lineOf(type, details.grade, 'grade');
    const number = this.entries.push(entry);
    entry.title = titleOf(details, t.numbered({ number }), settings);
    if (!onWarning) return entry;

    const { id = entry.title } = details;
    const { verdict = 'unique' } = entry;
    const name = `${number}${id === undefined || id === '' ? '' : ` (${quote(String(id))})`}`;
    if (verdict !== 'unique') onWarning(t.doubtful({ name, verdict }));
    const key = fingerprint(puzzle);
    const first = this.numbers.get(key);
    if (first) onWarning(t.repeated({ name, first }));
    else this.numbers.set(key, number);
    return entry;
  }
}

export function entriesOf(puzzles: Puzzles, settings: Settings): PageEntry[] {
  const collection = new Collection(settings);
  try {
    for (const item of listOf(puzzles)) collection.add(item);
  } catch (error) {
    if (!(error instanceof HanoriError)) throw error;
    throw error.within({ source: t.numbered({ number: collection.entries.length + 1 }) });
  }
  if (collection.entries.length > 0) return collection.entries;
  throw new HanoriError('usage', 'There are no puzzles to print.');
}

/** Checks the solution that is claimed, or else finds one. */
export function answerOf(
  puzzle: Puzzle,
  { timeout }: TimeOptions,
  claimed?: Shading | null,
): Answer {
  if (!claimed) {
    const { verdict, solutions } = solve(puzzle, { timeout });
    return { verdict, shading: solutions[0] };
  }
  const { verdict, faults } = check(puzzle, claimed);
  if (verdict === 'correct') return { verdict: 'unique', shading: claimed };
  throw new HanoriError('invalid', `The solution is ${verdict}. ${faults[0]?.text ?? ''}`.trim());
}

export function puzzleOf(item: Printable): Puzzle {
  if (typeof item !== 'object' || item === null) {
    throw new HanoriError('usage', 'Give a puzzle, its rows, or a record with a "grid".');
  }
  // An entry from `read` may be a record that failed.
  if ('error' in item && item.error instanceof HanoriError) throw item.error;
  if ('puzzle' in item) return item.puzzle;
  if ('codes' in item) return item;
  return fromGrid('grid' in item ? (item.grid as Grid) : item);
}

function listOf(puzzles: Puzzles): Iterable<Printable> {
  const isGrid =
    Array.isArray(puzzles) && Array.isArray(puzzles[0]) && !Array.isArray(puzzles[0][0]);
  const isList = typeof puzzles === 'object' && puzzles !== null && Symbol.iterator in puzzles;
  return isList && !isGrid ? (puzzles as Iterable<Printable>) : [puzzles as Printable];
}
