export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What a board makes of pointers. It knows no rules, and only reports. */
export interface GestureTarget {
  cellAt(point: Point): number | undefined;
  /** Whether a finger that sets out sideways draws. Any other swipe moves the view. */
  canFingerDraw(): boolean;
  /** The factor by which a finger's double tap zooms, if it does. Else it is two taps. */
  doubleTapZoom(): number | undefined;
  /** The cell of a tap that is not yet certain: a long press, or perhaps half a double tap. */
  hold(cell: number | undefined): void;
  tap(cell: number, secondary: boolean): void;
  /** The cells of a drag so far; none when it is abandoned. */
  stroke(cells: readonly number[], finished: boolean): void;
  pan(dx: number, dy: number): void;
  zoom(factor: number, around: Point): void;
}

/** How far a pointer may stray and still be a tap. */
export const SLOP_PX = 8;
const LONG_PRESS_MS = 420;
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 24;
const TRACE_EVERY_PX = 6;
const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

/** A mark is made only when the pointer lifts, since until then it may still turn into a pan. */
export class Gestures {
  /** Whether the pointer has set out to draw, even if it is still in its first cell. */
  isDrawing = false;
  private readonly pointers = new Map<number, Point>();
  private mode: 'press' | 'stroke' | 'pan' | 'second tap' | 'idle' = 'idle';
  private origin: Point = { x: 0, y: 0 };
  private cells: number[] = [];
  private isHeld = false;
  private longPress: ReturnType<typeof setTimeout> | undefined;
  /** Set while a tap waits to see whether a second follows. */
  private firstTap: ReturnType<typeof setTimeout> | undefined;

  constructor(public target: GestureTarget) {}

  down(event: PointerEvent): void {
    const point = pointOf(event);
    const isSecondTap = this.firstTap !== undefined && distance(point, this.origin) < DOUBLE_TAP_PX;
    this.endWait(!isSecondTap);
    this.isDrawing = false;
    if (event.isPrimary) this.pointers.clear();
    this.pointers.set(event.pointerId, point);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const cell = this.target.cellAt(point);
    if (this.pointers.size > 1 || event.button === MIDDLE_BUTTON || cell === undefined) {
      this.abandon('pan');
      return;
    }
    this.mode = isSecondTap ? 'second tap' : 'press';
    if (isSecondTap) return;
    this.origin = point;
    this.cells = [cell];
    if (event.pointerType === 'mouse') return;
    this.longPress = setTimeout(() => {
      this.isHeld = true;
      this.target.hold(cell);
    }, LONG_PRESS_MS);
  }

  move(event: PointerEvent): void {
    const before = this.pointers.get(event.pointerId);
    if (!before) return;
    const point = pointOf(event);
    this.pointers.set(event.pointerId, point);
    if (this.mode === 'press' && distance(point, this.origin) > SLOP_PX) {
      const isSideways = Math.abs(point.x - this.origin.x) > 2 * Math.abs(point.y - this.origin.y);
      this.isDrawing = event.pointerType !== 'touch' || (isSideways && this.target.canFingerDraw());
      if (!this.isDrawing) this.abandon('pan');
      else if (this.target.cellAt(point) !== this.cells[0]) this.mode = 'stroke';
    }
    if (this.mode === 'stroke') this.trace(before, point);
    if (this.mode !== 'pan') return;
    const { size } = this.pointers;
    this.target.pan((point.x - before.x) / size, (point.y - before.y) / size);
    const other = [...this.pointers.values()].find((pointer) => pointer !== point);
    if (!other || distance(before, other) === 0) return;
    const middle = { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 };
    this.target.zoom(distance(point, other) / distance(before, other), middle);
  }

  up(event: PointerEvent): void {
    if (!this.pointers.delete(event.pointerId)) return;
    const secondary =
      this.isHeld || event.button === RIGHT_BUTTON || event.shiftKey || event.ctrlKey;
    this.endHold();
    const factor = event.pointerType === 'touch' && !secondary && this.target.doubleTapZoom();
    if (this.mode === 'second tap' && factor) this.target.zoom(factor, this.origin);
    if (this.mode === 'press' && !factor) this.target.tap(this.cells[0], secondary);
    if (this.mode === 'press' && factor) {
      this.target.hold(this.cells[0]);
      this.firstTap = setTimeout(() => this.endWait(true), DOUBLE_TAP_MS);
    }
    if (this.mode === 'stroke') this.target.stroke(this.cells, true);
    if (this.pointers.size === 0) this.mode = 'idle';
  }

  cancel(): void {
    this.pointers.clear();
    this.abandon('idle');
  }

  private endWait(isTap: boolean): void {
    if (this.firstTap === undefined) return;
    clearTimeout(this.firstTap);
    this.firstTap = undefined;
    this.target.hold(undefined);
    if (isTap) this.target.tap(this.cells[0], false);
  }

  private endHold(): void {
    clearTimeout(this.longPress);
    if (this.isHeld) this.target.hold(undefined);
    this.isHeld = false;
  }

  private abandon(next: 'pan' | 'idle'): void {
    this.endHold();
    if (this.mode === 'stroke') this.target.stroke([], false);
    this.mode = next;
  }

  /** A quick drag skips cells between two events, so walk the line that joins them. */
  private trace(from: Point, to: Point): void {
    this.endHold();
    const steps = Math.ceil(distance(from, to) / TRACE_EVERY_PX);
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const cell = this.target.cellAt({
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      });
      if (cell !== undefined && !this.cells.includes(cell)) this.cells = [...this.cells, cell];
    }
    this.target.stroke(this.cells, false);
  }
}

export function pointOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
