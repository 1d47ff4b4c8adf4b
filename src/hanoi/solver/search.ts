import type { Budget } from '../../core/budget.js';
import { largestDiffering, type Move } from '../position.js';
import type { Puzzle } from '../task.js';
import { Space } from './space.js';
import { type Visited, visitedTable } from './visited.js';

/** Why a search gave up: its time ran out, or the positions would not fit in memory. */
export type Obstacle = 'time' | 'size';

export const FORWARD = 0;
export const BACKWARD = 1;
type Direction = typeof FORWARD | typeof BACKWARD;

// A mark holds the direction of the wave that made it in its low bit, and above that the lane by
// which the wave came, or ORIGIN.
const ORIGIN = 1;
const FIRST_LANE = 2;

/** A move that leads from one wave into the other. */
interface Meeting {
  readonly state: number;
  readonly lane: number;
}

export function visitedFor(space: Space): Visited {
  return visitedTable(space.size, 2 * (FIRST_LANE + space.laneFrom.length));
}

/** A breadth-first search, a layer at a time. A backward wave takes moves back. */
export class Wave {
  private states = new Float64Array(64);
  private spare = new Float64Array(64);
  private size = 1;
  private readonly tops: Int32Array;
  private readonly leaves: readonly number[];
  private readonly reaches: readonly number[];

  constructor(
    private readonly space: Space,
    private readonly visited: Visited,
    private readonly direction: Direction,
    origin: number,
  ) {
    this.tops = new Int32Array(space.pegs);
    this.leaves = direction === FORWARD ? space.laneFrom : space.laneTo;
    this.reaches = direction === FORWARD ? space.laneTo : space.laneFrom;
    this.states[0] = origin;
    visited.add(origin, 2 * ORIGIN + direction);
  }

  /** The positions that the last `advance` reached for the first time. */
  get layer(): Float64Array {
    return this.states.subarray(0, this.size);
  }

  /** Goes one move further, unless it meets the other wave or an obstacle on the way. */
  advance(budget: Budget): Meeting | Obstacle | null {
    const { space, visited, direction, tops, leaves, reaches, states } = this;
    const { weights } = space;
    let next = this.spare;
    let size = 0;
    for (let index = 0; index < this.size; index++) {
      if (budget.spend(1)) return 'time';
      const state = states[index];
      space.findTops(state, tops);
      for (let lane = 0; lane < leaves.length; lane++) {
        const top = tops[leaves[lane]];
        if (top >= tops[reaches[lane]]) continue;
        const neighbour = state + (reaches[lane] - leaves[lane]) * weights[top];
        const mark = visited.get(neighbour);
        if (mark !== 0) {
          if ((mark & 1) !== direction) return { state, lane };
          continue;
        }
        if (!visited.add(neighbour, 2 * (FIRST_LANE + lane) + direction)) return 'size';
        if (size === next.length) next = doubled(next);
        next[size++] = neighbour;
      }
    }
    [this.states, this.spare, this.size] = [next, states, size];
    return null;
  }

  /** The position that `lane` leads to, and the move as it is played from start to goal. */
  cross({ state, lane }: Meeting): [number, Move<number>] {
    return this.shift(state, lane, this.leaves[lane], this.reaches[lane]);
  }

  /** The moves between a visited position and the origin, nearest to the position first. */
  trail(end: number): Move<number>[] {
    const moves: Move<number>[] = [];
    for (let state = end; this.visited.get(state) >> 1 !== ORIGIN; ) {
      const lane = (this.visited.get(state) >> 1) - FIRST_LANE;
      const [before, move] = this.shift(state, lane, this.reaches[lane], this.leaves[lane]);
      moves.push(move);
      state = before;
    }
    return moves;
  }

  private shift(state: number, lane: number, off: number, onto: number): [number, Move<number>] {
    const { space, tops } = this;
    space.findTops(state, tops);
    const move = { disk: tops[off] + 1, from: space.laneFrom[lane], to: space.laneTo[lane] };
    return [state + (onto - off) * space.weights[tops[off]], move];
  }
}

function doubled(states: Float64Array): Float64Array<ArrayBuffer> {
  const larger = new Float64Array(states.length * 2);
  larger.set(states);
  return larger;
}

/**
 * A shortest way, by searching from both ends. Waves advance by whole layers, so no way is shorter
 * than the one through their first meeting.
 */
export function search(puzzle: Puzzle, budget: Budget): Move<number>[] | Obstacle {
  const { start, goal, pegs, variant } = puzzle;
  const space = new Space(largestDiffering(start, goal), pegs, variant);
  if (space.disks === 0) return [];
  if (!space.countable) return 'size';
  const visited = visitedFor(space);
  const forward = new Wave(space, visited, FORWARD, space.encode(start));
  const backward = new Wave(space, visited, BACKWARD, space.encode(goal));
  for (;;) {
    const wave = forward.layer.length <= backward.layer.length ? forward : backward;
    const meeting = wave.advance(budget);
    if (meeting === null) continue;
    if (typeof meeting === 'string') return meeting;
    const [beyond, move] = wave.cross(meeting);
    const [early, late] = wave === forward ? [meeting.state, beyond] : [beyond, meeting.state];
    return [...forward.trail(early).reverse(), move, ...backward.trail(late)];
  }
}
