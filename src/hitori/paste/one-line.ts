// A whole puzzle on one line: rows joined by `/`, or one string of n² cells.
import { HanoriError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { plural } from '../../core/text.js';
import { advice, type Block } from './block.js';
import type { Lines } from './lines.js';
import { areAlike, isDate } from './neighbours.js';
import { isNumber, type Row, tokenise } from './row.js';

/** `Sunday, 4212/2132/2241`. */
const NAMED = /^([a-z][^/]{0,80}?)[:,;\t ]{1,40}([1-9]{3,}(?:\/[1-9]{3,}){2,}|[1-9]{16,})$/i;
/** An escape, or a line break within a paragraph, as word processors and web pages make it. */
const SOFT_BREAK = /\\n|[\v\x85\u2028\u2029]|<br ?\/?>/;
const BETWEEN_BRACKETS = /[\])}] ?[,;]? ?[[({]/;
/** These usually separate cells. */
const WEAK_JOINER = /[;|]/;
const JOINERS = [SOFT_BREAK, /\//, BETWEEN_BRACKETS, WEAK_JOINER];

/** The rows that are joined on a line, or just the line. */
export function joinedRows(row: Row): Row[] {
  const inside = row.text.trim().replace(/^[[({](.*)[\])}];?$/, '$1');
  const joiner = JOINERS.find((mark) => mark.test(inside));
  if (!joiner && isListOfRows(row)) return row.fields.map((field) => tokenise(field, row.line));
  if (!joiner || /["<:]/.test(inside.split(SOFT_BREAK, 1)[0])) return [row];
  const parts = inside.split(joiner, LIMITS.hitoriSide + 2).filter((part) => part.trim() !== '');
  const rows = parts.map((part) => tokenise(part, row.line));
  const isDecimal = (text: string) => isNumber(text) && !/^\d+$/.test(text);
  const isRow = ({ cells, text }: Row) => cells.length > 2 && !isDecimal(text.trim());
  const areRows = joiner === WEAK_JOINER ? rows.length > 1 && rows.every(isRow) : rows.length > 0;
  return areRows ? rows : [row];
}

/** `4212 2132 2241`. */
function isListOfRows({ fields }: Row): boolean {
  const length = fields[0]?.length;
  const isRow = (field: string) => field.length === length && /^[1-9]+$/.test(field);
  return fields.length > 2 && length > 2 && fields.every(isRow);
}

/** Whether the next line is a whole puzzle. `isInList`: the line above it was one too. */
export function isOneLine(lines: Lines, isInList: boolean): boolean {
  const row = lines.row() as Row;
  if (NAMED.test(row.text.trim())) return true;
  if (row.kind !== 'cells' || isDate(row)) return false;
  // The last few lines of a list, seen alone, could pass for one grid.
  const { previous } = lines;
  if (isInList && previous.length === row.text.length && !/\W/.test(previous + row.text))
    return true;
  return isJoined(row, lines) || isSquare(row, lines);
}

function isJoined(row: Row, lines: Lines): boolean {
  const rows = joinedRows(row);
  if (rows.length < 2) return false;
  // A cell such as `n/a` joins nothing.
  const below = row.isCompact ? undefined : lines.row(1);
  if (below && areAlike(row, below) && joinedRows(below).length === 1) return false;
  const widths = rows.map(({ cells }) => cells.length);
  if (row.hasWord) {
    const seen = new Set(rows[0].cells);
    const isFamiliar = rows.every(({ cells }) => cells.some((cell) => seen.has(cell)));
    const isEven = widths.filter((width) => width === widths[0]).length * 2 > widths.length;
    const isFull =
      rows.length > 2 && rows.every((part) => part.isCompact) && widths[0] === rows.length;
    return isEven && (isFull || isFamiliar) && !/[A-Z][a-z]{2}/.test(row.text);
  }
  const hasSlash = row.text.includes('/');
  if (hasSlash && !widths.includes(1) && Math.max(...widths) > 2) return true;
  // The line could also be one row, and is where another follows it.
  const next = lines.row(1);
  const isOverRow = next?.kind === 'rule' || (next?.kind === 'cells' && !isDate(next));
  if (isOverRow) return hasSlash && widths.join() === '2,2';
  return next?.kind !== 'empty' || (lines.text(2) || '/').includes('/');
}

function isSquare({ cells, isCompact, hasWord, size }: Row, lines: Lines): boolean {
  const side = Math.sqrt(cells.length);
  if (!isCompact || size?.isExplicit || !Number.isInteger(side) || side < 2) return false;
  const hasFewSymbols = new Set(cells).size <= side + 1;
  if (hasWord && !(hasFewSymbols && side > 3)) return false;
  const height = lines.runLength(0, side > 3 ? Math.min(cells.length, LIMITS.hitoriSide) + 1 : 2);
  if (height > 1) return side > 3 && hasFewSymbols && height !== cells.length;
  const mayBeSpacedOut = lines.row(1)?.kind === 'rule' || !hasFewSymbols || side === 2;
  const below = mayBeSpacedOut ? lines.row(2) : undefined;
  return below?.kind !== 'cells' || below.cells.length !== cells.length;
}

/** The puzzle on one line, as a block. */
export function oneLine(given: Row, notices: string[]): Block {
  const [, id, body] = NAMED.exec(given.text.trim()) ?? [];
  const row = id ? tokenise(body, given.line) : given;
  const rows = joinedRows(row);
  if (isListOfRows(row)) {
    notices.push(`Read each number as a row of digits. ${advice('For one row', 'cells')}`);
  }
  if (rows.length > 1) return { kind: 'line', length: 1, id, rows };
  const count = rows[0].cells.length;
  const side = Math.sqrt(count);
  if (!Number.isInteger(side) || count === 0) {
    const reason = `${plural(count, 'cell')} do not make a square. Put / between the rows.`;
    return { kind: 'fault', length: 1, error: new HanoriError('invalid', reason) };
  }
  notices.push(`Read a line of ${count} cells as a square. ${advice('For a row', 'cells')}`);
  return { kind: 'line', length: 1, id, rows, size: { rows: side, cols: side } };
}
