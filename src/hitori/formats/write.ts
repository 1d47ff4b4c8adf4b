import { inLanguage, type LanguageOptions } from '../../core/language.js';
import { checkOptions } from '../../core/options.js';
import { decodeMarks } from '../marks.js';
import { type Notice, worded } from '../paste/wording.js';
import { type Puzzle, requirePuzzle } from '../puzzle.js';
import type { Format, WriteOptions } from './format.js';
import { formatNamed, type OutputFormat } from './registry.js';

export interface Written {
  /** Ends with a line break. */
  readonly text: string;
  /** Sentences that say what the format could not hold as it was. */
  readonly notices: readonly string[];
}

/**
 * A puzzle in another format, with the same solutions. Symbols are renumbered, with a notice, where
 * the format needs it. Throws `unsupported` where the format cannot hold the puzzle.
 *
 * @example
 * write(fromGrid([[1, 2], [2, 2]]), 'tatham').text; // '2x2:1222\n'
 */
export function write(
  puzzle: Puzzle,
  format: OutputFormat,
  options: WriteOptions & LanguageOptions = {},
): Written {
  requirePuzzle(puzzle, 'write');
  checkOptions(options, { id: ['string', 'number'], marks: 'any', lang: ['string'] });
  const writer = formatNamed(format, 'write') as Required<Format>;
  return inLanguage(options.lang, () => {
    const hasMarks =
      options.marks !== undefined && decodeMarks(puzzle, options.marks).some(Boolean);
    const notices: Notice[] = [];
    const text = writer.write(puzzle, notices, options);
    if (hasMarks && !writer.holdsMarks) notices.push(['noMarks']);
    return { text, notices: notices.map(worded) };
  });
}
