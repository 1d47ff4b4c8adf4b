import './disks.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../board/gestures.js';
import type { Carry } from './carry.js';

interface DiskProps {
  readonly disk: number;
  readonly disks: number;
  /** Its centre, in per cent of the field. */
  readonly rest: Point;
  /** If it drags a disk, that is the lifted one. */
  readonly carry?: Carry;
  readonly isCovered?: boolean;
  readonly isLifted: boolean;
  /** For a disk that plays no part just now. */
  readonly isFaded?: boolean;
  /** 0 to jump. */
  readonly glideMs: number;
  /** The height that it rises to on its way to another peg. */
  readonly over?: number;
}

export const USUAL_GLIDE_MS = 240;

export function Disk(props: DiskProps): JSX.Element {
  const { disk, disks, rest, carry, isCovered, isLifted, isFaded, over } = props;
  const [at, duration] = isLifted && carry?.dragged ? [carry.dragged, 0] : [rest, props.glideMs];
  const ref = useRef<HTMLDivElement>(null);
  const before = useRef(at);
  useLayoutEffect(() => {
    const from = before.current;
    before.current = at;
    if (from === at || duration === 0 || matchMedia('(prefers-reduced-motion: reduce)').matches)
      return undefined;
    const rises = over !== undefined && from.x !== at.x;
    const way = rises ? [from, { x: from.x, y: over }, { x: at.x, y: over }, at] : [from, at];
    const glide = ref.current?.animate(way.map(placed), { duration, easing: 'ease-in-out' });
    return () => glide?.cancel();
  }, [at.x, at.y]);
  const size = disks > 1 ? (disk - 1) / (disks - 1) : 0.5;
  return (
    <div
      ref={ref}
      class={`disk ${isLifted ? 'lifted' : ''} ${isFaded ? 'faded' : ''}`}
      style={{ ...placed(at), '--size': size, zIndex: (isLifted ? 2 * disks : disks) - disk + 1 }}
      data-disk={disk}
      data-number={isCovered ? '' : disk}
    />
  );
}

function placed({ x, y }: Point): { left: string; top: string } {
  return { left: `${x}%`, top: `${y}%` };
}
