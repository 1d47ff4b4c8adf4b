import type { Attempt, Position } from '../../hanoi/index.js';
import { pegName } from '../../hanoi/internal.js';
import { boxOfDisk, type Carry, FINGER_PX, useCarry } from '../disks/carry.js';
import { useShortcuts } from '../ui/keys.js';

/** Moving disks by dragging, tapping or the number keys. `attempt` gets each move, legal or not. */
export function usePegCarry(
  position: Position,
  isAllowed: boolean,
  attempt: (move: Attempt) => void,
): Carry | undefined {
  const carry = useCarry(position, {
    holdsDisk: (peg) => isAllowed && position[peg]?.length > 0,
    move(from, to) {
      attempt({ from: pegName(from), to: pegName(to) });
      return null;
    },
    mayDrag(peg, press) {
      const disk = buriedDiskAt(press, position[peg]);
      if (disk === undefined) return true;
      // The rules refuse a buried disk wherever it goes, and say what lies on it.
      attempt({ disk, from: pegName(peg), to: pegName((peg + 1) % position.length) });
      return false;
    },
  });
  const keys = position.map((_, peg) => [peg + 1, () => carry.choose(peg)]);
  useShortcuts(isAllowed ? Object.fromEntries(keys) : {});
  return isAllowed ? carry : undefined;
}

function buriedDiskAt(press: PointerEvent, stack: readonly number[]): number | undefined {
  const { clientX: x, clientY: y, pointerType } = press;
  const top = boxOfDisk(press, stack[stack.length - 1]);
  if (pointerType === 'touch' && y < top.y + top.height / 2 + FINGER_PX) return undefined;
  return stack.slice(0, -1).find((disk) => {
    const box = boxOfDisk(press, disk);
    return x >= box.left && x <= box.right && y >= box.top - 1 && y <= box.bottom;
  });
}
