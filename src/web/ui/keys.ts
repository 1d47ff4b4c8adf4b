import { useLayoutEffect } from 'preact/hooks';
import { dialog } from './Dialog.js';

export function isTyping({ target }: Event): boolean {
  const fields = 'textarea, select, input:not([type=radio], [type=range], [type=checkbox])';
  return target instanceof Element && target.matches(fields);
}

/** `h`, `escape`, `ctrl+z`, `ctrl+shift+z`. Command counts as Ctrl. */
export function keyName({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  const control = ctrlKey || metaKey ? `ctrl+${shiftKey ? 'shift+' : ''}` : '';
  return `${control}${altKey ? 'alt+' : ''}${key.toLowerCase()}`;
}

export type Shortcuts = Readonly<Record<string, (() => void) | undefined>>;

/** Keys that work anywhere on a screen, except in a field or under a dialog. */
export function useShortcuts(shortcuts: Shortcuts): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || dialog.peek() || isTyping(event)) return;
      const action = shortcuts[keyName(event)];
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  });
}

/** Where an arrow, Home or End takes a cursor on a board, or nothing for any other key. */
export function movedCursor(
  key: string,
  cursor: number,
  rows: number,
  cols: number,
): number | undefined {
  const col = cursor % cols;
  const places: Record<string, number> = {
    arrowleft: col > 0 ? cursor - 1 : cursor,
    arrowright: col < cols - 1 ? cursor + 1 : cursor,
    arrowup: cursor >= cols ? cursor - cols : cursor,
    arrowdown: cursor < (rows - 1) * cols ? cursor + cols : cursor,
    home: cursor - col,
    end: cursor - col + cols - 1,
    pageup: col,
    pagedown: (rows - 1) * cols + col,
  };
  return places[key];
}
