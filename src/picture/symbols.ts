// Turns what the network makes of each cell into odds for each symbol, given the rest of the grid.
import { type Appearance, appearanceOf } from './appearance.js';
import { type Corners, distance } from './geometry.js';
import { clamp, type Pixels, type Pyramid, quantile } from './image.js';
import { SIDE } from './network.js';
import { cutPatch, WHOLE, type Window } from './patch.js';
import { recall } from './recall.js';
import type { Tone } from './shadows.js';

/** Odds are indexed by the numbers 0 to 99, and then by these. */
export const [BLANK, OTHER] = [100, 101];

/** What the network makes of one view of a cell. */
interface Glimpse {
  /** The probability of each symbol. */
  readonly odds: readonly number[];
  readonly ring: number;
}

export interface SeenCell extends Glimpse, Appearance {
  /** The contrast of the strongest strokes in the middle of the cell. */
  readonly strength: number;
  /** The samples of that middle. */
  readonly middle: Float32Array;
}

export const MIDDLE_SIDE = 16;

/** Zoom, and shift across and down. The later views are taken only of a cell in doubt. */
// biome-ignore format: a table
const VIEWS = [
  [1, 0, 0], [0.85, 0, 0], [0.92, 0.04, 0.03], [0.92, -0.04, -0.03], [0.76, 0, 0],
];
/** The same for a symbol that is less than `SMALL_HEIGHT` of its cell. */
// biome-ignore format: a table
const CLOSE_VIEWS = [[0.7, 0, 0], [0.8, 0, 0], [0.72, 0.03, 0.02], [0.72, -0.03, -0.02]];
const SMALL_HEIGHT = 0.28;
/** No more views are taken once all find a symbol likely, and one is sure of it. */
const [LIKELY, SURE] = [0.9, 0.995];
/** A cell that is more elongated than this, as in a spreadsheet, is read by its middle. */
const MOST_ELONGATION = 1.3;

export function likeliest(odds: readonly number[]): number {
  return odds.indexOf(Math.max(...odds));
}

function normalised(odds: readonly number[]): number[] {
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

function windowOn([a, b, , d]: Corners, [zoom, across, down]: readonly number[]): Window {
  const aspect = distance(a, b) / distance(a, d);
  const width = zoom * Math.min(1, MOST_ELONGATION / aspect);
  const height = zoom * Math.min(1, MOST_ELONGATION * aspect);
  return { left: (1 - width) / 2 + across, top: (1 - height) / 2 + down, width, height };
}

/** The probability of each symbol, and of a ring, from one view of a cell. */
export function glance(pyramid: Pyramid, cell: Corners, view = VIEWS[0]): Glimpse {
  const patch = cutPatch(pyramid, cell, windowOn(cell, view), SIDE);
  const { units, tens, ring } = recall(pyramid, patch);
  const numbers = tens.flatMap((ten) => units.slice(0, 10).map((unit) => ten * unit));
  return { odds: [...numbers, ...units.slice(10)], ring };
}

/** One glance, or the geometric mean of several when the first leaves a doubt. */
export function lookAt(pixels: Pixels, pyramid: Pyramid, cell: Corners): SeenCell {
  const appearance = appearanceOf(pixels, cell, cutPatch(pyramid, cell, WHOLE, SIDE));
  const first = glance(pyramid, cell);
  // The network has seen few small symbols, and can be sure of a wrong one.
  const isSmall = first.odds[BLANK] < 0.9 && appearance.height < SMALL_HEIGHT;
  const [view, ...others] = isSmall ? CLOSE_VIEWS : VIEWS;
  const looks = [isSmall ? glance(pyramid, cell, view) : first];
  const best = likeliest(first.odds);
  const isSettled = (): boolean =>
    looks.every(({ odds }) => odds[best] > LIKELY) && looks.some(({ odds }) => odds[best] >= SURE);
  for (const other of others) if (!isSettled()) looks.push(glance(pyramid, cell, other));
  const odds = first.odds.map((_, symbol) =>
    looks.reduce((product, look) => product * (look.odds[symbol] + 1e-9) ** (1 / looks.length), 1),
  );
  const middle = cutPatch(pyramid, cell, windowOn(cell, [0.55, 0, 0]), MIDDLE_SIDE);
  const [dark, light] = [quantile(middle, 0.03), quantile(middle, 0.97)];
  const strength = (light - dark) / (light + 20);
  return { ...appearance, odds: normalised(odds), ring: first.ring, strength, middle };
}

/** How much rarer 0 is, or a number past the grid's longer side. */
const UNUSUAL = 0.03;
/** Ink this faint beside the grid's numbers is probably a crease, or print on the other side. */
const [FAINT, FAINTEST] = [0.5, 0.25];
const ODDS_ON_BLANK = 3000;

/** The network sees one cell at a time. This adds what the other cells tell. */
export function weighSymbols(looks: SeenCell[], tones: Tone[], longerSide: number): number[][] {
  const printed = looks.filter(({ odds }, cell) => odds[BLANK] < 0.01 && !tones[cell].isShaded);
  const strengths = printed.map(({ strength }) => strength);
  const usual = quantile(strengths, 0.5);
  return looks.map(({ odds, strength }, cell) => {
    const faintness = clamp((FAINT - strength / usual) / (FAINT - FAINTEST), 0, 1) || 0;
    const weightOf = (symbol: number): number => {
      if (symbol === BLANK) return tones[cell].isShaded ? 1 : ODDS_ON_BLANK ** faintness;
      return symbol >= 1 && symbol <= longerSide ? 1 : UNUSUAL;
    };
    return normalised(odds.map((each, symbol) => each * weightOf(symbol)));
  });
}
