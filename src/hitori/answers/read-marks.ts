import { HanoriError } from '../../core/errors.js';
import { requireOptions } from '../../core/options.js';
import { option, plural } from '../../core/text.js';
import {
  answerParts,
  type FinalOption,
  NOT_MARKED,
  responseText,
  withoutScratch,
} from '../../input/answer.js';
import { decodeText, type TextSource } from '../../input/decode.js';
import { isSamePuzzle } from '../formats/format.js';
import { read } from '../formats/read.js';
import { type Marks, noMarks } from '../marks.js';
import { tokenise } from '../paste/row.js';
import type { Table } from '../paste/table.js';
import { type Puzzle, requirePuzzle } from '../puzzle.js';
import { type Attempt, chooseAttempt } from './attempts.js';
import { type Doubt, readCells } from './coordinates.js';
import { cellTexts, marksIn, type SpellingOptions } from './spellings.js';

export interface MarksOptions extends SpellingOptions, FinalOption {
  /** The number of the first row and column in a list of cells. */
  readonly cellBase?: 0 | 1;
}

export interface Reading {
  /** `null` for the answer that there is no solution. */
  readonly marks: Marks | null;
  readonly doubts?: readonly Doubt[];
}

/** Signs of a format that keeps marks with a copy of their puzzle. */
const HOLDS_PUZZLE = [
  /^[^\n]{0,40}[┌┏][─━]+[┐┓].*\n.*1 [│┃]/m, // a drawn board
  /^\[?(?:begin|setup)\]?$/m, // janko
  /^\d+\n\d+\n\d+ /m, // pencilbox
  /pzprv3|^SAVEFILE:|"grid":/m,
];
const PLAIN_FORMATS = ['text', 'line', 'html'];
/** Words with which an answer says what its signs mean. */
const LEGEND = /[#.]\W{0,3}(?:=|is |for |means )|= ?\W?[#.]/;
/** Where one tag ends and the next holds a single cell. */
const BETWEEN_CELL_TAGS = /<\/answer>[\s,]*<answer>(?=[^<\d]{0,9}\d+[^<\d]{1,9}\d+[^<\d]{0,9}<)/gi;
const SEVERAL =
  'The text holds several answers, and it is not clear which is meant. Mark the final one.';
const DRAFT = 'The text is cut off or corrects itself, and no whole answer follows the last draft.';
const ONLY_A_COPY = 'No marks were found, only a copy of the puzzle.';

/**
 * The marks in an answer to `puzzle`, in any usual spelling: rows of `#` and `.`, the grid with an
 * `x` on each shaded cell, 1 and 0, a list of shaded cells, JSON, a saved game, a drawn board.
 *
 * @example
 * readMarks('1 x\n2 1', fromGrid([[1, 1], [2, 1]])); // ['.#', '..']
 */
export function readMarks(input: TextSource, puzzle: Puzzle, options: MarksOptions = {}): Marks {
  requireReadable(puzzle, options);
  const { marks } = readAnswer(responseText(decodeText(input)), puzzle, options);
  if (marks) return marks;
  throw new HanoriError('invalid', 'This answer has no marks: it says that there is no solution.');
}

export function requireReadable(puzzle: Puzzle, options: MarksOptions): void {
  requirePuzzle(puzzle, 'read marks for');
  requireOptions(options, { shaded: ['string'], onNotice: ['function'], final: ['boolean'] });
  if (![undefined, 0, 1].includes(options.cellBase)) {
    throw new HanoriError('usage', 'The cell base must be 0 or 1.');
  }
}

/** What a response answers. Throws if that cannot be told. */
export function readAnswer(response: string, puzzle: Puzzle, options: MarksOptions): Reading {
  let failure = new HanoriError('invalid', NOT_MARKED);
  for (const { text, isMarked } of answerParts(response, options)) {
    const noteChoice = (number: number, count: number) => {
      if (count > 1)
        options.onNotice?.(`Read the ${number > 1 ? 'last' : 'first'} of ${count} answers.`);
    };
    const saved = HOLDS_PUZZLE.some((sign) => sign.test(text)) ? savedMarks(text, puzzle) : [];
    noteChoice(1, saved.length);
    if (saved.length > 0) return { marks: saved[0] };
    try {
      const { attempt, number, count, rivals, isDraft } = chooseAttempt(text, puzzle, isMarked);
      noteChoice(number, count);
      const prose = withoutScratch(response);
      const { marks, doubts = [] } = readAttempt(attempt, puzzle, prose, options);
      const quietly = { ...options, onNotice: undefined };
      const others = rivals.map((rival) =>
        marksIfAny(() => readAttempt(rival, puzzle, prose, quietly)),
      );
      const joined = prose.replace(BETWEEN_CELL_TAGS, ', ');
      if (joined !== prose) others.push(marksIfAny(() => readAnswer(joined, puzzle, quietly)));
      const rivalries = others.flatMap((marks) => (marks ? { reason: SEVERAL, marks } : []));
      return { marks, doubts: [...doubts, ...rivalries, ...(isDraft ? [{ reason: DRAFT }] : [])] };
    } catch (error) {
      // Marks that cannot be read are an answer all the same, and no earlier one takes their place.
      if (
        !(error instanceof HanoriError) ||
        /[#■]|\d ?, ?\d|\n.*\d.*\n.*\d/.test(text.slice(0, 400))
      )
        throw error;
      failure = error;
    }
  }
  throw failure;
}

function readAttempt(
  { table, cells }: Attempt,
  puzzle: Puzzle,
  response: string,
  options: MarksOptions,
): Reading {
  if (!table && !cells) return { marks: null };
  const { marks, doubts } = cells
    ? readCells(cells, puzzle, response, options)
    : { marks: marksIn(table as Table, puzzle, options), doubts: [] as Doubt[] };
  const all = marks.join('');
  const shaded = all.replace(/[^#]/g, '').length;
  // Nobody shades most of a grid, unless by taking # and . for each other.
  const isPlain = table?.flat().every((cell) => /^[#x.]$/i.test(cell)) && !LEGEND.test(response);
  if (2 * shaded > all.length + 1 && all.length > 4 && !isPlain && options.shaded === undefined) {
    const advice = table ? `Name the sign for shaded as in ${option('shaded', '#')}.` : '';
    const reason = `As read, most cells are shaded, so they may be the kept ones. ${advice}`;
    doubts.push({ reason: reason.trim() });
  }
  const isCopy = table?.flat().join().toLowerCase() === cellTexts(puzzle).join();
  // Its marks may be in words, colours or markup.
  if (isCopy && /\p{L}{2}|\p{Cc}\[|<\//u.test(response)) doubts.push({ reason: ONLY_A_COPY });
  return { marks, doubts };
}

function marksIfAny(reading: () => Reading): Marks | null {
  try {
    return reading().marks;
  } catch (error) {
    if (error instanceof HanoriError) return null;
    throw error;
  }
}

/** The marks that a file keeps with its own copies of the puzzle. */
function savedMarks(text: string, puzzle: Puzzle): Marks[] {
  const saved: Marks[] = [];
  let failure: HanoriError | undefined;
  let isUnmarked = false;
  for (const entry of read(text)) {
    // Rows of marks under a number are no puzzle, but no damaged file either.
    if (entry.error && !/^\d/.test(text)) failure ??= entry.error;
    if (entry.error || PLAIN_FORMATS.includes(entry.format)) continue;
    if (!isSamePuzzle(entry.puzzle, puzzle)) {
      failure = new HanoriError('invalid', 'These marks were saved with another puzzle.');
    } else {
      const marks = entry.marks ?? entry.solution;
      if (marks) saved.push(marks);
      // A record may spell its answer in a way that `read` passes over.
      else if (entry.format === 'json') return [];
      else isUnmarked = true;
    }
  }
  if (saved.length > 0) return saved;
  if (isUnmarked) return [noMarks(puzzle)];
  if (failure) throw failure;
  return [];
}

/** A file of answers, one for each of `count` puzzles: a line each, or a block of rows each. */
export function splitAnswers(text: string, count: number): string[] {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  if (lines.length === count) return lines;
  const blocks = [''];
  for (const line of text.split('\n')) {
    const { kind, size, hasWord } = tokenise(line, 1);
    const isHeader = size && (size.isExplicit || blocks.at(-1) === '');
    if (kind === 'empty' || isHeader || (hasWord && !/[#*]|\d\)|\bx\b/i.test(line.slice(2))))
      blocks.push('');
    else if (kind !== 'rule') blocks[blocks.length - 1] += `${line}\n`;
  }
  const answers = blocks.filter(Boolean);
  if (answers.length === count) return answers;
  // Such a file names its puzzles, so each can find its own answer in it.
  if (HOLDS_PUZZLE.some((sign) => sign.test(text))) return Array(count).fill(text);
  const found = `There are ${count} puzzles, but ${plural(answers.length, 'answer')}.`;
  throw new HanoriError('invalid', `${found} Put an empty line after each answer.`);
}
