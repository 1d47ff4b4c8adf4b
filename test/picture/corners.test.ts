import { expect, test } from 'vitest';
import { readPicture } from '../../src/node/picture.js';
import { filled } from '../support/brute.js';
import { drawPage } from '../support/pictures.js';

import { exactly, inProgress, plain, readings } from './readings.js';

// The grid of `drawPage` starts 1.5 cells from the left and 2 from the top, of 11 by 10.
const corners = [
  [1.5, 2],
  [9.5, 2],
  [9.5, 8],
  [1.5, 8],
].map(([x, y]) => [x / 11, y / 10]);
const rough = corners.map(([x, y], at) => [x + (at % 2 ? 0.012 : -0.008), y + 0.01]);

test('those found are given, with the grid straightened', async () => {
  const game = inProgress(6, 8);
  const [entry] = await readPicture(await drawPage([game]));
  expect(entry.corners.flat()).toEqual(corners.flat().map((share) => expect.closeTo(share, 2)));
  const { width, height, data } = entry.straightened;
  const side = width / 8;
  const isDark = (r, c) => data[4 * (Math.round((r + 0.2) * side) * width + (c + 0.5) * side)] < 99;
  expect(height).toBe(6 * side);
  expect(filled(6, 8, isDark)).toEqual(filled(6, 8, (r, c) => game.marks[r][c] === '#'));
});

test.each([
  ['lines', {}, {}],
  ['no lines', { line: '#fff' }, {}],
  ['no lines, and its size given', { line: '#fff' }, { rows: 6, cols: 8 }],
])('rough ones are enough for a grid with %s', async (_, style, size) => {
  const bytes = drawPage([plain(6, 8)], style);
  expect(await readings(bytes, { corners: rough, ...size })).toEqual(exactly(plain(6, 8)));
});

test.each([
  [{ corners: corners.toReversed() }, /clockwise/],
  [{ corners: corners.map(([x, y]) => [400 * x, 400 * y]) }, /from 0 to 1/],
  [{ rows: 6 }, /needs the option "corners"/],
  [{ corners, cols: 101 }, /limit of 100/],
])('bad options are refused (%#)', async (options, message) => {
  await expect(readings(drawPage([plain(4)]), options)).rejects.toThrow(message);
});
