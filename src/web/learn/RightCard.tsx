import type { JSX } from 'preact';
import type { Step } from '../../hitori/index.js';
import { t } from '../../messages/learn.js';
import { Button } from '../ui/Button.js';
import { Card } from '../ui/Card.js';
import { lessonAddress } from '../ui/route.js';
import { DRILLS_TO_PASS, isLearned, lessonAfter, type Place, passesOf } from './course.js';
import { Onward } from './Onward.js';

interface RightCardProps extends Place {
  readonly step: Step;
  readonly isUnaided: boolean;
  readonly onNext: () => void;
}

/** Why an answer is right, and the way on. */
export function RightCard({ name, part, step, isUnaided, onNext }: RightCardProps): JSX.Element {
  const text = step.whatIf ? conclusionOf(step.whatIf) : step.text;
  if (part === 'example') {
    return (
      <Card tone="good" title={t.right()} text={text}>
        <Onward label={t.exercise.findOne()} to={lessonAddress(name, 'drill')} />
      </Card>
    );
  }
  if (isUnaided && passesOf(name) === DRILLS_TO_PASS) {
    const next = lessonAfter(name);
    const [label, to] = next ? [t.nextLesson(), lessonAddress(next)] : [t.playPuzzle(), '#hitori'];
    return (
      <Card tone="good" title={t.exercise.passed()} text={text}>
        <Button label={t.exercise.another()} onClick={onNext} />
        <Onward label={label} to={to} />
      </Card>
    );
  }
  return (
    <Card tone="good" title={isUnaided ? t.right() : t.exercise.rightWithHelp()} text={text}>
      <Tally name={name} />
      <Onward label={t.exercise.another()} to={onNext} />
    </Card>
  );
}

function conclusionOf({ cell: [row, col], assume }: NonNullable<Step['whatIf']>): string {
  return t.exercise.conclusion({ row, col, mark: assume });
}

export function Tally({ name }: { readonly name: string }): JSX.Element {
  const tally = isLearned(name) ? t.exercise.tally : t.exercise.tallyOf;
  return <small class="tally">{tally({ passes: passesOf(name), needed: DRILLS_TO_PASS })}</small>;
}
