import type { JSX } from 'preact';
import { t as common } from '../../messages/common.js';
import { Command } from './Command.js';
import { useShortcuts } from './keys.js';

interface UndoRedoProps {
  readonly history: { readonly entries: readonly unknown[]; readonly at: number };
  /** How many entries cannot be undone. */
  readonly first?: number;
  readonly onStep: (by: number) => void;
}

export function UndoRedo({ history, first = 0, onStep }: UndoRedoProps): JSX.Element {
  const steps = { undo: () => onStep(-1), redo: () => onStep(1) };
  useShortcuts({ 'ctrl+z': steps.undo, 'ctrl+y': steps.redo, 'ctrl+shift+z': steps.redo });
  const tool = (name: 'undo' | 'redo', key: string, end: number): JSX.Element => {
    const run = history.at !== end && steps[name];
    return <Command icon={name} label={common[name]()} shortcut={common.ctrl({ key })} run={run} />;
  };
  return (
    <>
      {tool('undo', 'Z', first)}
      {tool('redo', 'Y', history.entries.length)}
    </>
  );
}
