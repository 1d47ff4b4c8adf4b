import { KEPT, SHADED } from '../marks.js';
import { GIVEN, type Trail } from './trail.js';

/**
 * Marks what sandwiches and pairs force. The search would learn each from a conflict, but they
 * settle most of a published puzzle for far less. False when they contradict each other.
 */
export function forceOpening(trail: Trail): boolean {
  const { close, closeCount, nextInRow, nextInCol } = trail.twins;
  for (let place = 0; place < closeCount; place++) {
    if (!forceAt(trail, close[place], nextInRow, 1)) return false;
    if (!forceAt(trail, close[place], nextInCol, trail.shape.cols)) return false;
  }
  return true;
}

function forceAt(trail: Trail, cell: number, next: Int32Array, stride: number): boolean {
  const twin = next[cell];
  if (twin === cell + 2 * stride) return trail.force(cell + stride, KEPT, GIVEN);
  if (twin !== cell + stride) return true;
  for (let other = next[twin]; other !== cell; other = next[other]) {
    // Two pairs in a line would shade each other. Stopping here keeps these walks linear.
    if (next[other] === other + stride && next[other] !== cell) return false;
    if (!trail.force(other, SHADED, GIVEN)) return false;
  }
  return true;
}
