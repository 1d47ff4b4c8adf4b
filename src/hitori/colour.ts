import type { Random } from '../core/random.js';
import { Keepers, NO_CELL } from './keepers.js';
import { SHADED } from './marks.js';
import { BLANK, type Puzzle } from './puzzle.js';

const EVICTIONS_PER_CELL = 8;

/**
 * Gives every blank that is not shaded one of the puzzle's codes, none kept twice in a line. The
 * cells are the edges of a bipartite graph of rows and columns, so by Kőnig's theorem this succeeds
 * on a blank board whenever no line has more of them than there are codes. Around given codes it may
 * fail. Of the codes that are free for a cell, it takes the first that `prefers` accepts, if any.
 */
export function colourKeptCells(
  puzzle: Puzzle,
  marks: Uint8Array,
  random: Random,
  prefers?: (cell: number, code: number) => boolean,
): boolean {
  const { codes } = puzzle;
  const given = codes.slice();
  const colours = puzzle.symbols.length - 1;
  const keepers = new Keepers(puzzle, marks);
  const holder = keepers.cells;

  function freeCode(line: number, otherLine: number, cell = NO_CELL): number {
    let free = BLANK;
    let code = 1 + random.below(colours);
    for (let tried = 0; tried < colours; tried++) {
      if (holder[line + code] === NO_CELL && holder[otherLine + code] === NO_CELL) {
        if (!prefers || cell === NO_CELL || prefers(cell, code)) return code;
        free = code;
      }
      code = code === colours ? 1 : code + 1;
    }
    return free;
  }

  /** Frees `wanted` in a column by swapping it with `spare` along their alternating path. */
  function swapAlongPath(column: number, wanted: number, spare: number): boolean {
    const path: number[] = [];
    for (let cell = holder[column + wanted]; cell !== NO_CELL; ) {
      if (given[cell] !== BLANK) return false;
      path.push(cell);
      cell =
        holder[path.length % 2 ? keepers.rowStart(cell) + spare : keepers.colStart(cell) + wanted];
    }
    for (const cell of path) keepers.setCode(cell, BLANK);
    for (const [step, cell] of path.entries()) keepers.setCode(cell, step % 2 ? wanted : spare);
    return true;
  }

  /** Frees a random code in two lines, and puts the cells that had it back among the `waiting`. */
  function evict(row: number, column: number): number {
    const holdersOf = (code: number): number[] =>
      [holder[row + code], holder[column + code]].filter((cell) => cell !== NO_CELL);
    const movable = Array.from({ length: colours }, (_, index) => index + 1).filter((code) =>
      holdersOf(code).every((cell) => given[cell] === BLANK),
    );
    const cheap = movable.filter((code) => holdersOf(code).length === 1);
    const code = random.pick(cheap.length > 0 ? cheap : movable) ?? BLANK;
    for (const cell of holdersOf(code)) {
      keepers.setCode(cell, BLANK);
      waiting.push(cell);
    }
    return code;
  }

  const waiting: number[] = [];
  for (let cell = 0; cell < codes.length; cell++) {
    if (marks[cell] !== SHADED && given[cell] === BLANK) waiting.push(cell);
  }
  const mostTurns = (1 + EVICTIONS_PER_CELL) * waiting.length;
  for (const cell of random.shuffle(waiting)) {
    const row = keepers.rowStart(cell);
    const column = keepers.colStart(cell);
    let code = freeCode(row, column, cell);
    if (code === BLANK) {
      code = freeCode(row, row);
      if (!swapAlongPath(column, code, freeCode(column, column))) code = evict(row, column);
    }
    if (code === BLANK || waiting.length > mostTurns) return false;
    keepers.setCode(cell, code);
  }
  return true;
}
