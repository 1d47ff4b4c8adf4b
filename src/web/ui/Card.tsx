import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/shell.js';
import { Button } from './Button.js';
import { Icon, type IconName } from './Icon.js';
import { useShortcuts } from './keys.js';
import { releaseMessageRoom } from './message-room.js';
import { announce } from './notices.js';
import { focusStage, scrollToStage } from './Screen.js';

export interface Message {
  readonly tone: 'hint' | 'good' | 'bad';
  readonly title: string;
  readonly text?: string;
}

interface CardProps extends Message {
  /** Keeps a screen reader from reading out each frame of an animation. */
  readonly silent?: boolean;
  readonly onClose?: () => void;
  /** Controls, at the foot of the card. */
  readonly children?: ComponentChildren;
}

const ICONS: Record<Message['tone'], IconName> = { hint: 'hint', good: 'check', bad: 'warning' };

/** Something the app has to say beside the board. It is also announced. */
export function Card(props: CardProps): JSX.Element {
  const { tone, title, text = '', silent, onClose, children } = props;
  const close = (): void => {
    onClose?.();
    releaseMessageRoom();
    focusStage();
  };
  useEffect(() => {
    if (!silent) announce(t.announced({ title, text }));
  }, [title, text, silent]);
  useEffect(() => {
    // A card that can be closed was asked for, perhaps by a button far below it. Others appear
    // mid-move, when the board must stay put.
    if (onClose) scrollToStage();
  }, []);
  useShortcuts({ escape: onClose && close });
  return (
    <div class={`card ${tone}`}>
      <div class="card-head">
        <Icon name={ICONS[tone]} />
        <h2>{title}</h2>
        {onClose && (
          <Button kind="bare" icon="close" label={common.close()} shortcut="Esc" onClick={close} />
        )}
      </div>
      {text && <p class="card-text">{text}</p>}
      <div class="card-controls">{children}</div>
    </div>
  );
}
