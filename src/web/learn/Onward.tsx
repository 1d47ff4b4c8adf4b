import type { JSX } from 'preact';
import { Command } from '../ui/Command.js';

/** The main way on from a card. One key takes it, so a keyboard never has to leave the board. */
export function Onward({ label, to }: { label: string; to: string | (() => void) }): JSX.Element {
  const go = typeof to === 'string' ? () => location.assign(to) : to;
  return <Command kind="primary" label={label} shortcut="N" run={go} />;
}
