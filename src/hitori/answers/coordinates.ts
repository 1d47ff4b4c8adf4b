// Which cell a pair of numbers stands for: in which order they come, and where they count from.
import { HanoriError } from '../../core/errors.js';
import { option, quote } from '../../core/text.js';
import type { Marks } from '../marks.js';
import { inRows, type Puzzle } from '../puzzle.js';
import type { CellList, Pair } from './cells.js';

/** Something else that an answer may mean. With `marks`, it matters only if they are a solution. */
export interface Doubt {
  readonly reason: string;
  readonly marks?: Marks;
}

interface Axes {
  readonly base: number;
  /** The second number of a pair is the row. */
  readonly isTurned: boolean;
  readonly isFromBottom?: boolean;
}

/** Ways to state the order of a pair. Each has a group that matches only when the row is first. */
const ORDERS = [
  // "(column, row)", or the header of a table.
  /(?:[([]|^) ?(?:(row|r)\W{1,3}(?:col|column|c)|(?:col|column|c)\W{1,3}(?:row|r)) ?(?:[)\]]|$)/,
  /\b(?:(row)|column)[ -]first(?=[.,:;)])/,
  // "x is the row", "the x-th row".
  /\bx(?:-?th)?\b(?:\W{1,3}(?:is|the|for|as)\b){0,2}\W{1,3}(?:(row)|col)(?!\w* y\b)/,
  /\b(?:(row)|col|column) x,? (?:and )?(?:row|col|column) y\b/,
];
const ORDER = new RegExp(ORDERS.map(({ source }) => source).join('|'), 'gim');
/** Usually the column and then the row, but often the other way round. */
const X_AND_Y = /(?:[([]|^) ?x, ?y ?(?:[)\]]|$)/im;
const FROM_BOTTOM = /chess|cartesian|(?:bottom|lower)[- ]left|from the bottom/i;
const FROM_ZERO = /\b(?:0|zero)[- ](?:index|based)/i;

/** The marks of a list, by what the `response` around it says, and what else the list may mean. */
export function readCells(
  list: CellList,
  puzzle: Puzzle,
  response: string,
  { cellBase, onNotice }: { cellBase?: number; onNotice?: (notice: string) => void },
): { marks: Marks; doubts: Doubt[] } {
  const { spelling, damage, shaded, kept } = list;
  if (damage) throw new HanoriError('invalid', `Cannot read ${quote(damage)} as a cell.`);
  const stated = spelling === 'pair' ? [...response.matchAll(ORDER)].at(-1) : undefined;
  const isTurned = stated
    ? !stated.slice(1).some(Boolean)
    : spelling === 'pair' && X_AND_Y.test(response);
  if (isTurned) onNotice?.('Read each cell as its column and then its row.');

  const givenBase = spelling === 'letter' ? 1 : cellBase;
  const fitsZero = Array.isArray(marksOf(list, puzzle, { base: 0, isTurned }));
  const hasZero = [...shaded, ...kept].some((pair) => pair.includes(0));
  const base = givenBase ?? (fitsZero && (hasZero || FROM_ZERO.test(response)) ? 0 : 1);
  if (base === 0 && givenBase === undefined) onNotice?.('Counted the rows and columns from 0.');
  const marks = marksOf(list, puzzle, { base, isTurned });
  if (marks instanceof Error) throw marks;

  const doubts: Doubt[] = [];
  const doubt = (reason: string, axes: Partial<Axes>, cells = list) => {
    for (const from of givenBase === undefined && base === 1 ? [1, 0] : [base]) {
      const marks = marksOf(cells, puzzle, { base: from, isTurned, ...axes });
      if (Array.isArray(marks)) doubts.push({ reason, marks });
    }
  };
  doubt(
    `The cells are wrong if they count from 1, and right if from 0. Say which, as in ${option('cellBase', 0)}.`,
    {},
  );
  if (spelling !== 'words' && !stated) {
    const reason = 'The cells are right only with row and column swapped. Write them like r2c5.';
    doubt(reason, { isTurned: !isTurned });
  }
  if (spelling === 'letter' || isTurned || FROM_BOTTOM.test(response)) {
    const reason = 'The cells are right only if rows count from the bottom. Count from the top.';
    for (const isTurned of [false, true]) doubt(reason, { isTurned, isFromBottom: true });
  }
  for (const cells of list.beside ?? []) {
    const sets = [shaded, cells].map((all) => new Set(all.map(String)));
    const isInOne = (cell: Pair) => sets.some((set) => !set.has(String(cell)));
    const reason = 'Other cells are named beside the list, and may amend it. Give one whole list.';
    doubt(reason, {}, { ...list, shaded: [...shaded, ...cells].filter(isInOne) });
  }
  if (list.hasTypo)
    doubts.push({
      reason: 'A cell of the list may be mistyped, struck out or lost among other words.',
    });
  if (shaded.length === 0 && 2 * kept.length > puzzle.rows * puzzle.cols) {
    const rest = marks.map((row) => row.replaceAll('?', '#'));
    doubts.push({ reason: 'Only kept cells are listed. List the shaded ones.', marks: rest });
  }
  if (shaded.length > 0 && kept.length > 0) {
    const reason = 'Some cells are in neither list. List all the kept cells, or none.';
    doubts.push({ reason, marks: marks.map((row) => row.replaceAll('?', '.')) });
  }
  return { marks, doubts };
}

/** The cells that are not named are kept, unless the kept cells have a list too. */
function marksOf(
  { shaded, kept }: CellList,
  { rows, cols }: Puzzle,
  { base, isTurned, isFromBottom }: Axes,
): string[] | HanoriError {
  const table = inRows<string>(Array(rows * cols).fill(kept.length > 0 ? '?' : '.'), cols);
  for (const [at, pair] of [...kept, ...shaded].entries()) {
    const [row, col] = isTurned ? pair.toReversed() : pair;
    if (!table[row - base]?.[col - base]) {
      const reason = `Row ${row}, column ${col} is outside the ${rows}x${cols} puzzle.`;
      const advice = `Count from ${base}, ${isTurned ? 'column' : 'row'} first.`;
      return new HanoriError('invalid', `${reason} ${advice}`);
    }
    table[row - base][col - base] = at < kept.length ? '.' : '#';
  }
  const marks = table.map((row) => row.join(''));
  return isFromBottom ? marks.reverse() : marks;
}
