import { KEPT, SHADED } from '../marks.js';
import { GIVEN, type Trail } from './trail.js';

/**
 * Marks what sandwiches and pairs force. The search would learn each from a conflict, but they
 * settle most of a published puzzle for far less. False when they contradict each other.
 */
export function forceOpening(trail: Trail): boolean {
  const { twins, shape } = trail;
  return forceAlong(trail, twins.nextInRow, 1) && forceAlong(trail, twins.nextInCol, shape.cols);
}

function forceAlong(trail: Trail, next: Int32Array, stride: number): boolean {
  for (let cell = 0, { size } = trail.shape; cell < size; cell++) {
    const twin = next[cell];
    if (twin === cell + 2 * stride && !trail.force(cell + stride, KEPT, GIVEN)) return false;
    // One test of both is seldom true, and so is predictable.
    if (+(twin !== cell + stride) | +(next[twin] === cell)) continue;
    for (let other = next[twin]; other !== cell; other = next[other]) {
      // Two pairs in a line would shade each other. Stopping here keeps these walks linear.
      if (next[other] === other + stride && next[other] !== cell) return false;
      if (!trail.force(other, SHADED, GIVEN)) return false;
    }
  }
  return true;
}
