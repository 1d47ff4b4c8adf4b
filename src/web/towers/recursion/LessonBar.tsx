import './lesson-bar.css';
import type { JSX } from 'preact';
import { LANGUAGES, type Language } from '../../../hanoi/internal.js';
import { t as shared } from '../../../messages/disks.js';
import { t } from '../../../messages/recursion.js';
import { t as towers } from '../../../messages/towers.js';
import { Button } from '../../ui/Button.js';
import { fieldsOf, range, Select } from '../../ui/fields.js';
import { MOST_DISKS } from '../game.js';
import { offerLink } from '../LinkDialog.js';
import { type Lesson, linkTo } from '../lesson.js';

interface LessonBarProps {
  readonly lesson: Lesson;
  readonly onChange: (lesson: Lesson) => void;
}

const NAMES: Record<Language, string> = {
  ruby: 'Ruby',
  javascript: 'JavaScript',
  python: 'Python',
  java: 'Java',
  c: 'C',
};

const PROGRAMS = LANGUAGES.flatMap((language) =>
  [false, true].map((classes) => ({ language, classes })),
);

function programName(index: number): string {
  const { language, classes } = PROGRAMS[index];
  return classes ? t.withClasses({ name: NAMES[language], language }) : NAMES[language];
}

/** The heading of the recursion view, with the choice of program and tower. */
export function LessonBar({ lesson, onChange }: LessonBarProps): JSX.Element {
  const chosen = PROGRAMS.findIndex(
    ({ language, classes }) => language === lesson.language && classes === lesson.classes,
  );
  const leave = (): void => location.assign('#towers');
  const share = (): void => offerLink(linkTo(lesson));
  return (
    <div class="lesson-bar">
      <Button kind="bare" icon="back" label={t.backToGame()} onClick={leave} />
      <h1>{t.title()}</h1>
      <Select
        label={t.program()}
        options={range(0, PROGRAMS.length - 1)}
        nameOf={programName}
        value={chosen}
        onChange={(index) => onChange({ ...lesson, ...PROGRAMS[index] })}
      />
      <Select
        label={shared.disks()}
        options={range(1, MOST_DISKS)}
        nameOf={(disks) => shared.diskCount({ disks })}
        {...fieldsOf(lesson, onChange)('disks')}
      />
      <Button kind="bare" icon="share" label={towers.link.title()} onClick={share} />
    </div>
  );
}
