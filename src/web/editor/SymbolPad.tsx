import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Cell } from '../../core/cell.js';
import type { Grid, HitoriSymbol } from '../../hitori/index.js';
import { Button } from '../ui/Button.js';
import { range } from '../ui/fields.js';

interface SymbolPadProps {
  readonly grid: Grid;
  readonly cell: Cell;
  readonly onEnter: (symbol: HitoriSymbol | null) => void;
  /** Moves on to the next cell. */
  readonly onNext: () => void;
}

const MOST_BUTTONS = 20;

/** Buttons for the usual symbols, and a field for any other. */
export function SymbolPad({
  grid,
  cell: [row, col],
  onEnter,
  onNext,
}: SymbolPadProps): JSX.Element {
  const used = [...new Set(grid.flat())].filter((symbol) => symbol !== null);
  const words = used.filter((symbol) => typeof symbol === 'string').sort();
  const isWordy = words.length > 0 && words.length === used.length;
  const numbers = isWordy ? [] : range(1, Math.max(grid.length, grid[0].length));
  const symbols = [...numbers, ...words];
  const fill = (symbol: HitoriSymbol | null): void => {
    onEnter(symbol);
    onNext();
  };
  const field = useRef<HTMLInputElement>(null);
  // After Enter, the next cell's symbol is typed over as well.
  useLayoutEffect(() => {
    if (document.activeElement === field.current) field.current?.select();
  }, [row, col]);
  return (
    <div class="pad">
      {symbols.length <= MOST_BUTTONS &&
        symbols.map((symbol) => (
          <Button key={symbol} label={String(symbol)} onClick={() => fill(symbol)} />
        ))}
      <Button label="Blank" onClick={() => fill(null)} />
      <label class="muted">
        Symbol at row {row}, column {col}
        <input
          ref={field}
          type="text"
          autocapitalize="off"
          enterkeyhint="next"
          value={grid[row - 1][col - 1] ?? ''}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => onEnter(currentTarget.value.trim() || null)}
          onKeyDown={({ key, isComposing }) => key === 'Enter' && !isComposing && onNext()}
        />
      </label>
    </div>
  );
}
