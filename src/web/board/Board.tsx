// biome-ignore-all lint/a11y/useSemanticElements: a table cannot hold square cells of any size

import type { JSX } from 'preact';
import { useEffect, useId, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../messages/board.js';
import { Button } from '../ui/Button.js';
import { range } from '../ui/fields.js';
import { keyName, movedCursor } from '../ui/keys.js';
import { Gestures, type GestureTarget, pointOf } from './gestures.js';
import { CURSOR, HELD, type Looks } from './looks.js';
import { type Grid, Row } from './Row.js';
import { type BoardView, useZoom } from './zoom.js';

/** What a board's owner makes of gestures and keys. */
export interface BoardActions {
  /** `secondary` is a right click or a long press. */
  onTap(cell: number, secondary: boolean): void;
  /** Takes the cursor's cell and a `keyName`, and says whether it used the key. */
  onKey(cell: number, key: string): boolean;
  /** Takes the cells of a drag that has ended. */
  onStroke(cells: readonly number[]): void;
  /** Shows what a drag that is under way will do. */
  drawStroke(looks: Looks, cells: readonly number[]): void;
}

export interface BoardProps extends Partial<BoardActions> {
  readonly label: string;
  readonly grid: Grid;
  readonly looks: Looks;
  /** Cells that a zoomed board scrolls to, the most important first. */
  readonly inView?: readonly number[];
  /** `editing` always shows the cursor, and `solved` turns the shading green. */
  readonly mode?: 'playing' | 'editing' | 'solved';
  /** Keeps the zoom and the cursor for the next board of this name. */
  readonly name?: string;
  /** For an owner that moves the cursor itself. */
  readonly cursor?: number;
  readonly onCursor?: (cell: number) => void;
  readonly onHover?: (cell: number | undefined) => void;
}

const views = new Map<string | undefined, BoardView & { cursor: number }>();

const ZOOM_STEP = 1.4;
const WHEEL_PX_TO_DOUBLE = 200;
const RULER_NEEDS_PX = 19;
const FINGER_NEEDS_PX = 22;
/** On smaller cells a double tap zooms, to cells of the second size. */
const TINY_CELL_PX = 18;
const ZOOMED_CELL_PX = 40;
const MOST_LETTERS_ON_A_LINE = 6;

/**
 * Draws a grid of symbols that fills its parent, and reports gestures and keys. What they mean is
 * decided outside. It needs only board.css and border-box sizing, and works in a shadow root.
 */
export function Board(props: BoardProps): JSX.Element {
  const { label, grid, looks, name, inView = [], mode = 'playing', onKey, onHover } = props;
  const [view] = useState(views.get(name) ?? { scale: 1, left: 0, top: 0, cursor: 0 });
  if (name) views.set(name, view);
  const [ownCursor, setOwnCursor] = useState(view.cursor);
  const { cursor = ownCursor } = props;
  const moveCursor = (cell: number): void => {
    view.cursor = cell;
    setOwnCursor(cell);
    props.onCursor?.(cell);
  };
  const rows = grid.length;
  const cols = grid[0].length;
  const viewport = useRef<HTMLDivElement>(null);
  const board = useRef<HTMLDivElement>(null);
  const id = useId();
  const tapped = useRef<number | undefined>(undefined);
  const usedKey = useRef('');
  const [held, setHeld] = useState<number>();
  const [stroke, setStroke] = useState<readonly number[]>([]);
  const zoom = useZoom(viewport, rows, cols, view);

  const target: GestureTarget = {
    cellAt({ x, y }) {
      // A hit test leaves out cells that are scrolled away or under the rulers.
      const root = board.current?.getRootNode() as Document | ShadowRoot;
      const cell = root.elementFromPoint(x, y)?.closest<HTMLElement>('[data-cell]');
      return cell && board.current?.contains(cell) ? Number(cell.dataset.cell) : undefined;
    },
    canFingerDraw: () => !zoom.isZoomed && zoom.cellPx >= FINGER_NEEDS_PX,
    doubleTapZoom: () => (zoom.cellPx < TINY_CELL_PX ? ZOOMED_CELL_PX / zoom.cellPx : undefined),
    hold: setHeld,
    tap(cell, secondary) {
      tapped.current = cell;
      moveCursor(cell);
      props.onTap?.(cell, secondary);
    },
    stroke(cells, finished) {
      setStroke(finished ? [] : cells);
      if (finished) props.onStroke?.(cells);
    },
    pan: (dx, dy) => viewport.current?.scrollBy(-dx, -dy),
    zoom: zoom.by,
  };
  const gestures = useMemo(() => new Gestures(target), []);
  gestures.target = target;

  useEffect(() => zoom.reveal(inView), [inView.join()]);
  useEffect(() => {
    // A tapped cell stays under the finger, or a second tap would land on its neighbour.
    if (cursor !== tapped.current) zoom.reveal([cursor]);
    tapped.current = undefined;
  }, [cursor]);

  const zoomIn = (): void => zoom.by(ZOOM_STEP);
  const zoomOut = (): void => zoom.by(1 / ZOOM_STEP);
  const focus = (): void => board.current?.focus({ preventScroll: true });
  const onKeyDown = (event: KeyboardEvent): void => {
    const key = keyName(event);
    // A key that is held down marks once.
    const isHeldDown = event.repeat && key === usedKey.current;
    const moved = movedCursor(key, cursor, rows, cols);
    if (moved !== undefined) moveCursor(moved);
    else if (key === '+' || key === '=') zoomIn();
    else if (key === '-') zoomOut();
    else if (isHeldDown || onKey?.(cursor, key)) zoom.reveal([cursor]);
    else return;
    usedKey.current = key;
    board.current?.classList.add('by-keyboard');
    event.preventDefault();
  };

  const every = zoom.cellPx < RULER_NEEDS_PX ? 5 : 1;
  const ruler = (side: string, count: number): JSX.Element => (
    <div class={`ruler ${side}`} aria-hidden="true">
      {range(1, count).map((line) => (
        <span key={line} data-line={line % every === 0 ? line : ''} />
      ))}
    </div>
  );
  const drawn = looks.slice();
  props.drawStroke?.(drawn, stroke);
  drawn[cursor] |= CURSOR;
  if (held !== undefined) drawn[held] |= HELD;
  const whenZoomed = { kind: 'bare', disabled: !zoom.isZoomed } as const;
  const widest = useMemo(() => widestSymbol(grid), [grid]);

  return (
    <div class="board-frame">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the grid inside has keys for all of it */}
      <div
        class="viewport"
        ref={viewport}
        onPointerDown={(event) => {
          board.current?.classList.remove('by-keyboard');
          if (event.target !== viewport.current) gestures.down(event);
        }}
        onPointerMove={(event) => {
          gestures.move(event);
          if (event.pointerType === 'mouse') onHover?.(target.cellAt(pointOf(event)));
        }}
        onPointerUp={(event) => gestures.up(event)}
        onPointerCancel={() => gestures.cancel()}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && onHover?.(undefined)}
        // Left to the browser, a pinch zooms the page, and a quick drag ends in a fling that
        // Chromium stops with the next tap, which then presses nothing.
        onTouchMove={(event) => {
          if (event.touches.length > 1 || gestures.isDrawing || zoom.isZoomed)
            event.preventDefault();
        }}
        onContextMenu={(event) => event.preventDefault()}
        onWheel={(event) => {
          if (!event.ctrlKey && !event.metaKey) return;
          event.preventDefault();
          zoom.by(2 ** (-event.deltaY / WHEEL_PX_TO_DOUBLE), pointOf(event));
        }}
      >
        <div
          class={`sheet ${mode} ${zoom.isZoomed ? 'zoomed' : ''} ${widest > MOST_LETTERS_ON_A_LINE ? 'wordy' : ''}`}
          style={{ '--cell': `${zoom.cellPx}px`, '--widest': widest }}
        >
          {ruler('across', cols)}
          {ruler('down', rows)}
          <div
            class="board"
            ref={board}
            role="grid"
            tabIndex={0}
            aria-label={label}
            aria-activedescendant={`${id}-${cursor}`}
            onKeyDown={onKeyDown}
          >
            {grid.map((symbols, row) => {
              const rowLooks = drawn.subarray(row * cols, (row + 1) * cols);
              return <Row key={row} boardId={id} row={row} symbols={symbols} looks={rowLooks} />;
            })}
          </div>
        </div>
      </div>
      {zoom.isWorthOffering && (
        // biome-ignore lint/a11y: it only hears the clicks of the buttons inside
        <div class="zoom" onClick={({ detail }) => detail > 0 && focus()}>
          <Button {...whenZoomed} icon="minus" label={t.zoomOut()} shortcut="-" onClick={zoomOut} />
          <Button {...whenZoomed} icon="fit" label={t.fit()} onClick={zoom.fit} />
          <Button kind="bare" icon="plus" label={t.zoomIn()} shortcut="+" onClick={zoomIn} />
        </div>
      )}
    </div>
  );
}

function widestSymbol(grid: Grid): number {
  return Math.max(...grid.flat().map((symbol) => [...`${symbol ?? 0}`].length));
}
