import { inLanguage } from '../../core/language.js';
import { fromGrid, toGrid } from '../../hitori/index.js';
import { t } from '../../messages/pages.js';
import { t as printing } from '../../messages/printing.js';
import { drawBoard } from '../board.js';
import {
  BLACK,
  type Box,
  type Colour,
  type Drawing,
  MUTED,
  PAPER,
  type Shape,
  type Turn,
} from '../drawing.js';
import type { PageEntry } from '../entry.js';
import { FieldError } from '../field.js';
import { type Settings, UNTITLED } from '../options.js';
import { summaryOf } from '../pages/display.js';
import {
  type Block,
  type Format,
  heading,
  headline,
  heightOf,
  joined,
  paragraph,
  prose,
  space,
} from '../pages/flow.js';
import { example, rules } from '../pages/rules.js';
import { COVER, INCH, type PaperSize, THICKNESS } from '../paper.js';
import { CENTRE, RIGHT } from '../typesetter.js';
import type { Manuscript } from './compose.js';

type Palette = Readonly<Record<'dark' | 'accent', Colour>>;

/** `volumeName` is empty for a book that stands alone. */
type Cover = Format & Manuscript & Palette & Readonly<Record<'title' | 'volumeName', string>>;

/** A square, turned about its middle. */
type Tile = Turn & { readonly side: number };

const FEATURES = ['largePrint', 'howToSolve', 'hints', 'answers'] as const;

/** Volumes take these in turn. None has over 240% of ink, which is all that some presses take. */
const PALETTES: readonly Palette[] = [
  { dark: [100, 72, 10, 45], accent: [0, 22, 95, 0] },
  { dark: [10, 100, 75, 35], accent: [0, 15, 70, 0] },
  { dark: [95, 25, 75, 40], accent: [8, 5, 85, 0] },
  { dark: [75, 100, 10, 30], accent: [0, 35, 75, 0] },
  { dark: [100, 30, 35, 40], accent: [0, 35, 55, 0] },
  { dark: [10, 80, 100, 30], accent: [0, 10, 55, 0] },
  { dark: [100, 55, 0, 15], accent: [0, 8, 90, 0] },
  { dark: [55, 40, 35, 80], accent: [55, 0, 28, 0] },
];
const WHITE: Colour = [0, 0, 0, 0];
const LEAST_SIZE = 7;
/** From the edge of the sheet to the text. */
const EDGE = COVER.bleed + COVER.margin;
/** A larger board shows only a corner, so that a thumbnail keeps its symbols. */
const MOST_CELLS = 6;

/** The back, the spine and the front as one page, with bleed. A right-to-left front is on the left. */
export function drawCover(settings: Settings, book: Manuscript, pages: number): Drawing {
  const { title = UNTITLED, subtitle = '', author, volume, lang, isRtl, width, height } = settings;
  const { bleed, margin } = COVER;
  const thickness = pages * THICKNESS[book.stock];
  const sheet = { width: 2 * (width + bleed) + thickness, height: height + 2 * bleed };
  const sum = (text: string): number => [...text].reduce((a, c) => a + c.charCodeAt(0), 0);
  const palette = PALETTES[(sum(title) + (volume ?? sum(subtitle))) % PALETTES.length];
  const area = { width: width - 2 * margin, height: height - 2 * margin };
  const volumeName = volume ? inLanguage(lang, () => t.volume({ volume })) : '';
  const format = { ...settings, area, leastSize: LEAST_SIZE };
  const cover = { ...format, ...book, ...palette, title, volumeName };
  const [left, right] = [EDGE, EDGE + width + thickness];
  const [backX, frontX] = isRtl ? [right, left] : [left, right];
  const rear = inLanguage(lang, () => back(cover, backX));
  if (!rear) throw new FieldError('limit', ['backCover'], printing.book.backCover());
  const shapes = inLanguage(lang, () => [
    ...ground(cover, sheet),
    ...imprint(cover, backX),
    ...rear,
    ...spine(cover, sheet.width / 2, thickness),
    ...front(cover, frontX),
  ]);
  return { title, author, lang, ...sheet, pages: [{ shapes: () => shapes }] };
}

/** One answer's shading, repeated right round the book, so that no edge must meet a fold. */
function* ground({ entries, dark }: Cover, sheet: PaperSize): Generator<Shape> {
  const { rows, cols, shading } = entries[entries.length - 1];
  const side = sheet.height / 14;
  const boxes: Box[] = [];
  for (let row = 0; row < 14; row++) {
    for (let col = 0; col * side < sheet.width; col++) {
      if (shading?.[row % (rows + 1)]?.[col % (cols + 1)] !== '#') continue;
      boxes.push({ x: col * side, y: row * side, width: side, height: side });
    }
  }
  yield fill([{ x: 0, y: 0, ...sheet }], dark);
  if (boxes.length > 0) yield fill(boxes, withBlack(dark, -13));
}

function* front(cover: Cover, x: number): Generator<Shape> {
  const { title, subtitle, author = '', volumeName, entries, area, type, headingType } = cover;
  const features = FEATURES.filter((key) => cover[key]);
  const unit = Math.min(area.width, area.height * 0.7);
  /** `size`, or less if that keeps the longest word on one line. */
  const whole = (text: string, size: number, font = type): number =>
    Math.min(size, Math.max(unit / 27, (area.width * 0.94) / font.widestWord(text)));
  const lines = (text: string, wanted: number, ink = BLACK, font = type, leading = 1.45) => {
    const size = Math.max(LEAST_SIZE, whole(text, wanted, font));
    return paragraph(cover, text, { size, ink, type: font, leading, anchor: CENTRE });
  };
  const titleSize = whole(title, unit / 3.8, headingType);
  const below = (size: number): number => Math.min(size, titleSize * 0.7);
  const head = shrunk(area.height * 0.41, 0.1, (scale) => [
    ...lines(volumeName, below(unit / 13) * scale, MUTED, headingType),
    ...lines(title, titleSize * scale, BLACK, headingType, 1.1),
    { height: (unit / 40) * scale },
    ...lines(subtitle ?? summaryOf(entries), below(unit / 19) * scale, MUTED),
  ]);
  const foot = shrunk(area.height * 0.16, 0.1, (scale) => [
    ...lines(subtitle ? summaryOf(entries) : '', (unit / 27) * scale, MUTED),
    ...lines(features.map((key) => t.features[key]()).join('  ·  '), (unit / 27) * scale, MUTED),
    ...lines(author, below(unit / 16) * scale, BLACK, headingType, 1.7),
  ]);
  const [top, bottom] = [EDGE + heightOf(head), EDGE + area.height - heightOf(foot)];
  yield* reversed([...joined(head).draw(x, EDGE), ...joined(foot).draw(x, bottom)], cover);

  const side = Math.min(area.width * 0.7, (bottom - top) * 0.8);
  if (side < 2 * MOST_CELLS * LEAST_SIZE) return;
  const [across, down] = [x + area.width / 2, (top + bottom) / 2];
  const gap = ({ rows, cols }: PageEntry): number => Math.abs(Math.min(rows, cols) - MOST_CELLS);
  const [first, second = first] = entries.toSorted((a, b) => gap(a) - gap(b));
  const at = (right: number, lower: number, size: number, degrees = -6): Tile => {
    return { x: across + side * right, y: down + side * lower, side: side * size, degrees };
  };
  yield* card(cover, second, at(0.16, -0.02, 0.9, 9));
  yield* card(cover, first, at(-0.12, 0, 1), true);
  yield* badge(cover, at(0.5, 0.33, 0.42));
}

/** A board on a white card. One that `isBegun` is marked in one corner. */
function* card(cover: Cover, entry: PageEntry, turn: Tile, isBegun = false): Generator<Shape> {
  const { side } = turn;
  const { headingType: type, dark } = cover;
  const { puzzle, shading = [] } = entry;
  const count = Math.min(puzzle.rows, puzzle.cols, MOST_CELLS);
  const grid = toGrid(puzzle)
    .slice(0, count)
    .map((row) => row.slice(0, count));
  const isShaded = (row: number, col: number): boolean =>
    isBegun && row + col <= count && shading[row]?.[col] === '#';
  const markAt = (row: number, col: number): string => {
    if (isShaded(row, col)) return '#';
    return isShaded(row - 1, col) && row + col <= count ? '.' : '?';
  };
  const marks = grid.map((cells, row) => cells.map((_, col) => markAt(row, col)).join(''));
  const board = square(turn, side * 0.92);
  const look = { marks, rings: true, line: Math.max(0.75, side / 220) };
  const place = { ...board, cell: board.width / count };
  const inks = drawBoard({ type, leastSize: LEAST_SIZE }, fromGrid(grid), place, look);
  const shadow = square({ x: turn.x + side / 50, y: turn.y + side / 40 }, side);
  yield { ...fill([shadow], withBlack(dark, 30)), turn };
  yield { ...fill([square(turn, side)], WHITE), turn };
  for (const shape of inks)
    yield { ...shape, colour: shape.ink === PAPER ? WHITE : withBlack(dark, 15), turn };
}

/** The number of puzzles, on a shaded cell. */
function* badge(cover: Cover, turn: Tile): Generator<Shape> {
  const { side } = turn;
  const { headingType: type, dark, accent } = cover;
  const count = cover.entries.length;
  yield { ...fill([square(turn, side * 0.9)], accent), turn };
  for (const [i, text] of [String(count), t.badge({ count })].entries()) {
    const size = side * Math.min([0.42, 0.19][i], 0.72 / type.width(text, 1));
    const y = turn.y + side * [0.04, 0.27][i];
    for (const word of type.place(text, turn.x, y, { size, anchor: CENTRE }))
      yield { ...word, colour: dark, turn };
  }
}

/** Title, volume and author. Only a spine of over 80 pages fits them, which a press also asks. */
function* spine(cover: Cover, middle: number, thickness: number): Generator<Shape> {
  const { title, author = '', volumeName, area, headingType: type } = cover;
  const texts = [title, volumeName, author];
  const length = texts.reduce((sum, text) => sum + type.width(text, 1) + 1, 0);
  const largest = Math.min(24, thickness - 2 * COVER.fold);
  if (largest < LEAST_SIZE) return;
  const size = Math.max(LEAST_SIZE, Math.min(largest, area.height / length));
  const shares = length * size > area.height + 1 ? [0.5, 0.2, 0.24] : [1, 1, 1];
  const [name, number, by] = texts.map((text, i) =>
    type.shorten(text, size, area.height * shares[i]),
  );
  const turn = { x: middle, y: EDGE, degrees: 90 };
  // Letters reach about three times as far above the baseline as below it.
  const baseline = turn.y + size / 4;
  const words = [
    ...type.place(name, middle, baseline, { size }),
    ...type.place(number, middle + type.width(name, size) + size, baseline, { size, ink: MUTED }),
    ...type.place(by, middle + area.height, baseline, { size, anchor: RIGHT }),
  ];
  for (const word of reversed(words, cover)) yield { ...word, turn };
}

/** The barcode's place, near the spine, and beside it the title and the author. */
function* imprint(cover: Cover, x: number): Generator<Shape> {
  const { title, author = '', volumeName, area, isRtl } = cover;
  const { width, height, inset } = COVER.barcode;
  const overhang = COVER.margin - inset;
  const left = isRtl ? x - overhang : x + area.width + overhang - width;
  yield fill([{ x: left, y: barcodeTop(cover), width, height }], WHITE);
  const room = area.width + overhang - width - INCH / 4;
  const beside = { ...cover, area: { ...area, width: room } };
  const anchor = isRtl ? RIGHT : 0;
  const text = joined([
    ...headline(beside, title, { size: 13, anchor }),
    ...paragraph(beside, volumeName, { size: 10, ink: MUTED, anchor }),
    ...paragraph(beside, author, { size: 10, ink: MUTED, anchor }),
  ]);
  const top = EDGE + area.height - text.height;
  if (top < barcodeTop(cover) || room < INCH) return;
  yield* reversed(text.draw(x + (area.width - room) * anchor, top), cover);
}

function barcodeTop({ height }: PaperSize): number {
  return COVER.bleed + height - COVER.barcode.inset - COVER.barcode.height;
}

/** The blurb, and as much of the rules as fits, on white. Nothing if the recipe's own does not fit. */
function back(cover: Cover, x: number): Shape[] | undefined {
  const { area, textSize, backCover, entries } = cover;
  const padding = area.width / 16;
  const panel = { x, y: EDGE, width: area.width, height: barcodeTop(cover) - EDGE - INCH / 4 };
  const room = { width: panel.width - 2 * padding, height: panel.height - 2 * padding };
  const largest = textSize * 1.15;
  const lines = backCover.length > 0 ? backCover : [t.blurb()];
  const text = (scale: number, extras: number): Block[] => {
    const size = largest * scale;
    const noteSize = Math.max(LEAST_SIZE, size * 0.83);
    const inner = { ...cover, area: room, textSize: size, noteSize };
    const blurb = prose(inner, lines, { size: size * 1.1 });
    const lead = headline(inner, summaryOf(entries), { size: size * 1.45 });
    const sections = [
      [...lead, space(inner, 0.6), ...blurb],
      [space(inner, 1), heading(inner, t.howToPlay(), 1.2), ...rules(inner)],
      [space(inner, 1.2), ...example(inner)],
    ];
    return sections.slice(0, 1 + extras).flat();
  };
  const blocks = [2, 1, 0]
    .map((extras) =>
      shrunk(room.height, (extras > 0 ? 8 : LEAST_SIZE) / largest, (scale) => text(scale, extras)),
    )
    .find((each) => heightOf(each) <= room.height);
  if (!blocks) return backCover.length > 0 ? undefined : [];
  const middle = EDGE + (panel.height - heightOf(blocks)) / 2;
  // Small type stays in black alone, which no slip between the plates can blur.
  const inks = Array.from(joined(blocks).draw(x + padding, middle), (shape) => {
    const isBold = shape.kind === 'fill' || (shape.kind === 'text' && shape.size > textSize * 1.3);
    return isBold && shape.ink !== PAPER ? { ...shape, colour: cover.dark } : shape;
  });
  return [fill([panel], WHITE), ...inks];
}

/** The blocks at the largest scale, from 1 down to `least`, at which they are within `height`. */
function shrunk(height: number, least: number, blocksAt: (scale: number) => Block[]): Block[] {
  for (let scale = 1; ; scale *= 0.95) {
    const blocks = blocksAt(scale);
    if (heightOf(blocks) <= height || scale * 0.95 < least) return blocks;
  }
}

/** Text on the ground: black becomes white, and grey the accent. */
function reversed(shapes: Iterable<Shape>, { accent }: Palette): Shape[] {
  return [...shapes].map((shape) => ({ ...shape, colour: shape.ink === MUTED ? accent : WHITE }));
}

function fill(boxes: readonly Box[], colour: Colour): Shape {
  return { kind: 'fill', boxes, ink: BLACK, colour };
}

function square({ x, y }: Pick<Box, 'x' | 'y'>, side: number): Box {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

function withBlack([cyan, magenta, yellow, black]: Colour, more: number): Colour {
  return [cyan, magenta, yellow, Math.min(100, black + more, 240 - cyan - magenta - yellow)];
}
