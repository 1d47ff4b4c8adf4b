import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { capacity, minimumMoves } from '../../grid/index.js';
import { t as common } from '../../messages/common.js';
import { t as shared } from '../../messages/disks.js';
import { t } from '../../messages/grid-game.js';
import { USUAL_GLIDE_MS } from '../disks/Disk.js';
import { DiskScreen, winCard } from '../disks/DiskScreen.js';
import { ReplayCard } from '../disks/ReplayCard.js';
import { useWatching } from '../disks/watching.js';
import { useAnswer } from '../engine/search.js';
import { Button } from '../ui/Button.js';
import { Card } from '../ui/Card.js';
import { Command } from '../ui/Command.js';
import { focusStage } from '../ui/Screen.js';
import { useCellCarry } from './cell-carry.js';
import { Field } from './Field.js';
import { describeMove, gridGame } from './game.js';
import { SetupDialog } from './SetupDialog.js';

/** In rem: a replay's controls. */
const REPLAY_ROOM = 1.25;

export function GridScreen(): JSX.Element {
  const { setup, moves, position, positions } = gridGame.now;
  const { replay, refusal, wantsHint } = gridGame.overlay;
  const { disks, rows, cols } = setup;
  const ahead = useAnswer(position, shared.lookingAhead(), (engine) => engine.grid.hint(position));
  const { verdict, reason, next } = ahead.answer ?? {};
  const watching = useWatching(gridGame);
  const { playback, search } = watching;
  const carry = useCellCarry(position);
  useLayoutEffect(() => () => gridGame.show({ replay: undefined }), []);
  const total = minimumMoves(disks, rows, cols);

  const watch = (): void => watching.watch(setup);
  const goBack = (): void => {
    search.run(
      t.goingBack(),
      (engine) => engine.grid.movesSinceSolvable(positions),
      (count) => gridGame.takeBack(count),
    );
    focusStage();
  };
  const suggested = wantsHint && !replay ? next : null;
  const card = (): JSX.Element | null => {
    if (replay) return <ReplayCard game={gridGame} replay={replay} playback={playback} />;
    if (verdict === 'stuck') {
      return (
        <Card tone="bad" title={total ? t.stuck() : t.tooMany()} text={refusal ?? reason ?? ''}>
          {total !== null && <Button kind="primary" label={t.goBack()} onClick={goBack} />}
        </Card>
      );
    }
    if (refusal) return <Card tone="bad" title={shared.notAllowed()} text={refusal} />;
    if (suggested) return <Card tone="hint" title={common.hint()} text={describeMove(suggested)} />;
    if (wantsHint && verdict === 'unknown')
      return <Card tone="bad" title={t.noHint()} text={t.unknown()} />;
    return verdict === 'solved' ? winCard(gridGame, t.crossed()) : null;
  };
  const left = total === null || verdict === 'stuck' ? null : Number(total) - moves.length;
  return (
    <DiskScreen
      game={gridGame}
      watching={watching}
      ahead={ahead}
      title={t.title()}
      subtitle={`${shared.diskCount({ disks })} · ${rows} × ${cols}`}
      setupDialog={<SetupDialog />}
      aspect={rows / cols}
      extraRoom={REPLAY_ROOM}
      stage={
        <Field
          key={`${disks} ${rows} ${cols}`}
          position={replay?.frames[playback.at].position ?? position}
          carry={replay ? undefined : carry}
          suggested={suggested}
          glideMs={replay ? playback.frameMs * 0.8 : USUAL_GLIDE_MS}
        />
      }
      canGoOn={verdict !== 'solved' && verdict !== 'stuck'}
      figures={{ [t.movesLeft()]: left, [t.capacity()]: capacity(rows, cols) }}
      aim={t.aim({ disks: capacity(rows, cols) })}
      card={card()}
    >
      <div class="menu">
        <Command kind="quiet" icon="steps" label={shared.watch()} run={total !== null && watch} />
      </div>
    </DiskScreen>
  );
}
