import type { JSX } from 'preact';
import { t as shared } from '../../messages/disks.js';
import { t } from '../../messages/grid-game.js';
import { SearchStatus, useAnswer } from '../engine/search.js';
import { OpenDialog } from '../open/OpenDialog.js';
import { Button } from '../ui/Button.js';
import { Dialog, openDialog } from '../ui/Dialog.js';
import { gridGame } from './game.js';

/** The verdict on moves that were pasted or dropped. It leaves the game as it is. */
export function MovesDialog({ given }: { readonly given: string | File[] }): JSX.Element {
  const { setup } = gridGame.now;
  const search = useAnswer(setup, shared.lookingAhead(), (engine) =>
    engine.grid.checkAll(setup, [given].flat()),
  );
  return (
    <Dialog title={t.checkMoves()}>
      <p class="muted">{t.playedFrom(setup)}</p>
      <SearchStatus search={search} />
      {search.answer?.map(({ reason }, index) => (
        <p key={index} role="status">
          {typeof given !== 'string' && <b>{given[index].name}: </b>}
          {reason}
        </p>
      ))}
      {search.answer?.every(({ verdict }) => verdict === 'unreadable') && (
        <Button label={t.openAsHitori()} onClick={() => openDialog(<OpenDialog given={given} />)} />
      )}
    </Dialog>
  );
}
