import type { JSX } from 'preact';
import { techniqueTitle } from '../../hitori/internal.js';
import { t } from '../../messages/play.js';
import { thenFocus } from '../games/focus.js';
import { Button } from '../ui/Button.js';
import { Icon } from '../ui/Icon.js';
import { lessonAddress } from '../ui/route.js';
import type { Advice } from '../walkthrough/advice.js';
import { WalkthroughCard } from '../walkthrough/WalkthroughCard.js';
import type { Coach } from './coach.js';

export function AdviceCard({ advice, coach }: { advice: Advice; coach: Coach }): JSX.Element {
  const { kind, onward, technique, last } = advice;
  const hint = thenFocus(coach.hint);
  // The link shows its icon alone where a what-if's player needs the room.
  const lessonLink = technique && (
    <a
      class={`button ${last > 0 ? 'bare' : 'quiet'}`}
      href={lessonAddress(technique)}
      aria-label={t.lessonOn({ technique: techniqueTitle(technique) })}
    >
      <Icon name="learn" />
      {last === 0 && t.lesson()}
    </a>
  );
  return (
    <WalkthroughCard walkthrough={advice} playback={coach.playback} onClose={coach.close}>
      {kind === 'mistakes' ? (
        <div class="row">
          <Button kind="primary" label={t.goBack()} onClick={thenFocus(coach.goBack)} />
          {onward && <Button label={onward} onClick={hint} />}
        </div>
      ) : (
        onward && (
          <div class="row">
            {lessonLink}
            <Button kind="primary" label={onward} shortcut="H" onClick={hint} />
          </div>
        )
      )}
    </WalkthroughCard>
  );
}
