// The board that the command line draws. A shaded cell is █2█. In a heavy frame every other cell is
// kept; in a light one a kept cell is (2) and a bare one is undecided.

import { LIMITS } from '../../core/limits.js';
import { printable } from '../../core/text.js';
import type { LineReader } from '../../input/lines.js';
import { parseJson } from '../../input/records.js';
import { fault } from '../paste/wording.js';
import { fromGrid, type HitoriSymbol } from '../puzzle.js';
import { type Format, marksIn } from './format.js';

const TOP = /^(?:┌─+┐|┏━+┓)$/;
const BOTTOM = /^[└┗]/;
const ROW = /^(\d+) [│┃](.*)[│┃]$/;
const CELL = /([█(]?)("[^"\\]*(?:\\.[^"\\]*){0,9999}"|[^\s█()<>*"]+)[█)]?/g;

/** A symbol as the board shows it: in JSON's quotes unless it cannot be mistaken. */
export function boardSymbol(symbol: HitoriSymbol | null): string {
  if (typeof symbol !== 'string') return String(symbol ?? '.');
  const isPlain = symbol !== '.' && printable(symbol) === symbol && !/[\s█()<>*"]/.test(symbol);
  return isPlain ? symbol : printable(JSON.stringify(symbol));
}

function symbolIn(cell: string): HitoriSymbol | null {
  if (cell === '.') return null;
  return cell.startsWith('"') ? String(parseJson(cell) ?? cell) : cell;
}

export const board = {
  starts(text: string, lines: LineReader) {
    const offset = /^1(?:$| +2\b)/.test(text) ? 1 : 0;
    return TOP.test(lines.text(offset) ?? '') && ROW.test(lines.text(offset + 1) ?? '');
  },

  read(lines: LineReader) {
    if (!TOP.test(lines.text() ?? '')) lines.take();
    const isFinished = lines.take()?.text.includes('┏');
    const rows = lines
      .takeWhile((text) => ROW.test(text), LIMITS.hitoriSide + 1)
      .map((text) => ROW.exec(text) as RegExpExecArray);
    const [bottom] = lines.takeWhile((text) => BOTTOM.test(text), 1);
    if (!bottom || rows.some(([, number], at) => Number(number) !== at + 1)) throw fault('cutOff');
    const cells = rows.map(([, , inside]) => [...inside.matchAll(CELL)]);
    const puzzle = fromGrid(cells.map((row) => row.map(([, , cell]) => symbolIn(cell))));
    const markOf: Record<string, string> = { '█': '#', '(': '.', '': isFinished ? '.' : '?' };
    const marks = marksIn(cells, ([, opener]) => markOf[opener]);
    return [isFinished ? { puzzle, solution: marks } : { puzzle, marks }];
  },
} satisfies Format;
