import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capacity } from '../../grid/index.js';
import { t as shared } from '../../messages/disks.js';
import { t } from '../../messages/grid-game.js';
import { NewGameDialog } from '../disks/NewGameDialog.js';
import { SideFields } from '../games/SpecFields.js';
import { fieldsOf, range, Select } from '../ui/fields.js';
import { gridGame, LONGEST_SIDE, mostDisks } from './game.js';

const SIDES = range(2, LONGEST_SIDE);

export function SetupDialog(): JSX.Element {
  const [setup, setSetup] = useState({ ...gridGame.now.setup });
  const { rows, cols } = setup;
  const counts = range(1, mostDisks(rows, cols));
  const resize = (size: { rows: number; cols: number }): void =>
    setSetup({ disks: Number(capacity(size.rows, size.cols)), ...size });
  return (
    <NewGameDialog game={gridGame} setup={setup}>
      <div class="row">
        <SideFields rows={rows} cols={cols} sides={SIDES} onChange={resize} />
        <Select label={shared.disks()} options={counts} {...fieldsOf(setup, setSetup)('disks')} />
      </div>
      <p>{t.carries({ rows, cols, disks: capacity(rows, cols) })}</p>
    </NewGameDialog>
  );
}
