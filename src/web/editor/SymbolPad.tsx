import type { JSX } from 'preact';
import type { Cell } from '../../core/cell.js';
import type { Grid, HitoriSymbol } from '../../hitori/index.js';
import { Button } from '../ui/Button.js';
import { range } from '../ui/fields.js';

interface SymbolPadProps {
  readonly grid: Grid;
  readonly cell: Cell;
  /** Puts a symbol in the cell, and moves on to the next if `advance`. */
  readonly onEnter: (symbol: HitoriSymbol | null, advance: boolean) => void;
}

const MOST_BUTTONS = 20;

/** Buttons for the usual symbols, and a field for any other. */
export function SymbolPad({ grid, cell: [row, col], onEnter }: SymbolPadProps): JSX.Element {
  const used = [...new Set(grid.flat())].filter((symbol) => symbol !== null);
  const words = used.filter((symbol) => typeof symbol === 'string').sort();
  const isWordy = words.length > 0 && words.length === used.length;
  const numbers = isWordy ? [] : range(1, Math.max(grid.length, grid[0].length));
  const symbols = [...numbers, ...words];
  return (
    <div class="pad">
      {symbols.length <= MOST_BUTTONS &&
        symbols.map((symbol) => (
          <Button key={symbol} label={String(symbol)} onClick={() => onEnter(symbol, true)} />
        ))}
      <Button label="Blank" onClick={() => onEnter(null, true)} />
      <input
        type="text"
        aria-label={`Symbol at row ${row}, column ${col}`}
        title="Any other symbol"
        autocapitalize="off"
        placeholder="Other"
        value={grid[row - 1][col - 1] ?? ''}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => onEnter(currentTarget.value.trim() || null, false)}
      />
    </div>
  );
}
