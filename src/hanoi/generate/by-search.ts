import type { Budget } from '../../core/budget.js';
import { type Placement, towerOn } from '../position.js';
import { frameStewartLength } from '../solver/frame-stewart.js';
import { BACKWARD, FORWARD, type Obstacle, visitedFor, Wave } from '../solver/search.js';
import { Space } from '../solver/space.js';
import { type Draw, type Order, scrambleDepths, scrambled, tooFar } from './draw.js';

/** A space that is searched in well under a second. */
export const SMALL_SPACE = 2 ** 20;

/** The last layer that a search reached on its way to some depth. */
interface Reach {
  readonly depth: number;
  readonly layer: Float64Array;
}

/** Picks a goal among all positions at the distance from a random start. */
export function drawBySearch(order: Order, budget: Budget): Draw | Obstacle {
  const { pegs, variant } = order;
  const distance = Number(order.distance);
  const known = startWithRoom(order, budget);
  if (typeof known === 'string') return known;

  // One more disk than needed gives random starts a fair chance of reaching far enough.
  const roomy = known.length < order.disks && pegs ** (known.length + 1) <= SMALL_SPACE;
  const fallback = roomy ? Uint8Array.of(...known, 0) : known;
  const space = new Space(fallback.length, pegs, variant);
  return (random, timeLeft) => {
    const names = [...Array(pegs).keys()];
    if (variant === 'classic') random.shuffle(names);
    const renamed = fallback.map((peg) => names[peg]);
    const depths = scrambleDepths(space.disks);
    for (;;) {
      const start = scrambled(renamed, depths.next().value ?? 0, pegs, random);
      const found = reach(space, space.encode(start), distance, timeLeft);
      if (typeof found === 'string') return found;
      if (found.depth === distance) return [start, space.decode(random.pick(found.layer))];
    }
  };
}

function reach(space: Space, origin: number, distance: number, budget: Budget): Reach | Obstacle {
  const wave = new Wave(space, visitedFor(space), FORWARD, origin);
  for (let depth = 0; depth < distance; depth++) {
    const outcome = wave.advance(budget);
    if (typeof outcome === 'string') return outcome;
    if (wave.layer.length === 0) return { depth, layer: wave.layer };
  }
  return { depth: distance, layer: wave.layer };
}

/** A start, of as few disks as will do, that has a position at the distance. */
function startWithRoom(order: Order, budget: Budget): Placement | Obstacle {
  const { pegs, variant } = order;
  const most = distanceBound(order);
  if (order.distance > most) throw tooFar(order, most);
  const distance = Number(order.distance);
  for (let disks = 0; ; disks++) {
    const space = new Space(disks, pegs, variant);
    if (!space.countable) return 'size';
    const found = reach(space, 0, distance, budget);
    if (typeof found === 'string') return found;
    if (found.depth === distance) return towerOn(0, disks);
    if (disks === order.disks) return tryEveryStart(space, order, budget);
  }
}

/** No task is longer than this. */
function distanceBound({ disks, pegs, variant }: Order): bigint {
  if (variant !== 'classic') return BigInt(pegs) ** BigInt(disks) - 1n;
  // Gather the smaller disks on one peg, move the largest, and spread them out again.
  let gather = 0n;
  for (let below = 0; below < disks - 1; below++) gather += 1n + frameStewartLength(below, pegs);
  return disks === 0 ? 0n : 2n * gather + 1n;
}

/**
 * A tower is not always an end of the longest task, so only trying every start proves a distance
 * impossible. A start that falls short by `n` also rules out those fewer than `n` moves before it.
 */
function tryEveryStart(space: Space, order: Order, budget: Budget): Placement | Obstacle {
  const distance = Number(order.distance);
  const kind = (state: number) => (order.variant === 'classic' ? canonical(space, state) : state);
  const ruledOut = visitedFor(space);
  for (let origin = 0; origin < space.size; origin++) {
    if (budget.spend(1)) return 'time';
    if (ruledOut.get(origin) || kind(origin) !== origin) continue;
    const found = reach(space, origin, distance, budget);
    if (typeof found === 'string') return found;
    if (found.depth === distance) return space.decode(origin);
    const wave = new Wave(space, visitedFor(space), BACKWARD, origin);
    for (let depth = found.depth + 1; depth < distance && wave.layer.length > 0; depth++) {
      const outcome = wave.advance(budget);
      if (typeof outcome === 'string') return outcome;
      for (const state of wave.layer) {
        if (budget.spend(1)) return 'time';
        const other = kind(state);
        if (!ruledOut.get(other) && !ruledOut.add(other, 1)) return 'size';
      }
    }
  }
  throw tooFar(order);
}

/** The same position with its pegs numbered in the order of their largest disks. */
function canonical({ disks, pegs, weights }: Space, state: number): number {
  const order: number[] = [];
  let renamed = 0;
  for (let index = disks - 1; index >= 0; index--) {
    const peg = Math.floor(state / weights[index]) % pegs;
    if (!order.includes(peg)) order.push(peg);
    renamed += order.indexOf(peg) * weights[index];
  }
  return renamed;
}
