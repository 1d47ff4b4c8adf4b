import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { opening } from '../../core/intl.js';
import { findLanguage, type Language } from '../../core/language.js';
import { LANGUAGES } from '../../messages/languages.js';
import { t } from '../../messages/printForm.js';
import { Select, TextField } from '../ui/fields.js';
import { Checked, type Controls } from './fields.js';

const OTHER = 'other';
const PAPERS = ['a4', 'letter', 'a5', 'b5', '5x8', '5.5x8.5', '6x9', '7x10', '8x10', OTHER];
const AS_THE_APP = '';
const TAGS = [AS_THE_APP, ...Object.keys(LANGUAGES)];
const AS_MANY_AS_FIT = 0;
const PER_PAGE = [AS_MANY_AS_FIT, 1, 2, 4, 6, 9, 12];

/** The settings that sheets and books share. */
export function PageFields({ controls }: { readonly controls: Controls }): JSX.Element {
  const language = controls.props('language', AS_THE_APP as string);
  const tag = findLanguage(language.value) ?? AS_THE_APP;
  const { label, value: paper } = controls.props('paper', '6x9' as string);
  // The field must stay while "6x9" is typed on the way to "6x9.5".
  const [isTyping, setTyping] = useState(false);
  const shown = isTyping || !PAPERS.includes(paper) ? OTHER : paper;
  const setPaper = (size: string, isTyped = true): void => {
    setTyping(isTyped);
    if (size !== paper) controls.change({ paper: size });
  };
  const choose = (name: string): void =>
    name === OTHER ? setPaper(paper.includes('x') ? paper : '8.5x11') : setPaper(name, false);
  return (
    <>
      <Select {...language} value={tag} options={TAGS} nameOf={nameOfLanguage} />
      <Checked field={['paper']}>
        <div class="row">
          <Select label={label} options={PAPERS} nameOf={nameOf} value={shown} onChange={choose} />
          {controls.list('perPage', PER_PAGE, (number) => String(number || t.bestFit()))}
        </div>
        {shown === OTHER && <TextField label={t.paperSize()} value={paper} onChange={setPaper} />}
      </Checked>
      {controls.switch('answers', true)}
      {controls.switch('largePrint', false)}
    </>
  );
}

const nameOfLanguage = (tag: string): string => LANGUAGES[tag as Language] ?? t.appLanguage();

function nameOf(paper: string): string {
  if (paper === OTHER) return t.otherPaper();
  const [width, height] = paper.split('x').map(Number);
  return height ? t.inches({ width, height }) : opening(paper);
}
