import type { ComponentType, JSX } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/shell.js';
import { Problem } from '../engine/search.js';
import { showRules } from '../play/dialogs.js';
import { PlayScreen } from '../play/PlayScreen.js';
import { Button } from '../ui/Button.js';
import { Command } from '../ui/Command.js';
import { dialog, openDialog } from '../ui/Dialog.js';
import { lazy } from '../ui/lazy.js';
import { announcement, dismiss, messageOf, notices } from '../ui/notices.js';
import { SCREEN_NAMES, type ScreenName, screen } from '../ui/route.js';

const SCREENS: Record<ScreenName, ComponentType> = {
  hitori: PlayScreen,
  learn: lazy(async () => (await import('../learn/LearnScreen.js')).LearnScreen),
  editor: lazy(async () => (await import('../editor/EditorScreen.js')).EditorScreen),
  towers: lazy(async () => (await import('./TowersScreen.js')).TowersScreen),
  grid: lazy(async () => (await import('../grid/GridScreen.js')).GridScreen),
};

const Settings = lazy(async () => (await import('./SettingsDialog.js')).SettingsDialog);
const showSettings = (): void => openDialog(<Settings />);

export function App(): JSX.Element {
  const current = screen.value;
  const View = SCREENS[current];
  const [failure, recover] = useErrorBoundary();
  useEffect(() => {
    document.title = `${t.tab[current]()} · Hanori`;
    if (failure) recover();
  }, [current]);
  return (
    <>
      <header class="top">
        <span class="brand">
          <img src="icon.svg" alt="" width={26} height={26} />
          <span>Hanori</span>
        </span>
        <nav aria-label={t.screens()}>
          {SCREEN_NAMES.map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === current ? 'page' : undefined}>
              {t.tab[name]()}
            </a>
          ))}
        </nav>
        <Command kind="bare" icon="help" label={common.rules()} shortcut="?" run={showRules} />
        <Button kind="bare" icon="settings" label={common.settings()} onClick={showSettings} />
      </header>
      <Notices />
      {failure ? (
        <main class="screen">
          <Problem text={t.failure({ cause: messageOf(failure) })} />
        </main>
      ) : (
        <>
          <View />
          {dialog.value}
        </>
      )}
    </>
  );
}

function Notices(): JSX.Element {
  const shown = notices.value.filter((notice) => !notice.screen || notice.screen === screen.value);
  return (
    <aside aria-label={t.notices()}>
      {shown.map(({ text, action }) => (
        <div key={text} class="notice" role="alert">
          <p>{text}</p>
          {action && <Button label={action.label} onClick={action.run} />}
          <Button kind="bare" icon="close" label={t.dismiss()} onClick={() => dismiss(text)} />
        </div>
      ))}
      <p class="visually-hidden" aria-live="polite" aria-atomic="true">
        {announcement.value}
      </p>
    </aside>
  );
}
