import type { HitoriSymbol } from '../../hitori/index.js';
import { keyName } from '../ui/keys.js';

/** Where a setter is in typing out a draft. */
export interface Caret {
  readonly cell: number;
  /** The digits typed into this cell so far, while another could still follow. */
  readonly digits?: string;
  /** Whether the last key filled the cell before, and so moved the caret by itself. */
  readonly hasMovedOn?: boolean;
}

export interface Typed {
  readonly caret: Caret;
  readonly entry?: { readonly cell: number; readonly symbol: HitoriSymbol | null };
}

const SEPARATORS = [' ', ',', 'enter'];

/** What a key does, if anything. A row comes out the same with or without separators. */
export function typed(
  event: KeyboardEvent,
  { cell, digits = '', hasMovedOn }: Caret,
  rows: number,
  cols: number,
): Typed | undefined {
  const key = keyName(event);
  const cells = rows * cols;
  const [previous, next] = [(cell + cells - 1) % cells, (cell + 1) % cells];
  const fill = (symbol: HitoriSymbol | null): Typed => ({
    caret: { cell: next, hasMovedOn: true },
    entry: { cell, symbol },
  });
  const clear = (at: number): Typed => ({ caret: { cell: at }, entry: { cell: at, symbol: null } });
  if (/^\d$/.test(key)) {
    const symbol = Number(digits + key);
    const canGrow = symbol > 0 && symbol * 10 <= Math.max(rows, cols);
    return canGrow
      ? { caret: { cell, digits: digits + key }, entry: { cell, symbol } }
      : fill(symbol);
  }
  if (/^\p{L}$/u.test(key)) return fill(event.key);
  if (key === '.') return fill(null);
  if (SEPARATORS.includes(key)) return { caret: { cell: hasMovedOn ? cell : next } };
  if (key === 'backspace') return clear(hasMovedOn ? previous : cell);
  return key === 'delete' ? clear(cell) : undefined;
}
