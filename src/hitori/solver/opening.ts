import { KEPT, SHADED } from '../marks.js';
import { GIVEN, type Trail } from './trail.js';

/**
 * Marks what sandwiches and pairs force. The search would learn each from a conflict, but they
 * settle most of a published puzzle for far less. False when they contradict each other.
 */
export function forceOpening(trail: Trail): boolean {
  const { shape, twins } = trail;
  return forceAlong(trail, twins.nextInRow, 1) && forceAlong(trail, twins.nextInCol, shape.cols);
}

function forceAlong(trail: Trail, next: Int32Array, stride: number): boolean {
  for (let cell = 0, { size } = trail.shape; cell < size; cell++) {
    const twin = next[cell];
    if (twin === cell + 2 * stride) {
      if (!trail.force(cell + stride, KEPT, GIVEN)) return false;
    } else if (twin === cell + stride) {
      for (let other = next[twin]; other !== cell; other = next[other]) {
        if (!trail.force(other, SHADED, GIVEN)) return false;
      }
    }
  }
  // Two pairs of one symbol in a line shade each other, which keeps the walks above linear.
  return trail.propagate() === null;
}
