import type { Font, Glyph } from 'fontkit';
import { type Box, type Drawing, type Ink, round, type Shape, type Text } from './drawing.js';

/** Outlines are stored at this size, which most TrueType fonts are drawn at. */
const EM = 2048;

/**
 * An SVG file in pieces, with the pages one under another. Letters are drawn from outlines that the
 * file holds, so no viewer needs the font; invisible text on top keeps them searchable.
 */
export function* renderSvg({ title, width, height, pages }: Drawing): Generator<string> {
  const total = round(height * pages.length);
  yield `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${width}pt" height="${total}pt" viewBox="0 0 ${width} ${total}">\n`;
  yield `<title>${escapeXml(title)}</title>\n`;
  const outlines = new Outlines();
  for (const [i, { shapes }] of pages.entries()) {
    let ink = '';
    let words = '';
    for (const shape of shapes) {
      ink += `${shape.kind === 'text' ? outlines.draw(shape) : drawShape(shape)}\n`;
      if (shape.kind === 'text') words += searchable(shape);
    }
    yield `<g id="page-${i + 1}" transform="translate(0 ${round(i * height)})">\n` +
      `<rect width="${width}" height="${height}" fill="#fff"/>\n<defs>${outlines.takeNew()}</defs>\n${ink}` +
      `<g fill-opacity="0" font-family="sans-serif">\n${words}</g>\n</g>\n`;
  }
  yield '</svg>\n';
}

function drawShape(shape: Exclude<Shape, Text>): string {
  if (shape.kind === 'fill') {
    return `<path d="${shape.boxes.map(boxPath).join('')}" fill="${grey(shape.ink)}"/>`;
  }
  const path =
    shape.kind === 'frame'
      ? boxPath(shape.box)
      : shape.segments.map((ends) => `M${ends.map(round).join(' ')}`).join('');
  return `<path d="${path}" fill="none" stroke="${grey(shape.ink)}" stroke-width="${round(shape.weight)}"/>`;
}

function searchable({ text, x, y, size }: Text): string {
  return `<text x="${round(x)}" y="${round(y)}" font-size="${round(size)}">${escapeXml(text)}</text>\n`;
}

/** Defines each glyph and each string once, when it is first drawn. */
class Outlines {
  private readonly ids = new Map<Font, Map<string | number, string>>();
  private fresh = '';

  draw({ text, font, x, y, size, ink }: Text): string {
    const id = this.define(font, text, (own) => `<g id="${own}">${this.spell(font, text)}</g>`);
    const scale = Number((size / EM).toPrecision(4));
    return `<use xlink:href="#${id}" transform="matrix(${scale} 0 0 ${-scale} ${round(x)} ${round(y)})" fill="${grey(ink)}"/>`;
  }

  takeNew(): string {
    const { fresh } = this;
    this.fresh = '';
    return fresh;
  }

  private spell(font: Font, text: string): string {
    const { glyphs, positions } = font.layout(text);
    const scale = EM / font.unitsPerEm;
    let pen = 0;
    const uses = glyphs.map((glyph, i) => {
      const { xOffset, yOffset, xAdvance } = positions[i];
      const id = this.define(
        font,
        glyph.id,
        (own) => `<path id="${own}" d="${outline(glyph, scale)}"/>`,
      );
      const x = Math.round((pen + xOffset) * scale);
      pen += xAdvance;
      return `<use xlink:href="#${id}" x="${x}" y="${Math.round(yOffset * scale)}"/>`;
    });
    return uses.join('');
  }

  private define(font: Font, key: string | number, element: (id: string) => string): string {
    const known = this.ids.get(font) ?? new Map<string | number, string>();
    this.ids.set(font, known);
    let id = known.get(key);
    if (id === undefined) {
      id = `f${[...this.ids.keys()].indexOf(font)}-${known.size}`;
      known.set(key, id);
      const definition = element(id);
      this.fresh += `${definition}\n`;
    }
    return id;
  }
}

function outline(glyph: Glyph, scale: number): string {
  return glyph.path.scale(scale).toSVG();
}

function boxPath({ x, y, width, height }: Box): string {
  return `M${round(x)} ${round(y)}h${round(width)}v${round(height)}h${round(-width)}z`;
}

function grey(ink: Ink): string {
  return `#${Math.round(255 * (1 - ink))
    .toString(16)
    .padStart(2, '0')
    .repeat(3)}`;
}

function escapeXml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
