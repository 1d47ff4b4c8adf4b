// Finds shaded cells in a photo, where the light varies. Each cell is compared with its neighbours:
// shading changes the brightness at every side of a cell, and a shadow changes it across many cells.
import type { Appearance } from './appearance.js';
import { quantile } from './image.js';

type LitCell = Appearance & { readonly ring: number };

export interface Tone {
  /** How much the cell's ground differs in brightness from the paper, from 0 to 1. */
  readonly contrast: number;
  readonly isShaded: boolean;
  /** It may be shaded, or only highlighted or in shadow. */
  readonly isDoubtful: boolean;
}

/** Neighbours with less contrast than this have the same tone. */
const SAME = 0.1;
export const FAINTEST_SHADING = 0.15;
export const CLEAR_SHADING = 0.3;
/** No shadow or highlight has this much contrast. */
export const DEEP_SHADING = 0.6;
/** Shaded cells touch only by a player's mistake, so a larger patch of one tone is a shadow. */
const LARGEST_PATCH = 3;
// biome-ignore format: rows and columns to each neighbour, clockwise from the top
const STEPS = [[-1, 0], [0, 1], [1, 0], [0, -1]];

export function contrastOf(a: number, b: number): number {
  return (a - b) / (Math.max(a, b) + 20);
}

export function findShadingInShadow(cells: readonly LitCell[], cols: number): Tone[] {
  const signed = cells.map((_, cell) => contrastWithNeighbours(cells, cols, cell));
  // Shading is darker than the paper, or in some dark themes lighter. Only a shaded cell differs from
  // all its neighbours, so the sign of such cells' contrast tells which holds in this picture.
  const total = (values: readonly number[]): number => values.reduce((sum, each) => sum + each, 0);
  const alone = signed.filter((contrast, cell) =>
    stepsAround(cells, cols, cell).every(({ whole }) => whole * Math.sign(contrast) >= SAME),
  );
  const direction = Math.sign(total(alone) || total(signed));
  const contrasts = signed.map((contrast) => Math.max(0, contrast * direction));
  const standing = contrasts.filter((contrast) => contrast > 0);
  const usual = quantile(standing, 0.75) || 0;
  const least = Math.max(FAINTEST_SHADING, 0.45 * usual);
  const isPattern = standing.filter((contrast) => contrast >= least).length > 2;
  // Several cells that stand out a little, with no bolder pattern, may be pale shading.
  const leastDoubted = !isPattern && standing.length > 2 ? SAME : FAINTEST_SHADING;
  // A dip is the mean step in brightness over a cell's sides. At a shadow's edge the steps on opposite
  // sides cancel, so a dip that remains is due to shading.
  const dips = cells.map((_, cell) => {
    const steps = stepsAround(cells, cols, cell).map(({ facing }) => facing * direction);
    return total(steps) / steps.length;
  });
  return contrasts.map((contrast, cell) => {
    const isShaded = contrast >= least;
    const isClear = isShaded && (isPattern || contrast >= CLEAR_SHADING);
    // In a highlighted row or column, the neighbours have a dip too.
    const isDip =
      dips[cell] >= Math.max(SAME / 2, 0.35 * usual) &&
      stepsAround(cells, cols, cell).every(({ other }) => dips[other] < dips[cell] / 2);
    const mayBeShaded = isPattern && isDip && cells[cell].ring < 0.5;
    const isDoubtful = !isClear && (mayBeShaded || contrast >= leastDoubted);
    const isLikely = mayBeShaded && dips[cell] >= 0.5 * usual;
    return { contrast, isShaded: isShaded || isLikely, isDoubtful };
  });
}

/** The cell so many rows down and columns across from another, or -1 past a side. */
function offset(cols: number, cell: number, down: number, across: number): number {
  const col = (cell % cols) + across;
  return col < 0 || col >= cols ? -1 : cell + down * cols + across;
}

/** Those above and below may lie past the grid. */
export function neighboursOf(cell: number, cols: number): number[] {
  return STEPS.map(([down, across]) => offset(cols, cell, down, across));
}

/** How much lighter a cell is than an `other`: as a `whole`, at the `facing` sides, and in both. */
type Step = Record<'other' | 'whole' | 'facing' | 'step', number>;

function stepsAround(cells: readonly LitCell[], cols: number, cell: number): Step[] {
  return STEPS.flatMap(([down, across], side) => {
    const other = offset(cols, cell, down, across);
    if (!cells[other]) return [];
    const [own, theirs] = [cells[cell], cells[other]];
    const whole = contrastOf(own.rim, theirs.rim);
    const facing = contrastOf(own.sides[side], theirs.sides[(side + 2) % 4]);
    // A shadow can make two cells differ overall, and a ring at the side that they share. Only
    // shading does both, so the smaller difference counts.
    const size = whole * facing < 0 ? 0 : Math.min(Math.abs(whole), 1.3 * Math.abs(facing));
    return { other, whole, facing, step: size * Math.sign(whole) };
  });
}

/** How much lighter than all around it a cell is, or the small patch of one tone that it is in. */
function contrastWithNeighbours(cells: readonly LitCell[], cols: number, cell: number): number {
  const isRinged = (at: number): boolean => cells[at].ring > 0.5;
  if (isRinged(cell)) return 0;
  const patch = new Set([cell]);
  const steps: number[] = [];
  for (const member of patch) {
    for (const { other, step } of stepsAround(cells, cols, member)) {
      if (Math.abs(step) >= SAME) steps.push(step);
      else if (!isRinged(other)) patch.add(other);
    }
    if (patch.size > LARGEST_PATCH) return 0;
  }
  const contrast = quantile(steps, 0.5);
  // An unshaded cell among shaded ones also differs from all its neighbours. A shaded cell must
  // differ from the median cell too, nearby or in the whole grid.
  const levels = cells.map(({ rim }) => rim);
  const nearby = Array.from({ length: 25 }, (_, at) => {
    return levels[offset(cols, cell, Math.floor(at / 5) - 2, (at % 5) - 2)] ?? [];
  }).flat();
  const differs = [nearby, levels].some(
    (paper) => Math.sign(contrast) * contrastOf(levels[cell], quantile(paper, 0.5)) > SAME,
  );
  return differs && steps.every((step) => step * contrast > 0) ? contrast : 0;
}
