// Sorts a grid's cells by how they look. A picture has one style, so cells that look alike mean alike.
import { type Appearance, colourDistance, isStruck } from './appearance.js';
import { type Colour, clamp, medianOf, quantile } from './image.js';
import {
  CLEAR_SHADING,
  contrastOf,
  DEEP_SHADING,
  FAINTEST_SHADING,
  neighboursOf,
} from './shadows.js';

/** Cells that differ from the usual one in the same way. */
interface Cluster {
  readonly cells: readonly number[];
  /** Only shading looks like this. Any other cluster may also be a highlight, or mean "kept". */
  readonly isPlain: boolean;
}

/** So many cells are a pattern, and no cursor or stray mark. */
export const PATTERN = 3;
/** Grounds this near in colour are one. */
const SAME_COLOUR = 9;
/** As shares of the usual ink and height: a symbol that is plainly lesser, and one that may be. */
const [FADED, PERHAPS_FADED] = [0.6, 0.76];
const [SMALL, PERHAPS_SMALL] = [0.79, 0.85];
/** Subpixel text gives black ink a hue of nearly this much. */
const OTHER_HUE = 100;

/** The cells that share a side with another of them. */
export function touching(cells: readonly number[], cols: number): number[] {
  const members = new Set(cells);
  return cells.filter((cell) => neighboursOf(cell, cols).some((other) => members.has(other)));
}

/** How far one colour is from being a lighter or darker shade of another. */
function hueDistance(a: Colour, b: Colour): number {
  const changes = a.map((value, channel) => value - b[channel]);
  return Math.max(...changes) - Math.min(...changes);
}

function groupByGround(looks: readonly Appearance[]): number[][] {
  const groups: number[][] = [];
  const usual = medianOf(looks.map(({ ground }) => ground));
  const distances = looks.map(({ ground }) => colourDistance(ground, usual));
  for (const cell of [...looks.keys()].sort((a, b) => distances[a] - distances[b])) {
    // Compression and gradients vary a strong colour more than a pale one.
    const reach = SAME_COLOUR + 0.25 * distances[cell];
    const group = groups.find(
      ([first]) => colourDistance(looks[first].ground, looks[cell].ground) <= reach,
    );
    group?.push(cell) ?? groups.push([cell]);
  }
  return groups;
}

/** The usual ground and the others, for a screenshot. A photo has none: its light varies too much. */
export function clusterGrounds(
  looks: readonly Appearance[],
  cols: number,
): { paper: Appearance; clusters: Cluster[] } | undefined {
  const [usual, ...others] = groupByGround(looks).sort(
    (a, b) => touching(b, cols).length - touching(a, cols).length,
  );
  const paper = looks[usual.toSorted((a, b) => looks[a].level - looks[b].level)[usual.length >> 1]];
  const isGrey = ({ ground }: Appearance): boolean =>
    hueDistance(ground, paper.ground) < 0.4 * colourDistance(ground, paper.ground);
  const mayHaveShadow = others.some(
    (cells) => isGrey(looks[cells[0]]) && touching(cells, cols).length > PATTERN,
  );
  const deviations = usual.map((cell) => Math.abs(looks[cell].level - paper.level));
  if (others.length > 7 || quantile(deviations, 0.75) > (mayHaveShadow ? 0.3 : 2.5))
    return undefined;

  // Shading is darker than the paper, or in a dark theme either darker or lighter.
  const isDarkTheme =
    paper.level < 128 && usual.some((cell) => looks[cell].ink[1] > paper.ground[1] + 60);
  const clusters = others.map((cells) => {
    const darkness = contrastOf(paper.level, looks[cells[0]].level);
    const leastGrey = cells.length >= PATTERN ? FAINTEST_SHADING : CLEAR_SHADING;
    const least = isGrey(looks[cells[0]]) ? leastGrey : DEEP_SHADING;
    return { cells, isPlain: (isDarkTheme ? Math.abs(darkness) : darkness) >= least };
  });
  return { paper, clusters };
}

/** The numbers, of those in the `printed` cells, that are faded or small, coloured, or struck through. */
export function clusterSymbols(
  looks: readonly Appearance[],
  numbers: readonly (number | null)[],
  printed: readonly number[],
  isPhoto: boolean,
): Cluster[] {
  const prints = numbers.map((number) => printed.filter((other) => numbers[other] === number));
  const valuesAt = (cells: readonly number[], values: readonly number[]): number[] =>
    cells.map((cell) => values[cell]);
  const greatest = (values: readonly number[], cell: number): number =>
    Math.max(...valuesAt(prints[cell], values));
  const usualOf = (values: readonly number[]): number => quantile(valuesAt(printed, values), 0.65);
  /** As shares of the usual value, allowing for a font in which one number is thin or short. */
  const relative = (values: readonly number[]): number[] => {
    const usual = usualOf(values);
    return values.map((value, cell) => {
      const own = prints[cell].length > 1 ? greatest(values, cell) : usual;
      return value / Math.min(usual, Math.max(own, 0.75 * usual));
    });
  };
  // A shadow dims the ink and the ground alike.
  const light = looks.map(({ level }) => (isPhoto ? level + 20 : 1));
  const strengths = looks.map(({ ink, ground }, cell) => colourDistance(ink, ground) / light[cell]);
  const amounts = looks.map(({ amount }, cell) => amount / light[cell]);
  // A thin stroke that falls between two pixels is paler, but has as much ink as the other prints.
  const inks = relative(strengths).map((ink, cell) =>
    prints[cell].length > 1 ? clamp(amounts[cell] / greatest(amounts, cell), ink, ink + 0.25) : ink,
  );
  const heights = relative(looks.map(({ height }) => height));
  const hues = looks.map(({ ink, ground }) => hueDistance(ink, ground));
  const usualHue = usualOf(hues);
  const lesser = (faded: number, small: number): number[] =>
    printed.filter(
      (cell) => (inks[cell] < faded && hues[cell] < usualHue + 40) || heights[cell] < small,
    );
  const cells = lesser(FADED, SMALL);
  // One symbol that is only short may be a letter.
  const plain = { cells, isPlain: cells.length > 1 || inks[cells[0]] < FADED };
  if (isPhoto) return [plain];
  // Where strokes are the style, a faint one counts too: compression wears thin lines away.
  const struck = (share: number): number[] =>
    [...looks.keys()].filter((cell) => isStruck(looks[cell], share));
  const others = [
    lesser(PERHAPS_FADED, PERHAPS_SMALL),
    printed.filter((cell) => Math.abs(hues[cell] - usualHue) > OTHER_HUE),
    struck(struck(1).length < PATTERN ? 1 : 0.5),
  ];
  return [plain, ...others.map((cells) => ({ cells, isPlain: false }))];
}
