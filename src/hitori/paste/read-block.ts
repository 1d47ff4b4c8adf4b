import type { Puzzle } from '../puzzle.js';
import type { GridBlock, PasteFormat } from './block.js';
import { puzzleOf } from './symbols.js';
import { refilled, requireRectangle, tableOf } from './table.js';
import { withoutHeadings, withoutPunctuation } from './trim.js';
import type { Notice } from './wording.js';

/** Runs a block through the stages after grouping: table, trim, symbols. */
export function readBlock(
  block: Pick<GridBlock, 'rows' | 'size' | 'isUnderlined'>,
  notices: Notice[],
  from: PasteFormat = 'text',
): Puzzle {
  const { rows, size } = block;
  if (size) return puzzleOf(refilled(rows, size), notices);
  const table = tableOf(rows, notices, from);
  const body = from === 'cells' ? table : withoutHeadings(table, block, notices);
  requireRectangle(body, rows);
  if (from === 'cells') return puzzleOf(body, notices);
  const puzzle = puzzleOf(withoutPunctuation(body, rows[0].line, notices), notices);
  const hasWords = rows.some((row) => row.isWordy && !/^[A-Z\d./]+$/.test(row.text));
  const hasTexts = puzzle.symbols.some((symbol) => typeof symbol === 'string');
  if (hasWords && hasTexts) notices.push(['words', { line: rows[0].line }]);
  return reshaped(puzzle, notices);
}

/** Why a block may be no puzzle. Version 1.0 wrote a column as a paragraph, without a size header. */
export function doubtAbout(
  block: GridBlock,
  { rows, cols }: Puzzle,
  [lineAbove, lastLine]: readonly string[],
  notices: Notice[],
): Notice | undefined {
  const [{ line }] = block.rows;
  if (cols === 2 && lastLine.includes('(')) return ['pairs', { line }];
  if (rows > 1 && cols > 1) return undefined;
  const isInText = !/^\s*$|^"?# /.test(lineAbove);
  if (rows === 1 || isInText || block.kind === 'line') return ['thin', { line, rows, cols }];
  notices.push(['column', { line }]);
  return undefined;
}

/**
 * A line of cells can hardly be solved with fewer symbols than half its length. So a long, thin grid
 * with few symbols is a square that lost its rows, as when copied from a page, or several squares.
 */
function reshaped(puzzle: Puzzle, notices: Notice[]): Puzzle {
  const { rows, cols, symbols } = puzzle;
  const [short, long] = [Math.min(rows, cols), Math.max(rows, cols)];
  const distinct = symbols.length - 1;
  const isStack = short > 3 && long % short === 0 && long > short && distinct <= short;
  if (isStack) notices.push(['several', { rows, cols }]);
  const side = Math.sqrt(long);
  const isSquare = short === 1 && side % 1 === 0 && side > 3 && distinct <= side + 1;
  if (isSquare || (rows === 1 && cols > 1))
    notices.push(isSquare ? ['square', { count: long }] : ['oneRow']);
  return isSquare ? { ...puzzle, rows: side, cols: side } : puzzle;
}
