import type { JSX } from 'preact';
import { Button, type ButtonProps } from './Button.js';
import { useShortcuts } from './keys.js';

interface CommandProps extends Omit<ButtonProps, 'disabled' | 'onClick'> {
  /** `false` while the command is off. */
  readonly run: (() => void) | false;
}

/** A button, a tool unless told, that its `shortcut` presses too. */
export function Command({ run, ...button }: CommandProps): JSX.Element {
  useShortcuts(run && button.shortcut ? { [button.shortcut.toLowerCase()]: run } : {});
  return <Button kind="tool" {...button} disabled={!run} onClick={run || (() => {})} />;
}
