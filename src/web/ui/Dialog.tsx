import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t as common } from '../../messages/common.js';
import { Button } from './Button.js';
import { Form } from './fields.js';
import { rewriteAddress } from './route.js';
import { focusStage } from './Screen.js';

/** The one dialog that is open. */
export const dialog = signal<JSX.Element | null>(null);

export function openDialog(content: JSX.Element): void {
  dialog.value = content;
}

export function closeDialog(): void {
  dialog.value = null;
}

// An open dialog has an entry of its own in the browser's history, so that Back closes it. Removing
// the entry would race with the next navigation, so it stays: the next dialog reuses it, or Back and
// Forward skip it.
interface HistoryEntry {
  /** Shared by a dialog's entry and the one under it, and by no other. */
  readonly pair: number;
  readonly isDialog: boolean;
}

let currentEntry: HistoryEntry | null = history.state;

function enterHistory(): void {
  if (!history.state?.isDialog) {
    const pair = Math.random();
    history.replaceState({ pair, isDialog: false }, '');
    history.pushState({ pair, isDialog: true }, '');
  }
  currentEntry = history.state;
}

addEventListener('popstate', ({ state }) => {
  const isSamePair = state?.pair && state.pair === currentEntry?.pair;
  if (isSamePair && state.isDialog !== currentEntry?.isDialog) {
    // A screen that keeps its place in the address has written it to only one of the two entries.
    rewriteAddress();
    if (!dialog.peek()) history.go(state.isDialog ? 1 : -1);
  }
  currentEntry = state;
  closeDialog();
});

interface DialogProps {
  readonly title: string;
  /** Makes the dialog a form. */
  readonly onSubmit?: () => void;
  readonly children: ComponentChildren;
}

export function Dialog({ title, onSubmit, children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const isPressedOutside = useRef(false);
  useLayoutEffect(() => {
    const element = ref.current as HTMLDialogElement;
    element.showModal();
    enterHistory();
    const box = element.querySelector<HTMLTextAreaElement>('textarea[data-focus]');
    box?.focus();
    // So that a paste replaces the text that is left from last time.
    box?.select();
    return () => {
      // Closing, unlike removing, hands the focus back to whatever opened the dialog.
      element.close();
      // That control may have gone with the game that the dialog replaced.
      setTimeout(() => document.activeElement === document.body && focusStage());
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the key for it
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onCancel={closeDialog}
      onPointerDown={({ target }) => {
        isPressedOutside.current = target === ref.current;
      }}
      // Closing any earlier would send a tap's click to the button behind the dialog.
      onClick={({ target }) => isPressedOutside.current && target === ref.current && closeDialog()}
    >
      <div class="dialog-head spread">
        <h2 id={titleId}>{title}</h2>
        <Button kind="bare" icon="close" label={common.close()} onClick={closeDialog} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="dialog-body stack" tabIndex={0}>
        {onSubmit ? <Form onSubmit={onSubmit}>{children}</Form> : children}
      </div>
    </dialog>
  );
}
