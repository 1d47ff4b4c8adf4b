import type { Budget } from '../../core/budget.js';
import type { Random } from '../../core/random.js';
import { decodeMarks, KEPT, type Marks, SHADED, UNDECIDED } from '../marks.js';
import type { HitoriSymbol, Puzzle } from '../puzzle.js';
import { type Clause, type Literal, literal } from '../solver/literal.js';
import { type Search, startSearch } from '../solver/search.js';

/** What is fixed before a puzzle is made: its size, its alphabet, and any symbols and marks. */
export interface Theme {
  /** The given symbols, with `BLANK` for a cell to fill. Its `symbols` are the whole alphabet. */
  readonly puzzle: Puzzle;
  /** What the solution must be, where that is given. */
  readonly marks: Uint8Array;
  /** Whether nothing but the size is given. */
  readonly isEmpty: boolean;
}

/** The given symbols, and then numbers or letters, until there are enough for the longer side. */
export function themeOf(rows: number, cols: number, fill?: Puzzle, shading?: Marks): Theme {
  const symbols = fill ? [...fill.symbols] : [null];
  const spare = alphabetLike(symbols.slice(1) as HitoriSymbol[]);
  for (let rank = 1; symbols.length <= Math.max(rows, cols); rank++) {
    if (!fill?.symbols.includes(spare(rank))) symbols.push(spare(rank));
  }
  const puzzle = { rows, cols, symbols, codes: fill?.codes ?? new Int32Array(rows * cols) };
  const marks = shading ? decodeMarks(puzzle, shading) : new Uint8Array(rows * cols);
  return { puzzle, marks, isEmpty: !fill && !shading };
}

function alphabetLike(given: readonly HitoriSymbol[]): (rank: number) => HitoriSymbol {
  const letters = ['ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz'].find(
    (each) => given.length > 0 && given.every((symbol) => [...each].includes(String(symbol))),
  );
  return (rank) => letters?.[rank - 1] ?? rank;
}

/** What limits the solution. */
interface Design {
  readonly theme: Pick<Theme, 'puzzle' | 'marks'>;
  readonly symmetric: boolean;
}

/** A search for the shadings that a theme and further `rules` allow, whatever fills its blanks. */
export function searchOf({ theme, symmetric }: Design, rules: Clause[] = []): Search {
  const { puzzle, marks } = theme;
  for (let cell = 0; symmetric && cell < marks.length; cell++) {
    const mirror = marks.length - 1 - cell;
    if (mirror !== cell) rules.push([literal(cell, KEPT), literal(mirror, SHADED)]);
  }
  return startSearch(puzzle, marks, rules);
}

/**
 * The theme's marks, with just enough more cells shaded that no given symbol is kept twice in a
 * line. Which of two twins it shades is random. `null` when there is no way, or no time.
 */
export function partTwins(design: Design, random: Random, budget: Budget): Uint8Array | null {
  const search = searchOf(design);
  const { trail } = search;
  const preferences: Literal[] = [];
  for (let cell = 0; cell < trail.shape.size; cell++) {
    const isOpen = trail.marks[cell] === UNDECIDED && trail.twins.hasTwin(cell);
    if (isOpen) preferences.push(literal(cell, KEPT));
  }
  if (search.run(budget, random.shuffle(preferences)) !== 'found') return null;
  return design.theme.marks.map((mark, cell) => (trail.marks[cell] === SHADED ? SHADED : mark));
}
