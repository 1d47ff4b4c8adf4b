import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NewGameDialog } from '../disks/NewGameDialog.js';
import { taskOf } from './choices.js';
import { towers } from './game.js';
import { SetupFields } from './SetupFields.js';

export function SetupDialog(): JSX.Element {
  const [choices, setChoices] = useState((towers.overlay.replay ?? towers.now).setup);
  return (
    <NewGameDialog game={towers} setup={taskOf(choices)}>
      <SetupFields choices={choices} onChange={setChoices} />
    </NewGameDialog>
  );
}
