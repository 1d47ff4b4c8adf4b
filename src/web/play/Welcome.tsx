import type { JSX } from 'preact';
import { effortInWords } from '../../hitori/internal.js';
import { t as advice } from '../../messages/advice.js';
import { t } from '../../messages/play.js';
import { lessonAddress } from '../ui/route.js';
import { showDaily, showRules } from './dialogs.js';

/** What stands beside the board while there is nothing else to say. */
export function Welcome({ effort }: { readonly effort: number | null }): JSX.Element {
  return (
    <div class="muted welcome">
      <p>
        {advice.rules()} {effort !== null && <b>{t.effort({ effort: effortInWords(effort) })}</b>}
      </p>
      <button type="button" class="link" onClick={showRules}>
        {t.howTo()}
      </button>
      <a href={lessonAddress('rules')}>{t.firstLesson()}</a>
      <button type="button" class="link" onClick={showDaily}>
        {t.today()}
      </button>
    </div>
  );
}
