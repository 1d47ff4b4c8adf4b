import { readFileSync } from 'node:fs';
import { generate, read, toGrid } from 'hanori/hitori';

export const GRADES = ['easy', 'medium', 'hard', 'expert'];

/** The grids of a file in any format that Hanori reads. */
export function gridsIn(path) {
  return [...read(readFileSync(path))].map((entry) => {
    if (entry.error) throw entry.error;
    return toGrid(entry.puzzle);
  });
}

/** `count` puzzles of one grade for each of `sides`. */
export function generated(sides, grade, count) {
  return sides.flatMap((rows) =>
    Array.from(
      { length: count },
      (_, index) => generate({ rows, grade, seed: 'bench', index }).grid,
    ),
  );
}
