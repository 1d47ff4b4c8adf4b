import { type Box, MUTED, rule, type Shape } from './drawing.js';
import type { Settings } from './options.js';
import { RIGHT } from './typesetter.js';

const SMALL_PRINT = 8.5;
const HEADER_HEIGHT = 30;
const FOOTER_HEIGHT = 28;

/** What a page says in its margins. */
export interface Running {
  readonly number: number;
  readonly heading: string;
  readonly footnote?: string;
}

/** The area between the header and the footer. The margin at the binding is the wider one. */
export function bodyOf({ width, height }: Settings, pageNumber: number): Box {
  const inner = width * 0.105;
  const outer = width * 0.085;
  const top = height * 0.064 + HEADER_HEIGHT;
  return {
    x: isRightHand(pageNumber) ? inner : outer,
    y: top,
    width: width - inner - outer,
    height: height * 0.952 - FOOTER_HEIGHT - top,
  };
}

export function* drawMargins(settings: Settings, running: Running): Generator<Shape> {
  const { type, title = 'Hitori' } = settings;
  const { x, y, width, height } = bodyOf(settings, running.number);
  const style = { size: SMALL_PRINT, ink: MUTED };
  const top = y - HEADER_HEIGHT;
  const room = width - type.width(running.heading, SMALL_PRINT) - 2 * SMALL_PRINT;
  yield* type.place(type.shorten(title, SMALL_PRINT, room), x, top, style);
  yield* type.place(running.heading, x + width, top, { ...style, anchor: RIGHT });
  yield rule(x, top + 7, width);

  const bottom = y + height + FOOTER_HEIGHT;
  const outside = isRightHand(running.number) ? RIGHT : 0;
  const inside = RIGHT - outside;
  yield* type.place(String(running.number), x + width * outside, bottom, {
    size: 9.5,
    anchor: outside,
  });
  yield* type.place(running.footnote ?? '', x + width * inside, bottom, {
    ...style,
    anchor: inside,
  });
}

function isRightHand(pageNumber: number): boolean {
  return pageNumber % 2 === 1;
}
