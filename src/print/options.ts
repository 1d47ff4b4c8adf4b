import type { TimeOptions } from '../core/budget.js';
import { HanoriError } from '../core/errors.js';
import { LIMITS, requireWhole } from '../core/limits.js';
import { requireOptions } from '../core/options.js';
import { listed, printable, quote } from '../core/text.js';
import { openFont, Typesetter } from './typesetter.js';

/** Width and height in points. */
export const PAPERS = {
  a4: [595.28, 841.89],
  letter: [612, 792],
  a5: [419.53, 595.28],
  '6x9': [432, 648],
} as const;

/** `6x9` is in inches: the usual size of a paperback. */
export type Paper = keyof typeof PAPERS;

/** The bytes of a TrueType or OpenType file. */
export type FontBytes = Uint8Array | ArrayBuffer;

export interface PrintOptions extends TimeOptions {
  /**
   * A font, or several: each character comes from the first that has it. Node adds DejaVu Sans at
   * the end, so there this is optional. A browser has to pass one.
   */
  readonly font?: FontBytes | readonly FontBytes[];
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
}

/** Validated options. Text is on one line, printable, and in the fonts. */
export interface Settings extends Omit<PrintOptions, 'font' | 'paper'> {
  readonly type: Typesetter;
  readonly width: number;
  readonly height: number;
}

export function settingsOf(options: PrintOptions = {}): Settings {
  requireOptions(options, { answers: ['boolean'], frontMatter: ['boolean'], timeout: ['number'] });
  const { font = [], paper = 'a4', ...rest } = options;
  if (!Object.hasOwn(PAPERS, paper)) {
    const choices = listed(Object.keys(PAPERS), 'or');
    throw new HanoriError('usage', `The paper is ${choices}, not ${quote(String(paper))}.`);
  }
  if (rest.perPage !== undefined) {
    requireWhole('The number of puzzles on a page', rest.perPage, 1, LIMITS.printPerPage);
  }
  const fonts = [font].flat();
  if (fonts.length === 0 || !fonts.every(isBytes)) {
    throw new HanoriError(
      'usage',
      'The option "font" takes the bytes of a TrueType or OpenType file.',
    );
  }
  const type = new Typesetter(fonts.map(openFont));
  const [width, height] = PAPERS[paper];
  return {
    ...rest,
    title: lineOf(type, rest.title, 'The title'),
    subtitle: lineOf(type, rest.subtitle, 'The subtitle'),
    author: lineOf(type, rest.author, 'The author'),
    type,
    width,
    height,
  };
}

/** Users' text as one printable line, or `undefined` if there is none. */
export function lineOf(type: Typesetter, text: unknown, what: string): string | undefined {
  if (text === undefined || text === null) return undefined;
  if (typeof text !== 'string') throw new HanoriError('usage', `${what} must be a string.`);
  if (text.length > LIMITS.printTextLength) {
    const reason = `${what} is past the limit of ${LIMITS.printTextLength} characters.`;
    throw new HanoriError('limit', reason);
  }
  const line = printable(text.normalize().replace(/\s+/g, ' ').trim());
  type.require(line, what);
  return line || undefined;
}

function isBytes(font: unknown): boolean {
  return ArrayBuffer.isView(font) || font instanceof ArrayBuffer;
}
