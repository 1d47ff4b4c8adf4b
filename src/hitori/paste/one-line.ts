// A whole puzzle on one line: rows joined by `/`, or one string of n² cells.
import { LIMITS } from '../../core/limits.js';
import type { Block } from './block.js';
import type { Lines } from './lines.js';
import { areAlike } from './neighbours.js';
import { type Row, tokenise } from './row.js';
import { fault, type Notice } from './wording.js';

/** `Sunday, 4212/2132/2241`. */
const NAMED = /^([a-z][^/]{0,80}?)[:,;\t ]{1,40}([1-9]{3,}(?:\/[1-9]{3,}){2,}|[1-9]{16,})$/i;
/** An escape, or a line break within a paragraph, as word processors and web pages make it. */
const SOFT_BREAK = /\\n|[\v\x85\u2028\u2029]|<br ?\/?>/;
/** The last joins rows that have separators of their own, as in `4 2 1; 2 1 3`. */
const JOINERS = [SOFT_BREAK, /\//, /[\])}] ?[,;]? ?[[({]/, /;(?<=(?:\w[ ,]{1,4}\w{0,4}){2}\w ?;)/];

/** The rows that are joined on a line, or just the line. */
export function joinedRows(row: Row): Row[] {
  if (/^[\w ]*$/.test(row.text)) return [row];
  const inside = row.text.trim().replace(/^[[({](.*)[\])}];?$/, '$1');
  const joiner = JOINERS.find((mark) => mark.test(inside));
  if (!joiner || /["<:]/.test(inside.split(SOFT_BREAK, 1)[0])) return [row];
  const parts = inside.split(joiner, LIMITS.hitoriSide + 2).filter((part) => part.trim() !== '');
  return parts.length > 1 ? parts.map((part) => tokenise(part, row.line)) : [row];
}

/** The next line as a whole puzzle, if it is one, or if that was asked for. */
export function oneLine(lines: Lines, notices: Notice[], isAsked = false): Block | undefined {
  const given = lines.row() as Row;
  const [, id, body] = NAMED.exec(given.text.trim()) ?? [];
  const row = id ? tokenise(body, given.line) : given;
  if (row.kind !== 'cells' || row.isDate) return undefined;
  const isSure = id || (isAsked && !row.isWordy);
  const rows = joinedRows(row);
  if (rows.length > 1) {
    if (!isSure && !areJoined(rows, row, lines.row(1))) return undefined;
    const areNumbers = rows[0].isCompact && rows[0].cells.length === 2 && !row.hasWord;
    if (areNumbers) notices.push(['joined', { line: row.line }]);
    return { kind: 'line', length: 1, id, rows };
  }
  if (!isSure && !isSquare(row, lines)) return undefined;
  const count = row.cells.length;
  const side = Math.sqrt(count);
  if (side % 1 > 0) return { kind: 'fault', length: 1, error: fault('notSquare', { count }) };
  notices.push(['square', { count }]);
  return { kind: 'line', length: 1, id, rows, size: { rows: side, cols: side } };
}

function areJoined(rows: readonly Row[], row: Row, below: Row | undefined): boolean {
  const widths = new Set(rows.map(({ cells }) => cells.length));
  // A cell such as `n/a` joins nothing.
  const isAmongRows =
    below && !row.isCompact && areAlike(row, below) && joinedRows(below).length === 1;
  if (widths.has(0) || isAmongRows || (widths.size > 1 && row.isWordy)) return false;
  // `4/2/1/2` is a column only where no row follows.
  return !widths.has(1) || (widths.size === 1 && !row.hasWord && below?.kind !== 'cells');
}

/** A string of n² cells and few symbols, unless it is a row among others. Alone, `1222` is one too. */
function isSquare({ cells, isCompact, line, text }: Row, lines: Lines): boolean {
  const side = Math.sqrt(cells.length);
  if (!isCompact || side % 1 > 0 || side < 2 || new Set(cells).size > side + 1) return false;
  // The last lines of a list, seen alone, could pass for one grid.
  if (side > 3 && lines.previous.length === text.length) return true;
  const height = lines.run(0, Math.min(cells.length, LIMITS.hitoriSide) + 1).length;
  if (side > 3) return height !== cells.length;
  if (/[a-z]{3}/.test(text)) return false;
  if (side === 3) return height === 1 && lines.row(1)?.kind !== 'rule';
  return line === 1 && !lines.row(lines.pastGap(1));
}
