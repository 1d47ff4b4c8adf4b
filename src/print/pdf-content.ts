import { type Colour, type Ink, round, type Shape, type Text, type Word } from './drawing.js';

/** The part of PDFKit's embedded font that its types leave out. Lengths are thousandths of an em. */
interface EmbeddedFont {
  readonly id: string;
  ref(): unknown;
  /** Without a list of `features`, it shapes the two sides of a space apart, from left to right. */
  encode(text: string, features: string[]): [glyphs: string[], positions: Position[]];
}

type Position = Readonly<Record<'xAdvance' | 'advanceWidth' | 'xOffset' | 'yOffset', number>>;

/**
 * Draws on a document's last page. Text is written as bare PDF operators, with each word encoded
 * once: PDFKit's `text()` shapes every line three times, which would be most of a book's time.
 */
export class PageWriter {
  private readonly encoded = new WeakMap<Word, string>();
  private pending = '';

  constructor(private readonly pdf: PDFKit.PDFDocument) {}

  draw(shapes: Iterable<Shape>): void {
    let paint: Ink | Colour | undefined;
    for (const shape of shapes) {
      const { turn, ink, colour = ink } = shape;
      if (colour !== paint) this.pending += `${plates(colour)} K ${plates(colour)} k\n`;
      paint = colour;
      if (turn) this.flushed().save();
      if (turn) this.pdf.rotate(turn.degrees, { origin: [turn.x, turn.y] });
      if (shape.kind === 'text') this.write(shape);
      else this.outline(shape);
      if (turn) this.flushed().restore();
    }
    this.flushed();
  }

  /** The document, with all that is pending written, and so ready for PDFKit's own drawing. */
  private flushed(): PDFKit.PDFDocument {
    this.pdf.addContent(this.pending);
    this.pending = '';
    return this.pdf;
  }

  private outline(shape: Exclude<Shape, Text>): void {
    if ('weight' in shape) this.pending += `${round(shape.weight)} w\n`;
    if (shape.kind === 'ring') {
      const { x, y, width } = shape.box;
      this.flushed().circle(x + width / 2, y + width / 2, width / 2);
    } else if (shape.kind === 'lines') {
      for (const [x1, y1, x2, y2] of shape.segments)
        this.pending += `${round(x1)} ${round(y1)} m ${round(x2)} ${round(y2)} l\n`;
    } else {
      for (const { x, y, width, height } of shape.kind === 'fill' ? shape.boxes : [shape.box])
        this.pending += `${round(x)} ${round(y)} ${round(width)} ${round(height)} re\n`;
    }
    this.pending += shape.kind === 'fill' ? 'f\n' : 'S\n';
  }

  private write({ words, font, size, x, y }: Text): void {
    // PDFKit takes a font that fontkit has parsed, though its types do not say so.
    const embedded = (this.pdf.font(font as never) as unknown as { _font: EmbeddedFont })._font;
    this.pdf.page.fonts[embedded.id] ??= embedded.ref();
    let glyphs = '';
    for (const word of words) glyphs += this.encoded.get(word) ?? this.encode(word, embedded, size);
    // The page is upside down, so that y runs from the top. The matrix turns the text back.
    const place = `1 0 0 -1 ${round(x)} ${round(y)} Tm`;
    this.pending += `BT /${embedded.id} ${round(size)} Tf ${place} [${glyphs}] TJ ET\n`;
  }

  /** A word's part of a TJ array: its glyphs, and between them any steps back of the pen. */
  private encode(word: Word, font: EmbeddedFont, size: number): string {
    const [glyphs, positions] = font.encode(word.text, []);
    const step = (length: number): string => (round(length) ? ` ${round(length)} ` : '');
    const shown = positions.map(({ xAdvance, advanceWidth, xOffset, yOffset }, i) => {
      const glyph = `${step(-xOffset)}<${glyphs[i]}>${step(xOffset + advanceWidth - xAdvance)}`;
      return yOffset ? `] TJ ${round((yOffset * size) / 1000)} Ts [${glyph}] TJ 0 Ts [` : glyph;
    });
    const encoded = shown.join('').replaceAll('><', '');
    // How far a mark is raised depends on the size, so such a word cannot be used again.
    if (!positions.some(({ yOffset }) => yOffset)) this.encoded.set(word, encoded);
    return encoded;
  }
}

/** Greys as CMYK with black alone, so that a press does not mix them from four inks. */
function plates(colour: Ink | Colour): string {
  if (typeof colour === 'number') return `0 0 0 ${round(colour)}`;
  return colour.map((percent) => percent / 100).join(' ');
}
