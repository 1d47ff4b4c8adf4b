import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { cellAt, indexOf } from '../../core/cell.js';
import { t } from '../../messages/editor.js';
import { draft, editDraft, stepDraft } from '../games/draft.js';
import { type Typist, typedKey, useCaret } from '../typing/caret.js';
import { clipboardContent } from '../ui/clipboard.js';
import { dialog } from '../ui/Dialog.js';
import { isTyping, useKeys } from '../ui/keys.js';
import { dismiss, notifyOfPuzzle } from '../ui/notices.js';
import { focusStage } from '../ui/Screen.js';

export interface Typing extends Typist {
  /** Undoes or redoes, and goes to the cell that this changes. */
  step(by: number): void;
  resize(size: { rows: number; cols: number }): void;
}

const memory = signal({ cell: 0 });

/** The caret in the draft, which takes keys and pasted rows from anywhere on the screen. */
export function useTyping(isEnabled: boolean): Typing {
  const typist = useCaret({
    read: () => draft.value,
    write: (changes, continues) => editDraft({ changes }, { continues }),
    memory,
  });
  const { cursor, press, moveTo } = typist;
  const cols = (): number => draft.value[0].length;

  useKeys((event) => {
    const [key, { target }] = [typedKey(event), event];
    const isControl = target instanceof Element && target.matches('button, a, input');
    const worksControl = isControl && (key === ' ' || key === 'Enter');
    if (!isEnabled || worksControl || !press(key)) return false;
    focusStage();
    return true;
  });
  useLayoutEffect(() => {
    const onPaste = (event: ClipboardEvent): void => {
      if (!isEnabled || dialog.peek() || isTyping(event) || !event.clipboardData) return;
      const content = clipboardContent(event.clipboardData);
      const result = Array.isArray(content) ? undefined : typist.paste(content);
      if (!result) return;
      event.preventDefault();
      if (result.isCut) notifyOfPuzzle('editor', t.pasteCut());
      else dismiss(t.pasteCut());
    };
    // On the document, it comes before the app's own listener, which opens whole puzzles.
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  });

  return {
    ...typist,
    step(by) {
      const changed = stepDraft(by);
      moveTo(changed ? indexOf(changed, cols()) : cursor);
    },
    resize({ rows, cols: width }) {
      const [row, col] = cellAt(cursor, cols());
      editDraft({ size: [rows, width] });
      moveTo(indexOf([Math.min(row, rows), Math.min(col, width)], width));
    },
  };
}
