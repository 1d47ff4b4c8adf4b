import type { Puzzle } from '../../puzzle.js';
import type { Cursor } from '../cursor.js';
import { cellsOf } from '../plain/tokens.js';
import { isMarkWord, isShadedSign } from './spellings.js';

/** Whether the rows at the cursor are an answer to `puzzle`, a grid of numbers above them. */
export function isAnswerBelow(lines: Cursor, { rows, cols, codes, symbols }: Puzzle): boolean {
  if (Math.min(rows, cols) < 3 || symbols.some((symbol) => typeof symbol === 'string'))
    return false;
  let hasShaded = false;
  for (let at = 0; at < rows; at++) {
    const row = lines.row(at);
    const cells = row ? cellsOf(row) : [];
    const fits = (cell: string, col: number) =>
      cell === String(symbols[codes[at * cols + col]]) ||
      (!/\d/.test(cell) && isMarkWord(cell.toLowerCase()));
    if (cells.length !== cols || !cells.every(fits)) return false;
    hasShaded ||= cells.some(isShadedSign);
  }
  return hasShaded;
}
