// How well pictures are read, of kinds and seeds that the reader was not tuned on.
// Usage: node bench/accuracy.js
import { isDeepStrictEqual } from 'node:util';
import { generate, toGrid } from 'hanori/hitori';
import { HanoriError, readPicture } from 'hanori/picture';
import { dejaVu, drawPage, fadeRightHalf, photograph } from '../test/support/pictures.js';
import { drawStyled } from '../test/support/styles.js';
import { table } from './report.js';

/** Lower seeds were used in tuning. */
const FIRST_SEED = 30_000;
/** Each with the digit whose place it takes. */
const LOOKALIKES = Object.entries({ I: 1, l: 1, Z: 2, A: 4, S: 5, $: 5, G: 6, b: 6, T: 7, B: 8 });
const FONTS = ['Serif', 'Serif-Bold', 'SansCondensed', 'SansCondensed-Bold'];

const puzzleOf = (side, index) => ({
  grid: generate({ rows: side, cols: side, grade: 'easy', seed: FIRST_SEED, index }).grid,
});

async function screenshot(n) {
  const { bytes, ...puzzle } = await drawStyled(generate, FIRST_SEED + n, { isKeptBack: true });
  return { bytes, puzzles: [puzzle] };
}

async function bentPage(n) {
  const puzzles = [puzzleOf(6 + (n % 5), n)];
  const view = { angle: 3 * n - 30, curve: 0.035, shadow: 0.55 };
  return { bytes: await photograph(await drawPage(puzzles), view), puzzles };
}

async function fadedGrid(n) {
  const puzzles = [n, n + 100].map((index) => puzzleOf(6 + (n % 4), index));
  const page = await fadeRightHalf(await drawPage(puzzles), 0.03 + (0.09 * n) / 19);
  return { bytes: await photograph(page, { angle: (n % 9) - 4 }), puzzles };
}

async function letter(n) {
  const [sign, digit] = LOOKALIKES[Math.floor(n / FONTS.length)];
  const { grid } = puzzleOf(8, n);
  const row = grid.find((each) => each.includes(digit));
  row[row.indexOf(digit)] = sign;
  const font = dejaVu(FONTS[n % FONTS.length]);
  return { bytes: await drawPage([{ grid }], { font }), puzzles: [{ grid }] };
}

function isRight({ puzzle, marks }, { grid, shaded }) {
  const isShaded = (rows, r, c) => rows?.[r][c] === '#';
  return (
    isDeepStrictEqual(toGrid(puzzle), grid) &&
    grid.every((row, r) => row.every((_, c) => isShaded(marks, r, c) === isShaded(shaded, r, c)))
  );
}

async function outcomeOf({ bytes, puzzles }) {
  const entries = await readPicture(bytes).catch((error) => {
    if (error instanceof HanoriError) return [];
    throw error;
  });
  if (entries.length === 0) return { kind: 'refused' };
  if (entries.length === puzzles.length && entries.every((each, n) => isRight(each, puzzles[n]))) {
    const needless = entries.flatMap(({ doubtful }, n) =>
      doubtful.filter(([r, c]) => puzzles[n].grid[r - 1][c - 1] !== null),
    );
    return { kind: 'exact', needless: needless.length };
  }
  const isFlagged = entries.some(({ doubtful, notices }) => doubtful.length + notices.length > 0);
  return { kind: isFlagged ? 'wrong, with a doubt' : 'silently wrong' };
}

const kinds = ['exact', 'wrong, with a doubt', 'refused', 'silently wrong'];
const rows = [];
for (const [name, count, draw] of [
  ['screenshots in random styles', 200, screenshot],
  ['photos of a strongly bent page in shadow', 20, bentPage],
  ['photos with a second grid at 3% to 12% of its contrast', 20, fadedGrid],
  ['pages with one letter or sign in place of a like digit', 40, letter],
]) {
  const outcomes = [];
  for (let n = 0; n < count; n++) outcomes.push(await outcomeOf(await draw(n)));
  const counts = kinds.map((each) => outcomes.filter(({ kind }) => kind === each).length);
  const needless = outcomes.reduce((sum, { needless = 0 }) => sum + needless, 0);
  rows.push([name, count, ...counts, needless].map(String));
}
table(['pictures', 'count', ...kinds, 'needless doubts'], rows);
