import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../messages/play.js';
import { type Search, SearchStatus, useSearch } from '../engine/search.js';
import { leaveFor } from '../games/focus.js';
import { startGame } from '../games/games.js';
import { newSeed, type PuzzleSpec, SpecFields } from '../games/SpecFields.js';
import { changeSettings, settings } from '../storage/settings.js';
import { Button } from '../ui/Button.js';
import { Dialog } from '../ui/Dialog.js';
import { showDaily } from './dialogs.js';

/** Generates a puzzle and puts it on the board, with the keyboard on it. */
export function startNewPuzzle(search: Search, spec: PuzzleSpec): void {
  search.run(
    t.doing.make(),
    (engine) => engine.setting.generate({ ...spec, seed: newSeed() }),
    ({ grid, grade }) => leaveFor(() => startGame({ grid, grade, dealt: true })),
  );
}

export function NewDialog(): JSX.Element {
  const { rows, cols, grade } = settings.value;
  const [spec, setSpec] = useState<PuzzleSpec>({ rows, cols, grade });
  const search = useSearch();
  const start = (): void => {
    changeSettings(spec);
    startNewPuzzle(search, spec);
  };
  return (
    <Dialog title={t.new.title()} onSubmit={start}>
      <SpecFields spec={spec} onChange={setSpec} />
      <SearchStatus search={search} />
      <small>{t.new.stays()}</small>
      <div class="row end">
        <Button icon="calendar" label={t.new.daily()} onClick={showDaily} />
        <Button kind="primary" label={t.new.play()} />
      </div>
    </Dialog>
  );
}
