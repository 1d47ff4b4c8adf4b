import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './Button.js';

interface DeleteButtonProps {
  readonly what: string;
  readonly onDelete: () => void;
}

/** Deleting cannot be undone, so it takes a second press. */
export function DeleteButton({ what, onDelete }: DeleteButtonProps): JSX.Element {
  const [isArmed, setArmed] = useState(false);
  if (isArmed) return <Button label="Delete for good" onClick={onDelete} />;
  return (
    <Button kind="bare" icon="trash" label={`Delete ${what}`} onClick={() => setArmed(true)} />
  );
}
