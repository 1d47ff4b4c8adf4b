import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../messages/shell.js';
import { Button } from './Button.js';

interface DeletableProps {
  readonly what: string;
  readonly isDeleted: boolean;
  readonly onDelete: () => void;
  readonly onRestore: () => void;
  readonly children: ComponentChildren;
}

/** An entry of a list, with a bin. A deleted entry keeps its place, and offers Undo. */
export function Deletable(props: DeletableProps): JSX.Element {
  const { what, isDeleted, onDelete, onRestore, children } = props;
  return (
    <li class={isDeleted ? 'deleted' : undefined}>
      <div inert={isDeleted}>{children}</div>
      {/* One element for both, so that it keeps the keyboard's focus. */}
      <Button
        kind={isDeleted ? 'plain' : 'bare'}
        icon={isDeleted ? undefined : 'trash'}
        label={isDeleted ? t.restore() : t.delete({ what })}
        onClick={isDeleted ? onRestore : onDelete}
      />
    </li>
  );
}
