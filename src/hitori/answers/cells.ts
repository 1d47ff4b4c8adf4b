// Answers that name cells: `(2,5)`, `r2c5`, `row 2, column 5`, `E2`, or clingo's `shaded(2,5)`.
import { matchesOf, type Phrase, phraseOf } from '../../input/answers/grammar.js';
import { SOFT_BREAK, unwrapped, WRAP } from '../../input/answers/markup.js';
import { say } from '../../input/answers/wording.js';
import { inRows, type Puzzle } from '../puzzle.js';
import type { Spelt } from './spellings.js';

export interface NamedCell {
  readonly row: number;
  readonly col: number;
  readonly isKept: boolean;
  /** `r2c5` says which is the row, and `E2` that it counts from 1. A `pair` says neither. */
  readonly spelling: 'words' | 'letter' | 'pair';
}

type Cells = readonly NamedCell[];

const [ROW, COLUMN] = ['[Rr](?:ow|OW)?"?[ :=]{0,3}', '[Cc](?:ol|olumn|OL)?"?[ :=]{0,3}'];
const NAMED = [
  `\\b${ROW}(?<row>\\d+),? ?${COLUMN}(?<col>\\d+)\\b`,
  `\\b${COLUMN}(?<colFirst>\\d+),? ?${ROW}(?<rowLast>\\d+)\\b`,
  '(?:\\b(?:shaded|black))?[([] ?(?<one>\\d+) ?, ?(?<other>\\d+) ?[)\\]]',
  '\\b(?<letter>[A-Z])(?<number>\\d{1,3})\\b',
].join('|');
/** `1 2` alone on its line, or `1,2` with no third number beside it. */
const BARE =
  '^(?<first>\\d+)[ ;](?<second>\\d+)$|(?<![\\d,.([-])(?<left>\\d+), ?(?<right>\\d+)(?![\\d)\\]]|[,.]\\d|.{0,40}\\p{L})';
/** Stands before each cell of a list of kept cells, in place of the list's label. */
const KEPT = '⊙';
const CELL = new RegExp(`(?<kept>${KEPT})?(?:${NAMED}|${BARE})`, 'gu');
export const NAMES_CELL = new RegExp(NAMED);
const KEPT_LABEL = '(?:kept|keep|white|unshaded|not shaded)';
/** A label in brackets says what its cell is, so it is no remark. */
const KEPT_CELL = new RegExp(`((?:${NAMED})) ?\\(${KEPT_LABEL}\\)`, 'gi');
const RUNS_ON = new RegExp(`\\n(?<=^[^#\\n]{0,200}[a-z] {0,9}\\n)(?= {0,9}(?:${NAMED}))`, 'gm');
const KEPT_LIST = new RegExp(
  `\\b(?:the )?${KEPT_LABEL}(?: cells)?(?: are)?\\b[*: ]{1,9}(?<list>(?:[\\s,;*[\\]-]{0,20}(?:and )?(?:${NAMED})){1,9999})(?:(?<end>[\\s.\\]]{1,9})(?:shaded?|black)(?: cells)?:?)?`,
  'gi',
);
const SENTENCE_END = /(?<=(?:[\p{L})\]]|\p{L}\d{1,3})[.!]) /gu;

/** A text with one line for each sentence, and with each kept cell marked as such. */
export function inSentences(text: string): string {
  const mark = (...match: unknown[]) => {
    const { list, end = '' } = match.at(-1) as Record<string, string>;
    return list.replace(new RegExp(NAMED, 'g'), `${KEPT}$&`) + end;
  };
  return unwrapped(text, /\{[^{}]{0,80}\}|\[\s*\d+,\s*\d+\s*\]/g)
    .replace(KEPT_LIST, mark)
    .replace(KEPT_CELL, `${KEPT}$1`)
    .replace(RUNS_ON, WRAP)
    .replace(SENTENCE_END, SOFT_BREAK);
}

export function findCells(line: string, { rows, cols }: Puzzle): Phrase<NamedCell>[] {
  return matchesOf(line, CELL).flatMap((match) => {
    const { kept, letter, colFirst, row: worded } = match.groups ?? {};
    const [one, other] = match.slice(2).filter(Boolean);
    const first = letter ? letter.charCodeAt(0) - 64 : Number(one);
    const [row, col] = letter || colFirst ? [Number(other), first] : [first, Number(other)];
    if (letter && (row > rows || col > cols)) return [];
    const spelling = letter ? 'letter' : worded || colFirst ? 'words' : 'pair';
    return phraseOf(match, spelling, [{ row, col, isKept: kept !== undefined, spelling }]);
  });
}

/** The number of the first row: 0 only if the caller says so, or a cell has a 0. */
export function baseOf(cells: Cells, cellBase?: 0 | 1): 0 | 1 {
  if (cells[0]?.spelling === 'letter') return 1;
  return cellBase ?? (cells.some(({ row, col }) => row === 0 || col === 0) ? 0 : 1);
}

/** The marks of a list. Other cells are kept, unless it names kept ones or `rest` says otherwise. */
export function marksOfCells(
  cells: Cells,
  { rows, cols }: Puzzle,
  base: number,
  rest?: '?',
): Spelt {
  const table = inRows<string>(Array(rows * cols).fill(' '), cols);
  for (const { row, col, isKept } of cells) {
    const mark = table[row - base]?.[col - base];
    if (mark !== ' ')
      return mark ? say('cell-twice', { row, col }) : say('outside', { row, col, base });
    table[row - base][col - base] = isKept ? '.' : '#';
  }
  const others = rest ?? (cells.some(({ isKept }) => isKept) ? '?' : '.');
  return { marks: table.map((row) => row.join('').replaceAll(' ', others)) };
}

/** What a list would mean under the conventions that neither it nor the caller settles. */
export function otherMeanings(cells: Cells, puzzle: Puzzle, cellBase?: 0 | 1) {
  const { spelling } = cells[0] ?? {};
  const bases =
    cellBase === undefined && spelling !== 'letter' ? [1, 0] : [baseOf(cells, cellBase)];
  const turned = cells.map((cell) => ({ ...cell, row: cell.col, col: cell.row }));
  // A first pair may be the size of the puzzle.
  const unsized = spelling === 'pair' && cells[0].row === puzzle.rows ? [cells.slice(1)] : [];
  const readings = spelling === 'words' ? [cells] : [cells, turned, ...unsized];
  return bases.flatMap((base) =>
    readings.flatMap((reading) => {
      const read = marksOfCells(reading, puzzle, base);
      if ('code' in read) return [];
      const { marks } = read;
      const fromBottom =
        spelling === 'words' ? [] : [{ marks: marks.toReversed(), why: say('other-axes') }];
      return [{ marks, why: say(reading === cells ? 'other-base' : 'other-axes') }, ...fromBottom];
    }),
  );
}
