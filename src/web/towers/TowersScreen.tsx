import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { capitalised, plural, withCommas } from '../../core/text.js';
import type { Counted, Move, Position } from '../../hanoi/index.js';
import { pegName } from '../../hanoi/position.js';
import { tryMove } from '../../hanoi/rules.js';
import { useCarry } from '../disks/carry.js';
import { USUAL_GLIDE_MS } from '../disks/Disk.js';
import { DiskTools } from '../disks/DiskTools.js';
import { Figures } from '../disks/Figures.js';
import { ReelCard } from '../disks/ReelCard.js';
import { useOutlook, usePassing } from '../disks/table.js';
import { SearchStatus, useSearch } from '../engine/search.js';
import { announce } from '../shell/notices.js';
import { done, recorded, stepped } from '../storage/history.js';
import { Button } from '../ui/Button.js';
import { Card, type Message } from '../ui/Card.js';
import { openDialog } from '../ui/Dialog.js';
import { useShortcuts } from '../ui/keys.js';
import { usePlayback } from '../ui/Player.js';
import { Screen } from '../ui/Screen.js';
import { CallStack } from './CallStack.js';
import { positionAfter, startOf, towers } from './game.js';
import { MovesDialog } from './MovesDialog.js';
import { Pegs } from './Pegs.js';
import { MOVE_MS, type Reel, showing } from './reel.js';
import { SetupDialog } from './SetupDialog.js';

const AIMS = {
  classic: 'No disk may lie on a smaller one.',
  adjacent: 'A disk moves only to a neighbouring peg, and never onto a smaller disk.',
  cyclic:
    'A disk moves only to the next peg, from the last round to A, and never onto a smaller disk.',
};

export function TowersScreen(): JSX.Element {
  const game = towers.value;
  const { history, variant } = game;
  const position = useMemo(() => positionAfter(game, done(history)) as Position, [game]);
  const ahead = useOutlook(game, (engine) => engine.towersOutlook(position, variant));
  const { outlook } = ahead;
  const [refusal, setRefusal] = usePassing<string>(game);
  const [wantsHint, setWantsHint] = usePassing<boolean>(game);
  const search = useSearch();
  const reel = showing.value?.over === game ? showing.value.reel : null;
  const playback = usePlayback(reel);
  const frame = reel?.frames[playback.at];
  const { disks, pegs, variant: shownVariant } = reel?.setup ?? game;
  const isWon = position[game.pegs - 1].length === game.disks;

  const carry = useCarry({
    holdsDisk: (peg) => position[peg]?.length > 0,
    move(from, to) {
      const { move, fault } = tryMove(position, { from: pegName(from), to: pegName(to) }, game);
      if (fault) setRefusal(fault.text);
      else {
        towers.update(() => ({ ...game, history: recorded(history, [move]) }));
        announce(describe(move));
      }
      return null;
    },
  });
  useLayoutEffect(() => {
    carry.release();
    search.forget();
  }, [game]);

  const watch = (title: string, start: Position, after: number): void =>
    search.run(
      'Solving',
      (engine) => engine.towersSolution(start, variant),
      (frames) => {
        const last = frames.length - 1;
        const film = { last, frameMs: MOVE_MS, autoplay: true };
        showing.value = {
          over: game,
          reel: { ...film, title, setup: game, frames, after, remarks: {} },
        };
      },
    );
  const chooseNew = (): void => openDialog(<SetupDialog />);
  const pegKeys = reel ? [] : position.map((_, peg) => [peg + 1, () => carry.choose(peg)]);
  useShortcuts({
    ...Object.fromEntries(pegKeys),
    n: chooseNew,
    escape: carry.lifted === null ? undefined : carry.release,
  });

  const suggested = wantsHint && !reel ? outlook?.next : null;
  return (
    <Screen
      title="Towers of Hanoi"
      subtitle={`${plural(disks, 'disk')} · ${pegs} pegs · ${capitalised(shownVariant)}`}
      action={<Button icon="plus" label="New" shortcut="N" onClick={chooseNew} />}
      stage={
        <Pegs
          key={`${disks} ${pegs}`}
          position={frame?.position ?? position}
          carry={reel ? undefined : carry}
          suggested={suggested}
          glideMs={reel ? playback.frameMs * 0.7 : USUAL_GLIDE_MS}
        />
      }
      tools={
        <DiskTools
          history={history}
          canGoOn={!isWon}
          onStep={(by) => towers.update((old) => ({ ...old, history: stepped(old.history, by) }))}
          onHint={() => {
            showing.value = null;
            setRefusal(null);
            setWantsHint(true);
          }}
          onFinish={() => watch('Finishing from here', position, history.at)}
        />
      }
    >
      {reel && frame ? (
        <>
          <ReelCard
            message={
              reel.remarks[playback.at] ?? {
                tone: 'hint',
                title: reel.title,
                text: frame.next
                  ? `Next: ${describe(frame.next)}`
                  : `Done in ${plural(reel.last, 'move')}.`,
              }
            }
            playback={playback}
            onTakeOver={() => takeOver(reel, playback.at)}
            onClose={() => {
              showing.value = null;
            }}
          >
            {Object.entries(reel.remarks).map(([at, { title }]) => (
              <Button
                key={at}
                label={title}
                disabled={Number(at) === playback.at}
                onClick={() => playback.seek(Number(at))}
              />
            ))}
          </ReelCard>
          {reel.frames.some(({ calls }) => calls.length > 0) && <CallStack calls={frame.calls} />}
        </>
      ) : (
        <>
          <Figures
            figures={{
              'Moves made': history.at,
              [outlook?.basis === 'best-known' ? 'Fewest known left' : 'Fewest left']:
                outlook?.moves,
            }}
          />
          <SearchStatus search={ahead.search} onRetry={ahead.retry} />
          {refusal && <Card tone="bad" title="Not allowed" text={refusal} />}
          {!refusal && suggested && <Card tone="hint" title="Hint" text={describe(suggested)} />}
          {outlook?.verdict === 'unknown' && (
            <Card tone="bad" title="No shortest way found" text={outlook.reason} />
          )}
          {isWon && outlook && <Card {...victory(history.at, outlook.fromStart)} />}
          <p class="muted">
            Move the tower to peg {pegName(pegs - 1)}, one disk at a time. {AIMS[variant]}
          </p>
        </>
      )}
      <SearchStatus search={search} />
      <div class="menu">
        <Button
          kind="quiet"
          icon="steps"
          label="Watch a solution"
          onClick={() => watch('From the start', startOf(game), 0)}
        />
        <Button
          kind="quiet"
          icon="list"
          label="Check moves"
          onClick={() => openDialog(<MovesDialog />)}
        />
      </div>
    </Screen>
  );
}

function describe({ disk, from, to }: Move): string {
  return `Move disk ${disk} from ${from} to ${to}.`;
}

function victory(made: number, fewest: Counted | null): Message {
  const title = `Solved in ${plural(made, 'move')}`;
  if (!fewest?.moves) return { tone: 'good', title };
  const praise = fewest.basis === 'best-known' ? 'No shorter way is known.' : 'No way is shorter.';
  const text = made > fewest.moves ? `It can be done in ${withCommas(fewest.moves)}.` : praise;
  return { tone: 'good', title, text };
}

function takeOver({ setup: { disks, pegs, variant }, frames, after }: Reel, at: number): void {
  const moves = frames.slice(0, at).map(({ next }) => next as Move);
  const { history } = towers.value;
  towers.update(() => ({
    disks,
    pegs,
    variant,
    history: recorded({ ...history, at: after }, moves),
  }));
}
