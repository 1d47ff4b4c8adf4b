import { create, type Font } from 'fontkit';
import { LineBreaker } from 'linebreak';
import { HanoriError } from '../core/errors.js';
import { option, quote, withAdvice } from '../core/text.js';
import { t } from '../messages/printing.js';
import { isRtl, type Stretch, stretchesOf } from './direction.js';
import { BLACK, type Ink, type Text, type Word } from './drawing.js';

export interface TextStyle {
  readonly size: number;
  readonly ink?: Ink;
  /** Which part of the text stands at `x`: 0 its left end, 0.5 its middle, 1 its right end. */
  readonly anchor?: number;
  /** The direction of the paragraph that the text is a line of. Its own unless told. */
  readonly rtl?: boolean;
}

export const CENTRE = 0.5;
export const RIGHT = 1;
/** As a message advises it. The command line shows it as a flag. */
export const fontOption = (): { option: string } => ({ option: option('font', 'FILE') });

/** Text in one font, and its width at size 1. */
type Run = Pick<Text, 'font' | 'text' | 'words'> & Word;

/** A character and the marks that sit on it, which must come from one font. */
const CLUSTER = /\P{M}\p{M}*|\p{M}+/gu;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const SOFT_HYPHEN = '\u00ad';
/** Unicode would break Japanese after a number, and inside a place such as 1行3列 or 1行目. */
const IN_A_COUNT = /(?<=\d)\p{L}|(?<=\d\p{sc=Han})[\d目]/uy;
const USUAL_DIGIT_HEIGHT = 0.72;
const MOST_REMEMBERED = 10_000;

/** Parses a font, and makes sure that it can be embedded. Of a collection it takes the first. */
export function openFont(bytes: Uint8Array | ArrayBuffer): Font {
  try {
    const file = create(bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes);
    const font = 'fonts' in file ? file.fonts[0] : file;
    const subset = font.createSubset();
    for (const glyph of font.layout('Aa1').glyphs) subset.includeGlyph(glyph);
    subset.encode();
    // fontkit reads WOFF2, but fails on some of its glyphs when it makes a subset.
    if (font.type !== 'WOFF2') return font;
  } catch {
    // Whatever fontkit found wrong, the advice is the same.
  }
  throw new HanoriError('unsupported', t.font.unusable());
}

/** Measures and places text. Each character comes from the first font that has it. */
export class Typesetter {
  /** The height of a digit at size 1. */
  readonly digitHeight: number;
  private readonly lines = new Map<string, Run[]>();
  private readonly words = new Map<string, Word>();

  constructor(private readonly fonts: readonly Font[]) {
    const font = this.fontFor('0');
    const box = font?.layout('0').bbox;
    this.digitHeight = font && box ? (box.maxY + box.minY) / font.unitsPerEm : USUAL_DIGIT_HEIGHT;
  }

  /** The first character of `text` that no font has. */
  lacking(text: string): string | undefined {
    return text.match(CLUSTER)?.find((cluster) => !this.fontFor(cluster));
  }

  /** Throws if no font can print `text`. The message names it by `what`, such as `title`. */
  require(text: string, what: string): void {
    const cluster = this.lacking(text);
    if (cluster) throw lackOf(cluster, what);
  }

  width(text: string, size: number): number {
    return widthOf(this.runs(text)) * size;
  }

  place(line: string, x: number, y: number, style: TextStyle): Text[] {
    const { size, ink = BLACK, anchor = 0, rtl } = style;
    const runs = this.runs(line, rtl);
    let next = x - widthOf(runs) * size * anchor;
    return runs.map(({ font, text, words, width }) => {
      const left = next;
      next += width * size;
      return { kind: 'text', text, words, font, x: left, y, size, ink };
    });
  }

  /** `text`, cut short with dots if it is wider than `room`. */
  shorten(text: string, size: number, room: number): string {
    if (this.width(text, size) <= room) return text;
    return `${this.longestFit(text, size, room - this.width('...', size)).trimEnd()}...`;
  }

  /** Lines that fit `room`. Only a word that is wider than that is broken where Unicode forbids it. */
  wrap(text: string, size: number, room: number): string[] {
    const lines: string[] = [];
    for (let rest = text; rest !== ''; ) {
      const { length } = this.longestFit(rest, size, room);
      const end = lastBreak(rest, length) ?? length;
      const line = rest.slice(0, end).trimEnd();
      lines.push(line.endsWith(SOFT_HYPHEN) ? `${line.slice(0, -1)}-` : line);
      rest = rest.slice(end).trimStart();
    }
    return lines;
  }

  /** The width at size 1 of the widest word, which in Japanese is a whole phrase. */
  widestWord(text: string): number {
    const words = text.replaceAll(SOFT_HYPHEN, '-').split(/ |(?<=-)/);
    return Math.max(...words.map((word) => this.width(word, 1)));
  }

  /** At least one character, so that wrapping always advances. */
  private longestFit(text: string, size: number, room: number): string {
    let fit = '';
    let used = 0;
    for (const [cluster] of text.matchAll(CLUSTER)) {
      used += this.width(cluster, size);
      if (used > room && fit !== '') break;
      fit += cluster;
    }
    return fit;
  }

  /** From left to right. */
  private runs(text: string, rtl?: boolean): Run[] {
    const key = rtl === undefined ? text : `${rtl}\n${text}`;
    const known = this.lines.get(key);
    if (known) return known;
    const runs = stretchesOf(text, rtl ?? isRtl(text)).flatMap((stretch) => this.runsOf(stretch));
    return remember(this.lines, key, runs);
  }

  private runsOf({ text, isRtl }: Stretch): Run[] {
    const pieces: { font: Font; text: string }[] = [];
    for (const [cluster] of text.matchAll(CLUSTER)) {
      const font = this.fontFor(cluster);
      if (!font) throw lackOf(cluster, 'text');
      if (pieces.at(-1)?.font === font) pieces[pieces.length - 1].text += cluster;
      else pieces.push({ font, text: cluster });
    }
    const runs = pieces.map(({ font, text }) => {
      const words = text.split(/(?<= )(?!\p{M})/u).map((word) => this.shape(word, font, isRtl));
      return { font, text, words: isRtl ? words.reverse() : words, width: widthOf(words) };
    });
    return isRtl ? runs.reverse() : runs;
  }

  /** Shaping is slow, and a book repeats few words in many lines, so each is shaped once. */
  private shape(text: string, font: Font, isRtl: boolean): Word {
    const key = `${this.fonts.indexOf(font)} ${isRtl} ${text}`;
    const known = this.words.get(key);
    if (known) return known;
    const { advanceWidth, direction } = font.layout(text);
    const clusters = text.match(CLUSTER) ?? [];
    // fontkit takes its direction from the script, which is wrong for Arabic digits and for signs.
    if ((direction === 'rtl') !== isRtl) clusters.reverse();
    const word = { text: clusters.join(''), width: advanceWidth / font.unitsPerEm };
    return remember(this.words, key, word);
  }

  private fontFor(cluster: string): Font | undefined {
    const needed = [...cluster].filter((c) => !INVISIBLE.test(c));
    return this.fonts.find((font) => needed.every((c) => font.hasGlyphForCodePoint(codeOf(c))));
  }
}

/** The last place where a line may break, if its first `length` characters are all that fit. */
function lastBreak(text: string, length: number): number | undefined {
  if (length === text.length) return length;
  const breaker = new LineBreaker(text);
  let last: number | undefined;
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) {
    const line = text.slice(0, next.position).trimEnd();
    // A soft hyphen needs room once it shows.
    if (line.length + Number(line.endsWith(SOFT_HYPHEN)) > length) break;
    IN_A_COUNT.lastIndex = next.position;
    if (!IN_A_COUNT.test(text)) last = next.position;
  }
  return last;
}

function lackOf(cluster: string, what: string): HanoriError {
  const hex = (c: string): string => codeOf(c).toString(16).toUpperCase().padStart(4, '0');
  const codes = [...cluster].map((c) => `U+${hex(c)}`).join(' ');
  const fault = t.font.lacks({ what, character: quote(cluster), codes });
  return new HanoriError('unsupported', withAdvice(fault, t.font.supply(fontOption())));
}

function widthOf(parts: readonly Word[]): number {
  return parts.reduce((sum, { width }) => sum + width, 0);
}

function remember<Value>(known: Map<string, Value>, key: string, value: Value): Value {
  if (known.size >= MOST_REMEMBERED) known.clear();
  known.set(key, value);
  return value;
}

function codeOf(character: string): number {
  return character.codePointAt(0) as number;
}
