// Where a grid without a size header ends.
import { LIMITS } from '../../core/limits.js';
import type { Block } from './block.js';
import type { Lines } from './lines.js';
import { areAlike, couldBeRow, goTogether, isDelimited, isName } from './neighbours.js';
import { isNumber, type Row } from './row.js';
import { gridUnder } from './sizes.js';
import { fault, type Notice } from './wording.js';

/** One row or column more than the limit may be headings. */
export const LONGEST_TABLE = LIMITS.hitoriSide + 1;
const NEARBY_ROWS = 30;

/** The rows from the next line to the end of their grid. If `isLiteral`, only an empty line ends it. */
export function gather(lines: Lines, notices: Notice[], isLiteral = false): Block {
  let last = lines.row() as Row;
  const rows = [last];
  let length = 1;

  function isRow(next: Row, at: number): boolean {
    const isAlike = areAlike(last, next);
    if (next.isCommented || next.size?.isExplicit)
      return isAlike && at === length && (!next.isCompact || next.text.includes('X'));
    if (next.isDate) return isAlike && rows.length < last.cells.length;
    if (isAlike && !goTogether(last, next)) {
      const words = next.isWordy ? next : last;
      const isTitle =
        words.isCompact ||
        isDelimited(last) !== isDelimited(next) ||
        (isName(words) && !isDelimited(words));
      return (
        at === length &&
        !isTitle &&
        ((length > 1 && words.cells.some(isNumber)) || lines.repeatsWord(NEARBY_ROWS))
      );
    }
    // Directly under a row, `3 1` is a short row, however well it would fit as a header.
    const mayBeHeader = !isAlike && (at > length || (length === 1 && last.isCompact));
    return goTogether(last, next) && !(mayBeHeader && gridUnder(lines, at));
  }

  /** A gap is inside a grid if it would cut off a single row, or is drawn inside a square. */
  function crossesGap(next: Row, at: number, isSpaced: boolean): boolean {
    const gap = Array.from({ length: at - length }, (_, n) => lines.row(length + n) as Row);
    const width = last.isCompact ? last.cells.length : last.fields.length;
    const below = lines.run(at, width + 1).length;
    const cutsOne = rows.length === 1 || below === 1;
    if (gap.some(isEmptyLine)) {
      if (!areAlike(next, last) || last.isWordy || next.isWordy || width === 1) return false;
      if (cutsOne && !isSpaced) notices.push(['oneGrid']);
      if (!cutsOne && rows.length + below === width)
        notices.push(['parted', { line: next.line - 1 }]);
      return cutsOne;
    }
    const kinds = gap.map(({ kind }) => kind).join();
    const isSheet = !kinds.includes('rule');
    const isRegular = isSheet
      ? cutsOne && !(last.isWordy && length === 1)
      : length === 1 || isSpaced;
    const fits = (isSheet || last.hasBars) && rows.length + below < width;
    const isClosed = kinds.includes('rule,rule') || gap.some(({ text }) => /[└┗╚╰`]/.test(text));
    if (!isLiteral && (isClosed || !(isRegular || (fits && length > 1)))) return false;
    if (isSheet || kinds === 'rule,empty,rule')
      rows.push(...gap.filter(({ kind }) => kind === 'empty'));
    else if (!isRegular) notices.push(['drawnLine', { line: gap[0].line }]);
    return true;
  }

  while (Math.max(rows.length, last.cells.length) <= LONGEST_TABLE) {
    const isSpaced = length > 1 && lines.row(length - 2) !== rows.at(-2);
    // Whoever sent a finished grid and an empty line may be waiting for the answer.
    const isFull = length > 1 && rows.length >= last.cells.length && !isSpaced;
    const under = lines.row(length);
    const isNext = isLiteral ? under?.kind !== 'rule' : isFull && isEmptyLine(under);
    const at = isNext ? length : lines.pastGap(length);
    const next = lines.row(at);
    const isLine = next && next.kind !== 'rule' && !isEmptyLine(next);
    const isRelated = isLine && (isLiteral || isRow(next, at));
    if (!isRelated || (at > length && !crossesGap(next, at, isSpaced))) {
      if (couldBeRow(under, last)) notices.push(['title', { line: last.line + 1 }]);
      const isUnderlined = length === rows.length + 1 && lines.row(1)?.kind === 'rule';
      return { kind: 'grid', length, rows, isUnderlined };
    }
    rows.push(next);
    [last, length] = [next, at + 1];
  }
  return { kind: 'fault', length, error: fault('tooLarge', { limit: LIMITS.hitoriSide }) };
}

/** Unlike a spreadsheet's empty row, it has no separators. */
export function isEmptyLine(row: Row | undefined): boolean {
  return row?.kind === 'empty' && row.fields.length < 2;
}
