import { Board } from '../explain/board.js';
import { Probe, SURVIVED } from '../explain/probe.js';
import { SHORT_ROUNDS } from '../explain/techniques/what-if.js';
import { KEPT, opposite, SHADED, UNDECIDED } from '../marks.js';
import type { Puzzle } from '../puzzle.js';
import { linesThrough } from '../shape.js';
import type { Request } from './request.js';

/** A cell of a board two cells wide: how far along it lies, and on which side. */
type Spot = readonly [along: number, side: number];
type Codes = number[];

/**
 * Every unique puzzle two cells wide that might be as requested, up to the names of its symbols.
 * A puzzle is its twins, and on such a board they follow from the solution and from each shaded
 * cell's kept twins: at most one along its side, and perhaps the cell across from it.
 */
export function* everyTwoRowPuzzle(request: Request): Generator<Puzzle> {
  const { theme, grade, symmetric, needs } = request;
  const { puzzle, marks } = theme;
  const { rows, cols } = puzzle;
  const length = Math.max(rows, cols);
  const cellAt = ([along, side]: Spot): number =>
    rows === 2 ? side * cols + along : 2 * along + side;
  const symbols = [null, ...[...marks.keys()].map((cell) => cell + 1)];
  const allDifferent = [...marks.keys()].map((cell) => cell + 1);
  const board = new Board({ rows, cols, codes: new Int32Array(marks.length), symbols });
  const probe = new Probe(board);
  const pairsInLine = [...marks.keys()].flatMap((cell) =>
    linesThrough(puzzle, cell).flatMap((other) => (other > cell ? [[cell, other]] : [])),
  );

  /** Whether short what-ifs find the solution, which is far quicker to ask than the grade. */
  function isAtMostHard(cells: readonly number[]): boolean {
    board.clear();
    for (let left = 0; left !== board.undecidedCount; ) {
      left = board.undecidedCount;
      for (let cell = 0; cell < marks.length; cell++) {
        if (board.marks[cell] !== UNDECIDED) continue;
        const mark = cells.includes(cell) ? SHADED : KEPT;
        if (probe.test(cell, opposite(mark), SHORT_ROUNDS) !== SURVIVED) probe.settle(cell, mark);
      }
    }
    return board.undecidedCount === 0;
  }

  /** The codes after each choice of kept twins for the shaded cell at `spot`. */
  function twinChoices(codes: Codes, [along, side]: Spot, cells: readonly number[]): Codes[] {
    const [cell, across] = [cellAt([along, side]), cellAt([along, 1 - side])];
    const choices = [merged(codes, cell, across)];
    for (let other = 0; other < length; other++) {
      if (cells.includes(cellAt([other, side]))) continue;
      const alongOnly = merged(codes, cell, cellAt([other, side]));
      choices.push(alongOnly, merged(alongOnly, cell, across));
    }
    return choices.filter((choice) => isSolvedBy(choice, cells));
  }

  /** A symbol that several shaded cells share may come to stand in two kept cells of a line. */
  function isSolvedBy(codes: Codes, cells: readonly number[]): boolean {
    return pairsInLine.every(
      ([one, other]) => codes[one] !== codes[other] || cells.includes(one) || cells.includes(other),
    );
  }

  // A mirror image has the same grade, but other marks, and perhaps an explanation by other techniques.
  const firstSides = needs || marks.some(Boolean) ? [0, 1] : [0];
  for (const first of firstSides.flatMap((side): Spot[] => [
    [0, side],
    [1, side],
  ])) {
    for (const shaded of fullShadings([first], length)) {
      const cells = shaded.map(cellAt);
      if (symmetric && cells.some((cell) => !cells.includes(2 * length - 1 - cell))) continue;
      let all = [allDifferent];
      for (const spot of shaded) all = all.flatMap((codes) => twinChoices(codes, spot, cells));
      for (const codes of all) {
        board.puzzle.codes.set(codes);
        if (grade !== 'expert' || !isAtMostHard(cells)) yield board.puzzle;
      }
    }
  }
}

/** Shaded cells one step apart touch or cut the board, and four apart leave room for another. */
function* fullShadings(shaded: readonly Spot[], length: number): Generator<readonly Spot[]> {
  const [last] = shaded[shaded.length - 1];
  if (last >= length - 2) yield shaded;
  for (let along = last + 2; along <= last + 3 && along < length; along++) {
    for (const side of [0, 1]) yield* fullShadings([...shaded, [along, side]], length);
  }
}

/** The codes with two cells' symbols made one. */
function merged(codes: Codes, cell: number, twin: number): Codes {
  return codes.map((code) => (code === codes[cell] ? codes[twin] : code));
}
