import type { JSX } from 'preact';
import { opening } from '../../core/intl.js';
import { sentences } from '../../core/text.js';
import type { Grade } from '../../hitori/index.js';
import { GRADES, SHADED, TECHNIQUES, techniqueTitle } from '../../hitori/internal.js';
import { t } from '../../messages/editor.js';
import { leaveFor } from '../games/focus.js';
import { GradeField } from '../games/SpecFields.js';
import { Button } from '../ui/Button.js';
import { Dialog } from '../ui/Dialog.js';
import { fieldsOf, Select, Switch } from '../ui/fields.js';
import { fillOptions } from './fill.js';
import { cells, drawnMarks, hasBlanks, lockedCells } from './theme.js';

export function FillDialog({ onFill }: { readonly onFill: () => void }): JSX.Element {
  const { grade, needs } = fillOptions.value;
  const field = fieldsOf(fillOptions.value, (next) => {
    const known = techniquesOf(next.grade).find((name) => name === next.needs);
    fillOptions.value = { ...next, needs: known };
  });
  return (
    <Dialog
      title={hasBlanks.value ? t.fill.rest() : t.fill.again()}
      onSubmit={() => leaveFor(onFill)}
    >
      <p class="muted">{describeFill()}</p>
      <GradeField {...field('grade')} />
      <Select
        label={t.fill.needs()}
        options={['', ...techniquesOf(grade)]}
        nameOf={(name) => (name ? opening(techniqueTitle(name)) : t.fill.any())}
        {...field('needs')}
        value={needs ?? ''}
      />
      <Switch label={t.fill.symmetric()} note={t.fill.halfTurn()} {...field('symmetric')} />
      {drawnMarks.value.includes(SHADED) && (
        <Switch label={t.fill.exact()} note={t.fill.drawing()} {...field('isExact')} />
      )}
      <div class="row end footer">
        <Button kind="primary" label={hasBlanks.value ? t.fill.rest() : t.fill.another()} />
      </div>
    </Dialog>
  );
}

/** The techniques that a puzzle of this grade may need, its own first. */
function techniquesOf(grade: Grade): string[] {
  return GRADES.slice(0, GRADES.indexOf(grade) + 1)
    .reverse()
    .flatMap((each) => TECHNIQUES.filter((technique) => technique.grade === each))
    .map(({ name }) => name);
}

function describeFill(): string {
  const shading = drawnMarks.value.some(Boolean) ? [t.fill.follows()] : [];
  const given = cells.value.filter(({ symbol }) => symbol !== null).length;
  if (given === 0) return sentences([t.fill.whole(), ...shading]);
  if (hasBlanks.value) return sentences([t.fill.keeps({ count: given }), ...shading]);
  const replaces = t.fill.replaces({ count: lockedCells.value.length });
  return sentences([replaces, ...shading, t.fill.undo()]);
}
