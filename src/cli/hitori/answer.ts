import { existsSync } from 'node:fs';
import { HanoriError } from '../../core/errors.js';
import { type Marks, type Puzzle, readMarks } from '../../hitori/index.js';
import { decodeText } from '../../input/decode.js';
import { readRecord, sourceName } from '../input.js';
import { notice } from '../output.js';

/** Standard input can be read once, and a batch asks for its marks with every puzzle. */
const contents = new Map<string, string>();

/** What marks look like and a mistyped path does not. */
const WRITTEN_OUT = [
  /^(?=.*[#?x]|\.{3})[-#.?x/\s]+$/i,
  /^\W*(?:no solution|unsolvable)\W*$|^[A-Z]\d+(?:,? [A-Z]\d+)+$/i,
  /^(?=[^/]{3})[-\d#.?*+,xobw■□ ]+(?:\/[-\d#.?*+,xobw■□ ]+)+$/i, // 4 x 1 2/2 1 3 x
  /^[[{(]|^r\d+c\d|^\d+,\d+(?: |$)/i, // a list of cells
  /\n|^https?:/,
];

/**
 * Calls `read` on the text in a file, in standard input for `-`, or written out, as in
 * `.#../...#/#...`. Its notices and errors name that source.
 */
export function withMarksText<Result>(
  argument: string,
  read: (text: string, onNotice: (text: string) => void) => Result,
): Result {
  const isWrittenOut = WRITTEN_OUT.some((shape) => shape.test(argument)) && !existsSync(argument);
  const source = isWrittenOut ? 'the marks' : sourceName(argument);
  if (!isWrittenOut && !contents.has(argument))
    contents.set(argument, decodeText(readRecord(argument)));
  try {
    return read(contents.get(argument) ?? argument.replace(/^ (?=-)/, ''), (text) =>
      notice(`${source}: ${text}`),
    );
  } catch (error) {
    throw error instanceof HanoriError ? error.within({ source }) : error;
  }
}

export function readMarksArgument(
  argument: string,
  puzzle: Puzzle,
  { shaded }: { readonly shaded?: string } = {},
): Marks {
  return withMarksText(argument, (text, onNotice) => readMarks(text, puzzle, { shaded, onNotice }));
}
