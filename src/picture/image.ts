/** Red, green, blue and alpha for each pixel, row by row, as in a browser's `ImageData`. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray | Uint8Array;
}

/** Red, green and blue, from 0 to 255. */
export type Colour = readonly number[];

/** Brightness from 0 to 255, row by row. */
export interface Grey {
  readonly width: number;
  readonly height: number;
  readonly data: Float32Array;
}

/** A picture, then each half of the one before. Positions are in the pixels of the first. */
export type Pyramid = readonly Grey[];

const SMALLEST_SIDE = 48;

/**
 * Lays a picture, in place, on the backdrop that shows it: black if what borders on its transparent
 * parts is light, and otherwise white.
 */
export function flatten(pixels: Pixels): Pixels {
  const { data } = pixels;
  let lightness = 0;
  let isOpaque = data[3] === 255;
  for (let at = 4; at < data.length; at += 4) {
    const rise = data[at + 3] - data[at - 1];
    if (rise === 0) continue;
    isOpaque = false;
    lightness += Math.abs(rise) * (data[rise > 0 ? at + 1 : at - 3] - 160);
  }
  const backdrop = lightness > 0 ? 0 : 255;
  for (let at = 0; !isOpaque && at < data.length; at += 4) {
    for (let channel = at; channel < at + 3; channel++) {
      data[channel] = backdrop + ((data[channel] - backdrop) * data[at + 3]) / 255;
    }
  }
  return pixels;
}

export function toGrey({ width, height, data }: Pixels): Grey {
  const grey = new Float32Array(width * height);
  for (let at = 0, from = 0; at < grey.length; at++, from += 4) {
    grey[at] = 0.3 * data[from] + 0.59 * data[from + 1] + 0.11 * data[from + 2];
  }
  return { width, height, data: grey };
}

export function colourAt({ width, height, data }: Pixels, x: number, y: number): Colour {
  const at = 4 * ((clamp(y, 0, height - 1) | 0) * width + (clamp(x, 0, width - 1) | 0));
  return [data[at], data[at + 1], data[at + 2]];
}

export function toPixels({ width, height, data }: Grey): Pixels {
  const pixels = new Uint8ClampedArray(data.length * 4).fill(255);
  for (let at = 0; at < data.length; at++) {
    pixels[4 * at] = pixels[4 * at + 1] = pixels[4 * at + 2] = data[at];
  }
  return { width, height, data: pixels };
}

export function pyramidOf(image: Grey): Pyramid {
  const isSmallest = Math.min(image.width, image.height) < 2 * SMALLEST_SIDE;
  return isSmallest ? [image] : [image, ...pyramidOf(halve(image))];
}

function halve({ width: stride, height: rows, data: from }: Grey): Grey {
  const [width, height] = [stride >> 1, rows >> 1];
  const data = new Float32Array(width * height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, at = 2 * y * stride; x < width; x++, at += 2) {
      data[to++] = (from[at] + from[at + 1] + from[at + stride] + from[at + stride + 1]) / 4;
    }
  }
  return { width, height, data };
}

/**
 * The mean of the square that reaches `radius` pixels from each pixel. The work on one row is in
 * functions of its own, which V8 optimises sooner, and only once.
 */
export function boxBlur({ width, height, data }: Grey, radius: number): Float32Array {
  const blurred = new Float32Array(data.length);
  const columns = new Float64Array(width);
  const rowAt = (y: number): number => clamp(y, 0, height - 1) * width;
  for (let x = 0; x < width; x++) columns[x] = (2 * radius + 1) * data[x];
  for (let y = 1 - radius; y < height; y++) {
    exchangeRows(columns, data, rowAt(y + radius), rowAt(y - radius - 1));
    if (y >= 0) blurRow(columns, radius, blurred, y * width);
  }
  return blurred;
}

function exchangeRows(sums: Float64Array, data: Float32Array, added: number, gone: number): void {
  for (let x = 0; x < sums.length; x++) sums[x] += data[added + x] - data[gone + x];
}

function blurRow(columns: Float64Array, radius: number, blurred: Float32Array, to: number): void {
  const share = 1 / (2 * radius + 1) ** 2;
  const last = columns.length - 1;
  let sum = (2 * radius + 1) * columns[0];
  for (let x = 1 - radius; x <= last; x++) {
    sum += columns[Math.min(x + radius, last)] - columns[Math.max(x - radius - 1, 0)];
    if (x >= 0) blurred[to + x] = sum * share;
  }
}

/** The brightness at a point, interpolated. Past its edge a picture repeats its last pixel. */
export function brightnessAt({ width, height, data }: Grey, x: number, y: number): number {
  const across = clamp(x - 0.5, 0, width - 1.001);
  const down = clamp(y - 0.5, 0, height - 1.001);
  const left = across | 0;
  const top = down | 0;
  const at = top * width + left;
  const upper = data[at] + (data[at + 1] - data[at]) * (across - left);
  const lower = data[at + width] + (data[at + width + 1] - data[at + width]) * (across - left);
  return upper + (lower - upper) * (down - top);
}

export function clamp(value: number, least: number, most: number): number {
  if (value < least) return least;
  if (value > most) return most;
  return value;
}

/** The median of each channel of some colours, or of each axis of some points. */
export function medianOf(items: readonly (readonly number[])[]): number[] {
  const valuesOf = (place: number): number[] => items.map((item) => item[place]);
  return Array.from(items[0] ?? [], (_, place) => quantile(valuesOf(place), 0.5));
}

/** The value that a share of the others lie below: 0.5 gives the median. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return new Float32Array(values).sort()[Math.round(share * (values.length - 1))];
}
