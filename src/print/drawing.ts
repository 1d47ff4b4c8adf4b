import type { Font } from 'fontkit';

// One drawing, which SVG and PDF both render. Lengths are points from the page's top left corner.

/** How much black ink: 0 is the paper and 1 is solid. Books print in one colour. */
export type Ink = number;

export const PAPER: Ink = 0;
export const TINT: Ink = 0.14;
export const FAINT: Ink = 0.3;
export const MUTED: Ink = 0.68;
export const BLACK: Ink = 1;

/** A print-on-demand press may drop a thinner line. */
export const THINNEST_LINE = 0.75;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Segment = readonly [x1: number, y1: number, x2: number, y2: number];

/** What a font shapes in one go: letters up to a space, and that space. */
export interface Word {
  /** In the order that makes fontkit set it the right way round. */
  readonly text: string;
  /** At size 1. */
  readonly width: number;
}

/** Text in one font. `x` is its left end and `y` its baseline. */
export interface Text {
  readonly kind: 'text';
  readonly text: string;
  /** From left to right. A word that comes again is the same object, so renderers can cache it. */
  readonly words: readonly Word[];
  readonly font: Font;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly ink: Ink;
}

/** Cyan, magenta, yellow and black, in per cent. */
export type Colour = readonly [number, number, number, number];

/** Clockwise, about a point. */
export interface Turn {
  readonly x: number;
  readonly y: number;
  readonly degrees: number;
}

type Outline =
  | { readonly kind: 'fill'; readonly boxes: readonly Box[] }
  | { readonly kind: 'frame' | 'ring'; readonly box: Box; readonly weight: number }
  | { readonly kind: 'lines'; readonly segments: readonly Segment[]; readonly weight: number };

/** Only a cover has a `colour` in place of the ink, or a `turn`, so only PDF renders them. */
export type Shape = (Outline | Text) & { ink: Ink; colour?: Colour; turn?: Turn };

interface Page {
  /** Made on demand, so that a long book holds one page's shapes at a time. */
  shapes(): Iterable<Shape>;
  /** Entries of a PDF's outline that lead to this page. */
  readonly bookmarks?: readonly string[];
}

export interface Drawing {
  readonly title: string;
  readonly author?: string;
  /** The language of its words, for a reader that speaks or searches them. */
  readonly lang?: string;
  readonly width: number;
  readonly height: number;
  /** An image's lengths are pixels, and this many make an inch. Without it they are points. */
  readonly dpi?: number;
  /** The book is bound on the right, and its pages are turned from left to right. */
  readonly isRtl?: boolean;
  readonly pages: readonly Page[];
}

export function rule(x: number, y: number, width: number, ink: Ink = FAINT): Shape {
  return { kind: 'lines', segments: [[x, y, x + width, y]], weight: THINNEST_LINE, ink };
}

/** A hundredth of a point is finer than any press. */
export function round(length: number): number {
  return Math.round(length * 100) / 100;
}
