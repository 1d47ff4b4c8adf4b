import { generate, toGrid } from '../../src/hitori/index.js';
import { readPicture } from '../../src/node/picture.js';

const made = (rows, cols = rows, index = 0) =>
  generate({ rows, cols, grade: 'easy', seed: 15, index });
export const plain = (...size) => ({ grid: made(...size).grid });

/** A game in which the first rows are decided, and a few cells after them. */
export function inProgress(...size) {
  const { grid, solution } = made(...size);
  const marks = solution.map((row, r) => row.replace(/./g, (m, c) => (r < 3 || r === c ? m : '?')));
  return { grid, marks };
}

export async function readings(bytes, options) {
  const entries = await readPicture(await bytes, options);
  return entries.map(({ puzzle, marks, doubtful, notices }) => ({
    grid: toGrid(puzzle),
    marks,
    doubtful,
    notices: notices.length > 0 ? notices : undefined,
  }));
}

export const exactly = (...puzzles) => puzzles.map((puzzle) => ({ ...puzzle, doubtful: [] }));
