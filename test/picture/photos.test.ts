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
