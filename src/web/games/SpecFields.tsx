import type { JSX } from 'preact';
import { LIMITS } from '../../core/limits.js';
import type { Grade } from '../../hitori/index.js';
import { GRADES } from '../../hitori/internal.js';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/play.js';
import type { Settings } from '../storage/settings.js';
import { Choice, fieldsOf, range, Select } from '../ui/fields.js';
import { gradeLabel } from './summary.js';

type Size = Pick<Settings, 'rows' | 'cols'>;

/** The size and grade of a puzzle to generate. */
export type PuzzleSpec = Pick<Settings, 'rows' | 'cols' | 'grade'>;

const USUAL_SIDES = [5, 6, 7, 8, 10, 12, 15, 20];
const SIDES = range(2, LIMITS.hitoriHumanSide);

export function newSeed(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('');
}

interface SpecFieldsProps {
  readonly spec: PuzzleSpec;
  readonly onChange: (spec: PuzzleSpec) => void;
}

export function SpecFields({ spec, onChange }: SpecFieldsProps): JSX.Element {
  const { rows, cols, grade } = spec;
  const resize = (size: Size): void => onChange({ ...spec, ...size });
  return (
    <>
      <Choice
        label={t.new.size()}
        options={USUAL_SIDES}
        value={rows === cols ? rows : 0}
        onChange={(side) => resize({ rows: side, cols: side })}
      />
      <div class="row">
        <SideFields rows={rows} cols={cols} sides={SIDES} onChange={resize} />
      </div>
      <GradeField {...fieldsOf(spec, onChange)('grade')} />
      <p class="muted">{t.grades[grade]()}</p>
    </>
  );
}

interface SideFieldsProps extends Size {
  readonly sides: readonly number[];
  readonly nameOf?: (side: number) => string;
  readonly onChange: (size: Size) => void;
}

export function SideFields({ rows, cols, sides, nameOf, onChange }: SideFieldsProps): JSX.Element {
  const field = fieldsOf({ rows, cols }, onChange);
  return (
    <>
      <Select label={common.rows()} options={sides} nameOf={nameOf} {...field('rows')} />
      <Select label={common.columns()} options={sides} nameOf={nameOf} {...field('cols')} />
    </>
  );
}

export function GradeField(props: { value: Grade; onChange: (grade: Grade) => void }): JSX.Element {
  return <Choice label={t.new.grade()} options={GRADES} nameOf={gradeLabel} {...props} />;
}
