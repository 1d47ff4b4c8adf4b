// Hitori's side of finding an answer: a block of rows, a list of cells, or "no solution".

import { HanoriError } from '../../core/errors.js';
import { inLanguage, type LanguageOptions } from '../../core/language.js';
import { checkOptions } from '../../core/options.js';
import { type FinalOption, findAnswer } from '../../input/answers/find.js';
import { type Grammar, matchesOf, phraseOf } from '../../input/answers/grammar.js';
import { markersIn } from '../../input/answers/markers.js';
import { responseText, withoutScratch } from '../../input/answers/response.js';
import { cite, type Message, say, sentenceOf } from '../../input/answers/wording.js';
import { decodeText, type EncodingOption, type TextSource } from '../../input/decode.js';
import { check } from '../check.js';
import type { Marks } from '../marks.js';
import { type Puzzle, requirePuzzle } from '../puzzle.js';
import {
  baseOf,
  findCells,
  inSentences,
  marksOfCells,
  NAMES_CELL,
  type NamedCell,
  otherMeanings,
} from './cells.js';
import { withoutTables } from './rows.js';
import { savedMarks, withoutSolverOutput } from './saved.js';
import { isCopy, type MarkTable, marksOfTable } from './spellings.js';

export interface AnswerOptions extends FinalOption, LanguageOptions {
  /** The spelling of a shaded cell, such as `'0'`, where the answer alone leaves it open. */
  readonly shaded?: string;
  /** The number of the first row and column in a list of cells. */
  readonly cellBase?: 0 | 1;
}

export interface MarksOptions extends AnswerOptions, EncodingOption {
  /** Called with a sentence wherever another reading was possible. */
  readonly onNotice?: (notice: string) => void;
}

export interface FoundMarks {
  /** `null` for the answer that there is no solution, or with a `flaw`. */
  readonly marks: Marks | null;
  /** Why it cannot be read. */
  readonly flaw?: Message;
  /** Why a failure would be `unreadable`: always, or if these other marks are a solution. */
  readonly doubts?: readonly { readonly why: Message; readonly marks?: Marks }[];
  readonly notes?: readonly Message[];
}

type Item = NamedCell | MarkTable;

/** A block of rows is an attempt by itself, so any other is all cells. */
const areCells = (items: readonly Item[]): items is readonly NamedCell[] =>
  !Array.isArray(items[0]);

export const ANSWER_OPTIONS = {
  shaded: ['string'],
  cellBase: 'any',
  final: ['boolean'],
  lang: ['string'],
} as const;

/**
 * The marks in an answer to `puzzle`, in any usual spelling: rows of `#` and `.`, the grid with an
 * `x` on each shaded cell, 1 and 0, a list of shaded cells, JSON, a saved game, a drawn board.
 *
 * @example
 * readMarks('1 x\n2 1', fromGrid([[1, 1], [2, 1]])); // ['.#', '..']
 */
export function readMarks(input: TextSource, puzzle: Puzzle, options: MarksOptions = {}): Marks {
  checkOptions(options, { ...ANSWER_OPTIONS, onNotice: ['function'], encoding: ['string'] });
  const text = responseText(decodeText(input, options.encoding));
  const { marks, flaw, notes = [] } = readAnswer(text, puzzle, options);
  const said = [flaw ?? say('no-marks'), ...notes];
  const [reason, ...notices] = inLanguage(options.lang, () => said.map(sentenceOf));
  for (const notice of notices) options.onNotice?.(notice);
  if (marks) return marks;
  throw new HanoriError('invalid', reason);
}

/** What a response answers. `rest` is the mark of the cells that a list does not name. */
export function readAnswer(
  response: string,
  puzzle: Puzzle,
  options: AnswerOptions,
  rest?: '?',
): FoundMarks {
  const { shaded, cellBase, final } = options;
  requirePuzzle(puzzle, 'read marks for');
  if (![undefined, 0, 1].includes(cellBase))
    throw new HanoriError('usage', 'The cell base must be 0 or 1.');
  const exact = shaded === undefined ? exactRows(response, puzzle) : undefined;
  if (exact) return { marks: exact };
  const saved = final ? undefined : savedMarks(response, puzzle);
  if (saved) return 'code' in saved ? { marks: null, flaw: saved } : { marks: saved };

  const dialect = (text: string) => grammarOf(text, puzzle, options);
  const passes = (text: string) => {
    const { marks } = readAnswer(text, puzzle, options);
    return marks !== null && check(puzzle, marks).verdict === 'correct';
  };
  const found = findAnswer(response, dialect, 'r1c2 r2c4', { final, passes });
  const { items, lines, flaw, doubt, notation, number, count } = found;
  const doubts: { why: Message; marks?: Marks }[] = doubt ? [doubt] : [];
  const notes = count > 1 ? [say('one-of-several', { number, count })] : [];
  if (flaw || notation === 'claim') return { marks: null, flaw: flaw?.why, doubts };
  const read = marksOf(items, puzzle, options, rest);
  if ('code' in read) return { marks: null, flaw: cite(read, response, lines[0]) };
  const { marks, note } = read;
  if (note) notes.push(note);
  if (areCells(items)) {
    if (cellBase === undefined && baseOf(items) === 0) notes.push(say('cells-from-zero'));
    doubts.push(...otherMeanings(items, puzzle, cellBase));
  } else if (isCopy(items[0] as MarkTable, puzzle)) {
    notes.push(say('only-a-copy'));
    doubts.push({ why: say('only-a-copy') });
  }
  // Nobody shades most of a grid, unless by taking the signs for each other.
  const all = marks.join('');
  const isMostShaded = 2 * all.replace(/[^#]/g, '').length > all.length + 1 && all.length > 4;
  if (isMostShaded && shaded === undefined && /[^\s#x./]/i.test(response))
    doubts.push({ why: say('most-shaded') });
  const cited = doubts.map((each) => ({ ...each, why: cite(each.why, response, lines[0]) }));
  return { marks, doubts: cited, notes };
}

function marksOf(items: readonly Item[], puzzle: Puzzle, options: AnswerOptions, rest?: '?') {
  if (!areCells(items)) return marksOfTable(items[0] as MarkTable, puzzle, options.shaded);
  return marksOfCells(items, puzzle, baseOf(items, options.cellBase), rest);
}

/** A last tag with just the rows that the prompt asks for, which nearly every answer of a batch has. */
function exactRows(response: string, { rows, cols, symbols }: Puzzle): Marks | undefined {
  const text = withoutScratch(response);
  const tag = markersIn(text).at(-1);
  if (tag?.kind !== 'tag' || tag.isCut || symbols.includes('#')) return;
  const marks = text.slice(tag.start, tag.end).trim().split('\n');
  const isExact =
    marks.length === rows && marks.every((row) => row.length === cols && !/[^#.]/.test(row));
  return isExact ? marks : undefined;
}

function grammarOf(plain: string, puzzle: Puzzle, options: AnswerOptions): Grammar<Item> {
  const tables: MarkTable[] = [];
  const unsigned = withoutSolverOutput(plain.replace(/[⟦⟧⊙]/g, '?'));
  let text = inSentences(withoutTables(unsigned, puzzle, tables));
  // An answer often follows a copy of its puzzle.
  const uncopied = text.replace(/⟦(\d+)⟧/g, (block, at) =>
    isCopy(tables[at], puzzle) ? '' : block,
  );
  const hasOther = uncopied.includes('⟦') || NAMES_CELL.test(uncopied);
  if (hasOther || /solution|solvable/i.test(uncopied.slice(-40))) text = uncopied;
  const shadedIn = (items: readonly Item[], cellBase: 0 | 1) => {
    const read = marksOf(items, puzzle, { ...options, cellBase });
    return 'code' in read ? '' : read.marks.join('');
  };
  return {
    // Beside rows, # is a mark, and opens no comment.
    text: tables.length > 0 ? text.replace(/#(?=.{0,80}(?:[=.]|\bis\b))/g, '♯') : text,
    find: (line) => [
      ...matchesOf(line, /⟦(\d+)⟧|^\[ ?\]$/g).map((match) => ({
        ...phraseOf<Item>(match, 'rows', match[1] ? [tables[Number(match[1])]] : []),
        isWhole: true,
      })),
      ...findCells(line, puzzle),
    ],
    opening: /^(?:shade )?(?:[([]-?\d+[,.)]|r\d+c)/i,
    placesIn: () => /[([] ?-?\d|\b(?:row|col|column|r|c) ?\d|^[\d ,.-]+$/i,
    excerptsOf(whole) {
      const base = baseOf(areCells(whole) ? whole : [], options.cellBase);
      const own = shadedIn(whole, base);
      const isOwn = ({ row, col, isKept }: NamedCell) =>
        col - base < puzzle.cols &&
        col >= base &&
        own[(row - base) * puzzle.cols + col - base] === (isKept ? '.' : '#');
      // Rows, or a list with most of the cells, are a whole answer and no excerpt.
      const most = own.replace(/[^#]/g, '').length / 2;
      return (part) =>
        areCells(part) && part.length <= Math.max(1, most)
          ? part.every(isOwn)
          : own !== '' && own === shadedIn(part, base);
    },
  };
}
