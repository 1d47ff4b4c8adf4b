import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/towers.js';
import { SearchStatus, useSearch } from '../engine/search.js';
import { Button } from '../ui/Button.js';
import { closeDialog, Dialog } from '../ui/Dialog.js';
import { FileButton, TextBox } from '../ui/fields.js';
import { goTo } from '../ui/route.js';
import { taskOf } from './choices.js';
import { mostDisks, type Setup, towers } from './game.js';
import { leaveLink } from './link.js';
import { SetupFields } from './SetupFields.js';

/** What the dialog last held. The task holds for as long as the game beside it is on the board. */
let last: { answer: string | File[]; choices: Setup; game: Setup } | undefined;

function openingChoices(game: Setup): Setup {
  const { replay } = towers.overlay;
  if (replay && !replay.review && replay.setup !== game) return replay.setup;
  return last?.game === game ? last.choices : game;
}

/** The answer and the task stay as they were left, so that a teacher sets the task once. */
export function MovesDialog({ given }: { readonly given?: string | File[] }): JSX.Element {
  const game = towers.now.setup;
  const [answer, setAnswer] = useState(given ?? last?.answer ?? '');
  const [choices, setChoices] = useState(() => openingChoices(game));
  useLayoutEffect(() => {
    last = { answer, choices, game };
  });
  const [text, files] = typeof answer === 'string' ? [answer, []] : ['', answer];
  const search = useSearch();
  const setup = taskOf(choices);
  const isReady = setup && (files.length > 0 || text.trim() !== '');
  const check = (): void => {
    if (!isReady) return;
    search.run(
      t.check.checking(),
      (engine) => engine.written.reviewAll(setup, [answer].flat(), mostDisks(setup)),
      (reviewed) => {
        const replays = reviewed.map((each) => ({ ...each, setup }));
        towers.show({ replays, replay: replays[0] });
        closeDialog();
        leaveLink();
        goTo('towers');
      },
    );
  };
  return (
    <Dialog title={t.check.title()} onSubmit={check}>
      <div class="written-moves">
        <TextBox
          label={t.check.label()}
          example={t.check.example()}
          value={text}
          onChange={setAnswer}
        />
      </div>
      <SearchStatus search={search} />
      <div class="row end">
        <small class="aside">
          {files.length > 1 ? t.check.files({ files: files.length }) : files[0]?.name}
        </small>
        <FileButton label={t.check.choose()} multiple onChoose={setAnswer} />
        <Button kind="primary" label={common.check()} disabled={!isReady} />
      </div>
      <SetupFields choices={choices} onChange={setChoices} />
    </Dialog>
  );
}
