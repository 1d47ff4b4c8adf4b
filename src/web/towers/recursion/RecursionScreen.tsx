import './recursion.css';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Frame, movesFor, ProgramRun, positionAfterMoves } from '../../../hanoi/internal.js';
import { t } from '../../../messages/recursion.js';
import { t as towers } from '../../../messages/towers.js';
import { USUAL_GLIDE_MS } from '../../disks/Disk.js';
import { Card } from '../../ui/Card.js';
import { Choice, fieldsOf, range, Switch } from '../../ui/fields.js';
import { useMessageRoom } from '../../ui/message-room.js';
import { Player, usePlayback } from '../../ui/Player.js';
import { focusStage, useFocusHandBack } from '../../ui/Screen.js';
import { CallStack } from '../CallStack.js';
import { MOST_DISKS_IN_GRAPH } from '../game.js';
import { type Lesson, linkTo, rememberLesson, VIEWS } from '../lesson.js';
import { type Captions, Pegs } from '../Pegs.js';
import { PositionGraph } from '../PositionGraph.js';
import { CallTree } from './CallTree.js';
import { CodePane } from './CodePane.js';
import { LessonBar } from './LessonBar.js';
import { callText, narrate } from './narration.js';
import { partingOf } from './parting.js';
import { usePrediction } from './prediction.js';
import { StepButtons } from './StepButtons.js';

const STEP_MS = 1000;
/** Safari refuses more than a few changes of the address in a second. */
const ADDRESS_DELAY_MS = 400;

/** Room for the code and another view at once. recursion.css has the same query. */
const roomy = matchMedia('(min-width: 56rem) and (min-height: 36rem)');
const isRoomy = signal(roomy.matches);
roomy.addEventListener('change', () => {
  isRoomy.value = roomy.matches;
});

/** The textbook program under a debugger, with the pegs in step. It leaves the saved game alone. */
export function RecursionScreen({ opened }: { readonly opened: Lesson }): JSX.Element {
  // Its `step` is where the playback starts. From then on the playback knows the step.
  const [lesson, setLesson] = useState(opened);
  const { disks, classes, predict } = lesson;
  const run = useMemo(() => new ProgramRun(disks, classes), [disks, classes]);
  const parting = useMemo(() => partingOf(run, lesson), [run, lesson.language]);
  const timeline = useMemo(
    () => ({ last: run.lastStep, frameMs: STEP_MS, start: lesson.step || (parting?.step ?? 0) }),
    [run],
  );
  const playback = usePlayback(timeline);
  const moment = run.at(playback.at);
  const { step, stack, movesMade } = moment;
  const frame = stack[stack.length - 1];
  const position = useMemo(() => positionAfterMoves(disks, movesMade), [disks, movesMade]);

  const now = { ...lesson, step };
  const change = (changed: Lesson): void => {
    const next = { ...changed };
    if (next.disks !== disks) next.step = 0;
    // The two forms number their steps differently, but make the same moves.
    else if (next.classes !== classes) {
      next.step = new ProgramRun(disks, next.classes).stepAfterMoves(movesMade);
    }
    if (next.predict && !predict) playback.seek(step);
    setLesson(next);
  };
  const field = fieldsOf(now, change);
  useEffect(() => {
    const timer = setTimeout(() => rememberLesson(now), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [linkTo(now)]);

  const { carry, message: question } = usePrediction(run, now, position, playback.seek);
  const narration = step === parting?.step ? parting.message : narrate(moment, lesson);
  const message = useMessageRoom();
  const handBack = useFocusHandBack();
  // The button that opens this view goes as it is pressed, and so does the one that closes it.
  useEffect(() => {
    document.querySelector<HTMLElement>('.step-buttons > :nth-child(4)')?.focus();
    return () => setTimeout(() => document.activeElement === document.body && focusStage());
  }, []);

  const views = VIEWS.filter((each) => each !== 'code' || !isRoomy.value);
  const view = views.includes(lesson.view) ? lesson.view : views[0];
  const isInCall = frame.routine === 'hanoi' || frame.routine === 'moveTo';
  return (
    <main class="recursion" {...handBack}>
      <LessonBar lesson={now} onChange={change} />
      <div class="stage">
        <Pegs
          key={disks}
          position={position}
          captions={isInCall ? rolesIn(frame) : { C: 'goal' }}
          carry={carry}
          slots={4.5}
          lifted={frame.line === 'push' && !carry ? 'ABC'.indexOf(frame.source) : undefined}
          largestInPlay={predict ? disks : frame.n}
          glideMs={Math.min(2 * USUAL_GLIDE_MS, playback.frameMs * 0.7)}
        />
        <CallStack calls={stack.map((call) => callText(call, lesson))} />
      </div>
      <div ref={message} class="message">
        <Card {...(predict ? question : narration)} silent={playback.playing} />
      </div>
      <div class="views">
        <Choice
          label={t.view()}
          nameOf={(name) => t.views[name]()}
          options={views}
          value={view}
          onChange={field('view').onChange}
        />
        <Switch label={t.predict.name()} {...field('predict')} />
      </div>
      {(view === 'code' || isRoomy.value) && (
        <CodePane program={lesson} stack={stack} faults={parting?.lines} />
      )}
      {view === 'tree' && (
        <CallTree
          program={lesson}
          path={stack.filter(({ routine }) => routine === 'hanoi')}
          movesMade={movesMade}
          levels={isRoomy.value ? 4 : 3}
          hidesFuture={predict}
          onJump={(call) => playback.seek(run.stepOfCall(call))}
        />
      )}
      {view === 'graph' && <ProgramGraph disks={disks} movesMade={movesMade} />}
      <div class="controls">
        <Player playback={playback} withoutSteps />
        <StepButtons run={run} playback={playback} />
      </div>
    </main>
  );
}

function rolesIn({ source, target, spare }: Frame): Captions {
  return { [source]: 'source', [target]: 'target', [spare]: 'spare' };
}

function ProgramGraph({ disks, movesMade }: { disks: number; movesMade: number }): JSX.Element {
  if (disks > MOST_DISKS_IN_GRAPH) {
    return (
      <p class="graph pane too-large">
        {towers.graph.tooLarge({ disks, positions: 3 ** disks, most: MOST_DISKS_IN_GRAPH })}
      </p>
    );
  }
  const shortest = range(0, movesFor(disks)).map((moves) => positionAfterMoves(disks, moves));
  return <PositionGraph path={shortest.slice(0, movesMade + 1)} shortest={shortest} />;
}
