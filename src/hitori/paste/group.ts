// The second stage: what the lines ahead are. Its rules look at them, and take none.
import type { Puzzle } from '../puzzle.js';
import { aboveAnswer, answerBelow } from './answer-below.js';
import type { Block, PasteFormat } from './block.js';
import { gather, isEmptyLine } from './gather.js';
import type { Lines } from './lines.js';
import { areAlike } from './neighbours.js';
import { oneLine } from './one-line.js';
import type { Row } from './row.js';
import { gridUnder, sizedGrid, wrongSize } from './sizes.js';
import { isShading } from './symbols.js';
import { title, wordsAsTitle } from './titles.js';
import { fault, type Notice } from './wording.js';

const SILENT = { kind: 'aside', length: 1 } as const;

/** The block that starts at the next line, under the puzzle `above`. The first rule that fits decides. */
export function nextBlock(
  lines: Lines,
  from: PasteFormat,
  above: Puzzle | undefined,
  notices: Notice[],
): Block {
  const row = lines.row() as Row;
  const { line } = row;
  if (row.kind === 'rule' || isEmptyLine(row)) return SILENT;
  if (from === 'cells') return gather(lines, [], true);
  if (row.kind === 'empty') {
    const isHeader = lines.row(1)?.kind === 'rule' && !/[-─]/.test(lines.previous);
    return isHeader ? SILENT : { ...SILENT, notice: ['emptyRow', { line }] };
  }
  const known = (above && answerBelow(lines, above)) ?? comment(lines, row);
  if (known) return known;
  const block =
    from === 'line'
      ? (oneLine(lines, notices, true) ?? title(lines))
      : (sizedGrid(lines, notices, from === 'sized') ??
        (from === 'text' ? oneLine(lines, notices) : undefined) ??
        (row.kind === 'prose' ? title(lines) : numberAbove(lines, row)) ??
        gather(lines, notices));
  if (!('rows' in block) || block.size || block.id) return block;
  if (line > 1 && isShading(block.rows.flatMap(({ cells }) => cells)))
    return { kind: 'aside', length: block.length, notice: ['marks', { line }] };
  const words = row.isWordy ? wordsAsTitle(lines, block) : undefined;
  if (words || from !== 'sized') return words ?? aboveAnswer(lines, block, notices);
  return { kind: 'fault', length: block.length, error: fault('notFormat', { format: 'sized' }) };
}

/** A line such as `# 2 4 1` is a row only over one like it. */
function comment(lines: Lines, row: Row): Block | undefined {
  if (!row.isCommented) return undefined;
  const next = row.hasWord || row.cells.length < 3 ? undefined : lines.row(1);
  return areAlike(row, next) && !next?.isCommented ? undefined : title(lines);
}

/** A number that is no row: a date, a count of puzzles, a size that fits no grid, or a short title. */
function numberAbove(lines: Lines, row: Row): Block | undefined {
  const { size, line, isCompact, cells } = row;
  // A contest's input ends so.
  if (line > 1 && /^0(?: 0)?$/.test(row.text) && !lines.row(lines.pastGap(1))) return SILENT;
  const next = lines.row(1);
  const isAlike = areAlike(row, next);
  const isInSquare = () => isAlike && lines.run(0, cells.length + 1).length === cells.length;
  if (row.isDate) return isInSquare() ? undefined : title(lines);
  const isOverWords = next?.kind === 'prose' || (next?.isWordy && !isAlike);
  if (size?.isExplicit && isOverWords) return SILENT;
  const grid = size && isCompact && !size.isExplicit ? gridUnder(lines, 1) : undefined;
  // Over an empty line, a count and a size could be a column. A count of 1 is the less likely.
  const mayBeColumn = isAlike && !lines.text(2);
  const isOverSize = grid && !areAlike(grid.rows[0], next) && !(mayBeColumn && size?.rows === 1);
  if (size && isCompact && (isOverSize || isOverWords))
    return line === 1 && size.rows < 100 && !mayBeColumn ? SILENT : title(lines, true);
  const isShort = next?.kind === 'cells' && cells.length + 1 < next.cells.length;
  const isTitle = isShort && row.fields.length === 1 && !row.isWordy;
  return wrongSize(lines) ?? (isTitle ? title(lines, true) : undefined);
}
