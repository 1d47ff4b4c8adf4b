import { isRtl } from '../direction.js';
import { BLACK, type Box, type Shape } from '../drawing.js';
import type { Settings } from '../options.js';
import { RIGHT, type TextStyle, type Typesetter } from '../typesetter.js';

/** The settings, and the size of the area between a page's margins, header and footer. */
export interface Format extends Settings {
  readonly area: Pick<Box, 'width' | 'height'>;
}

/** One page's content, which does not yet know on which side of the book it falls. */
export interface Leaf {
  readonly blocks: readonly Block[];
  /** Set when the book is bound, and so known to whatever is drawn. */
  number: number;
  /** In the header. A page without one, such as a chapter's first, has no header. */
  heading?: string;
  /** In the footer, across from the page's number. Where there is no room for all, the first. */
  readonly footnotes?: () => string[];
  /** A title page or a blank page shows no number. */
  readonly isUnnumbered?: boolean;
}

/** A strip across the text area: a line, a figure, or space. */
export interface Block {
  readonly height: number;
  /** Draws from the strip's top left corner. Space has nothing to draw, and a page break takes it. */
  readonly draw?: (x: number, y: number) => Iterable<Shape>;
  /** No page break may follow. */
  readonly keepsNext?: boolean;
}

interface Style extends Partial<TextStyle> {
  readonly type?: Typesetter;
  /** The distance between baselines, as a multiple of the size. */
  readonly leading?: number;
  readonly indent?: number;
}

const LEADING = 1.55;

/** Space, in lines of running text. */
export function space({ textSize }: Format, lines: number): Block {
  return { height: lines * textSize * LEADING };
}

/** A block for each line. The first and the last line are never left alone on a page. */
export function paragraph(format: Format, text: string, style: Style = {}): Block[] {
  const { type = format.type, size = format.textSize, ink = BLACK } = style;
  const { anchor = 0, leading = LEADING, indent = 0 } = style;
  const width = format.area.width - indent;
  const rtl = isRtl(text);
  const baseline = (size * (leading + type.digitHeight)) / 2;
  return type.wrap(text, size, width).map((line, i, { length }) => ({
    height: size * leading,
    keepsNext: length > 1 && (i === 0 || i === length - 2),
    draw: (x, y) =>
      type.place(line, x + indent + width * anchor, y + baseline, { size, ink, anchor, rtl }),
  }));
}

/** Users' lines of text, in which an empty line parts two paragraphs. */
export function prose(format: Format, lines: readonly string[], style?: Style): Block[] {
  return lines.flatMap((line) => {
    const anchor = style?.anchor || (isRtl(line) ? RIGHT : 0);
    return line ? paragraph(format, line, { ...style, anchor }) : [space(format, 0.6)];
  });
}

/** Indented text, with a number beside its first line. */
export function labelled(format: Format, number: number, lines: Block[], style?: Style): Block[] {
  const [label] = paragraph(format, String(number), { ...style, type: format.headingType });
  const [first, ...rest] = lines;
  return first ? [{ ...first, ...joined([{ ...label, height: 0 }, first]) }, ...rest] : [label];
}

/** Large text, made smaller until it takes at most three lines and splits no word. */
export function headline(format: Format, text: string, style: Style & { size: number }): Block[] {
  const { type = format.headingType } = style;
  const { width } = format.area;
  const least = Math.max(format.leastSize, style.size / 3);
  const fits = (size: number): boolean =>
    type.widestWord(text) * size <= width * 0.97 && type.wrap(text, size, width).length <= 3;
  let size = Math.max(least, style.size);
  while (size > least && !fits(size)) size = Math.max(least, size * 0.92);
  return paragraph(format, text, { leading: 1.25, ...style, type, size });
}

/** A heading, which stays with what follows it. `scale` is its size over that of running text. */
export function heading(format: Format, text: string, scale = 1.9): Block {
  const size = format.textSize * (format.largePrint ? Math.sqrt(scale) : scale);
  const lines = [...headline(format, text, { size }), space(format, scale / 2.4)];
  return { ...joined(lines), keepsNext: true };
}

/** Blocks as one, which no page break divides. */
export function joined(blocks: readonly Block[]): Required<Pick<Block, 'height' | 'draw'>> {
  return {
    height: heightOf(blocks),
    *draw(x, y) {
      let top = y;
      for (const { height, draw } of blocks) {
        if (draw) yield* draw(x, top);
        top += height;
      }
    },
  };
}

/** Blocks as one if a page can hold them, which with large print on small paper it may not. */
export function onOnePage({ area }: Format, blocks: Block[]): Block[] {
  return heightOf(blocks) <= area.height ? [joined(blocks)] : blocks;
}

export function heightOf(blocks: readonly Block[]): number {
  return blocks.reduce((sum, { height }) => sum + height, 0);
}

/** Breaks blocks into pages. Those after the first have the running heading `name`. */
export function flow({ area }: Format, blocks: readonly Block[], name?: string): Leaf[] {
  const pages: Block[][] = [[]];
  for (const block of blocks) {
    const page = pages[pages.length - 1];
    const fits = heightOf(page) + block.height <= area.height;
    if (fits || !block.draw || !page.some(({ draw }) => draw)) {
      page.push(block);
      continue;
    }
    const kept = page.slice(page.findLastIndex(({ keepsNext }) => !keepsNext) + 1);
    const canMove = kept.length < page.length && heightOf([...kept, block]) <= area.height;
    pages.push([...(canMove ? page.splice(page.length - kept.length) : []), block]);
  }
  return pages.map((blocks, i) => ({ blocks, number: 0, heading: i > 0 ? name : undefined }));
}
