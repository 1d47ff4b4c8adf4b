import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from './gestures.js';

/** Pixels for the row and column numbers, and for the board's edge. board.css agrees. */
const FRAME_PX = 24;
const RULER_PX = 18;
const LARGEST_CELL_PX = 160;
const SMALLEST_CELL_PX = 6;
/** Below this a cell is hard to hit, so the zoom buttons appear. */
const COMFORTABLE_CELL_PX = 34;

/** How a board is zoomed and scrolled. The board writes to it, so that it can be shown again. */
export interface BoardView {
  scale: number;
  left: number;
  top: number;
}

export interface Zoom {
  /** The side of a cell, in whole pixels so that the lines stay even. */
  readonly cellPx: number;
  readonly isZoomed: boolean;
  readonly isWorthOffering: boolean;
  by(factor: number, around?: Point): void;
  fit(): void;
  /** Scrolls the viewport, and never the page, until these cells show, or at least the first. */
  reveal(cells: readonly number[]): void;
}

/** Fits a board to its scrolling viewport, and magnifies it from there. */
export function useZoom(
  viewport: RefObject<HTMLElement | null>,
  rows: number,
  cols: number,
  kept: BoardView,
): Zoom {
  const [fittingPx, setFittingPx] = useState(0);
  const [scale, setScale] = useState(kept.scale);
  /** A point of the screen, and where on the board it must stay, as shares of the board's sides. */
  const anchor = useRef<{ around: Point; share: Point } | null>(null);
  const cellPx = Math.round(fittingPx * scale);
  const view = (): HTMLElement => viewport.current as HTMLElement;
  const boardBox = (): DOMRect =>
    (view().querySelector('.board') as Element).getBoundingClientRect();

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

  const isMeasured = fittingPx > 0;
  useLayoutEffect(() => {
    if (!isMeasured) return;
    const element = view();
    element.scrollTo(kept.left, kept.top);
    element.onscroll = () =>
      Object.assign(kept, { left: element.scrollLeft, top: element.scrollTop });
  }, [isMeasured]);

  useLayoutEffect(() => {
    kept.scale = scale;
    if (!anchor.current) return;
    const { around, share } = anchor.current;
    const { left, top, width, height } = boardBox();
    view().scrollBy(left + share.x * width - around.x, top + share.y * height - around.y);
    anchor.current = null;
  }, [cellPx]);

  return {
    cellPx,
    isZoomed: scale > 1,
    isWorthOffering: scale > 1 || (isMeasured && fittingPx < COMFORTABLE_CELL_PX),
    fit: () => setScale(1),
    reveal(cells) {
      if (cells.length === 0 || !isMeasured) return;
      const { scrollLeft, scrollTop, clientWidth, clientHeight } = view();
      const across = cells.map((cell) => cell % cols);
      const down = cells.map((cell) => Math.floor(cell / cols));
      view().scrollTo(
        scrolledTo(across, cellPx, scrollLeft, clientWidth - RULER_PX),
        scrolledTo(down, cellPx, scrollTop, clientHeight - RULER_PX),
      );
    },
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

/** The offset nearest to `offset` that shows `lines`, with one more on each side if there is room. */
function scrolledTo(lines: number[], cellPx: number, offset: number, roomPx: number): number {
  const [start, end] = [Math.min(...lines) * cellPx, (Math.max(...lines) + 1) * cellPx];
  const spare = roomPx - (end - start);
  if (spare < 0) return (lines[0] + 0.5) * cellPx - roomPx / 2;
  const margin = Math.min(cellPx, spare / 2);
  return Math.min(start - margin, Math.max(offset, end + margin - roomPx));
}

function centreOf({ left, top, width, height }: DOMRect): Point {
  return { x: left + width / 2, y: top + height / 2 };
}
