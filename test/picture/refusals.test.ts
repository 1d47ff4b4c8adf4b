import sharp from 'sharp';
import { expect, test } from 'vitest';
import { loadLanguage } from '../../src/node/picture.js';
import { filled } from '../support/brute.js';
import { drawPage } from '../support/pictures.js';

import { plain, readings } from './readings.js';

const page = () => drawPage([plain(6)]);
const cropped = async (width, height) =>
  sharp(await page())
    .extract({ left: 0, top: 0, width, height })
    .toBuffer();

test.each([
  ['a title alone', () => cropped(360, 60), 'invalid', /No grid/],
  [
    'one row of cells',
    () => drawPage([{ grid: [[1, 2, 3, 4, 5, 6, 7, 8]] }]),
    'invalid',
    /No grid/,
  ],
  ['one pixel', () => cropped(1, 1), 'invalid', /No grid/],
  ['a grid that is cut off', () => cropped(235, 400), 'invalid', /runs off the edge/],
  ['an empty grid', () => drawPage([{ grid: filled(5, 5, () => null) }]), 'invalid', /no printed/],
  ['half a file', async () => (await page()).subarray(0, 3000), 'invalid', /PNG.*damaged/],
  [
    'half a JPEG',
    async () =>
      (
        await sharp(await page())
          .jpeg()
          .toBuffer()
      ).subarray(0, 9000),
    'invalid',
    /JPEG.*damaged/,
  ],
  [
    'a progressive JPEG of 200 megapixels',
    async () => {
      const bytes = await sharp(await page())
        .jpeg({ progressive: true })
        .toBuffer();
      bytes.writeUInt32BE(12_000 * 65_536 + 16_000, bytes.indexOf('ffc2', 'hex') + 5);
      return bytes;
    },
    'limit',
    /16000x12000.*65,000,000.*plain JPEG/,
  ],
  ['a PDF', () => Buffer.from('%PDF-1.7\n'), 'unsupported', /PDF.*screenshot.*PNG or JPEG/],
  ['a HEIC', () => Buffer.from('\0\0\0\x18ftypheic\0\0\0\0'), 'unsupported', /HEIC.*as a JPEG/],
  ['text', () => Buffer.from('1 2\n2 1'), 'unsupported', /not a PNG/],
  ['a path', () => 'photo.jpg', 'usage', /bytes of its file/],
  [
    'a claim to be huge',
    () => Buffer.from('GIF89a\xff\xff\xff\xff\0\0\0', 'latin1'),
    'limit',
    /65535x65535.*210,000,000/,
  ],
])('%s', async (_, bytes, code, message) => {
  await expect(readings(bytes())).rejects.toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});

test('each of several calls at once is answered in its own language', async () => {
  await Promise.all(['de', 'ja'].map(loadLanguage));
  const files = [cropped(360, 60), (await page()).subarray(0, 3000), Buffer.from('%PDF-1.7\n')];
  const messagesIn = (lang) =>
    Promise.all(files.map((bytes) => readings(bytes, { lang }).catch(({ message }) => message)));
  expect(await Promise.all(['de', undefined, 'ja'].map(messagesIn))).toEqual(
    [
      [/kein Gitter/, /PNG-Bild ist beschädigt/, /lässt sich nicht lesen/],
      [/No grid/, /damaged/, /cannot be read/],
      [/盤面が見つかりません/, /壊れている/, /読み取れません/],
    ].map((patterns) => patterns.map((pattern) => expect.stringMatching(pattern))),
  );
});
