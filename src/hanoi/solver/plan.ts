import type { Budget } from '../../core/budget.js';
import { t } from '../../messages/moves.js';
import type { MoveGraph } from '../graph.js';
import { isTower, largestDiffering, type Placement } from '../position.js';
import type { Puzzle } from '../task.js';
import { FRAME_STEWART, isProved } from './frame-stewart.js';
import { byParking } from './parking.js';
import { type Leg, lengthOf, type Route } from './route.js';
import { type Failure, firstMeeting, search } from './search.js';
import { Star, starCentre } from './star.js';
import { solvesAllPositions, ThreePegs } from './three-pegs.js';
import { whyUnreachable } from './unreachable.js';
import type { Obstacle } from './wave.js';

/** Whether no shorter solution exists, or only none is known. */
export type Basis = 'proved' | 'best-known';

/** The length of a shortest way. */
export interface Measure {
  readonly verdict: 'solvable';
  readonly length: bigint;
  readonly basis: Basis;
}

export interface Plan extends Measure, Route {}

/** What is left when a search runs out of time or room. */
export interface Unknown {
  readonly verdict: 'unknown';
  readonly reason: string;
}

/** Proof that the allowed moves do not lead to the goal. The named variants always reach it. */
export interface Impossible {
  readonly verdict: 'impossible';
  readonly reason: string;
}

/** A shortest way: by a recursion where there is one, and by a search elsewhere. */
export function plan(puzzle: Puzzle, budget: Budget): Plan | Unknown | Impossible {
  const known = planByArgument(puzzle, budget);
  if (known) return known;
  const moves = search(puzzle, budget);
  return Array.isArray(moves) ? planOf(puzzle.start, moves) : failure(moves);
}

/** `plan` without the moves, which can take a search as long again to recover. */
export function measure(puzzle: Puzzle, budget: Budget): Measure | Unknown | Impossible {
  const known = planByArgument(puzzle, budget);
  if (known) return known;
  const met = firstMeeting(puzzle, budget);
  if (typeof met === 'string') return failure(met);
  return { verdict: 'solvable', length: BigInt(met.moves), basis: 'proved' };
}

/** The answer, where it needs no search of the whole task. */
function planByArgument(puzzle: Puzzle, budget: Budget): Plan | Impossible | null {
  const { start, goal, graph } = puzzle;
  if (solvesAllPositions(graph)) {
    const method = new ThreePegs(graph);
    return planOf(start, method.legsBetween(start, goal), method);
  }
  const disks = largestDiffering(start, goal);
  if (disks === 0) return planOf(start, []);
  const towers = [start, goal].every((end) => isTower(end.subarray(0, disks)));
  const recursive = towers && towerPlan(graph, start, disks, goal[0]);
  if (recursive) return recursive;

  const reason = whyUnreachable(puzzle, budget);
  if (reason) return { verdict: 'impossible', reason };
  const moves = graph.isComplete ? byParking(puzzle, budget) : null;
  return moves && planOf(start, moves);
}

function failure(why: Failure): Unknown | Impossible {
  return why === 'none' ? { verdict: 'impossible', reason: t.towers.searched() } : unknown(why);
}

/** Takes the tower of the `disks` smallest disks to peg `to`, if the graph has a recursion. */
export function towerPlan(
  graph: MoveGraph,
  start: Placement,
  disks: number,
  to: number,
): Plan | null {
  const from = start[0];
  const via = [...Array(graph.pegs).keys()].filter((peg) => peg !== from && peg !== to);
  const transfer = { smallest: 1, largest: disks, from, to, via };
  if (graph.pegs === 3) {
    return graph.isStronglyConnected ? planOf(start, [transfer], new ThreePegs(graph)) : null;
  }
  if (graph.isComplete)
    return planOf(start, [transfer], FRAME_STEWART, isProved(disks, graph.pegs));
  const centre = starCentre(graph);
  if (centre < 0) return null;
  const star = new Star(centre);
  return planOf(start, [transfer], star, star.isProved(transfer));
}

export function unknown(obstacle: Obstacle): Unknown {
  const reason = obstacle === 'time' ? t.towers.outOfTime() : t.towers.tooLarge();
  return { verdict: 'unknown', reason };
}

/** A list of single moves never consults its method, so any will do. */
function planOf(
  start: Placement,
  legs: readonly Leg[],
  method = FRAME_STEWART,
  proved = true,
): Plan {
  const basis = proved ? 'proved' : 'best-known';
  return { verdict: 'solvable', start, legs, method, length: lengthOf(legs, method), basis };
}
