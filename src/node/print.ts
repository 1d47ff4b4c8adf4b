// `hanori/print` as Node resolves it: the same functions and types, with a font at hand.

import * as print from '../print/index.js';
import { withDefaultFont } from './default-font.js';

export { HanoriError } from '../print/index.js';

export const toPdf: typeof print.toPdf = (puzzles, options) =>
  print.toPdf(puzzles, withDefaultFont(options));

export const toSvg: typeof print.toSvg = (puzzles, options) =>
  print.toSvg(puzzles, withDefaultFont(options));
