import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from './gestures.js';

/** Pixels for the row and column numbers, and for the board's edge. board.css agrees. */
const FRAME_PX = 24;
const LARGEST_CELL_PX = 160;
const SMALLEST_CELL_PX = 6;
/** Below this a cell is hard to hit, so the zoom buttons appear. */
const COMFORTABLE_CELL_PX = 34;

export interface Zoom {
  /** The side of a cell, in whole pixels so that the lines stay even. */
  readonly cellPx: number;
  readonly isZoomed: boolean;
  readonly isWorthOffering: boolean;
  by(factor: number, around?: Point): void;
  fit(): void;
}

/** Fits a board to its scrolling viewport, and magnifies it from there. */
export function useZoom(viewport: RefObject<HTMLElement | null>, rows: number, cols: number): Zoom {
  const [fittingPx, setFittingPx] = useState(0);
  const [scale, setScale] = useState(1);
  /** A point of the screen, and where on the board it must stay, as shares of the board's sides. */
  const anchor = useRef<{ around: Point; share: Point } | null>(null);
  const cellPx = Math.round(fittingPx * scale);
  const view = (): HTMLElement => viewport.current as HTMLElement;
  const boardBox = (): DOMRect => (view().firstElementChild as Element).getBoundingClientRect();

  useLayoutEffect(() => {
    const measure = (): void => {
      const { offsetWidth, offsetHeight } = view();
      const room = Math.min((offsetWidth - FRAME_PX) / cols, (offsetHeight - FRAME_PX) / rows);
      setFittingPx(Math.max(SMALLEST_CELL_PX, Math.min(LARGEST_CELL_PX, Math.floor(room))));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(view());
    measure();
    return () => observer.disconnect();
  }, [rows, cols]);

  useLayoutEffect(() => {
    if (!anchor.current) return;
    const { around, share } = anchor.current;
    const { left, top, width, height } = boardBox();
    view().scrollBy(left + share.x * width - around.x, top + share.y * height - around.y);
    anchor.current = null;
  }, [cellPx]);

  return {
    cellPx,
    isZoomed: scale > 1,
    isWorthOffering: scale > 1 || (fittingPx > 0 && fittingPx < COMFORTABLE_CELL_PX),
    fit: () => setScale(1),
    by(factor, around = centreOf(view().getBoundingClientRect())) {
      const { left, top, width, height } = boardBox();
      anchor.current = {
        around,
        share: { x: (around.x - left) / width, y: (around.y - top) / height },
      };
      setScale((old) => Math.max(1, Math.min(LARGEST_CELL_PX / fittingPx, old * factor)));
    },
  };
}

function centreOf({ left, top, width, height }: DOMRect): Point {
  return { x: left + width / 2, y: top + height / 2 };
}
