import type { Font } from 'fontkit';
import { round, type Text } from './drawing.js';

/** The part of PDFKit's embedded font that its types leave out. */
interface EmbeddedFont {
  readonly id: string;
  ref(): unknown;
  encode(text: string): [glyphs: string[], positions: Position[]];
}

interface Word {
  readonly fontId: string;
  /** In hexadecimal. */
  readonly glyphs: string;
}

interface Position {
  readonly xAdvance: number;
  readonly advanceWidth: number;
  readonly xOffset: number;
  readonly yOffset: number;
}

/**
 * Writes one page's text. Nearly all of it is the same few symbols, over and over, and PDFKit's
 * `text()` would spend most of a book's time on them. So a word whose glyphs simply follow each
 * other is encoded once, and then shown with bare PDF operators.
 */
export class PageText {
  private readonly words = new Map<Font, Map<string, Word | null>>();
  private pending = '';

  constructor(private readonly pdf: PDFKit.PDFDocument) {}

  write({ text, font, size, x, y }: Text): void {
    const word = text.includes(' ') ? null : this.plainWord(font, text);
    if (word) {
      // The page is upside down, so that y runs from the top. The matrix turns the text back.
      const place = `1 0 0 -1 ${round(x)} ${round(y)} Tm`;
      this.pending += `/${word.fontId} ${round(size)} Tf ${place} <${word.glyphs}> Tj\n`;
      return;
    }
    this.flush();
    // Without a list of features, PDFKit shapes word by word, and from left to right.
    const options = { lineBreak: false, baseline: 'alphabetic' as const, features: [] };
    this.select(font).fontSize(size).text(text, x, y, options);
  }

  /** Call before drawing anything else, and before changing the colour. */
  flush(): void {
    if (this.pending) this.pdf.addContent(`BT\n${this.pending}ET`);
    this.pending = '';
  }

  private plainWord(font: Font, text: string): Word | null {
    const known = this.words.get(font) ?? new Map();
    this.words.set(font, known);
    if (!known.has(text)) {
      const embedded = (this.select(font) as unknown as { _font: EmbeddedFont })._font;
      const [glyphs, positions] = embedded.encode(text);
      const isPlain = positions.every(
        (p) => p.xAdvance === p.advanceWidth && !p.xOffset && !p.yOffset,
      );
      this.pdf.page.fonts[embedded.id] = embedded.ref();
      known.set(text, isPlain ? { fontId: embedded.id, glyphs: glyphs.join('') } : null);
    }
    return known.get(text);
  }

  /** PDFKit takes a font that fontkit has parsed, though its types do not say so. */
  private select(font: Font): PDFKit.PDFDocument {
    return this.pdf.font(font as unknown as Uint8Array);
  }
}
