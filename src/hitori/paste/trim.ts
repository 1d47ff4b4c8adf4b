// The fourth stage: what stands in a table besides the puzzle.
import { quote } from '../../core/text.js';
import { FOR_EVERY_CELL, type GridBlock } from './block.js';
import { isNumber, isSeries } from './row.js';
import type { Table } from './table.js';

/** A shorter series, such as `1 2 3`, is too often a row to be worth a notice. */
const SHORTEST_DOUBTFUL = 4;

/** Drops `A B C` or `1 2 3` along the top or the side, where something shows that it is no row. */
export function withoutHeadings(
  table: Table,
  { rows, isUnderlined }: Pick<GridBlock, 'rows' | 'isUnderlined'>,
  notices: string[],
): Table {
  if (table.length < 3) return table;
  const [top, ...body] = table;
  const width = body[0].length;
  const side = body.map((row) => row[0] ?? '');
  const dropped = (what: string, rest: Table) => {
    notices.push(`Read the first ${what} as headings. ${FOR_EVERY_CELL}`);
    return rest;
  };
  const kept = (what: string) =>
    notices.push(`Read the first ${what} as cells. If it holds headings, delete it.`);
  // `[2024]` may be a label, though the rows under it look the same.
  if (body.length === width && rows[0].isCompact && /^\[\d+\]$/.test(rows[0].text)) kept('row');

  const hasCorner = top.length === width && !isNumber(top[0]) && top[0] !== '.';
  const hasTop = hasCorner ? isSeries(top.slice(1)) : top.length === width - 1 && isSeries(top);
  if (hasTop && (isSeries(side) || isSeries(side.toReversed()))) {
    const inner = body.map((row) => row.slice(1));
    const couldBeCell = hasCorner && /^[a-z]$/i.test(top[0]);
    if (!couldBeCell || holdsNumbers(inner)) return dropped('row and column', inner);
  }
  if (isSeries(top.filter(Boolean))) {
    const isLong = width >= SHORTEST_DOUBTFUL;
    const isOverSquare = width > 2 && body.length === width;
    const isOverNumbered = !rows[0].isNumbered && rows[1].isNumbered;
    // Numbers and spaces are how a puzzle is stored, so there only a square shows them to be headings.
    const mayBeHeadings = isOverSquare || !/^[\d ]+$/.test(rows[0].text);
    const isOverLetters =
      mayBeHeadings && width > 2 && body.flat().every((cell) => /^\p{L}+$/u.test(cell));
    const isSetApart = isNumber(top[0])
      ? (isUnderlined && (isLong || table.length !== width)) || isOverLetters
      : holdsNumbers(body);
    // As pandas numbers the columns of a grid whose symbols start at 1.
    const isIndex =
      mayBeHeadings && top[0] === '0' && !body.flat().includes('0') && (isLong || isOverSquare);
    if (isOverNumbered || isSetApart || isIndex) return dropped('row', body);
    if (isLong || isUnderlined || isOverSquare) kept('row');
  }
  if (isSeries([top[0] ?? '', ...side]) && width > 1) {
    const rest = table.map((row) => row.slice(1));
    if (!isNumber(top[0]) && holdsNumbers(rest)) return dropped('column', rest);
    if (table.length >= SHORTEST_DOUBTFUL && width !== table.length) kept('column');
  }
  return table;
}

function holdsNumbers(table: Table): boolean {
  const filled = table.flat().filter((cell) => cell !== '' && cell !== '.');
  return filled.length > 0 && filled.every(isNumber);
}

/** Drops a sign that fills whole columns and rows and nothing else: a separator, a bullet or a frame. */
export function withoutPunctuation(table: Table, notices: string[]): Table {
  const sign = table[0].find((cell) => cell.length === 1 && '-_/:#*+!~='.includes(cell));
  if (!sign) return table;
  const isSign = (cell: string) => cell === sign;
  const rows = table.filter((row) => !row.every(isSign));
  const patterns = new Set(rows.map((row) => row.map(isSign).join()));
  if (rows.length < 2 || !rows[0].some(isSign) || patterns.size > 1) return table;
  notices.push(`Read ${quote(sign)} as punctuation, not as a symbol. ${FOR_EVERY_CELL}`);
  return rows.map((row) => row.filter((cell) => !isSign(cell)));
}
