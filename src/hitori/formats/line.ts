// A whole puzzle on one line: rows joined by `/`, or one string of n² cells.
import { HanoriError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { plural } from '../../core/text.js';
import type { Cursor } from './cursor.js';
import { type Format, inRows, type Reading, requireSize } from './format.js';
import { areAlike, runLength } from './plain/layout.js';
import { sizeOn } from './plain/sizes.js';
import { puzzleOf } from './plain/symbols.js';
import { tabulate } from './plain/table.js';
import { cellsOf, isCompact, type Row, tokenise } from './plain/tokens.js';

/** `Sunday, 4212/2132/2241`. */
const NAMED = /^([a-z][^/]{0,80}?)[:,;\t ]{1,40}([1-9]{3,}(?:\/[1-9]{3,}){2,}|[1-9]{16,})$/i;

const DECIMAL = /^ *\d+[.,]0+ *$/;
const BETWEEN_BRACKETS = /[\])}] ?[,;]? ?[[({]/;
/** An escape, or a line break within a paragraph, as word processors and web pages make it. */
const SOFT_BREAK = /\\n|[\v\x85\u2028\u2029]|<br ?\/?>/;
const JOINERS = [SOFT_BREAK, /\//, BETWEEN_BRACKETS, /[;|]/];

/** The rows that are joined on a line, or just the line. */
export function joinedRows(row: Row): Row[] {
  const inside = row.text.trim().replace(/^[[({](.*)[\])}];?$/, '$1');
  const joiner = JOINERS.find((mark) => mark.test(inside));
  if (!joiner && isListOfRows(row)) return row.fields.map((field) => tokenise(field, row.line));
  if (!joiner || /["<:]/.test(inside.split(SOFT_BREAK, 1)[0])) return [row];
  const parts = inside.split(joiner, LIMITS.hitoriSide + 2).filter((part) => part.trim() !== '');
  const rows = parts.map((part) => tokenise(part, row.line));
  // `;` and `|` usually separate cells.
  const isWeak = joiner.test(';');
  const isRow = (part: Row) => cellsOf(part).length > 2 && !DECIMAL.test(part.text);
  const areRows = !isWeak || (rows.every(isRow) && rows.length > 1);
  return rows.length > 0 && areRows ? rows : [row];
}

/** `4212 2132 2241`. */
function isListOfRows({ fields }: Row): boolean {
  const length = fields[0]?.length;
  return (
    fields.length > 2 &&
    length > 2 &&
    fields.every((field) => field.length === length && /^[1-9]+$/.test(field))
  );
}

function startsJoined(row: Row, lines: Cursor): boolean {
  const rows = joinedRows(row);
  if (rows.length < 2) return false;
  // A cell such as `n/a` joins nothing.
  const below = isCompact(row) ? undefined : lines.row(1);
  if (below?.kind === 'cells' && areAlike(row, below) && joinedRows(below).length === 1)
    return false;
  const widths = rows.map((part) => cellsOf(part).length);
  if (row.hasWord) {
    const seen = new Set(cellsOf(rows[0]));
    const isFamiliar = (part: Row) => cellsOf(part).some((cell) => seen.has(cell));
    const isEven = widths.filter((width) => width === widths[0]).length * 2 > widths.length;
    const isSquare = rows.length > 2 && rows.every(isCompact) && widths[0] === rows.length;
    return isEven && (isSquare || rows.every(isFamiliar)) && !/[A-Z][a-z]{2}/.test(row.text);
  }
  const couldBeRow = !row.text.includes('/') || widths.includes(1) || Math.max(...widths) === 2;
  const next = couldBeRow ? lines.row(1) : undefined;
  if (next?.kind !== 'cells' && next?.kind !== 'rule') return !(couldBeRow && isSpacedOut(lines));
  return row.text.includes('/') && widths.every((width) => width === 2) && rows.length === 2;
}

/** Whether the line after the next is a row of the same kind, as in a grid with empty lines. */
function isSpacedOut(lines: Cursor): boolean {
  return lines.row(1)?.kind === 'empty' && /^[^/]*$/.test(lines.peek(2) || '/');
}

function startsSquare(row: Row, lines: Cursor): boolean {
  if (!isCompact(row) || sizeOn(row)?.isExplicit) return false;
  const cells = cellsOf(row);
  const side = Math.sqrt(cells.length);
  if (!Number.isInteger(side) || side < 2) return false;
  const hasFewSymbols = new Set(cells).size <= side + 1;
  if (row.hasWord && !(hasFewSymbols && side > 3)) return false;
  const height = runLength(lines, 0, side > 3 ? Math.min(cells.length, LIMITS.hitoriSide) + 1 : 2);
  if (height > 1) return side > 3 && hasFewSymbols && height !== cells.length;
  const below =
    lines.row(1)?.kind === 'rule' || !hasFewSymbols || side === 2 ? lines.row(2) : undefined;
  return !(below?.kind === 'cells' && cellsOf(below).length === cells.length);
}

function readOne(row: Row): Reading {
  const notices: string[] = [];
  const rows = joinedRows(row);
  if (isListOfRows(row))
    notices.push('Read each number as a row of digits. For one row, use --from cells.');
  if (rows.length > 1) return { puzzle: puzzleOf(tabulate(rows, notices, {}), notices), notices };
  const cells = cellsOf(rows[0]);
  const side = Math.sqrt(cells.length);
  requireSize(Math.ceil(side), Math.ceil(side));
  if (!Number.isInteger(side)) {
    const reason = `${plural(cells.length, 'cell')} do not make a square. Put / between the rows.`;
    throw new HanoriError('invalid', reason, { line: row.line });
  }
  notices.push(`Read a line of ${cells.length} cells as a square. For a row, use --from cells.`);
  return { puzzle: puzzleOf(inRows(cells, side), notices), notices };
}

export const line = {
  starts(text: string, lines: Cursor) {
    const row = lines.row() as Row;
    if (NAMED.test(text)) return true;
    return row.kind === 'cells' && (startsJoined(row, lines) || startsSquare(row, lines));
  },

  /** Takes the like lines that follow too: the last few, seen alone, could pass for one grid. */
  *read(lines: Cursor) {
    const first = lines.row() as Row;
    lines.take();
    const [, id, cells] = NAMED.exec(first.text.trim()) ?? [];
    if (id) {
      yield { id, ...readOne(tokenise(cells, first.line)) };
      return;
    }
    yield readOne(first);
    while (lines.peek()?.length === first.text.length && lines.row()?.kind === 'cells') {
      const row = lines.row() as Row;
      if (!isCompact(row) || cellsOf(row).length !== cellsOf(first).length || /\W/.test(row.text))
        return;
      lines.startRecord();
      lines.take();
      yield readOne(row);
    }
  },
} satisfies Format;
