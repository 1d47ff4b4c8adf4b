export { type ErrorCode, HanoriError, type Place } from '../core/errors.js';
export type { Printable } from './entry.js';
export type { FontBytes, Paper, PrintOptions } from './options.js';
export { toPdf, toSvg } from './print.js';
