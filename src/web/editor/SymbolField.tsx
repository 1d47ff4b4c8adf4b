import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cellAt } from '../../core/cell.js';
import { t } from '../../messages/editor.js';
import { draft, editDraft } from '../games/draft.js';
import type { Typing } from './caret.js';

/** For a symbol that no key types, such as a word, or a number larger than the board's side. */
export function SymbolField({ cursor, moveTo }: Typing): JSX.Element {
  const grid = draft.value;
  const cell = cellAt(cursor, grid[0].length);
  const [row, col] = cell;
  const field = useRef<HTMLInputElement>(null);
  const hasTyped = useRef(false);
  const startOver = (): void => {
    hasTyped.current = false;
    if (document.activeElement === field.current) field.current?.select();
  };
  // After Enter, the next cell's symbol is typed over as well.
  useLayoutEffect(startOver, [cursor]);
  return (
    <label class="symbol-field spread muted">
      {t.symbolAt({ row, col })}
      <input
        ref={field}
        type="text"
        autocapitalize="off"
        enterkeyhint="next"
        value={grid[row - 1][col - 1] ?? ''}
        onFocus={startOver}
        onInput={({ currentTarget }) => {
          const symbol = currentTarget.value.trim() || null;
          editDraft({ changes: [{ cell, symbol }] }, { continues: hasTyped.current });
          hasTyped.current = true;
        }}
        onKeyDown={({ key, isComposing }) => key === 'Enter' && !isComposing && moveTo(cursor + 1)}
      />
    </label>
  );
}
