import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './Button.js';

/** The one dialog that is open. */
export const dialog = signal<JSX.Element | null>(null);

export function openDialog(content: JSX.Element): void {
  dialog.value = content;
}

export function closeDialog(): void {
  dialog.value = null;
}

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
}

export function Dialog({ title, children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = ref.current as HTMLDialogElement;
    element.showModal();
    element.querySelector<HTMLElement>('[data-focus]')?.focus();
    // Closing, unlike removing, hands the focus back to whatever opened the dialog.
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onCancel={closeDialog}
      onPointerDown={({ target }) => target === ref.current && closeDialog()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button kind="bare" icon="close" label="Close" onClick={closeDialog} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="dialog-body stack" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
