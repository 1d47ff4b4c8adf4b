// An answer under its puzzle is no second puzzle, and no part of the first.
import { check } from '../check.js';
import { fromGrid, type Puzzle } from '../puzzle.js';
import type { Block, GridBlock } from './block.js';
import type { Lines } from './lines.js';
import { goTogether } from './neighbours.js';
import type { Row } from './row.js';
import { symbolOf } from './symbols.js';
import type { Notice } from './wording.js';

export const SHADED_SIGN = /^(?:#+|\\#|x+|█+|[*b■▓▒▪◼⬛⚫●×✕✖✗❌黒]|black|shaded)$/i;
export const KEPT_SIGN = /^(?:[-.+_ow□▫◻⬜⚪○·░白]|white|kept|unshaded|)$/i;

const isBit = (cell: string) => cell === '0' || cell === '1';
const areBits = (rows: readonly Row[]) => rows.every(({ cells }) => cells.every(isBit));

/**
 * The rows from `offset` on, if they mark the grid above them, with one sign for shaded
 * and one for kept. Letters are symbols too, so such marks are reported, and under `3x4` are a
 * puzzle. So are 0 and 1, which count as marks only if they are a solution.
 */
export function answerBelow(lines: Lines, above: Puzzle, offset = 0): Block | undefined {
  const { rows, cols, codes, symbols } = above;
  if (Math.min(rows, cols) < 3) return undefined;
  const { size, line } = lines.row(offset) as Row;
  const start = size?.rows === rows ? 1 : 0;
  const signs = new Set<string>();
  const marked: Row[] = [];
  for (let at = 0; at < rows; at++) {
    const row = lines.row(offset + start + at);
    if (row?.cells.length !== cols) return undefined;
    for (const [col, cell] of row.cells.entries()) {
      const own = String(symbols[codes[at * cols + col]] ?? '.');
      if (cell === own) continue;
      // As in `[2]`, `2*` and `2B`.
      const sign = cell.replace(/[[\]()*#B]/g, '') === own ? '#' : cell.toLowerCase();
      if (!SHADED_SIGN.test(sign) && !KEPT_SIGN.test(sign) && !isBit(sign)) return undefined;
      signs.add(sign);
    }
    marked.push(row);
  }
  const shading = (bit: string) =>
    marked.map(({ cells }) => cells.map((cell) => (cell === bit ? '#' : '.')).join(''));
  const solves = (bit: string) => check(above, shading(bit)).verdict === 'correct';
  const count = (kind: RegExp) => [...signs].filter((sign) => kind.test(sign)).length;
  const areMarks = [...signs].some(isBit)
    ? (areBits(marked) || signs.size === 1) && (solves('0') || solves('1'))
    : count(SHADED_SIGN) === 1 && signs.size < 3;
  const hasSymbols = count(/(?![■□█])[\p{L}\p{So}01]/u) > 0;
  const next = lines.row(offset + start + rows);
  const isOwn = (symbol: unknown) => typeof symbol === 'string' && signs.has(symbol.toLowerCase());
  const isWhole =
    areMarks && !symbols.some(isOwn) && (next?.size || !goTogether(marked[rows - 1], next));
  if (!isWhole || (size?.isExplicit && hasSymbols)) return undefined;
  const notice = hasSymbols ? (['marks', { line }] as const) : undefined;
  return { kind: 'aside', length: start + rows, notice, isFooter: true };
}

/** A block without its lower half, if that is the answer to the upper. A wrong one in 0 and 1 is reported. */
export function aboveAnswer(lines: Lines, block: GridBlock, notices: Notice[]): GridBlock {
  const half = block.rows.length >> 1;
  const [upper, lower] = [block.rows.slice(0, half), block.rows.slice(half)];
  const texts = lower.map(({ text }) => text).join();
  // In quotes, a sign is a symbol: our writers have always put it so.
  const mayMark = block.length === 2 * half && /[^1-9\s,;]/.test(texts) && !texts.includes('"');
  const cols = upper[0]?.cells.length;
  if (half < 3 || !mayMark || upper.some(({ cells }) => cells.length !== cols)) return block;
  const above = fromGrid(upper.map(({ cells }) => cells.map(symbolOf)));
  if (answerBelow(lines, above, half)) return { kind: 'grid', length: half, rows: upper };
  if (areBits(lower) && !areBits(upper)) notices.push(['several', { rows: 2 * half, cols }]);
  return block;
}
