export type { Cell } from '../core/cell.js';
export { type ErrorCode, HanoriError, type Place } from '../core/errors.js';
export type { Marks, Shading } from './marks.js';
export { fromGrid, type Grid, type HitoriSymbol, type Puzzle, toGrid } from './puzzle.js';
