import sharp from 'sharp';
import { expect, test } from 'vitest';
import { filled } from '../support/brute.js';
import { dejaVu, drawPage, THEMES } from '../support/pictures.js';

import { exactly, inProgress, plain, readings } from './readings.js';

test.each(Object.keys(THEMES))(
  'a game in progress, with labels, in the %s theme',
  async (theme) => {
    const game = inProgress(6, 7);
    expect(await readings(drawPage([game], { theme, labels: true }))).toEqual(exactly(game));
  },
);

test.each([
  ['the smallest', plain(4), { side: 90, font: dejaVu('Serif') }],
  ['the largest', plain(25), { side: 30, size: 0.4 }],
  ['two digits that fill a cell', plain(5, 12), { size: 0.6, font: dejaVu('Sans-Bold') }],
  ['the wide cells of a spreadsheet', plain(6), { side: 24, wide: 3, theme: 'faint' }],
  ['empty cells', { grid: filled(7, 7, (r, c) => ((r * c) % 3 ? r + 1 : null)) }, {}],
])('%s', async (_, puzzle, style) => {
  expect(await readings(drawPage([puzzle], style))).toEqual(exactly(puzzle));
});

test.each(['jpeg', 'webp', 'gif'])('as a %s', async (format) => {
  const bytes = sharp(await drawPage([plain(5)]))
    .toFormat(format)
    .toBuffer();
  expect(await readings(bytes)).toEqual(exactly(plain(5)));
});

test('under headings that have lines of their own', async () => {
  const { grid } = plain(6);
  const sheet = [[null, ...'ACDEFH'], ...grid.map((row, r) => [r + 1, ...row])];
  expect(await readings(drawPage([{ grid: sheet }]))).toEqual(exactly({ grid }));
});

test('a faded grid beside a clear one', async () => {
  const puzzles = [plain(5), plain(5, 5, 1)];
  const page = await drawPage(puzzles);
  const area = { left: 280, top: 0, width: 270, height: 360 };
  const input = await sharp(page)
    .removeAlpha()
    .extract(area)
    .blur(2)
    .linear(0.04, 244.8)
    .toBuffer();
  const bytes = sharp(page)
    .composite([{ input, ...area }])
    .toBuffer();
  expect(await readings(bytes)).toEqual(exactly(...puzzles));
});

test('with a transparent background', async () => {
  const bytes = drawPage([plain(5)], { line: '#ccc', page: 'none' });
  expect(await readings(bytes)).toEqual(exactly(plain(5)));
});

test('light numbers on a transparent ground', async () => {
  const page = sharp(await drawPage([plain(5)])).removeAlpha();
  const alpha = await page.negate().toColourspace('b-w').toBuffer();
  const create = { width: 320, height: 360, channels: 3, background: '#fff' };
  const bytes = sharp({ create }).joinChannel(alpha).png().toBuffer();
  expect(await readings(bytes)).toEqual(exactly(plain(5)));
});

test('a JPEG with no end marker', async () => {
  const jpeg = await sharp(await drawPage([plain(5)]))
    .jpeg()
    .toBuffer();
  expect(await readings(jpeg.subarray(0, -2))).toEqual(exactly(plain(5)));
});

test.each([0.5, 1])('four puzzles, %s of a cell apart, in reading order', async (apart) => {
  const puzzles = [0, 1, 2, 3].map((index) => plain(5, 5, index));
  expect(await readings(drawPage(puzzles, { apart }))).toEqual(exactly(...puzzles));
});
