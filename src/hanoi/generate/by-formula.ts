import type { Random } from '../../core/random.js';
import { type Arc, type MoveGraph, toGraph } from '../graph.js';
import { towerOn } from '../position.js';
import { type Plan, towerPlan } from '../solver/plan.js';
import { lengthOf } from '../solver/route.js';
import { ThreePegs } from '../solver/three-pegs.js';
import {
  type Draw,
  fewestDisks,
  type Order,
  type Pair,
  scrambleDepths,
  scrambled,
  stretchOf,
  tooFar,
  varied,
} from './draw.js';

const EXTRA_DISKS = 3;
/** A search gives more varied tasks than towers do, so it is preferred up to this many positions. */
const SMALL_SPACE = 2 ** 20;
/** Tall enough to show which two pegs are furthest apart. */
const SAMPLE_DISKS = 8;

/** Cuts the distance out of the way between two random positions that are far enough apart. */
export function drawOnThreePegs(order: Order): Draw {
  const { pegs, graph, distance } = order;
  // In these graphs, no two positions are further apart than the two furthest towers.
  const ends = furthestPegs(graph);
  const furthest = (disks: number) => lengthBetween(graph, ends, disks);
  const fewest = fewestDisks(order, furthest);
  if (fewest > order.disks) throw tooFar(order, furthest(order.disks));

  const method = new ThreePegs(graph);
  return (random, budget) => {
    const disks = Math.min(order.disks, fewest + random.below(EXTRA_DISKS));
    const towers: Pair = [towerOn(ends[0], disks), towerOn(ends[1], disks)];
    const far = varied(graph.isComplete ? farFromTower(disks, random) : towers, graph, random);
    for (const depth of scrambleDepths(disks)) {
      const [start, goal] = far.map((end) => scrambled(end, depth, pegs, random));
      const legs = method.legsBetween(start, goal);
      const slack = lengthOf(legs, method) - distance;
      if (slack >= 0n) return stretchOf({ start, legs, method }, distance, slack, random);
      if (budget.expired()) break;
    }
    return 'time';
  };
}

/** Cuts the distance out of a way between two towers that is proved shortest, if there is one. */
export function drawBetweenTowers(order: Order): Draw | null {
  const { pegs, graph, distance } = order;
  const ends = furthestPegs(graph);
  if (!planBetween(graph, ends, 1)) return null;
  const disks = fewestDisks(order, (height) => lengthBetween(graph, ends, height));
  if (disks > order.disks || pegs ** disks <= SMALL_SPACE) return null;
  const route = planBetween(graph, ends, disks);
  if (route?.basis !== 'proved') return null;
  const slack = route.length - distance;
  return (random) => varied(stretchOf(route, distance, slack, random), graph, random);
}

/** Furthest from a tower is any position in which no disk is on the peg that it must reach first. */
function farFromTower(disks: number, random: Random): Pair {
  const far = towerOn(0, disks);
  for (let disk = disks, wanted = 0; disk > 0; disk--) {
    far[disk - 1] = (wanted + 1 + random.below(2)) % 3;
    wanted = 3 - wanted - far[disk - 1];
  }
  return [towerOn(0, disks), far];
}

function furthestPegs(graph: MoveGraph): Arc {
  const length = (ends: Arc) => lengthBetween(graph, ends, SAMPLE_DISKS);
  const { pairs } = toGraph(graph.pegs, { variant: 'classic' });
  return pairs.reduce((best, ends) => (length(ends) > length(best) ? ends : best));
}

function planBetween(graph: MoveGraph, [from, to]: Arc, disks: number): Plan | null {
  return towerPlan(graph, towerOn(from, disks), disks, to);
}

function lengthBetween(graph: MoveGraph, ends: Arc, disks: number): bigint {
  return disks === 0 ? 0n : (planBetween(graph, ends, disks)?.length ?? 0n);
}
