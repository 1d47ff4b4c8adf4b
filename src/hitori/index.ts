export type { TimeOptions } from '../core/budget.js';
export type { Cell } from '../core/cell.js';
export { type ErrorCode, HanoriError, type Place } from '../core/errors.js';
export { type Checked, check } from './check.js';
export type { Fault, Rule } from './fault.js';
export type { Marks, Shading } from './marks.js';
export { fromGrid, type Grid, type HitoriSymbol, type Puzzle, toGrid } from './puzzle.js';
export { type Counted, count } from './solver/count.js';
export { type Solved, type SolveOptions, solve, type Verdict } from './solver/solve.js';
