// `hanori/print` as Node resolves it: the same functions and types with fonts at hand, and PNG.

import * as print from '../print/index.js';
import { boardImage, type Drawing, gridImage, towersImage } from '../print/internal.js';
import { withDefaultFont, withPageFonts } from './default-font.js';
import { renderPng } from './png.js';

export type * from '../print/index.js';
export { HanoriError, loadLanguage } from '../print/index.js';

type Maker<Given, Options, Result> = (given: Given, options?: Options) => Result;

export const toPdf: typeof print.toPdf = withFonts(print.toPdf, withPageFonts);
export const toSvg: typeof print.toSvg = withFonts(print.toSvg, withPageFonts);
export const book: typeof print.book = withFonts(print.book, withPageFonts);
export const worksheets: typeof print.worksheets = withFonts(print.worksheets, withPageFonts);
export const drawSvg: typeof print.drawSvg = withFonts(print.drawSvg);
export const drawPdf: typeof print.drawPdf = withFonts(print.drawPdf);
export const drawGridSvg: typeof print.drawGridSvg = withFonts(print.drawGridSvg);
export const drawTowersSvg: typeof print.drawTowersSvg = withFonts(print.drawTowersSvg);
export const drawTowersPdf: typeof print.drawTowersPdf = withFonts(print.drawTowersPdf);

/** The board that `drawSvg` makes, as the bytes of a PNG file. Only Node has this. */
export const drawPng = asPng(boardImage);
/** What `drawGridSvg` makes, as the bytes of a PNG file. Only Node has this. */
export const drawGridPng = asPng(gridImage);
/** The image that `drawTowersSvg` makes, as the bytes of a PNG file. Only Node has this. */
export const drawTowersPng = asPng(towersImage);

function withFonts<Given, Options extends object, Result>(
  make: Maker<Given, Options, Result>,
  addFonts = withDefaultFont,
): Maker<Given, Options, Result> {
  return (given, options) => make(given, addFonts(options));
}

function asPng<Given, Options extends object>(
  draw: Maker<Given, Options, Drawing>,
): Maker<Given, Options, Promise<Uint8Array>> {
  return async (given, options) => renderPng(draw(given, withDefaultFont(options)));
}
