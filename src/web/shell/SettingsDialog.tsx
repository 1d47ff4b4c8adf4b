import type { JSX } from 'preact';
import { findLanguage, type Language } from '../../core/language.js';
import { t as common } from '../../messages/common.js';
import { LANGUAGES } from '../../messages/languages.js';
import { t } from '../../messages/settings.js';
import { changeSettings, settings } from '../storage/settings.js';
import { Dialog } from '../ui/Dialog.js';
import { Choice, fieldsOf, Select, Switch } from '../ui/fields.js';
import { reloadLatest } from '../ui/updates.js';
import { Saves } from './Saves.js';

const SWITCHES = [
  'showErrors',
  'keepNeighbours',
  'highlightEqual',
  'fadeSingles',
  'announceWin',
  'showTimer',
] as const;

export function SettingsDialog({ saves }: { readonly saves?: readonly File[] }): JSX.Element {
  const field = fieldsOf(settings.value, changeSettings);
  return (
    <Dialog title={common.settings()}>
      <Choice
        label={t.theme()}
        nameOf={(theme) => t.themes[theme]()}
        options={['system', 'light', 'dark']}
        {...field('theme')}
      />
      <Select<Language | 'system'>
        label={t.language()}
        options={['system', ...(Object.keys(LANGUAGES) as Language[])]}
        nameOf={(tag) => (tag === 'system' ? t.browserLanguage() : LANGUAGES[tag])}
        value={findLanguage(settings.value.language) ?? 'system'}
        onChange={(language) => {
          changeSettings({ language });
          // The host has only the latest version's catalogues.
          reloadLatest();
        }}
      />
      <h3>Hitori</h3>
      {SWITCHES.map((name) => (
        <Switch
          key={name}
          label={t.switches[name]()}
          note={name === 'showTimer' ? undefined : t.notes[name]()}
          {...field(name)}
        />
      ))}
      <Saves given={saves} />
      <small>
        {t.privacy()}{' '}
        <a href="licences.txt" target="_blank" rel="noopener">
          {t.licences()}
        </a>
      </small>
    </Dialog>
  );
}
