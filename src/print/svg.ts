import type { Font } from 'fontkit';
import { type Drawing, type Ink, round, type Shape, type Text, type Word } from './drawing.js';

/**
 * An SVG file in pieces, with the pages one under another. Letters are drawn from outlines that the
 * file holds, so no viewer needs the font; invisible text on top keeps them searchable.
 */
export function* renderSvg(drawing: Drawing, isSearchable = true): Generator<string> {
  const { title, lang, width, height, dpi, pages } = drawing;
  const [total, unit] = [round(height * pages.length), dpi ? 'px' : 'pt'];
  yield `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${width}${unit}" height="${total}${unit}" viewBox="0 0 ${width} ${total}"${lang ? ` xml:lang="${lang}"` : ''}>\n`;
  yield `<title>${escapeXml(title)}</title>\n`;
  const outlines = new Outlines();
  for (const [i, { shapes }] of pages.entries()) {
    let ink = '';
    let words = '';
    for (const shape of shapes()) {
      ink += `${shape.kind === 'text' ? outlines.draw(shape) : drawShape(shape)}\n`;
      if (shape.kind === 'text' && isSearchable) words += searchable(shape);
    }
    yield `<g id="page-${i + 1}" transform="translate(0 ${round(i * height)})">\n` +
      `<rect width="${width}" height="${height}" fill="#fff"/>\n<defs>${outlines.fresh.splice(0).join('')}</defs>\n${ink}` +
      `<g fill-opacity="0" font-family="sans-serif">\n${words}</g>\n</g>\n`;
  }
  yield '</svg>\n';
}

export function svgText(drawing: Drawing): string {
  return [...renderSvg(drawing)].join('');
}

function drawShape(shape: Exclude<Shape, Text>): string {
  const ink = grey(shape.ink);
  if (shape.kind === 'fill') return `<path d="${pathOf(shape)}" fill="${ink}"/>`;
  return `<path d="${pathOf(shape)}" fill="none" stroke="${ink}" stroke-width="${round(shape.weight)}"/>`;
}

function pathOf(shape: Exclude<Shape, Text>): string {
  if (shape.kind === 'lines')
    return shape.segments.map((ends) => `M${ends.map(round).join(' ')}`).join('');
  const paths = (shape.kind === 'fill' ? shape.boxes : [shape.box]).map((box) => {
    const [x, y, width, height] = [box.x, box.y, box.width, box.height].map(round);
    if (shape.kind !== 'ring') return `M${x} ${y}h${width}v${height}h${-width}z`;
    const half = `a${width / 2} ${width / 2} 0 0 0`;
    return `M${x} ${round(y + width / 2)}${half} ${width} 0${half} ${-width} 0z`;
  });
  return paths.join('');
}

function searchable({ text, x, y, size }: Text): string {
  return `<text x="${round(x)}" y="${round(y)}" font-size="${round(size)}">${escapeXml(text)}</text>\n`;
}

/** Defines each glyph once, when it is first drawn. */
class Outlines {
  /** The definitions that are not yet in the file. */
  readonly fresh: string[] = [];
  private readonly defined = new Set<string>();
  private readonly spelled = new WeakMap<Word, string>();

  draw({ words, font, x, y, size, ink }: Text): string {
    const scale = Number((size / font.unitsPerEm).toPrecision(4));
    let [drawn, left] = ['', x];
    for (const word of words) {
      const uses = this.spelled.get(word) ?? this.spell(font, word);
      drawn += `<g transform="matrix(${scale} 0 0 ${-scale} ${round(left)} ${round(y)})" fill="${grey(ink)}">${uses}</g>`;
      left += word.width * size;
    }
    return drawn;
  }

  private spell(font: Font, word: Word): string {
    const { glyphs, positions } = font.layout(word.text);
    let [uses, pen] = ['', 0];
    for (const [i, glyph] of glyphs.entries()) {
      // An id says what it draws, so that two of these files can stand inline in one web page.
      const id = `g${glyph.id}-${String(font.postscriptName).replace(/\W/g, '')}`;
      if (!this.defined.has(id)) this.fresh.push(`<path id="${id}" d="${glyph.path.toSVG()}"/>\n`);
      this.defined.add(id);
      const { xOffset, yOffset, xAdvance } = positions[i];
      uses += `<use xlink:href="#${id}" x="${pen + xOffset}" y="${yOffset}"/>`;
      pen += xAdvance;
    }
    this.spelled.set(word, uses);
    return uses;
  }
}

function grey(ink: Ink): string {
  const level = Math.round(255 * (1 - ink));
  return `#${level.toString(16).padStart(2, '0').repeat(3)}`;
}

function escapeXml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
