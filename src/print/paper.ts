import { HanoriError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { describeValue, sentences } from '../core/text.js';
import { t } from '../messages/printing.js';
import { round } from './drawing.js';

export const INCH = 72;

const MILLIMETRE = INCH / 25.4;

/** Width and height in points. */
const NAMED = {
  a4: [595.28, 841.89],
  letter: [612, 792],
  a5: [419.53, 595.28],
  b5: [498.9, 708.66],
} as const;

/** A name, or the width and height: in inches as `5.5x8.5`, or in millimetres as `170x240mm`. */
export type Paper = keyof typeof NAMED | `${number}x${number}` | `${number}x${number}mm`;

export interface PaperSize {
  readonly width: number;
  readonly height: number;
}

/** What print-on-demand services take for a paperback, in inches and pages. */
const PRESS = { narrowest: 4, widest: 8.5, lowest: 6, highest: 11.7, least: 24 };

/** The most pages on each stock. A trim takes the first row whose inches it reaches on both sides. */
const MOST_PAGES = [
  { width: 8.3, height: 0, white: 590, cream: 550 },
  { width: 8.2, height: 11, white: 780, cream: 730 },
  { width: 8.2, height: 0, white: 800, cream: 750 },
  { width: 0, height: 0, white: 828, cream: 776 },
] as const;

/** What a page of each stock adds to the spine. */
export const THICKNESS = { white: 0.002252 * INCH, cream: 0.0025 * INCH } as const;
export type Stock = keyof typeof THICKNESS;

/** Text keeps `margin` from the trim and `fold` from the spine's edges. The barcode is `inset` from both. */
export const COVER = {
  bleed: INCH / 8,
  margin: INCH / 2,
  fold: INCH / 16,
  barcode: { width: 2 * INCH, height: 1.2 * INCH, inset: INCH / 4 },
} as const;

/** A thick book hides more of each page in its binding: the least inside margin, by page count. */
export const BINDINGS = [
  { mostPages: 150, margin: 0.375 * INCH },
  { mostPages: 300, margin: 0.5 * INCH },
  { mostPages: 500, margin: 0.625 * INCH },
  { mostPages: 700, margin: 0.75 * INCH },
  { mostPages: Infinity, margin: 0.875 * INCH },
] as const;

export function paperSize(paper: string): PaperSize {
  const name = typeof paper === 'string' ? paper.trim().toLowerCase() : '';
  if (Object.hasOwn(NAMED, name)) {
    const [width, height] = NAMED[name as keyof typeof NAMED];
    return { width, height };
  }
  const [, across, down, unit] =
    /^(\d+(?:\.\d+)?) ?[x×] ?(\d+(?:\.\d+)?) ?(in|mm)?$/.exec(name) ?? [];
  if (!across) throw new HanoriError('usage', t.paper.unknown({ paper: describeValue(paper) }));
  const [width, height] = [across, down].map((side) =>
    round(Number(side) * (unit === 'mm' ? MILLIMETRE : INCH)),
  );
  const { printLeastInches: least, printMostInches: most } = LIMITS;
  if (Math.min(width, height) >= least * INCH && Math.max(width, height) <= most * INCH)
    return { width, height };
  const limits = { least, most, leastMm: Math.ceil(least * 25.4), mostMm: most * 25.4 };
  const advice = unit || width <= most * INCH ? [] : [t.paper.inMillimetres()];
  const fault = t.paper.pastLimit({ paper: describeValue(name), ...limits });
  throw new HanoriError('limit', sentences([fault, ...advice]));
}

/** Why a print-on-demand service would refuse a paperback of this size and thickness. */
export function* pressWarnings(size: PaperSize, stock: Stock, pages: number): Generator<string> {
  const [width, height] = [size.width / INCH, size.height / INCH];
  const { narrowest, widest, lowest, highest, least } = PRESS;
  if (width < narrowest || width > widest || height < lowest || height > highest)
    yield t.paper.notForPress(PRESS);
  const [{ [stock]: most }] = MOST_PAGES.filter(
    (trim) => width >= trim.width && height >= trim.height,
  );
  if (pages < least || pages > most) yield t.paper.pagesForPress({ pages, least, most, stock });
}
