import { LIMITS, requireWhole } from '../core/limits.js';
import { checkOptions } from '../core/options.js';
import { GRID_RECORD_FIELDS } from '../core/task-sets.js';
import { plural } from '../core/text.js';
import { fromGrid } from '../hitori/index.js';
import { drawBoard } from './board.js';
import { BLACK, type Box, type Drawing, MUTED, type Shape } from './drawing.js';
import { PIXELS } from './image.js';
import { type FontOptions, openFonts } from './options.js';
import { svgText } from './svg.js';
import { CENTRE, Typesetter } from './typesetter.js';

const CELL = 120;
const MARGIN = 15;
const LETTERS = 18;
/** A taller tower is drawn this tall. Its label gives the number. */
const MOST_DISKS_DRAWN = 12;

export interface GridTask {
  readonly disks: number;
  readonly rows: number;
  /** As many as `rows` unless told. */
  readonly cols?: number;
}

/**
 * A Hanoi Grid task, with its tower and its goal, as the text of an SVG file.
 *
 * @example
 * const svg = drawGridSvg({ disks: 5, rows: 3 });
 */
export function drawGridSvg(task: GridTask, options?: FontOptions): string {
  return svgText(gridImage(task, options));
}

export function gridImage(task: GridTask, options: FontOptions = {}): Drawing {
  checkOptions(task, { disks: 'any', rows: 'any', cols: 'any' }, GRID_RECORD_FIELDS);
  checkOptions(options, { font: 'any' }, ['headingFont']);
  const { disks, rows, cols = rows } = task;
  requireWhole('The number of disks', disks, 0, LIMITS.gridDisks);
  const longest = Math.floor((LIMITS.drawPixels - 2 * MARGIN) / CELL);
  for (const side of [rows, cols]) requireWhole('The side of a pictured board', side, 1, longest);
  const type = new Typesetter(openFonts(options.font, 'font'));
  const style = { size: LETTERS, anchor: CENTRE };
  const empty = fromGrid(Array(rows).fill(Array(cols).fill(null)));
  const corner = { x: MARGIN, y: MARGIN, cell: CELL };
  const [x, y] = [cols, rows].map((cell) => MARGIN + (cell - 0.8) * CELL);
  const shapes = (): Shape[] => [
    ...drawBoard({ type, leastSize: LETTERS }, empty, corner, { line: 2 }),
    { kind: 'fill', boxes: tower(Math.min(disks, MOST_DISKS_DRAWN)), ink: MUTED },
    ...type.place(plural(disks, 'disk'), MARGIN + CELL / 2, MARGIN + 0.9 * CELL, style),
    { kind: 'ring', box: { x, y, width: 0.6 * CELL, height: 0.6 * CELL }, weight: 3, ink: BLACK },
    ...type.place('goal', x + 0.3 * CELL, y + 0.34 * CELL, style),
  ];
  const [width, height] = [cols, rows].map((cells) => cells * CELL + 2 * MARGIN);
  const title = `Hanoi Grid, ${rows}x${cols}`;
  return { title, width, height, dpi: PIXELS.dpi.usual, pages: [{ shapes }] };
}

/** The disks on the first cell, from the bottom up. */
function tower(disks: number): Box[] {
  const pitch = Math.min(14, Math.floor((0.6 * CELL) / disks));
  return Array.from({ length: disks }, (_, level) => {
    const width = CELL * (0.8 - (0.6 * level) / Math.max(disks - 1, 3));
    const y = MARGIN + 0.7 * CELL - (level + 1) * pitch;
    return { x: MARGIN + (CELL - width) / 2, y, width, height: pitch - 2 };
  });
}
