// What the front ends need beyond index.ts. It is not published, so it may change.

export { examine, puzzleToCheck } from './check/check.js';
export { NOTATIONS } from './check/notation.js';
export { VERDICTS } from './check/play.js';
export { arcName, type MoveGraph, toGraph, VARIANTS } from './graph.js';
export { type Ended, examineOutputs } from './mistakes/diagnose.js';
export { type FaultyLine, faultyLines } from './mistakes/lines.js';
export { ifProgram, overflowsStack, toMistake } from './mistakes/mistake.js';
export { type KnownMistake, mistakeWithId } from './mistakes/table.js';
export { FEWEST_PEGS, largestDiffering, named, pegName, toPosition } from './position.js';
export { sourceLines } from './program/code.js';
export * from './program/run.js';
export { LANGUAGES, type Language } from './program/sources.js';
export type { AnyCounted, AnyHinted } from './solve.js';
export { type Plan, plan } from './solver/plan.js';
export { isMove, movesOf, unfold } from './solver/route.js';
export { type Puzzle, requireTask, statedTask, toPuzzle } from './task.js';
export { TowersGame } from './turns.js';
