import { type Signal, useSignal } from '@preact/signals';
import { cellAt } from '../../core/cell.js';
import type { Grid, HitoriSymbol } from '../../hitori/index.js';
import { t as board } from '../../messages/board.js';
import { t } from '../../messages/typing.js';
import type { CellChange } from '../games/draft.js';
import { keyName } from '../ui/keys.js';
import { announce } from '../ui/notices.js';
import { type Caret, filled, type Onward, pasted, type Typed, typed } from './keys.js';

/** The grid that is typed into. */
interface Target {
  /** Keys can come faster than the screen is drawn, so this gives the very latest grid. */
  read(): Grid;
  /** `continues` is for a second digit, which belongs to the same step of Undo as the first. */
  write(changes: readonly CellChange[], continues: boolean): void;
  readonly onward?: Onward;
  /** Holds the caret, for one that should outlive its screen. */
  readonly memory?: Signal<Caret>;
}

export interface Typist {
  /** The cell that shows the caret. */
  readonly cursor: number;
  moveTo(cell: number): void;
  /** As if the key were pressed. Says whether it means anything. */
  press(key: string): boolean;
  fill(symbol: HitoriSymbol | null): void;
  /** Types one line of symbols, and gives nothing for any other text. */
  paste(text: string): Typed | undefined;
}

/**
 * The key, unless it is part of a shortcut such as Alt+D. AltGr, and Option on a Mac, type signs
 * such as `#`, and so make no shortcut of those.
 */
export function typedKey(event: KeyboardEvent): string {
  const isShortcut = /^(ctrl\+|alt\+[\w ])/.test(keyName(event));
  return isShortcut && !event.getModifierState('AltGraph') ? '' : event.key;
}

export function useCaret({ read, write, onward, memory }: Target): Typist {
  const own = useSignal<Caret>({ cell: 0 });
  const latest = memory ?? own;
  const setCaret = (next: Caret): void => {
    latest.value = next;
  };
  const cols = (): number => read()[0].length;
  const cells = (): number => read().length * cols();
  const caret = (): Caret => {
    const { cell, hasMovedOn } = latest.value;
    return cell < cells() + (hasMovedOn ? 1 : 0) ? latest.value : { cell: cells() - 1 };
  };
  const apply = (result: Typed | undefined, continues = false): Typed | undefined => {
    if (!result) return undefined;
    const { entries, isCut } = result;
    const changes = entries.map(([cell, symbol]) => ({ cell: cellAt(cell, cols()), symbol }));
    setCaret(result.caret);
    if (changes.length > 0) write(changes, continues);
    const spoken = changes.map(({ symbol }) => symbol ?? board.blank()).join(' ');
    if (spoken || isCut) announce(spoken || t.lastCell());
    return result;
  };
  return {
    cursor: Math.min(latest.value.cell, cells() - 1),
    moveTo: (cell) => setCaret({ cell }),
    press(key) {
      const continues = caret().digits !== undefined && /^\d$/.test(key);
      return apply(typed(key, caret(), read(), onward), continues) !== undefined;
    },
    fill: (symbol) => apply(filled(symbol, caret(), read(), onward)),
    paste: (text) => apply(pasted(text, caret(), read())),
  };
}
