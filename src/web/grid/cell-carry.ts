import { type Cell, cellAt, indexOf } from '../../core/cell.js';
import { type Position, tryMove } from '../../grid/index.js';
import { t } from '../../messages/grid-game.js';
import { distance, pointOf } from '../board/gestures.js';
import { boxOfDisk, type Carry, FINGER_PX, useCarry } from '../disks/carry.js';
import { announce } from '../ui/notices.js';
import { gridGame, tripOf } from './game.js';

/** Moving the game's disks between cells, as far as one can go in a run. */
export function useCellCarry(position: Position): Carry {
  const { rows, cols, cells } = position;
  const disksOn = (place: number): number[] =>
    cells.flatMap((cell, index) => (indexOf(cell, cols) === place ? index + 1 : []));
  const holdsDisk = (place: number): boolean =>
    place !== rows * cols - 1 && disksOn(place).length > 0;
  const carry = useCarry(position, {
    holdsDisk,
    move(source, target) {
      const [from, to] = [cellAt(source, cols), cellAt(target, cols)];
      const trip = tripOf(gridGame.now.position, from, to);
      // A tap on another disk means that the player has changed their mind.
      if (!trip && holdsDisk(target) && !carry.dragged) return target;
      if (trip) {
        gridGame.take({ moves: trip });
        announce(t.moved({ row: to[0], col: to[1] }));
      } else gridGame.show({ refusal: whyNoTrip(position, from, to) });
      return null;
    },
    mayDrag(place, press) {
      const stack = disksOn(place);
      const disk = diskAt(press, stack) ?? stack[0];
      if (disk !== stack[0]) gridGame.show({ refusal: t.buried({ disk, top: stack[0] }) });
      return disk === stack[0];
    },
  });
  return carry;
}

/** The disk that was pressed, perhaps by its rim. `stack` lists a cell's disks, top first. */
function diskAt(press: PointerEvent, stack: readonly number[]): number | undefined {
  const slack = press.pointerType === 'touch' ? FINGER_PX : 0;
  return stack.find((disk, depth) => {
    const { x, y, width } = boxOfDisk(press, disk);
    const radius = width / 2;
    const centre = { x: x + radius, y: y + radius };
    return distance(pointOf(press), centre) <= radius + (depth === 0 ? slack : 0);
  });
}

function whyNoTrip(position: Position, from: Cell, to: Cell): string {
  const { fault } = tryMove(position, { from, to });
  const isAhead = to[0] >= from[0] && to[1] >= from[1];
  return fault && !(fault.rule === 'direction' && isAhead) ? fault.text : t.noWay();
}
