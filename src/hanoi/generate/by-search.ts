import type { Budget } from '../../core/budget.js';
import type { Random } from '../../core/random.js';
import type { Variant } from '../rules.js';
import { frameStewartLength } from '../solver/frame-stewart.js';
import { BACKWARD, FORWARD, type Obstacle, visitedFor, Wave } from '../solver/search.js';
import { Space } from '../solver/space.js';
import { type Draw, type Order, type Pair, scrambleDepths, scrambled, tooFar } from './draw.js';

/** A space that can be searched afresh, several times over, for each task. */
const QUICK_SPACE = 2 ** 16;

/** The last layer that a search reached on its way to some depth. */
interface Reach {
  readonly space: Space;
  readonly origin: number;
  readonly depth: number;
  readonly layer: Float64Array;
}

/** Picks a goal among all positions at the distance from a start, which is random if time allows. */
export function drawBySearch(order: Order, budget: Budget): Draw | Obstacle {
  const { pegs, variant } = order;
  const distance = Number(order.distance);
  const known = reachFarEnough(order, budget);
  if (typeof known === 'string') return known;

  // One more disk than needed gives random starts a fair chance of reaching far enough.
  const roomy = new Space(Math.min(order.disks, known.space.disks + 1), pegs, variant);
  const space = [roomy, known.space].find(({ size }) => size <= QUICK_SPACE);
  return (random, timeLeft) => {
    if (!space) return pickPair(known, variant, random);
    for (const depth of scrambleDepths(space.disks)) {
      const start = scrambled(space.decode(known.origin), depth, pegs, random);
      const found = reach(space, space.encode(start), distance, timeLeft);
      if (typeof found === 'string') return found;
      if (found.depth === distance) return pickPair(found, variant, random);
    }
    return pickPair(known, variant, random);
  };
}

/** The origin and a position of the layer, varied in the ways that keep their distance. */
function pickPair({ space, origin, layer }: Reach, variant: Variant, random: Random): Pair {
  const { pegs } = space;
  const turn = variant === 'cyclic' ? random.below(pegs) : 0;
  const names = Array.from({ length: pegs }, (_, peg) => (peg + turn) % pegs);
  if (variant === 'classic') random.shuffle(names);
  if (variant === 'adjacent' && random.below(2)) names.reverse();
  const [one, other] = [origin, random.pick(layer)].map((state) =>
    space.decode(state).map((peg) => names[peg]),
  );
  return variant !== 'cyclic' && random.below(2) ? [other, one] : [one, other];
}

function reach(space: Space, origin: number, distance: number, budget: Budget): Reach | Obstacle {
  const wave = new Wave(space, visitedFor(space), FORWARD, origin);
  for (let depth = 0; depth < distance; depth++) {
    const outcome = wave.advance(budget);
    if (typeof outcome === 'string') return outcome;
    if (wave.layer.length === 0) return { space, origin, depth, layer: wave.layer };
  }
  return { space, origin, depth: distance, layer: wave.layer };
}

/** A search, with as few disks as will do, that reaches the distance. */
function reachFarEnough(order: Order, budget: Budget): Reach | Obstacle {
  const { pegs, variant } = order;
  const most = distanceBound(order);
  if (order.distance > most) throw tooFar(order, most);
  const distance = Number(order.distance);
  for (let disks = 0; ; disks++) {
    const space = new Space(disks, pegs, variant);
    if (!space.countable) return 'size';
    const found = reach(space, 0, distance, budget);
    if (typeof found === 'string' || found.depth === distance) return found;
    if (disks === order.disks) return tryEveryStart(space, order, budget);
  }
}

/** No task is longer than this. */
function distanceBound({ disks, pegs, variant }: Order): bigint {
  if (variant !== 'classic') return BigInt(pegs) ** BigInt(disks) - 1n;
  // Here each smaller disk finds a peg that no larger one needs, and waits on it.
  if (disks > 0 && pegs >= 2 * disks - 1) return BigInt(2 * disks - 1);
  // Gather the smaller disks on one peg, move the largest, and spread them out again.
  let gather = 0n;
  for (let below = 0; below < disks - 1; below++) gather += 1n + frameStewartLength(below, pegs);
  return disks === 0 ? 0n : 2n * gather + 1n;
}

/**
 * A tower is not always an end of the longest task, so only trying every start proves a distance
 * impossible. A start that falls short by `n` also rules out those fewer than `n` moves before it.
 */
function tryEveryStart(space: Space, order: Order, budget: Budget): Reach | Obstacle {
  const distance = Number(order.distance);
  const kind = (state: number) => (order.variant === 'classic' ? canonical(space, state) : state);
  const ruledOut = visitedFor(space);
  for (let origin = 0; origin < space.size; origin++) {
    if (budget.spend(1)) return 'time';
    if (ruledOut.get(origin) || kind(origin) !== origin) continue;
    const found = reach(space, origin, distance, budget);
    if (typeof found === 'string' || found.depth === distance) return found;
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
