// Finds the shaded cells: the cluster that behaves like shading, as a minority that does not touch.
import { colourDistance } from './appearance.js';
import { clusterGrounds, clusterSymbols, PATTERN, touching } from './clusters.js';
import { type Colour, medianOf } from './image.js';
import {
  CLEAR_SHADING,
  contrastOf,
  DEEP_SHADING,
  findShadingInShadow,
  type Tone,
} from './shadows.js';
import type { SeenCell } from './symbols.js';

/** As shares of a grid's cells. The few numbers of a sparser grid could not touch in any case. */
const [MOST_SHADED, LEAST_PRINTED] = [0.45, 0.55];
/** Numbers are compared with each other only on grounds this near to the paper's colour. */
const NEAR_PAPER = 60;
/** Few highlights have this much contrast. */
const BOLD = 0.45;
/** The most contrast between the sides of a cell in even light. */
const UNEVEN = 0.05;
/** Inks this far apart in colour are two. */
const OTHER_INK = 60;

/**
 * `numbers` has null where none is legible. `fitsShading` tells whether the puzzle gives a reason to
 * shade a cell, and is asked only about a cluster that is not plain.
 */
export function findShading(
  looks: readonly SeenCell[],
  numbers: readonly (number | null)[],
  cols: number,
  fitsShading: (cell: number) => boolean,
): Tone[] {
  const grounds = clusterGrounds(looks, cols);
  const tones: Tone[] = grounds
    ? looks.map(({ level }) => ({
        contrast: Math.abs(contrastOf(level, grounds.paper.level)),
        isShaded: false,
        isDoubtful: false,
      }))
    : findShadingInShadow(looks, cols);
  const isOnPaper = (cell: number): boolean =>
    grounds
      ? colourDistance(looks[cell].ground, grounds.paper.ground) < NEAR_PAPER
      : !tones[cell].isShaded;
  const printed = [...looks.keys()].filter((cell) => numbers[cell] !== null && isOnPaper(cell));
  const symbols =
    printed.length > LEAST_PRINTED * looks.length
      ? clusterSymbols(looks, numbers, printed, !grounds)
      : [];

  const clusters = [...(grounds?.clusters ?? []), ...symbols].flatMap((cluster) => {
    const cells = cluster.cells.filter(
      (cell) => looks[cell].ring < 0.5 || tones[cell].contrast > DEEP_SHADING,
    );
    if (cells.length === 0 || cells.length > MOST_SHADED * looks.length) return [];
    const { isPlain } = cluster;
    // Shaded cells touch only by a player's mistake.
    const mistakes = touching(cells, cols).length;
    const isBold = grounds && (isPlain || tones[cells[0]].contrast > BOLD);
    if (!isBold && mistakes > Math.max(2, cells.length / 3)) return [];
    const fits = isPlain || cells.filter(fitsShading).length >= 0.75 * cells.length;
    const isSure = isPlain
      ? mistakes <= Math.max(4, cells.length / 2)
      : fits && cells.length >= PATTERN;
    const rank = Number(isPlain) + Number(fits) + cells.length / looks.length;
    return { cells, isPlain, fits, isSure, rank, isOfSymbols: symbols.includes(cluster) };
  });

  // A program has one way to shade, so the likeliest cluster is it. Another is a highlight, unless it
  // may be the same shading in the colour of an error.
  let shading = tones.some(({ isShaded }) => isShaded) ? { isOfSymbols: false } : undefined;
  for (const cluster of clusters.sort((a, b) => b.rank - a.rank)) {
    const { isPlain, fits, isSure, isOfSymbols } = cluster;
    const rest = cluster.cells.filter((cell) => !tones[cell].isShaded);
    const mayBeShading =
      isPlain || (isOfSymbols && shading?.isOfSymbols) || rest.every(fitsShading);
    for (const cell of rest) {
      const { contrast } = tones[cell];
      const isShaded = shading
        ? contrast > (isPlain ? CLEAR_SHADING : BOLD)
        : fits || contrast > CLEAR_SHADING;
      const isDoubtful = shading
        ? isShaded || mayBeShading
        : !isSure || !(isPlain || fitsShading(cell));
      tones[cell] = { contrast, isShaded, isDoubtful: isDoubtful || tones[cell].isDoubtful };
    }
    if (fits) shading ??= cluster;
  }
  const inked = grounds && shading?.isOfSymbols ? inShadedInk(looks, tones, printed) : [];
  for (const cell of [...inked, ...perhapsInShadow(looks, tones)])
    tones[cell] = { ...tones[cell], isDoubtful: true };
  return tones;
}

/** A number in the ink of the shaded ones may be shaded too, though it is no smaller or paler. */
function inShadedInk(looks: readonly SeenCell[], tones: Tone[], printed: number[]): number[] {
  const inkOf = (cells: number[]): Colour => medianOf(cells.map((cell) => looks[cell].ink));
  const [shaded, usual] = [printed.filter((cell) => tones[cell].isShaded), printed].map(inkOf);
  const gap = colourDistance(shaded, usual);
  const isAlike = (cell: number): boolean => colourDistance(looks[cell].ink, shaded) < gap / 4;
  return gap > OTHER_INK ? printed.filter((cell) => !tones[cell].isShaded && isAlike(cell)) : [];
}

/** A shadow that only touches the grid darkens a few cells, but less evenly than shading does. */
function perhapsInShadow(looks: readonly SeenCell[], tones: Tone[]): number[] {
  const shaded = [...tones.keys()].filter((cell) => tones[cell].isShaded);
  const isUneven = ({ sides }: SeenCell): boolean =>
    contrastOf(Math.max(...sides), Math.min(...sides)) > UNEVEN;
  if (shaded.length > PATTERN) return [];
  return shaded.filter((cell) => tones[cell].contrast < DEEP_SHADING && isUneven(looks[cell]));
}
