import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../messages/disks.js';
import { Button } from '../ui/Button.js';
import { closeDialog, Dialog } from '../ui/Dialog.js';
import type { AnyDiskGame } from './game.js';

interface NewGameDialogProps {
  readonly game: AnyDiskGame;
  /** Absent while the choices do not make a game. */
  readonly setup?: object;
  readonly children: ComponentChildren;
}

export function NewGameDialog({ game, setup, children }: NewGameDialogProps): JSX.Element {
  const start = (): void => {
    if (!setup) return;
    game.take({ setup, moves: [] });
    closeDialog();
  };
  return (
    <Dialog title={t.newGame()} onSubmit={start}>
      {children}
      <div class="row end">
        <small class="aside">{t.undoBringsBack()}</small>
        <Button kind="primary" label={t.play()} disabled={!setup} />
      </div>
    </Dialog>
  );
}
