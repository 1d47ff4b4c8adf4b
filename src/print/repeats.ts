import type { Puzzle } from '../hitori/index.js';
import { BLANK, shapeOf, Twins } from '../hitori/internal.js';

/**
 * A text that two puzzles share exactly when one is the other turned, mirrored or with its symbols
 * renamed. It is the least spelling of the puzzle in its eight orientations.
 */
export function fingerprint({ rows, cols, codes, symbols }: Puzzle): string {
  /** The cells from a corner, by steps along a line and between lines, renamed as they come. */
  function spell(corner: number, along: number, between: number, length: number): string {
    const names = new Array<number>(symbols.length).fill(BLANK);
    const letters = [length];
    let named = 0;
    for (let start = corner; letters.length <= codes.length; start += between) {
      for (let i = 0; i < length; i++) {
        const code = codes[start + i * along];
        if (code !== BLANK) names[code] ||= ++named;
        letters.push(names[code]);
      }
    }
    return String.fromCharCode(...letters);
  }

  const spellings: string[] = [];
  for (const down of [cols, -cols]) {
    for (const right of [1, -1]) {
      const corner = (down < 0 ? (rows - 1) * cols : 0) + (right < 0 ? cols - 1 : 0);
      spellings.push(spell(corner, right, down, cols), spell(corner, down, right, rows));
    }
  }
  return spellings.sort()[0];
}

/** The same, but blind to symbols without a twin: they say nothing, and `blanks` only hides them. */
export function looseFingerprint(puzzle: Puzzle): string {
  const twins = new Twins(puzzle.codes.length);
  twins.link(shapeOf(puzzle.rows, puzzle.cols), puzzle.codes);
  const codes = puzzle.codes.map((code, cell) => (twins.hasTwin(cell) ? code : BLANK));
  return fingerprint({ ...puzzle, codes });
}
