import sharp from 'sharp';
import { expect, test } from 'vitest';
import { generate } from '../../src/hitori/index.js';
import { drawPage, photograph } from '../support/pictures.js';

import { exactly, inProgress, plain, readings } from './readings.js';

test.each([-20, 8, 95, 180, 262])('turned by %i degrees, curved and in shadow', async (angle) => {
  const game = inProgress(6, 8);
  expect(await readings(photograph(await drawPage([game]), { angle }))).toEqual(exactly(game));
});

test.each([
  [0, -30, 0.3],
  [4, -10, 0.42],
])('pale shading in a finished game, across a shadow (%#)', async (seed, angle, shadow) => {
  const { grid, solution } = generate({ rows: 7, cols: 7, grade: 'easy', seed, index: 0 });
  const isRinged = (r, c) => (r + c + seed) % 3 === 0;
  const marks = solution.map((row, r) => row.replace(/\./g, (m, c) => (isRinged(r, c) ? m : '?')));
  const page = await drawPage([{ grid, marks }], { theme: 'grey' });
  expect(await readings(photograph(page, { angle, shadow }))).toMatchObject([{ grid, marks }]);
});

test.each([-0.04, 0.04])('no column is lost where the page bends by %d', async (curve) => {
  const bytes = photograph(await drawPage([plain(9)]), { curve, angle: 20 });
  expect(await readings(bytes)).toEqual(exactly(plain(9)));
});

test('the orientation tag is obeyed, even one that mirrors', async () => {
  const stored = sharp(await drawPage([plain(5, 6)]))
    .flop()
    .withMetadata({ orientation: 2 });
  expect(await readings(stored.jpeg().toBuffer())).toEqual(exactly(plain(5, 6)));
});

test('two grids less than half a cell apart are not taken for one', async () => {
  const made = (index) => generate({ rows: 8, cols: 8, grade: 'easy', seed: 777, index });
  const puzzles = [440, 441].map((index) => ({ grid: made(index).grid }));
  const page = drawPage(puzzles, { apart: 0.3, side: 34, theme: 'faint' });
  expect(await readings(page)).toEqual(exactly(...puzzles));
});

test('shading too pale to be sure of is doubtful', async () => {
  const { grid, marks } = inProgress(8);
  const game = { grid, marks: marks.map((row) => row.replaceAll('.', '?')) };
  const page = await drawPage([game], { theme: 'grey', shade: '#d4d4d4' });
  const [{ doubtful }] = await readings(photograph(page, { shadow: 0.2 }));
  expect(doubtful.length).toBeGreaterThan(2);
  expect(doubtful.filter(([r, c]) => marks[r - 1][c - 1] !== '#')).toEqual([]);
});
