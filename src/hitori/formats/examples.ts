// A prompt or a lesson shows what an answer looks like, in a form that could also be a puzzle.
import { KEPT_SIGN, SHADED_SIGN, shades } from '../paste/answer-below.js';
import { NOT_A_PUZZLE } from '../paste/symbols.js';
import { type HitoriSymbol, type Puzzle, toGrid } from '../puzzle.js';
import type { Entry } from './read.js';

/** An entry, and its first line if the words above lead up to it. Only then can it be an example. */
export type Candidate = readonly [entry: Entry, opening?: string];

const PLAIN_FORMATS = ['text', 'line', 'json', 'html'];
/** `r1c2`, or half of a `(1, 2)` that was split at its comma. */
const CELL_NAME = /^(?:r\d+c\d+|\(\d+|\d+\)\.?)$/i;
const MOST_HELD = 8;

/**
 * Leaves out examples above the first puzzle, and answers under any. The next puzzle has a notice
 * for each example, and for each list of cells, since that could be a puzzle of two columns.
 */
export function* withoutExamples(candidates: Iterable<Candidate>): Generator<Entry> {
  const held: Entry[] = [];
  const lists: Entry[] = [];
  let last: Entry | undefined;
  for (const [entry, opening] of candidates) {
    // Rows that are joined by / are never a list of cells.
    const isThinPuzzle =
      !entry.error && entry.puzzle.cols === 2 && entry.format === 'line' && opening?.includes('/');
    if (
      opening !== undefined &&
      !isThinPuzzle &&
      (entry.error || PLAIN_FORMATS.includes(entry.format))
    ) {
      const above = last && fullPuzzle(last);
      if (above && isAnswerTo(above, entry)) {
        if (entry.puzzle?.cols === 2 && lists.length < MOST_HELD) lists.push(entry);
        continue;
      }
      if (!last && held.length < MOST_HELD && looksLikeAnswer(entry)) {
        held.push(entry);
        continue;
      }
    }
    last = entry;
    if (held.length > 0 && !fullPuzzle(entry)) yield* held.splice(0);
    if (entry.error || held.length + lists.length === 0) {
      yield entry;
    } else {
      const notices = [...held.splice(0), ...lists.splice(0)].map(exampleNotice);
      yield { ...entry, notices: [...notices, ...entry.notices] };
    }
  }
  yield* held;
}

function exampleNotice(entry: Entry): string {
  const line = entry.error ? entry.error.place.line : entry.line;
  return `Read line ${line} as an example of an answer, not as a puzzle.`;
}

function fullPuzzle(entry: Entry): Puzzle | undefined {
  const { puzzle } = entry;
  const isFull = puzzle && Math.min(puzzle.rows, puzzle.cols) > 2 && !looksLikeAnswer(entry);
  return isFull ? puzzle : undefined;
}

function looksLikeAnswer(entry: Entry): boolean {
  return isMarksOnly(entry) || (!entry.error && hasStruckCells(entry.puzzle));
}

/** Pairs of numbers that could not be the shaded cells of the grid above are a thin puzzle. */
function isAnswerTo(above: Puzzle, entry: Entry): boolean {
  const isOutside = (symbol: unknown) => Number(symbol) > Math.max(above.rows, above.cols);
  if (!isMarksOnly(entry)) return isMarkedCopy(entry, above);
  return !entry.puzzle || !(entry.puzzle.symbols.some(isOutside) || listsNeighbours(entry.puzzle));
}

function listsNeighbours(puzzle: Puzzle): boolean {
  const pairs = puzzle.cols === 2 ? toGrid(puzzle).map((pair) => pair.map(Number)) : [];
  return pairs.some(([row, col]) =>
    pairs.some((other) => Math.abs(other[0] - row) + Math.abs(other[1] - col) === 1),
  );
}

/** A shading in signs or in 0 and 1, or a list of cells. */
function isMarksOnly(entry: Entry): boolean {
  if (entry.error) return entry.error.reason === NOT_A_PUZZLE;
  const { rows, cols, codes, symbols } = entry.puzzle;
  const all = (test: (symbol: HitoriSymbol | null) => boolean) => symbols.slice(1).every(test);
  if (symbols.length === 1) return false;
  if (all((symbol) => CELL_NAME.test(String(symbol)))) return true;
  if (cols !== 2) return isMask(entry.puzzle);
  // Pairs in brackets, unless one comes twice or they are a 2x2 puzzle of 1 and 2.
  const areDistinct = new Set(toGrid(entry.puzzle).map(String)).size === rows;
  const isTiny = rows === 2 && all((symbol) => symbol === 1 || symbol === 2);
  const areNumbers = all(Number.isInteger) && !codes.includes(0);
  return entry.format !== 'text' && areNumbers && areDistinct && !isTiny;
}

/** Only 0 and 1, of which one never touches itself, as shaded cells do not. */
function isMask({ rows, cols, codes, symbols }: Puzzle): boolean {
  const touches = (code: number, at: number) =>
    codes[at + cols] === code || ((at + 1) % cols > 0 && codes[at + 1] === code);
  const isBinary = symbols.length === 3 && symbols.includes(0) && symbols.includes(1);
  return isBinary && Math.min(rows, cols) > 2 && new Set(codes.filter(touches)).size < 2;
}

function hasStruckCells({ codes, symbols }: Puzzle): boolean {
  const texts = symbols.filter((symbol) => typeof symbol === 'string');
  const areMarks = texts.every((text) => SHADED_SIGN.test(text) || KEPT_SIGN.test(text));
  const hasKept = codes.some((code) => code !== codes[0]);
  return areMarks && hasKept && texts.some((text) => SHADED_SIGN.test(text));
}

/** The grid of numbers `above` again, with some cells shaded or set to 0. */
function isMarkedCopy({ puzzle }: Entry, above: Puzzle): boolean {
  if (puzzle?.rows !== above.rows || puzzle.cols !== above.cols) return false;
  const numbers = toGrid(above).flat();
  const cells = toGrid(puzzle).flat();
  const changed = [...cells.keys()].filter((at) => cells[at] !== numbers[at]);
  const isMarked = (at: number) =>
    typeof numbers[at] === 'number' && (cells[at] === 0 || shades(String(cells[at]), numbers[at]));
  return changed.length > 0 && changed.every(isMarked);
}
