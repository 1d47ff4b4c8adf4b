import sharp from 'sharp';
import { expect, test } from 'vitest';
import { generate } from '../../src/hitori/index.js';
import { filled } from '../support/brute.js';
import { dejaVu, drawPage, fadeRightHalf, photograph, THEMES } from '../support/pictures.js';

import { drawStyled } from '../support/styles.js';
import { exactly, inProgress, plain, readings } from './readings.js';

test('a symbol that shading hides is doubtful, and not guessed', async () => {
  const { grid, marks } = inProgress(6);
  const isHidden = (r, c) => marks[r][c] === '#';
  const doubtful = filled(6, 6, (r, c) => (isHidden(r, c) ? [[r + 1, c + 1]] : [])).flat(2);
  const seen = filled(6, 6, (r, c) => (isHidden(r, c) ? null : grid[r][c]));
  const bytes = drawPage([{ grid, marks }], { dim: THEMES.print.shade });
  expect(await readings(bytes)).toEqual([{ grid: seen, marks, doubtful }]);
});

test('a letter is doubtful', async () => {
  const { grid } = plain(5);
  const [{ doubtful }] = await readings(drawPage([{ grid: grid.with(1, grid[1].with(2, 'K')) }]));
  expect(doubtful).toEqual([[2, 3]]);
});

test.each([...'%$§'])('%s is doubtful, though it resembles a number', async (sign) => {
  const grid = plain(8).grid.map((row, r) => (r === 3 ? row.with(4, sign) : row));
  const [{ doubtful }] = await readings(drawPage([{ grid }]));
  expect(doubtful).toEqual([[4, 5]]);
});

test.each([
  ['I', 1],
  ['S', 1],
  ['S', 2],
  ['$', 3],
  ['0', 3],
])('%s is doubtful in each of the %i cells that hold it', async (sign, times) => {
  const cells = [
    [2, 2],
    [4, 5],
    [7, 3],
  ].slice(0, times);
  const { grid } = plain(8);
  for (const [row, col] of cells) grid[row - 1][col - 1] = sign;
  const [{ doubtful }] = await readings(drawPage([{ grid }], { font: dejaVu('Serif') }));
  expect(doubtful).toEqual(cells);
});

/** The last column of `drawPage` runs from 260 to 300. */
async function withoutLinesFrom(left) {
  const numbers = drawPage([plain(6)], { line: '#fff' });
  const area = { left, top: 70, width: 50, height: 260 };
  const input = await sharp(await numbers)
    .extract(area)
    .toBuffer();
  return sharp(await drawPage([plain(6)]))
    .composite([{ input, ...area }])
    .toBuffer();
}

test('a last column that has lost the outer half of its lines is read', async () => {
  expect(await readings(withoutLinesFrom(283))).toEqual(exactly(plain(6)));
});

test('a last column that has lost all but its numbers puts the size in doubt', async () => {
  const [{ doubtful, notices }] = await readings(withoutLinesFrom(262));
  expect(notices).toEqual([expect.stringMatching(/6 rows and 5 columns.*Check its size/)]);
  expect(doubtful).toEqual(
    expect.arrayContaining([
      [1, 5],
      [6, 5],
    ]),
  );
});

test('a grid that is passed over beside a clear one gets a notice', async () => {
  const { grid } = plain(6, 6, 1);
  const unclear = filled(6, 6, (r, c) => ((r + c) % 3 ? grid[r][c] : 'K'));
  const page = await drawPage([plain(6), { grid: unclear }]);
  const cut = sharp(await drawPage([plain(6), { grid }])).extract({
    left: 0,
    top: 0,
    width: 535,
    height: 400,
  });
  const notices = [expect.stringMatching(/Passed over 1 other grid/)];
  for (const bytes of [page, cut.toBuffer()]) {
    expect(await readings(bytes)).toEqual(exactly({ ...plain(6), notices }));
  }
});

test('a grid whose lines have faded away gets a notice', async () => {
  const puzzles = [plain(5), plain(5, 5, 1)];
  const area = { left: 280, top: 0, width: 270, height: 360 };
  const input = await sharp(await drawPage(puzzles, { line: '#fff', ink: '#ddd' }))
    .extract(area)
    .toBuffer();
  const bytes = sharp(await drawPage(puzzles))
    .composite([{ input, ...area }])
    .toBuffer();
  const notices = [expect.stringMatching(/Passed over 1 other grid/)];
  expect(await readings(bytes)).toEqual(exactly({ ...plain(5), notices }));
});

test('a grid so faded that its numbers read as blanks gets a notice', async () => {
  const page = await fadeRightHalf(await drawPage([plain(8), plain(8, 8, 1)]), 0.036);
  const notices = [expect.stringMatching(/Passed over 1 other grid/)];
  expect(await readings(photograph(page, { angle: 0 }))).toEqual(exactly({ ...plain(8), notices }));
});

test('a bold S among 5s is doubted', async () => {
  const { grid } = plain(6);
  const col = grid[1].indexOf(5);
  grid[1][col] = 'S';
  const [{ doubtful }] = await readings(drawPage([{ grid }], { font: dejaVu('Sans-Bold') }));
  expect(doubtful).toEqual([[2, col + 1]]);
});

test('a misprint is read as it is printed, though the puzzle then has no solution', async () => {
  const grid = plain(5).grid.with(0, [3, 3, 3, 3, 1]);
  expect(await readings(drawPage([{ grid }]))).toEqual(exactly({ grid }));
});

const easy = (side, seed, index) => ({
  grid: generate({ rows: side, cols: side, grade: 'easy', seed, index }).grid,
});

test.each(['Serif', 'Serif-Bold'])(
  'an I in %s is doubted, though the puzzle is sound with a 1 in its place',
  async (font) => {
    const { grid } = easy(8, 10_000, 0);
    const col = grid[0].indexOf(1);
    grid[0][col] = 'I';
    const [{ doubtful }] = await readings(drawPage([{ grid }], { font: dejaVu(font) }));
    expect(doubtful).toEqual([[1, col + 1]]);
  },
);

test.each([
  ['in which no number is legible', 10_000, 0],
  ['of which only a few symbols show', 10_000, 2],
  ['whose symbols run into its lines', 20_000, 4],
])('a faded grid %s gets a notice', async (_, seed, index) => {
  const [side, contrast, angle] = [6 + (index % 4), 0.03 + (0.09 * index) / 19, index - 4];
  const puzzles = [index, index + 100].map((each) => easy(side, seed, each));
  const page = await fadeRightHalf(await drawPage(puzzles), contrast);
  const notices = [expect.stringMatching(/Passed over 1 other grid/)];
  expect(await readings(photograph(page, { angle }))).toEqual(exactly({ ...puzzles[0], notices }));
});

test('a shadow over the corner of a grid is never taken for shading in silence', async () => {
  const page = await drawPage([easy(5, 777, 24), easy(5, 777, 25)], { apart: 0.5 });
  const [, { doubtful }] = await readings(photograph(page, { angle: -4 }));
  expect(doubtful).toEqual([[5, 1]]);
});

test('a number that its cross makes look like another is doubted', async () => {
  const { bytes } = await drawStyled(generate, 780, { isKeptBack: true });
  const [{ doubtful }] = await readings(bytes);
  expect(doubtful).toEqual([[7, 6]]);
});

test('a number in the colour of the shaded ones is shaded, or else doubtful', async () => {
  const { bytes, shaded } = await drawStyled(generate, 20_131, { isKeptBack: true });
  const [{ marks, doubtful }] = await readings(bytes);
  const missed = filled(12, 12, (r, c) =>
    shaded[r][c] === '#' && marks[r][c] !== '#' ? [[r + 1, c + 1]] : [],
  );
  expect(doubtful).toEqual(missed.flat(2));
});
