import type { Puzzle } from '../puzzle.js';
import { advice, type GridBlock, type PasteOptions } from './block.js';
import { puzzleOf } from './symbols.js';
import { refilled, requireRectangle, tableOf } from './table.js';
import { withoutHeadings, withoutPunctuation } from './trim.js';

/** Runs a block through the stages after grouping: table, trim, symbols. */
export function readBlock(
  block: Pick<GridBlock, 'rows' | 'size' | 'isUnderlined'>,
  notices: string[],
  options: PasteOptions = {},
): Puzzle {
  if (block.size) return puzzleOf(refilled(block.rows, block.size), notices);
  const table = tableOf(block.rows, notices, options);
  const body = options.isLiteral ? table : withoutHeadings(table, block, notices);
  requireRectangle(body, block.rows);
  if (options.isLiteral) return puzzleOf(body, notices);
  return reshaped(puzzleOf(withoutPunctuation(body, notices), notices), notices);
}

/**
 * A line of cells can hardly be solved with fewer symbols than half its length. So a long, thin grid
 * with few symbols is a square that lost its rows, as when copied from a page, or several squares.
 */
function reshaped(puzzle: Puzzle, notices: string[]): Puzzle {
  const { rows, cols, symbols } = puzzle;
  const [short, long] = [Math.min(rows, cols), Math.max(rows, cols)];
  const distinct = symbols.length - 1;
  if (short > 3 && long % short === 0 && long > short && distinct <= short) {
    const toPart = 'If these are several, put one under another with empty lines between.';
    notices.push(`Read one ${rows}x${cols} puzzle. ${toPart}`);
  }
  const side = Math.sqrt(long);
  if (short > 1 || !Number.isInteger(side) || side < 3) return puzzle;
  const line = rows === 1 ? 'row' : 'column';
  if (side > 3 && distinct <= side + 1) {
    notices.push(
      `Read a ${line} of ${long} cells as a square. ${advice(`For one ${line}`, 'cells')}`,
    );
    return { ...puzzle, rows: side, cols: side };
  }
  const toSquare =
    rows === 1
      ? advice('For a square', 'line')
      : `For a square, put the line ${side}x${side} above them.`;
  notices.push(`Read the cells as one ${line}. ${toSquare}`);
  return puzzle;
}
