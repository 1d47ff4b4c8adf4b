import type { JSX } from 'preact';
import { t } from '../../messages/towers.js';
import { ReplayCard } from '../disks/ReplayCard.js';
import { Button } from '../ui/Button.js';
import type { Message } from '../ui/Card.js';
import type { Playback } from '../ui/Player.js';
import { scrollToStage } from '../ui/Screen.js';
import { CallStack } from './CallStack.js';
import { type TowersReplay, towers } from './game.js';
import { offerLink } from './LinkDialog.js';
import { openMistake } from './lesson.js';
import { linkToSolution } from './solution-link.js';
import { describeCall } from './words.js';

interface ReplayProps {
  readonly replay: TowersReplay;
  readonly playback: Playback;
}

export function TowersReplayCard({ replay, playback }: ReplayProps): JSX.Element {
  const { replays = [] } = towers.overlay;
  const { setup, review, whyNone } = replay;
  const { at, seek } = playback;
  const refusal: Message = { tone: 'bad', title: t.outOfReach(), text: whyNone };
  const remark = whyNone ? refusal : review?.remarks.get(at);
  const following = replays[(replays.indexOf(replay) + 1) % replays.length];
  const faulty = review?.faultyProgram;
  const [elsewhere] = [...(review?.remarks ?? [])].filter(([frame]) => frame !== at);
  const share = (): void => offerLink(linkToSolution(replay, at));
  return (
    <ReplayCard game={towers} replay={replay} playback={playback} remark={remark}>
      {replays.length > 1 && (
        <Button label={t.check.nextAnswer()} onClick={() => towers.show({ replay: following })} />
      )}
      {faulty && (
        <Button label={t.check.showLine()} onClick={() => openMistake(faulty, setup.disks)} />
      )}
      {elsewhere && <Button label={elsewhere[1].label} onClick={() => seek(elsewhere[0])} />}
      {!review && <Button icon="share" label={t.link.button()} onClick={share} />}
    </ReplayCard>
  );
}

export function ReplayCalls({ replay, playback: { at, last } }: ReplayProps): JSX.Element {
  const { frames, review, setup } = replay;
  if (frames.every(({ calls }) => !calls?.length)) {
    return <small class="no-calls">{review ? t.calls.noneInList() : t.calls.noneInSearch()}</small>;
  }
  const calls = frames[at].calls?.map((call) => describeCall(call, setup.pegs)) ?? [];
  return (
    <CallStack calls={calls} whyEmpty={at === last ? t.calls.returned() : t.calls.between()} />
  );
}

/** The answers that were checked together, each with its verdict. */
export function Answers(): JSX.Element {
  const { replays, replay: shown } = towers.overlay;
  return (
    <ol class="answers" aria-label={t.check.answers()}>
      {replays?.map((replay, index) => (
        <li key={index}>
          <button
            type="button"
            aria-current={replay === shown || undefined}
            onClick={() => {
              towers.show({ replay });
              scrollToStage();
            }}
          >
            {replay.title} <small>{replay.review?.summary}</small>
          </button>
        </li>
      ))}
    </ol>
  );
}
