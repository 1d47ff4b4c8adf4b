import { BLACK, type Drawing, renderSvg, type Shape, type Text } from '../print/internal.js';
import { loadSharp } from './sharp.js';

/** From this many copies on, a word is quicker to draw once and stamp than to draw each time. */
const LEAST_COPIES = 16;
/** Copies share a stamp when they lie alike on the pixels, to within this part of one. */
const SUBPIXELS = 8;

/** Grey levels, row by row. */
interface Bitmap {
  readonly data: Uint8Array;
  readonly width: number;
  readonly height: number;
}

/**
 * A drawing's first page as a grey PNG file, with a pixel to each unit of length. Nearly all the
 * time for a large board would go on its symbols, so those are stamped on last, over any shape.
 */
export async function renderPng({ width, height, dpi = 72, pages }: Drawing): Promise<Uint8Array> {
  const shapes = [...pages[0].shapes()];
  const repeated = repeatedWords(shapes);
  const stamped = new Set<Shape>(repeated.flat());
  const rest = shapes.filter((shape) => !stamped.has(shape));
  const page = await rasterise(rest, width, height);
  for (const copies of repeated) await stamp(page, copies);
  const image = loadSharp()(page.data, { raw: { ...page, channels: 1 } });
  return image.toColourspace('b-w').withDensity(dpi).png().toBuffer();
}

function repeatedWords(shapes: readonly Shape[]): Text[][] {
  const words = new Map<string, Text[]>();
  for (const shape of shapes) {
    if (shape.kind !== 'text' || shape.words.length > 1) continue;
    const offset = [shape.x, shape.y].map((at) => Math.round(at * SUBPIXELS) % SUBPIXELS);
    const key = `${shape.font.postscriptName} ${shape.size} ${offset} ${shape.text}`;
    if (!words.get(key)?.push(shape)) words.set(key, [shape]);
  }
  return [...words.values()].filter(({ length }) => length >= LEAST_COPIES);
}

/** Draws one word in black, and uses that as the mask for each copy's own ink. */
async function stamp(page: Bitmap, copies: readonly Text[]): Promise<void> {
  const [word] = copies;
  const { minX, minY, maxX, maxY } = word.font.layout(word.words[0].text).bbox;
  if (!(maxX > minX)) return;
  const scale = word.size / word.font.unitsPerEm;
  const x = word.x - Math.floor(word.x + minX * scale);
  const y = word.y - Math.floor(word.y - maxY * scale);
  const mask = await rasterise([{ ...word, x, y, ink: BLACK }], x + maxX * scale, y - minY * scale);
  for (const copy of copies) {
    const [left, top] = [Math.round(copy.x - x), Math.round(copy.y - y)];
    const grey = 255 * (1 - copy.ink);
    const end = Math.min(mask.width, page.width - left);
    for (let row = 0; row < mask.height; row++) {
      for (let col = Math.max(0, -left); col < end; col++) {
        const cover = 1 - mask.data[row * mask.width + col] / 255;
        const at = (top + row) * page.width + left + col;
        if (cover > 0) page.data[at] += Math.round((grey - page.data[at]) * cover);
      }
    }
  }
}

async function rasterise(shapes: readonly Shape[], right: number, bottom: number): Promise<Bitmap> {
  const size = { width: Math.ceil(right), height: Math.ceil(bottom) };
  const svg = renderSvg({ title: '', ...size, dpi: 72, pages: [{ shapes: () => shapes }] }, false);
  const image = loadSharp()(Buffer.from([...svg].join('')));
  return { ...size, data: await image.extractChannel(0).raw().toBuffer() };
}
