import type { ComponentChildren, JSX } from 'preact';
import * as v from 'valibot';
import { t } from '../../messages/disks.js';
import { Button } from '../ui/Button.js';
import { Card, type Message } from '../ui/Card.js';
import { type Playback, Player } from '../ui/Player.js';
import { focusStage } from '../ui/Screen.js';
import type { AnyDiskGame, Replay } from './game.js';

interface ReplayCardProps {
  readonly game: AnyDiskGame;
  readonly replay: Replay<unknown, unknown, unknown>;
  readonly playback: Playback;
  /** What to say in place of the next move. */
  readonly remark?: Message;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

/** The controls of an animation, which leaves the game as it was unless the player takes over. */
export function ReplayCard(props: ReplayCardProps): JSX.Element {
  const { game, replay, playback, remark, children } = props;
  const { title, setup, frames, continuesGame } = replay;
  const { at, last, playing } = playback;
  const { next } = frames[at];
  const text = next ? game.rules.describeNext(next) : t.doneIn({ moves: at });
  const close = (): void => game.show({ replay: undefined });
  const takeOver = (): void => {
    // The schema leaves only what a save holds of a move.
    const moves = frames.slice(0, at).map((frame) => v.parse(game.rules.moveSchema, frame.next));
    if (continuesGame && at === 0) close();
    else game.take({ setup: continuesGame ? undefined : setup, moves, watched: true });
    focusStage();
  };
  return (
    <Card {...(remark ?? { tone: 'hint', title, text })} silent={playing} onClose={close}>
      <Player playback={playback} />
      <div class="replay-buttons">
        {children}
        <Button label={at > 0 && at === last ? t.keepMoves() : t.playOn()} onClick={takeOver} />
      </div>
    </Card>
  );
}
