export type { TimeOptions } from '../core/budget.js';
export type { Cell } from '../core/cell.js';
export { type ErrorCode, HanoriError, type Place } from '../core/errors.js';
export type { Attempt, Fault, Rule } from './board.js';
export { capacity, minimumMoves, type Whole } from './capacity.js';
export { type Checked, check } from './check.js';
export { finish, type Hinted, hint } from './hint.js';
export { type Move, moves } from './moves.js';
export { type Outcome, type Position, startPosition, tryMove } from './position.js';
