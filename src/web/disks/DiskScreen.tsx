import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/disks.js';
import { type Answering, SearchStatus } from '../engine/search.js';
import { NO_HISTORY } from '../storage/history.js';
import { Card } from '../ui/Card.js';
import { Command } from '../ui/Command.js';
import { openDialog } from '../ui/Dialog.js';
import { Figures, type NamedFigures } from '../ui/Figures.js';
import { Screen, type ScreenProps } from '../ui/Screen.js';
import { UndoRedo } from '../ui/UndoRedo.js';
import type { AnyDiskGame } from './game.js';
import type { Watching } from './watching.js';

interface DiskScreenProps extends Omit<ScreenProps, 'action' | 'tools' | 'message'> {
  readonly game: AnyDiskGame;
  readonly watching: Watching<unknown>;
  /** The search for what follows from the position. */
  readonly ahead: Answering<unknown>;
  readonly setupDialog: JSX.Element;
  readonly canGoOn: boolean;
  readonly figures: NamedFigures;
  readonly aim: string;
  /** It takes the place of the aim, and of the figures too if it has controls. */
  readonly card: JSX.Element | null;
}

/** The heading, tools and message of the Towers and the Grid. */
export function DiskScreen(props: DiskScreenProps): JSX.Element {
  const { game, watching, ahead, setupDialog, figures, aim, card } = props;
  const { setup, moves } = game.now;
  // While the board shows another task, no tool may act on the game.
  const isHidden = (game.overlay.replay?.setup ?? setup) !== setup;
  const canGoOn = props.canGoOn && !isHidden;
  const setUp = (): void => openDialog(setupDialog);
  const restart = (): void => (moves.length > 0 ? game.take({ setup, moves: [] }) : game.step(0));
  const hint = (): void => game.show({ replay: undefined, refusal: undefined, wantsHint: true });
  const finish = (): void => watching.watch(setup, { title: t.fromHere(), continuesGame: true });
  useLayoutEffect(() => () => game.show({ refusal: undefined, wantsHint: false }), []);
  const history = isHidden ? NO_HISTORY : game.log.history;
  return (
    <Screen
      {...props}
      action={<Command kind="plain" icon="plus" label={common.new()} shortcut="N" run={setUp} />}
      tools={
        <>
          <UndoRedo history={history} onStep={(by) => isHidden || game.step(by)} />
          <Command icon="restart" label={common.restart()} run={!isHidden && restart} />
          <Command icon="hint" label={common.hint()} shortcut="H" run={canGoOn && hint} />
          <Command icon="play" label={t.finish()} run={canGoOn && finish} />
        </>
      }
      message={
        <>
          <Figures figures={{ [t.movesMade()]: moves.length, ...figures }} />
          <SearchStatus search={ahead} />
          <SearchStatus search={watching.search} />
          {card ?? <p class="muted aim">{aim}</p>}
        </>
      }
    />
  );
}

/** The card at the goal. `verdict` judges the player's way, so a watched way does not get it. */
export function winCard({ now: { moves, watched } }: AnyDiskGame, verdict: string): JSX.Element {
  const total = { moves: moves.length };
  if (watched === 0) return <Card tone="good" title={t.solvedIn(total)} text={verdict} />;
  const text = t.watched({ own: moves.length - watched, watched });
  return <Card tone="hint" title={t.finishedIn(total)} text={text} />;
}
