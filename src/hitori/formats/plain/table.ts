import { HanoriError } from '../../../core/errors.js';
import { plural, quote } from '../../../core/text.js';
import { requireSize } from '../format.js';
import { cellsOf, isCompact, isNumber, leadingNumbers, type Row } from './tokens.js';

export type Table = readonly (readonly string[])[];

export interface TableOptions {
  /** Never split a field into characters. */
  readonly wholeFields?: boolean;
  /** Never take a row or column for headings or punctuation. */
  readonly keepAll?: boolean;
  /** The first row has a drawn line under it, and no other has. */
  readonly isUnderlined?: boolean;
}

export const FOR_EVERY_CELL = 'To read every line as cells, use --from cells.';

/** The rectangle of cells in a grid's rows, without margins and headings. */
export function tabulate(given: readonly Row[], notices: string[], options: TableOptions): Table {
  const rows = options.keepAll ? given : withoutRemarks(given, notices);
  const filled = rows.filter(({ kind }) => kind !== 'empty');
  const compact =
    !options.wholeFields && filled.every((row) => isCompact(row) && row.start === filled[0].start);
  let table = bracketedCells(rows) ?? (compact ? rows.map(cellsOf) : withoutMargins(rows, filled));
  if (!options.keepAll) table = withoutHeadings(table, rows, notices, options);
  requireRectangle(table, rows.slice(rows.length - table.length));
  if (!options.keepAll) table = withoutPunctuation(table, notices);
  if (compact && table.length > 2 && table[0].length === 2 && table.flat().every(isNumber)) {
    notices.push('Read each digit as a cell. For one column of numbers, use --from csv.');
  }
  return table;
}

/** Where every row starts with as many numbers, words after them in some rows are remarks. */
function withoutRemarks(rows: readonly Row[], notices: string[]): readonly Row[] {
  const first = rows.find(({ hasWord }) => hasWord);
  const width = first ? leadingNumbers(first) : 0;
  const fits = (row: Row) =>
    leadingNumbers(row) === width && row.hasWord === row.end - row.start > width;
  if (!first || width === 0 || !rows.every(fits)) return rows;
  notices.push(`Read the words on line ${first.line} as a remark. ${FOR_EVERY_CELL}`);
  return rows.map((row) => {
    const end = row.start + width;
    return { ...row, fields: row.fields.slice(0, end), end };
  });
}

/** `[4][2][1]`: every cell in brackets of its own. */
export function bracketedCells(rows: readonly Row[]): Table | undefined {
  const cell = /[[(] *(?:(\w+|[^\s\w[\]()]) *)?[\])]/g;
  const isBracketed = ({ text }: Row) =>
    /^ *[[(]/.test(text) && text.replace(cell, '').trim() === '';
  if (rows.length === 0 || !rows.every(isBracketed)) return undefined;
  const table = rows.map(({ text }) =>
    Array.from(text.matchAll(cell), ([, inside = '']) => inside),
  );
  return table[0].length > 1 ? table : undefined;
}

/** Drops a sign that fills whole columns and rows and nothing else: a separator, a bullet or a frame. */
function withoutPunctuation(table: Table, notices: string[]): Table {
  const sign = table[0].find((cell) => cell.length === 1 && '-_/:#*+!~='.includes(cell));
  if (!sign || table.length < 2) return table;
  const isSign = (cell: string) => cell === sign;
  const rows = table.filter((row) => !row.every(isSign));
  const signs = (row: readonly string[]) => row.map(isSign).join();
  if (rows.length < 2 || !rows[0].some(isSign) || rows.some((row) => signs(row) !== signs(rows[0])))
    return table;
  notices.push(`Read ${quote(sign)} as punctuation, not as a symbol. ${FOR_EVERY_CELL}`);
  return rows.map((row) => row.filter((cell) => !isSign(cell)));
}

function withoutMargins(rows: readonly Row[], filled: readonly Row[]): Table {
  const start = Math.min(...filled.map((row) => row.start));
  const end = Math.max(...filled.map((row) => row.end));
  const usualLength = commonest(filled.map(({ fields }) => fields.length));
  return rows.map(({ kind, fields, end: ownEnd }) => {
    if (kind === 'empty') return Array(end - start).fill('');
    // Where every row ends in a separator, a short row must not pass for one that ends in a blank.
    const last = fields.length === usualLength ? end : ownEnd;
    return start === 0 && last === fields.length ? fields : fields.slice(start, last);
  });
}

function withoutHeadings(
  table: Table,
  rows: readonly Row[],
  notices: string[],
  { isUnderlined }: TableOptions,
): Table {
  if (table.length < 3) return table;
  const [top, ...body] = table;
  const width = body[0].length;
  const side = body.map((row) => row[0] ?? '');
  const dropped = (what: string, rest: Table) => {
    notices.push(`Read the first ${what} as headings. ${FOR_EVERY_CELL}`);
    return rest;
  };
  const hasCorner = top.length === width && !isNumber(top[0]) && top[0] !== '.';
  const isNumbered = isSeries(side) || isSeries(side.toReversed());
  const isCornerless = top.length === width - 1;
  if ((hasCorner || isCornerless) && isSeries(top.slice(hasCorner ? 1 : 0)) && isNumbered) {
    const inner = body.map((row) => row.slice(1));
    const isLetterCorner = /^[a-z]$/i.test(top[0]) && hasCorner;
    if (!isLetterCorner || holdsNumbers(inner)) return dropped('row and column', inner);
  }
  if (isSeries(top.filter(Boolean))) {
    const isOverNumbered = !rows[0].isNumbered && rows[1].isNumbered;
    const isSetApart = isNumber(top[0])
      ? isUnderlined && table.length !== width
      : holdsNumbers(body);
    // As pandas numbers the columns of a square whose symbols start at 1.
    const isIndex =
      top[0] === '0' && body.length === width && width > 2 && !body.flat().includes('0');
    if (isOverNumbered || isSetApart || isIndex) return dropped('row', body);
    if (body.length === width && width > 3) notices.push(keptHeadings('row'));
  }
  if (isSeries([top[0] ?? '', ...side]) && width > 1) {
    const rest = table.map((row) => row.slice(1));
    if (!isNumber(top[0]) && holdsNumbers(rest)) return dropped('column', rest);
    if (width === table.length + 1 && width > 4) notices.push(keptHeadings('column'));
  }
  return table;
}

function keptHeadings(what: string): string {
  return `Read the first ${what} as cells. If it holds headings, delete it.`;
}

function holdsNumbers(table: Table): boolean {
  const isBlank = (cell: string) => cell === '' || cell === '.';
  return (
    table.every((row) => row.every((cell) => isNumber(cell) || isBlank(cell))) &&
    table.some((row) => row.some(isNumber))
  );
}

/** `1 2 3`, `0 1 2`, `A B C` or `col1 col2 col3`. */
export function isSeries(cells: readonly string[]): boolean {
  if (cells.length < 2) return false;
  if (/^a$/i.test(cells[0])) {
    return cells.every((cell, at) => cell === String.fromCharCode(cells[0].charCodeAt(0) + at));
  }
  const [, before, first, after] = /^(\D*)([01])(\D*)$/.exec(cells[0]) ?? [];
  return (
    first !== undefined && cells.every((cell, at) => cell === before + (Number(first) + at) + after)
  );
}

function requireRectangle(table: Table, rows: readonly Row[]): void {
  const width = commonest(table.map((row) => row.length));
  const odd = table.findIndex((row) => row.length !== width);
  if (odd >= 0) {
    const usual = table.findIndex((row) => row.length === width);
    throw new HanoriError(
      'invalid',
      `Row ${odd + 1} has ${plural(table[odd].length, 'cell')}, but row ${usual + 1} has ${width}. ` +
        'Give every row the same number of cells, with . for a blank.',
      { line: rows[odd].line },
    );
  }
  requireSize(table.length, width);
}

/** The value that occurs most often; of several, the one that got there first. */
function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  let best = values[0];
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count > (counts.get(best) ?? 0)) best = value;
  }
  return best;
}
