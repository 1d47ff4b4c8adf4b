import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { lessonOf } from '../../hitori/internal.js';
import { t } from '../../messages/learn.js';
import type { Exercise } from '../engine/drills.js';
import { SearchStatus, useSearch } from '../engine/search.js';
import { looksOf } from '../games/position.js';
import { newSeed } from '../games/SpecFields.js';
import { Button } from '../ui/Button.js';
import { usePlayback } from '../ui/Player.js';
import { lessonAddress } from '../ui/route.js';
import { WalkthroughCard } from '../walkthrough/WalkthroughCard.js';
import { drawFrame, framesOf, walkthroughOf } from '../walkthrough/walkthrough.js';
import type { Place } from './course.js';
import { ExercisePart } from './ExercisePart.js';
import { LessonFrame } from './LessonFrame.js';
import { Onward } from './Onward.js';

/** The example is exercise 0, and is the same for everyone. The drills count from 1. */
const EXAMPLE = 0;

export function TechniqueLesson(place: Place): JSX.Element {
  const { name, part } = place;
  const [drill, setDrill] = useState(1);
  const [made, setMade] = useState<Readonly<Record<number, Exercise>>>({});
  const nextDrill = (): void => setDrill((old) => old + 1);
  // A drill that has been seen does not come back.
  useEffect(() => (part === 'drill' ? nextDrill : undefined), [part]);

  // The next exercise is made while this one is on the board, since some take seconds.
  const search = useSearch();
  const [index, next] = part === 'drill' ? [drill, drill + 1] : [EXAMPLE, drill];
  const missing = [index, next].find((each) => !made[each]);
  const make = (): void => {
    if (missing === undefined) return;
    search.run(
      t.making(),
      (engine) => engine.drills.makeExercise(name, missing === EXAMPLE ? 'example' : newSeed()),
      (exercise) => setMade((old) => ({ ...old, [missing]: exercise })),
    );
  };
  useEffect(make, [missing]);

  if (part === 'idea') return <IdeaPart {...place} />;
  const exercise = made[index];
  if (exercise)
    return <ExercisePart key={index} {...place} exercise={exercise} onNext={nextDrill} />;
  return (
    <LessonFrame {...place}>
      <SearchStatus search={{ ...search, retry: make }} />
      {search.error && <Button label={t.tryAgain()} onClick={make} />}
    </LessonFrame>
  );
}

function IdeaPart({ name, part }: Place): JSX.Element {
  const { grid, marks, step, rule } = useMemo(() => lessonOf(name), [name]);
  // A what-if's frames come after one that gives the rule.
  const walkthrough = useMemo(() => {
    const frames = framesOf([step]);
    const here = step.whatIf ? t.follow() : t.inDiagram({ step: step.text });
    const opening = { ...frames[0], title: t.idea(), text: `${rule}\n${here}` };
    return walkthroughOf([step], step.whatIf ? [opening, ...frames] : [opening]);
  }, [step]);
  const playback = usePlayback(walkthrough);
  const looks = looksOf(grid, marks);
  drawFrame(looks, grid[0].length, walkthrough, playback.at);
  return (
    <LessonFrame name={name} part={part} board={{ grid, looks }} extraRoom={3}>
      <WalkthroughCard walkthrough={walkthrough} playback={playback}>
        <Onward label={t.tryIt()} to={lessonAddress(name, 'example')} />
      </WalkthroughCard>
    </LessonFrame>
  );
}
