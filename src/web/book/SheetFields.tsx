import type { JSX } from 'preact';
import { t } from '../../messages/printForm.js';
import { SpecFields } from '../games/SpecFields.js';
import { changeDraft, draft } from './draft.js';
import { COUNTS, Controls } from './fields.js';
import { PageFields } from './PageFields.js';

/** `areNew` adds the size, grade and number of the puzzles to make. */
export function SheetFields({ areNew }: { readonly areNew: boolean }): JSX.Element {
  const { sheets, order } = draft.value;
  const controls = new Controls(sheets, (part) => changeDraft('sheets', part));
  const ordering = new Controls(order, (part) => changeDraft('order', part));
  return (
    <>
      {areNew && <SpecFields spec={order} onChange={ordering.change} />}
      {areNew && ordering.list('count', COUNTS)}
      {controls.text('title')}
      <PageFields controls={controls} />
      {controls.switch('frontMatter', false, t.notes.frontMatter())}
      {sheets.frontMatter && controls.text('author')}
      {controls.choice('format', ['pdf', 'svg'], (format) => format.toUpperCase())}
    </>
  );
}
