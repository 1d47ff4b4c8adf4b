import { Board } from '../explain/board.js';
import { Probe, SURVIVED } from '../explain/probe.js';
import { SHORT_ROUNDS } from '../explain/techniques/what-if.js';
import { KEPT, opposite, SHADED, UNDECIDED } from '../marks.js';
import type { Puzzle } from '../puzzle.js';
import { linesThrough } from '../shape.js';
import type { Request } from './request.js';

/**
 * Every unique puzzle two cells wide that might be as requested, up to the names of its symbols.
 * A puzzle is its twins, and on such a board they follow from the solution and from each shaded
 * cell's kept twins: at most one along its side, and perhaps the cell across from it.
 */
export function* everyTwoRowPuzzle({ theme, grade, symmetric, needs }: Request): Generator<Puzzle> {
  const { rows, cols } = theme.puzzle;
  const cells = [...theme.marks.keys()];
  const sides = [0, 1].map((side) =>
    cells.filter((cell) => (rows === 2 ? Math.floor(cell / cols) : cell % 2) === side),
  );
  const allDifferent = cells.map((cell) => cell + 1);
  const symbols = [null, ...allDifferent];
  const board = new Board({ rows, cols, codes: new Int32Array(cells.length), symbols });
  const probe = new Probe(board);
  const lines = cells.map((cell) => linesThrough(board.shape, cell));

  /** Whether short what-ifs find the solution, which is far quicker to ask than the grade. */
  function isAtMostHard(shaded: readonly number[]): boolean {
    board.clear();
    for (let left = 0; left !== board.undecidedCount; ) {
      left = board.undecidedCount;
      for (const cell of cells) {
        if (board.marks[cell] !== UNDECIDED) continue;
        const mark = shaded.includes(cell) ? SHADED : KEPT;
        if (probe.test(cell, opposite(mark), SHORT_ROUNDS) !== SURVIVED) probe.settle(cell, mark);
      }
    }
    return board.undecidedCount === 0;
  }

  /** The codes after each choice of kept twins for one shaded cell. */
  function twinChoices(codes: number[], cell: number, kept: readonly number[]): number[][] {
    const [own, other] = sides[0].includes(cell) ? sides : sides.toReversed();
    const along = own
      .filter((each) => kept.includes(each))
      .map((twin) => merged(codes, cell, twin));
    const across = [codes, ...along].map((each) => merged(each, cell, other[own.indexOf(cell)]));
    // A symbol that several shaded cells share may come to stand in two kept cells of a line.
    const clashes = (choice: number[], one: number): boolean =>
      lines[one].some((twin) => choice[twin] === choice[one] && kept.includes(twin));
    return [...along, ...across].filter((choice) => !kept.some((one) => clashes(choice, one)));
  }

  // A mirror image has the same grade, but other marks, and perhaps an explanation by other techniques.
  const hasMirrors = needs || theme.marks.some(Boolean);
  for (const shaded of fullShadings(sides, -2)) {
    if (!hasMirrors && sides[1].includes(shaded[0])) continue;
    if (symmetric && shaded.some((cell) => !shaded.includes(cells.length - 1 - cell))) continue;
    const kept = cells.filter((cell) => !shaded.includes(cell));
    let all = [allDifferent];
    for (const cell of shaded) all = all.flatMap((codes) => twinChoices(codes, cell, kept));
    for (const codes of all) {
      board.puzzle.codes.set(codes);
      if (grade !== 'expert' || !isAtMostHard(shaded)) yield board.puzzle;
    }
  }
}

/** Shaded cells one step apart touch or cut the board, and four apart leave room for another. */
function fullShadings(sides: readonly number[][], last: number): number[][] {
  const steps = [last + 2, last + 3].filter((along) => along < sides[0].length);
  if (steps.length === 0) return [[]];
  return steps.flatMap((along) =>
    fullShadings(sides, along).flatMap((rest) => sides.map((side) => [side[along], ...rest])),
  );
}

/** The codes with two cells' symbols made one. */
function merged(codes: number[], cell: number, twin: number): number[] {
  return codes.map((code) => (code === codes[cell] ? codes[twin] : code));
}
