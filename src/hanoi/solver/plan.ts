import type { Budget } from '../../core/budget.js';
import { isTower, largestDiffering } from '../position.js';
import type { Puzzle } from '../task.js';
import { FRAME_STEWART, isProved, towerTransfer } from './frame-stewart.js';
import { byParking } from './parking.js';
import type { Route } from './route.js';
import { type Obstacle, search } from './search.js';
import { threePegRoute } from './three-pegs.js';

/** Whether no shorter solution exists, or only none is known. */
export type Basis = 'proved' | 'best-known';

export interface Plan extends Route {
  readonly basis: Basis;
}

/** Picks the solver: a formula where there is one, and a search elsewhere. */
export function plan(puzzle: Puzzle, budget: Budget): Plan | Obstacle {
  const { start, goal, pegs, variant } = puzzle;
  if (pegs === 3) return { ...threePegRoute(puzzle), basis: 'proved' };
  const method = FRAME_STEWART;
  const disks = largestDiffering(start, goal);
  const towers = [start, goal].every((placement) => isTower(placement.subarray(0, disks)));
  if (variant === 'classic' && disks > 0 && towers) {
    const legs = [towerTransfer(disks, pegs, start[0], goal[0])];
    return { start, legs, method, basis: isProved(disks, pegs) ? 'proved' : 'best-known' };
  }
  const legs = (variant === 'classic' && byParking(puzzle, budget)) || search(puzzle, budget);
  return typeof legs === 'string' ? legs : { start, legs, method, basis: 'proved' };
}

export function describeObstacle(obstacle: Obstacle): string {
  return obstacle === 'time'
    ? 'The search ran out of time. A longer timeout may settle it.'
    : 'No formula is known for these positions, and they are too far apart for an exact search.';
}
