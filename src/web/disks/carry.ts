import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { distance, type Point, pointOf, SLOP_PX } from '../board/gestures.js';
import { useShortcuts } from '../ui/keys.js';

/** A place is a peg or a cell, by its index. Its element carries that as `data-place`. */
interface CarryRules {
  holdsDisk(place: number): boolean;
  /** Tries to move the disk, and gives the place whose disk is lifted afterwards. */
  move(from: number, to: number): number | null;
  /** Asked as a drag begins, with the event that pressed the place. It may explain a refusal. */
  mayDrag(place: number, press: PointerEvent): boolean;
}

export interface Carry {
  /** The place whose top disk is in the player's hand. */
  readonly lifted: number | null;
  /** Where a dragged disk is, in per cent of the field from its top left. */
  readonly dragged: Point | null;
  /** A tap or a key on a place: lifts from it, or puts down on it. */
  choose(place: number): void;
  /** For the field that holds the places. */
  readonly handlers: JSX.IntrinsicElements['div'];
}

/** A finger this near the top disk means that disk, however small it is drawn. */
export const FINGER_PX = 12;

/** Moving disks by dragging, or by choosing one place and then another. A new `position` empties the hand. */
export function useCarry(position: object, { holdsDisk, move, mayDrag }: CarryRules): Carry {
  const [held, setHeld] = useState<number | null>(null);
  const [dragged, setDragged] = useState<Point | null>(null);
  const press = useRef<{ place: number; event: PointerEvent; isDrag: boolean } | null>(null);
  const lifted = held !== null && holdsDisk(held) ? held : null;
  const release = (): void => {
    press.current = null;
    setDragged(null);
    setHeld(null);
  };
  useLayoutEffect(release, [position]);
  useShortcuts({ escape: lifted === null ? undefined : release });
  return {
    lifted,
    dragged,
    choose(place) {
      if (lifted === null) setHeld(holdsDisk(place) ? place : null);
      else setHeld(lifted === place ? null : move(lifted, place));
    },
    handlers: {
      onPointerDown(event) {
        const place = placeAt(pointOf(event));
        press.current =
          event.button === 0 && place !== null && holdsDisk(place)
            ? { place, event, isDrag: false }
            : null;
      },
      onPointerMove(event) {
        const point = pointOf(event);
        const start = press.current;
        if (!start || event.buttons === 0) return;
        if (!start.isDrag && distance(point, pointOf(start.event)) < SLOP_PX) return;
        // With the pointer captured, no place gets a click at the end of the drag.
        event.currentTarget.setPointerCapture(event.pointerId);
        if (!start.isDrag && !mayDrag(start.place, start.event)) {
          release();
          return;
        }
        start.isDrag = true;
        const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
        setHeld(start.place);
        setDragged({ x: (100 * (point.x - left)) / width, y: (100 * (point.y - top)) / height });
      },
      onPointerUp(event) {
        const start = press.current;
        press.current = null;
        if (!start?.isDrag) return;
        const place = placeAt(pointOf(event));
        if (place !== null && place !== start.place) move(start.place, place);
        release();
      },
      onPointerCancel: release,
      // Or Chromium ends a quick drag with a fling, and spends the next tap on stopping it.
      onTouchMove: (event) => press.current?.isDrag && event.preventDefault(),
    },
  };
}

/** Where a disk is drawn, in the field that was pressed. */
export function boxOfDisk(press: PointerEvent, disk: number): DOMRect {
  const field = (press.target as Element).closest('.field-of-disks') as Element;
  return (field.querySelector(`[data-disk="${disk}"]`) as Element).getBoundingClientRect();
}

function placeAt({ x, y }: Point): number | null {
  const place = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-place]');
  return place ? Number(place.dataset.place) : null;
}
