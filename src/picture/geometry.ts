export type Point = readonly [x: number, y: number];

/** Top left, top right, bottom right, bottom left. */
export type Corners = readonly [Point, Point, Point, Point];

/** From a place on a grid, in cells across and down, to a place in the picture. */
export type Mapping = (across: number, down: number) => Point;

/** A grid in a picture. Its mapping puts the top left corner at 0, 0. */
export interface Frame {
  readonly rows: number;
  readonly cols: number;
  readonly mapping: Mapping;
}

/** A place on a grid, and where it was seen in the picture. */
export interface Match {
  readonly place: Point;
  readonly seen: Point;
}

export const plus = (a: Point, b: Point, times = 1): Point => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
];
export const minus = (a: Point, b: Point): Point => plus(a, b, -1);
export const scaled = (a: Point, times: number): Point => [a[0] * times, a[1] * times];
export const cross = (a: Point, b: Point): number => a[0] * b[1] - a[1] * b[0];
export const length = (a: Point): number => Math.sqrt(a[0] * a[0] + a[1] * a[1]);
export const distance = (a: Point, b: Point): number =>
  Math.sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]));

export function meanOf(points: readonly Point[]): Point {
  return points.reduce((sum, point) => plus(sum, point, 1 / points.length), [0, 0]);
}

export function outlineOf({ rows, cols, mapping }: Frame): Corners {
  return [mapping(0, 0), mapping(cols, 0), mapping(cols, rows), mapping(0, rows)];
}

/** The part of a mapping that lies between four lines, clockwise from the top. */
export function frameWithin(mapping: Mapping, [top, right, bottom, left]: number[]): Frame {
  return { rows: bottom - top, cols: right - left, mapping: (x, y) => mapping(x + left, y + top) };
}

export function encloses(corners: Corners, point: Point): boolean {
  return corners.every(
    (corner, at) => cross(minus(corners[(at + 1) % 4], corner), minus(point, corner)) > 0,
  );
}

/** The homography that fits the matches best: how a flat page looks in perspective. */
export function fitPerspective(matches: readonly Match[]): Mapping {
  const placeOrigin = meanOf(matches.map(({ place }) => place));
  const seenOrigin = meanOf(matches.map(({ seen }) => seen));
  const equations = matches.flatMap(({ place, seen }) => {
    const [u, v] = minus(place, placeOrigin);
    const [x, y] = minus(seen, seenOrigin);
    return [
      [u, v, 1, 0, 0, 0, -u * x, -v * x, x],
      [0, 0, 0, u, v, 1, -u * y, -v * y, y],
    ];
  });
  const [a, b, c, d, e, f, g, h] = leastSquares(equations);
  return (across, down) => {
    const u = across - placeOrigin[0];
    const v = down - placeOrigin[1];
    const depth = g * u + h * v + 1;
    return [
      seenOrigin[0] + (a * u + b * v + c) / depth,
      seenOrigin[1] + (d * u + e * v + f) / depth,
    ];
  };
}

/** The even steps across and down that fit the matches best: how a screenshot shows a grid. */
export function fitStraight(matches: readonly Match[]): Mapping {
  const [[width, left], [height, top]] = [0, 1].map((axis) =>
    leastSquares(matches.map(({ place, seen }) => [place[axis], 1, seen[axis]])),
  );
  return (across, down) => [left + across * width, top + down * height];
}

/** Perspective, bent towards the nearest matches so that it follows curved and folded paper. */
export function fitSurface(matches: readonly Match[]): Mapping {
  const flat = fitPerspective(matches);
  const errors = matches.map(({ place, seen }) => ({ place, seen: minus(seen, flat(...place)) }));
  const known = new Map<number, Point>();
  return (across, down) => {
    const key = across * 4096 + down;
    const point = known.get(key) ?? plus(flat(across, down), interpolate(errors, [across, down]));
    known.set(key, point);
    return point;
  };
}

/** Keeps a slope small where the matches hardly show one, as when they lie in a line. */
const DAMPING = 0.03;

/**
 * Moving least squares: what a plane through the nearest matches gives at a place. Unlike their
 * mean, it carries a bend on past the last of them.
 */
export function interpolate(matches: readonly Match[], [across, down]: Point): Point {
  const weights = matches.map(({ place }) => {
    const spread = 1 + (place[0] - across) ** 2 + (place[1] - down) ** 2;
    return 1 / (spread * spread * spread);
  });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const mean = (of: (match: Match) => number): number =>
    matches.reduce((sum, match, at) => sum + weights[at] * of(match), 0) / total;
  const [u, v] = [mean(({ place }) => place[0]), mean(({ place }) => place[1])];
  const uu = mean(({ place }) => (place[0] - u) ** 2) + DAMPING;
  const vv = mean(({ place }) => (place[1] - v) ** 2) + DAMPING;
  const uv = mean(({ place }) => (place[0] - u) * (place[1] - v));
  const perU = (vv * (across - u) - uv * (down - v)) / (uu * vv - uv * uv);
  const perV = (uu * (down - v) - uv * (across - u)) / (uu * vv - uv * uv);
  const along = (axis: number): number =>
    mean(({ place, seen }) => seen[axis] * (1 + perU * (place[0] - u) + perV * (place[1] - v)));
  return [along(0), along(1)];
}

/** Each equation lists its coefficients, then its right side. Gauss-Jordan on the normal form. */
function leastSquares(equations: readonly number[][]): number[] {
  const unknowns = equations[0].length - 1;
  const normal = Array.from({ length: unknowns }, (_, i) =>
    equations[0].map((_, j) => equations.reduce((sum, row) => sum + row[i] * row[j], 0)),
  );
  normal.forEach((pivot, i) => {
    for (const row of normal) {
      const factor = row === pivot ? 0 : row[i] / pivot[i];
      for (let j = i; j <= unknowns; j++) row[j] -= factor * pivot[j];
    }
  });
  return normal.map((row, i) => row[unknowns] / row[i]);
}
