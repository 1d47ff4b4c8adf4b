import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { sentences } from '../../core/text.js';
import { fromGrid, type Step } from '../../hitori/index.js';
import { decodeMarks, describeTechnique, opposite, SHADED } from '../../hitori/internal.js';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/learn.js';
import { AREA, addFlag, HELD, MISTAKE } from '../board/looks.js';
import type { Exercise } from '../engine/drills.js';
import { thenFocus } from '../games/focus.js';
import { type Move, marking, markName, moveOf } from '../games/marking.js';
import { standingOf } from '../games/position.js';
import { TrialCard } from '../games/TrialCard.js';
import { type Action, drawTrials, positionAfter, supposition } from '../games/trials.js';
import { settings } from '../storage/settings.js';
import { Button } from '../ui/Button.js';
import { Card, type Message } from '../ui/Card.js';
import { useShortcuts } from '../ui/keys.js';
import { announce } from '../ui/notices.js';
import { usePlayback } from '../ui/Player.js';
import { areaOf } from '../walkthrough/advice.js';
import { WalkthroughCard } from '../walkthrough/WalkthroughCard.js';
import { drawFrame, walkthroughOf } from '../walkthrough/walkthrough.js';
import { notePass, type Place } from './course.js';
import { type Judgement, judge } from './judge.js';
import { LessonFrame } from './LessonFrame.js';
import { RightCard, Tally } from './RightCard.js';

/** How much has been given away: nothing, where to look, or the step itself. */
type Shown = 'nothing' | 'area' | 'step';

interface ExerciseProps extends Place {
  readonly exercise: Exercise;
  readonly onNext: () => void;
}

/** A what-if is answered with a trial, and any other technique with one tap. */
export function ExercisePart({ exercise, onNext, ...place }: ExerciseProps): JSX.Element {
  const { grid } = exercise;
  const puzzle = useMemo(() => fromGrid(grid), [grid]);
  const { cols } = puzzle;
  const start = decodeMarks(puzzle, exercise.marks);
  // The example is guided: it starts by showing where to look, and so counts for nothing.
  const isDrill = place.part === 'drill';
  const [shown, setShown] = useState<Shown>(isDrill ? 'nothing' : 'area');
  const [judgement, setJudgement] = useState<Judgement>();
  const [hasMissed, setHasMissed] = useState(false);
  const [actions, setActions] = useState<readonly Action[]>([]);
  const isRight = judgement?.kind === 'right';
  const isUnaided = shown === 'nothing' && !hasMissed;
  const step = isRight ? judgement.step : exercise.steps[0];
  const [[wantedCell, wanted]] = moveOf([step], cols);
  const walkthrough = useMemo(() => walkthroughOf([step]), [step]);
  const playback = usePlayback(walkthrough);
  const position = positionAfter(actions, start);
  const isTrying = position.trials.length > 0;

  const answer = (cell: number, mark: number): void => {
    const next = judge(exercise, cell, mark);
    setJudgement(next);
    setActions([]);
    if (next.kind === 'right' && isUnaided) notePass(place.name);
    if (next.kind === 'early' || next.kind === 'wrong') setHasMissed(true);
  };
  // Once the step has been shown, its cell is all that is left to tap.
  const isByTrial = step.whatIf !== undefined && shown !== 'step';
  const play = (move: Move): void => {
    const [[cell, mark]] = move;
    if (isByTrial && !start[cell]) {
      setJudgement(undefined);
      setActions([...(isTrying ? actions : ['suppose' as const]), move]);
      announce(markName(mark));
    } else if (isTrying) announce(t.exercise.given());
    else if (mark || start[cell]) answer(cell, mark);
  };
  const { onTap, onKey } = isByTrial
    ? marking(position.marks, SHADED, play)
    : marking(new Uint8Array(start.length), wanted, play);
  const tap = (cell: number, secondary: boolean): void => onTap(cell, secondary && isByTrial);
  const command = (action: Action): void => {
    const supposed = action === 'refute' && position.trials.length === 1 && supposition(position);
    if (supposed) answer(supposed.cell, opposite(supposed.mark));
    else setActions([...actions, action]);
  };
  const hint = thenFocus(() => {
    // After a wrong answer, Hint shows the present stage again instead of the next one.
    if (!judgement || shown === 'nothing') setShown(shown === 'nothing' ? 'area' : 'step');
    setJudgement(undefined);
    setActions([]);
  });
  useShortcuts({ h: isRight ? undefined : hint });

  const helps = { ...settings.value, showErrors: true, keepNeighbours: isTrying };
  const { looks, fault } = standingOf(puzzle, position.marks, helps);
  drawTrials(looks, position);
  if (isRight) drawFrame(looks, cols, walkthrough);
  else if (shown === 'step') drawFrame(looks, cols, walkthrough, playback.at, 'suggestions');
  else if (shown === 'area' && !isTrying) addFlag(looks, cols, areaOf(step), AREA);
  if (judgement && !isRight) looks[judgement.cell] |= judgement.kind === 'wrong' ? MISTAKE : HELD;

  const card = (): JSX.Element => {
    if (isRight) return <RightCard {...place} step={step} isUnaided={isUnaided} onNext={onNext} />;
    if (isTrying)
      return (
        <TrialCard isDrill position={position} cols={cols} fault={fault} onCommand={command} />
      );
    const isAllTold = shown === 'step' && !judgement;
    if (isAllTold && step.whatIf) {
      return (
        <WalkthroughCard walkthrough={walkthrough} playback={playback}>
          <Button
            kind="primary"
            label={t.exercise.makeMove()}
            onClick={() => answer(wantedCell, wanted)}
          />
        </WalkthroughCard>
      );
    }
    const label = shown === 'area' && !judgement ? t.exercise.showStep() : common.hint();
    return (
      <Card {...(judgement ?? taskOf(step, shown))}>
        {isDrill && <Tally name={place.name} />}
        {isDrill && <Button label={t.exercise.skip()} onClick={onNext} />}
        <Button icon="hint" label={label} shortcut="H" disabled={isAllTold} onClick={hint} />
      </Card>
    );
  };
  const board = isRight ? { grid, looks } : { grid, looks, onTap: tap, onKey };
  return (
    <LessonFrame {...place} board={board} extraRoom={1.25}>
      {card()}
    </LessonFrame>
  );
}

function taskOf({ technique, whatIf, shade, look, idea, text }: Step, shown: Shown): Message {
  const { cue } = describeTechnique(technique);
  const texts = {
    nothing: whatIf ? sentences([t.exercise.startTrial(), cue]) : t.exercise.lookFor({ cue }),
    area: sentences([look, whatIf ? t.exercise.suppose({ mark: whatIf.assume }) : idea]),
    step: text,
  };
  const mark = shade.length > 0 ? 'shaded' : 'kept';
  const title = whatIf ? t.exercise.ruleOut() : t.exercise.tap({ mark });
  return { tone: 'hint', title, text: texts[shown] };
}
