import type { Cursor } from '../cursor.js';
import { areAlike, holdsRow, isRowBeside, pastGap, titleNotice, widthOf } from './layout.js';
import { sizedBlock, sizeMismatch, sizeOn } from './sizes.js';
import { isCompact, leadingNumbers, type Row } from './tokens.js';

const WRAPPED_LENGTH = 60;
const MOST_SETTINGS = 8;
const LONGEST_TIDIED = 200;
/** A seed after a grid, a spreadsheet's choice of separator, markup, the end of some code. */
const NO_NAME = /^(?:@\d+$|sep=|<|\\|\[,|[\])};,\s]*$)/;

/**
 * The name that the line at the cursor gives to the next puzzle: `''` for a line that is only to be
 * passed over, and `undefined` for one that starts a grid.
 */
export function titleAt(lines: Cursor, notices: string[]): string | undefined {
  const row = lines.row() as Row;
  if (row.kind === 'prose') {
    if (row.hasWord && !row.text.startsWith('#') && holdsRow(row, lines.row(1))) {
      notices.push(titleNotice(row));
    }
    return nameOn(row);
  }
  if (row.kind !== 'cells') return '';
  if (!row.hasWord && isSignAboveGrid(lines, row)) {
    notices.push(titleNotice(row));
    return nameOn(row);
  }
  if (!row.hasWord) return sizeOn(row) ? numberAt(lines, row, notices) : undefined;
  const at = pastGap(lines, 1);
  const next = lines.row(at);
  const isApart = at > 1 && lines.row(1)?.kind === 'empty';
  const isAlike = next?.kind === 'cells' && widthOf(next) === widthOf(row);
  if (isSettingAboveGrid(lines, row)) return nameOn(row);
  if (isRowBeside(row, next) && (!isApart || (isAlike && next.hasWord))) return undefined;
  const startsGrid = isAlike && isRowBeside(next, lines.row(at + 1)) && !sizedBlock(lines, at);
  if ((startsGrid || holdsRow(row, next)) && !isApart) notices.push(titleNotice(row));
  return nameOn(row);
}

/** Whether the cursor's line is the wrapped end of a long line of prose, such as `(6,4), (7,5).` */
export function continuesSentence(lines: Cursor): boolean {
  const isCutShort =
    lines.previous.length >= WRAPPED_LENGTH && !/[.:!?]\s*$/.test(lines.previous.slice(-20));
  return isCutShort && /^(?:\(\d+,\d+\)(?:[,.]|$)|\d+\.$)/.test(lines.peek()?.trim() ?? '');
}

/** `rows 5` over `cols 5` looks like a grid of its own, until wider rows of numbers follow. */
function isSettingAboveGrid(lines: Cursor, row: Row): boolean {
  if (widthOf(row) !== 2) return false;
  for (let at = 1; at <= MOST_SETTINGS; at++) {
    const next = lines.row(at);
    if (!next?.hasWord) return next !== undefined && leadingNumbers(next) > 0;
    if (!areAlike(next, row)) break;
  }
  return false;
}

/** `P1`, `2.` or `★★☆` over rows with separators. Digits alone could be a row that lost its own. */
function isSignAboveGrid(lines: Cursor, row: Row): boolean {
  if (
    !isCompact(row) ||
    /^\d+$/.test(row.text.trim().replace(/[\s",;|]/g, '')) ||
    sizeOn(row)?.isExplicit
  )
    return false;
  const next = lines.row(pastGap(lines, 1));
  return (
    next?.kind === 'cells' &&
    next.end - next.start > 2 &&
    widthOf(row) !== widthOf(next) &&
    next.fields.length !== row.fields.length
  );
}

/** A number above a grid, if it is not its size: a count of puzzles, or the puzzle's number. */
function numberAt(lines: Cursor, row: Row, notices: string[]): string | undefined {
  const at = pastGap(lines, 1);
  const next = lines.row(at);
  const size = sizeOn(row);
  if (!next) return row.line > 1 && size?.rows === 0 && size.cols === 0 ? '' : undefined;
  if (size?.isExplicit && next.hasWord && !sizedBlock(lines, 0)) return '';
  if (!isCompact(row) || size?.isExplicit || sizedBlock(lines, 0)) return undefined;
  if (
    /^\[\d+\]/.test(next.text.trim()) ||
    (at === 1 && widthOf(row) < 4 && !isRowBeside(next, row, true))
  )
    return '';
  if (
    (sizedBlock(lines, at)?.cols ?? 0) > 1 &&
    widthOf(lines.row(at + 1) as Row) !== widthOf(row)
  ) {
    return '';
  }
  if (at === 1 || next.kind !== 'cells' || isCompact(next) || sizeMismatch(lines)) return undefined;
  notices.push(titleNotice(row));
  return nameOn(row);
}

function nameOn({ text, fields, start, end }: Row): string {
  const isSoleField = end - start === 1 && (fields.length > 1 || text.trim().startsWith('"'));
  const name = isSoleField ? fields[start] : text.trim();
  if (NO_NAME.test(name)) return '';
  if (name.startsWith('# id: ')) return name.slice('# id: '.length);
  if (name.length > LONGEST_TIDIED) return name;
  return name
    .replace(/[,;]{2,}$/, '')
    .replace(/^[-=*~]{3,} (.+) [-=*~]{3,}$/, '$1')
    .replace(/^(?:#+|\/\/|%|--) +/, '')
    .replace(/^(?:id|title|name): +/i, '')
    .replace(/^\[([^[\]]*)\]$|^\*\*(.*)\*\*$|(.):$/, '$1$2$3');
}
