import './graph.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Position, tryMove } from '../../hanoi/index.js';
import { pegName, toPosition } from '../../hanoi/internal.js';
import { t } from '../../messages/towers.js';
import { distance, type Point } from '../board/gestures.js';

interface PositionGraphProps {
  /** The positions passed so far. The last is the present one. */
  readonly path: readonly Position[];
  /** Whether the player made the moves. */
  readonly isOwn?: boolean;
  readonly shortest: readonly Position[];
  /** Like `AB`. Every move, unless given. */
  readonly allowed?: readonly string[];
}

const SIDE = 100;
const HEIGHT = SIDE * Math.sin(Math.PI / 3);
/** Where the whole tower stands on A, on B and on C. */
const CORNERS: readonly Point[] = [
  { x: 0, y: HEIGHT },
  { x: SIDE / 2, y: 0 },
  { x: SIDE, y: HEIGHT },
];

/** Every position on three pegs as a dot, and every move as a line: a Sierpiński triangle. */
export function PositionGraph({ path, isOwn, shortest, allowed }: PositionGraphProps): JSX.Element {
  const disks = path[0].flat().length;
  // The length of a line, or less where that is long. Dots, strokes and arrowheads grow with it.
  const unit = Math.min(12, SIDE / (2 ** disks - 1));
  const outline = useMemo(() => outlineOf(disks, unit, allowed), [disks, allowed?.join()]);
  const present = pointOf(path[path.length - 1]);
  const ways = [t.graph[isOwn ? 'yours' : 'soFar']({ moves: path.length - 1 })];
  if (shortest.length > 0) ways.push(t.graph.shortest({ moves: shortest.length - 1 }));
  return (
    <section class="graph pane" aria-label={t.graph.name()}>
      <div>
        <svg
          viewBox={`-11 -11 ${SIDE + 22} ${HEIGHT + 23}`}
          role="img"
          aria-label={t.graph.picture({ positions: 3 ** disks, ways: ways.join('. ') })}
          style={{ '--unit': `${unit}px` }}
        >
          <path class="shortest" d={pathThrough(shortest.map(pointOf))} />
          <path class="moves" d={outline.lines} />
          <path class="positions" d={outline.dots} />
          <path class="taken" d={pathThrough(path.map(pointOf))} />
          <path class="heads" d={outline.heads} />
          <circle cx={present.x} cy={present.y} r={1.4 + unit / 9} />
          {CORNERS.map(({ x, y }, peg) => (
            <text key={peg} x={x} y={peg === 1 ? y - 5 : y + 9.5}>
              {t.graph.corner({ peg: pegName(peg) })}
            </text>
          ))}
        </svg>
        <ul>
          <li class="taken">{ways[0]}</li>
          {ways[1] && <li class="shortest">{ways[1]}</li>}
          <li>{outline.heads ? t.graph.legendWithArrows() : t.graph.legend()}</li>
        </ul>
      </div>
    </section>
  );
}

/** Each disk, from the largest, picks a third of the triangle that the larger ones have left. */
function pointOf(position: Position): Point {
  const disks = position.flat().length;
  const corners = [...CORNERS];
  let [x, y] = [0, 0];
  for (let disk = disks; disk > 0; disk--) {
    const peg = position.findIndex((stack) => stack.includes(disk));
    const weight = 2 ** (disk - 1) / (2 ** disks - 1);
    x += corners[peg].x * weight;
    y += corners[peg].y * weight;
    // A disk leaves for one peg when the smaller ones are on the other, so each third is mirrored.
    const [one, other] = [(peg + 1) % 3, (peg + 2) % 3];
    [corners[one], corners[other]] = [corners[other], corners[one]];
  }
  return { x, y };
}

function pathThrough(points: readonly Point[]): string {
  return points
    .map(({ x, y }, index) => `${index === 0 ? 'M' : 'L'}${x.toFixed(2)} ${y.toFixed(2)}`)
    .join('');
}

type Outline = Record<'dots' | 'lines' | 'heads', string>;

/** The dots, the lines and the arrowheads of one-way moves, as SVG paths. */
function outlineOf(disks: number, unit: number, allowed?: readonly string[]): Outline {
  const outline = { dots: '', lines: '', heads: '' };
  for (let index = 0; index < 3 ** disks; index++) {
    const pegs = Uint8Array.from(index.toString(3).padStart(disks, '0'), Number);
    const before = toPosition(pegs, 3);
    const start = pointOf(before);
    outline.dots += `${pathThrough([start])}h0`;
    // A line serves both directions, so three moves stand for all six.
    for (const [from, to] of allowed ?? ['AB', 'BC', 'CA']) {
      const after = tryMove(before, { from, to }).position;
      if (!after) continue;
      const end = pointOf(after);
      outline.lines += pathThrough([start, end]);
      if (allowed && !allowed.includes(to + from)) outline.heads += arrowhead(start, end, unit);
    }
  }
  return outline;
}

/** A triangle in the middle of a line, with its tip first. */
function arrowhead(from: Point, to: Point, unit: number): string {
  const scale = unit / 6 / distance(from, to);
  const [dx, dy] = [(to.x - from.x) * scale, (to.y - from.y) * scale];
  const corner = (along: number, across: number): Point => ({
    x: (from.x + to.x) / 2 + along * dx - across * dy,
    y: (from.y + to.y) / 2 + along * dy + across * dx,
  });
  return pathThrough([corner(1.3, 0), corner(-1, 1), corner(-1, -1)]);
}
