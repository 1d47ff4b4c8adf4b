import { inLanguage, type LanguageOptions } from '../core/language.js';
import { checkOptions } from '../core/options.js';
import { describeFault, type Fault } from './fault.js';
import { decodeMarks, KEPT, type Marks, SHADED, UNDECIDED } from './marks.js';
import { BLANK, type Puzzle, requirePuzzle } from './puzzle.js';
import { neighboursOf, type Shape, shapeOf } from './shape.js';
import { Words } from './words.js';

// The rules as they are stated. This file shares no reasoning with the solver, so it can judge it.

export interface Checked {
  /** `unfinished` when cells are undecided and no rule is broken yet. */
  readonly verdict: 'correct' | 'wrong' | 'unfinished';
  readonly faults: readonly Fault[];
}

/**
 * Checks a shading, or unfinished marks, against the three rules.
 *
 * @example
 * check(fromGrid([[1, 1], [1, 2]]), ['..', '#.']).faults[0].text;
 * // 'The 1s at row 1, columns 1 and 2 are both kept.'
 */
export function check(puzzle: Puzzle, marks: Marks, options: LanguageOptions = {}): Checked {
  requirePuzzle(puzzle, 'check');
  checkOptions(options, { lang: 'any' });
  return inLanguage(options.lang, () => judge(puzzle, marks));
}

function judge(puzzle: Puzzle, marks: Marks): Checked {
  const bytes = decodeMarks(puzzle, marks);
  const faults = faultsIn(puzzle, bytes);
  if (faults.length > 0) return { verdict: 'wrong', faults };
  return { verdict: bytes.includes(UNDECIDED) ? 'unfinished' : 'correct', faults };
}

export function faultsIn(puzzle: Puzzle, bytes: Uint8Array): Fault[] {
  const shape = shapeOf(puzzle.rows, puzzle.cols);
  const words = new Words(puzzle);
  return [
    ...keptTwins(puzzle, bytes).map((cells) => describeFault(words, 'duplicate', cells)),
    ...shadedNeighbours(shape, bytes).map((cells) => describeFault(words, 'adjacent', cells)),
    ...cuts(shape, bytes).map((cells) => describeFault(words, 'split', cells)),
  ];
}

function keptTwins({ rows, cols, codes, symbols }: Puzzle, marks: Uint8Array): number[][] {
  const repeats: number[][] = [];
  // For each symbol, where it was first kept in the line being scanned, and its repeats there.
  const [lineOf, firstAt] = [symbols.map(() => -1), symbols.map(() => 0)];
  const repeatsOf: (number[] | undefined)[] = [];
  let line = 0;
  function scan(first: number, stride: number, length: number): void {
    line++;
    for (let cell = first; cell < first + stride * length; cell += stride) {
      if (marks[cell] !== KEPT || codes[cell] === BLANK) continue;
      const code = codes[cell];
      if (lineOf[code] !== line) {
        lineOf[code] = line;
        firstAt[code] = cell;
        repeatsOf[code] = undefined;
        continue;
      }
      const same = repeatsOf[code] ?? [firstAt[code]];
      repeatsOf[code] = same;
      if (same.push(cell) === 2) repeats.push(same);
    }
  }
  for (let row = 0; row < rows; row++) scan(row * cols, 1, cols);
  for (let col = 0; col < cols; col++) scan(col, cols, rows);
  return repeats;
}

/** Each group of shaded cells that are joined by their edges. */
function shadedNeighbours(shape: Shape, marks: Uint8Array): number[][] {
  return regions(shape, (cell) => marks[cell] === SHADED).filter((group) => group.length > 1);
}

/** The shaded cells around each region but the largest. An undecided cell may yet be kept. */
function cuts(shape: Shape, marks: Uint8Array): number[][] {
  const open = regions(shape, (cell) => marks[cell] !== SHADED);
  if (open.length === 0) return [[...marks.keys()]];
  const largest = open.reduce((a, b) => (b.length > a.length ? b : a));
  return open
    .filter((region) => region !== largest)
    .map((region) => {
      const around = region.flatMap((cell) => neighboursOf(shape, cell));
      return [...new Set(around.filter((cell) => marks[cell] === SHADED))];
    });
}

function regions(shape: Shape, belongs: (cell: number) => boolean): number[][] {
  const reached = new Uint8Array(shape.size);
  const found: number[][] = [];
  for (let start = 0; start < shape.size; start++) {
    if (reached[start] || !belongs(start)) continue;
    const region = [start];
    reached[start] = 1;
    for (const cell of region) {
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const neighbour = shape.sides[side];
        if (neighbour === shape.nowhere || reached[neighbour] || !belongs(neighbour)) continue;
        reached[neighbour] = 1;
        region.push(neighbour);
      }
    }
    found.push(region);
  }
  return found;
}
