import type { Font } from 'fontkit';
import type { TimeOptions } from '../core/budget.js';
import { HanoriError } from '../core/errors.js';
import {
  inLanguage,
  type Language,
  type LanguageOptions,
  requireLanguage,
} from '../core/language.js';
import { LIMITS, requireWhole } from '../core/limits.js';
import { checkOptions, type OptionKinds } from '../core/options.js';
import { printable, withAdvice } from '../core/text.js';
import { t as language } from '../messages/language.js';
import { t as pages } from '../messages/pages.js';
import { t } from '../messages/printing.js';
import { isMostlyRtl } from './direction.js';
import { atOption, FieldError } from './field.js';
import { type Paper, type PaperSize, paperSize } from './paper.js';
import { fontOption, openFont, Typesetter } from './typesetter.js';

/** The bytes of a TrueType or OpenType file. */
export type FontBytes = Uint8Array | ArrayBuffer;

export interface FontOptions {
  /**
   * A font, or several: each character comes from the first that has it. Node adds DejaVu Sans at
   * the end, so there this is optional. A browser has to pass one.
   */
  readonly font?: FontBytes | readonly FontBytes[];
}

/** The options that a sheet and a book from a recipe have in common. */
export interface PageOptions extends FontOptions, LanguageOptions, TimeOptions {
  /** For titles, headings and the puzzles' numbers. `font` unless told; in Node, without that, a bold serif. */
  readonly headingFont?: FontBytes | readonly FontBytes[];
  /** Give the PDF an outline, which helps on a screen but which print on demand refuses. */
  readonly bookmarks?: boolean;
  /** Told of what was printed but deserves a look, such as a repeated puzzle or tiny symbols. */
  readonly onWarning?: (sentence: string) => void;
}

export interface PrintOptions extends PageOptions {
  readonly title?: string;
  /** Under the title on the title page. Unless told, it gives the number of puzzles and grades. */
  readonly subtitle?: string;
  readonly author?: string;
  /** Puzzles on a page. Unless told, as many as leave room for a pencil, up to 6. */
  readonly perPage?: number;
  /** `a4` unless told. */
  readonly paper?: Paper;
  /** Print the answers at the back. */
  readonly answers?: boolean;
  /** A title page and a page of rules. Unless told, a titled book has them and a single sheet not. */
  readonly frontMatter?: boolean;
  /** Set all text and symbols at 16 points or more. */
  readonly largePrint?: boolean;
  /** Print each record's `title`, or else its `id`. True unless told. */
  readonly titles?: boolean;
}

/** Validated options. Text is on one line, printable, and in the fonts. */
export interface Settings extends Omit<PrintOptions, 'font' | 'headingFont' | 'paper'>, PaperSize {
  /** That of the pages. Warnings and errors are for whoever prints, and do not follow it. */
  readonly lang: Language;
  /** The book opens from the right. */
  readonly isRtl: boolean;
  readonly volume?: number;
  readonly type: Typesetter;
  readonly headingType: Typesetter;
  /** Sizes of type in points: running text, notes, and the smallest that counts as readable. */
  readonly textSize: number;
  readonly noteSize: number;
  readonly leastSize: number;
}

export const UNTITLED = 'Hitori';
const LARGE_PRINT = { textSize: 16, noteSize: 16, leastSize: 16 };

export const PAGE_OPTIONS: OptionKinds<PageOptions> = {
  font: 'any',
  headingFont: 'any',
  lang: ['string'],
  bookmarks: ['boolean'],
  onWarning: ['function'],
  timeout: ['number'],
};

export function settingsOf(options: PrintOptions = {}): Settings {
  checkOptions(options, {
    title: 'any',
    subtitle: 'any',
    author: 'any',
    perPage: 'any',
    paper: 'any',
    answers: ['boolean'],
    frontMatter: ['boolean'],
    largePrint: ['boolean'],
    titles: ['boolean'],
    ...PAGE_OPTIONS,
  });
  const { font, headingFont, paper = 'a4', ...rest } = options;
  const size = atOption('paper', () => paperSize(paper));
  if (rest.perPage !== undefined) {
    requireWhole('The number of puzzles on a page', rest.perPage, 1, LIMITS.printPerPage);
  }
  const fonts = openFonts(font, 'font');
  const headingFonts = headingFont === undefined ? [] : openFonts(headingFont, 'headingFont');
  // A title stands in both kinds of type, so each has the other's fonts to fall back on.
  const type = new Typesetter([...fonts, ...headingFonts]);
  const lang = requireLanguage(rest.lang ?? language.locale());
  requireScript(type, lang);
  const textSize = Math.max(8.5, 6 + Math.min(size.width, size.height) / 125);
  const [title, subtitle, author] = (['title', 'subtitle', 'author'] as const).map((name) =>
    atOption(name, () => lineOf(type, rest[name], name)),
  );
  const sizes = rest.largePrint
    ? LARGE_PRINT
    : { textSize, noteSize: textSize * 0.83, leastSize: 7 };
  const headingType = new Typesetter([...headingFonts, ...fonts]);
  const isRtl = isMostlyRtl([title, subtitle]);
  return { ...rest, ...size, ...sizes, lang, isRtl, title, subtitle, author, type, headingType };
}

/** Throws unless the fonts can print a language, which its first sentence of rules stands for. */
function requireScript(type: Typesetter, lang: Language): void {
  const [sample, fonts] = inLanguage(lang, () => [pages.aim(), pages.freeFonts()]);
  if (!type.lacking(sample)) return;
  const name = new Intl.DisplayNames(language.locale(), { type: 'language' }).of(lang) ?? lang;
  const reason = withAdvice(
    t.font.forLanguage({ language: name, fonts }),
    t.font.supplyOne(fontOption()),
  );
  throw new FieldError('unsupported', ['font'], reason, reason);
}

export function openFonts(given: FontOptions['font'], option: string): Font[] {
  const fonts = [given ?? []].flat();
  const isBytes = (font: unknown) => ArrayBuffer.isView(font) || font instanceof ArrayBuffer;
  if (fonts.length > 0 && fonts.every(isBytes)) return atOption(option, () => fonts.map(openFont));
  const reason = `The option "${option}" takes the bytes of a TrueType or OpenType file.`;
  throw new HanoriError('usage', reason);
}

/** Users' text as one printable line, or `undefined` if there is none. `what` is an id, such as `title`. */
export function lineOf(
  type: Typesetter,
  text: unknown,
  what: string,
  limit: number = LIMITS.printTextLength,
): string | undefined {
  if (text === undefined || text === null) return undefined;
  if (typeof text !== 'string') throw new HanoriError('usage', `The ${what} must be a string.`);
  if (text.length > limit) throw new HanoriError('limit', t.tooLong({ what, limit }));
  const line = printable(text.normalize().replace(/\s+/g, ' ').trim());
  type.require(line, what);
  return line || undefined;
}
