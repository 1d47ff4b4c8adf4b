import './towers.css';
import type { JSX } from 'preact';
import { tryMove } from '../../hanoi/index.js';
import { t as common } from '../../messages/common.js';
import { t as shared } from '../../messages/disks.js';
import { t } from '../../messages/towers.js';
import { USUAL_GLIDE_MS } from '../disks/Disk.js';
import { DiskScreen, winCard } from '../disks/DiskScreen.js';
import { useWatching } from '../disks/watching.js';
import { useAnswer } from '../engine/search.js';
import { Card } from '../ui/Card.js';
import { Command } from '../ui/Command.js';
import { openDialog } from '../ui/Dialog.js';
import { useKept } from '../ui/kept.js';
import { lazy } from '../ui/lazy.js';
import { announce, notify } from '../ui/notices.js';
import { scrollToStage } from '../ui/Screen.js';
import { goalOf, MOST_DISKS_IN_GRAPH, restrictedMoves, towers } from './game.js';
import { openLesson } from './lesson.js';
import { MovesDialog } from './MovesDialog.js';
import { Pegs } from './Pegs.js';
import { usePegCarry } from './peg-carry.js';
import { Answers, ReplayCalls, TowersReplayCard } from './ReplayPanel.js';
import { SetupDialog } from './SetupDialog.js';
import { type LinkedSolution, useLinkedSolution } from './solution-link.js';
import { compareWithShortest, describeAim, describeSetup, titleOver } from './words.js';

const GameGraph = lazy(async () => (await import('./GameGraph.js')).GameGraph);

/** In rem: a replay's controls, and three lines about a written answer. */
const REVIEW_ROOM = 2.5;

export function GameScreen({ linked }: { readonly linked?: LinkedSolution }): JSX.Element {
  const { log, now, overlay } = towers;
  const { replay, replays = [], refusal, wantsHint } = overlay;
  const ahead = useAnswer(log, shared.lookingAhead(), (engine) =>
    engine.towers.analyse(now.setup, now.position),
  );
  const analysis = ahead.answer;
  const [wantsGraph, setWantsGraph] = useKept('towers: graph', false);
  const watching = useWatching(towers);
  const { playback, watch } = watching;
  useLinkedSolution(linked, watching);
  const carry = usePegCarry(now.position, !replay, (attempt) => {
    const { move, fault } = tryMove(towers.now.position, attempt, towers.now.setup);
    if (fault) return towers.show({ refusal: fault.text });
    towers.take({ moves: [move] });
    announce(t.move(move));
  });

  const suggested = wantsHint ? analysis?.next : null;
  const card = (): JSX.Element | null => {
    if (replay) return <TowersReplayCard replay={replay} playback={playback} />;
    if (refusal) return <Card tone="bad" title={shared.notAllowed()} text={refusal} />;
    if (suggested) return <Card tone="hint" title={common.hint()} text={t.move(suggested)} />;
    if (analysis && analysis.verdict !== 'solvable') {
      const title = analysis.verdict === 'unknown' ? t.noShortest() : t.outOfReach();
      return <Card tone="bad" title={title} text={analysis.reason} />;
    }
    if (analysis?.moves !== 0n) return null;
    return winCard(towers, compareWithShortest(now.moves.length, analysis.fromStart));
  };

  const { setup } = replay ?? now;
  const mistake = replay?.review?.remarks.get(playback.at)?.mistake;
  const path = [
    ...(!replay || replay.continuesGame ? now.positions.slice(0, -1) : []),
    ...(replay?.frames.slice(0, playback.at + 1) ?? [now]).map(({ position }) => position),
  ];
  const hasGraph = setup.pegs === 3 && setup.disks <= MOST_DISKS_IN_GRAPH;
  const showsGraph = wantsGraph && hasGraph;
  const graphLabel = showsGraph ? t.graph.hide() : t.graph.show();
  const toggleGraph = (): void => {
    if (hasGraph) setWantsGraph(!wantsGraph);
    else notify(t.graph.limit({ disks: MOST_DISKS_IN_GRAPH }));
    scrollToStage();
  };
  const checkMoves = (): void => openDialog(<MovesDialog />);
  const fewest = analysis?.basis === 'best-known' ? t.fewestKnownLeft() : t.fewestLeft();
  return (
    <DiskScreen
      game={towers}
      watching={watching}
      ahead={ahead}
      title={titleOver(replays, replay)}
      subtitle={describeSetup(setup)}
      setupDialog={<SetupDialog />}
      aspect={0.7}
      extraRoom={REVIEW_ROOM}
      stage={
        <div class="towers">
          <Pegs
            key={`${setup.disks} ${setup.pegs}`}
            position={path[path.length - 1]}
            captions={{ [goalOf(setup)]: 'goal' }}
            allowed={restrictedMoves(setup)}
            carry={carry}
            marked={replay ? mistake && { ...mistake, isMistake: true } : suggested}
            glideMs={replay ? playback.frameMs * 0.7 : USUAL_GLIDE_MS}
          />
          {replay && playback.last > 0 && <ReplayCalls replay={replay} playback={playback} />}
          {showsGraph && <GameGraph setup={setup} path={path} isOwn={!replay} />}
        </div>
      }
      canGoOn={analysis?.moves !== 0n && analysis?.verdict !== 'impossible'}
      figures={{ [fewest]: analysis?.moves }}
      aim={describeAim(now.setup)}
      card={card()}
    >
      {replay && replays.length > 1 && <Answers />}
      <div class="menu">
        <Command kind="quiet" icon="code" label={t.recursion()} shortcut="C" run={openLesson} />
        <Command kind="quiet" icon="steps" label={shared.watch()} run={() => watch(setup)} />
        <Command kind="quiet" icon="list" label={t.check.title()} run={checkMoves} />
        <Command kind="quiet" icon="graph" label={graphLabel} run={toggleGraph} />
      </div>
    </DiskScreen>
  );
}
