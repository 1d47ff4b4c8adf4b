import type { JSX } from 'preact';
import { Icon, type IconName } from './Icon.js';

export interface ButtonProps {
  readonly label: string;
  readonly icon?: IconName;
  /** `bare` shows the icon alone; `tool` puts it above the label. */
  readonly kind?: 'plain' | 'primary' | 'quiet' | 'tool' | 'bare';
  readonly shortcut?: string;
  readonly disabled?: boolean;
  /** For a button that stays down, such as a tool in use. */
  readonly pressed?: boolean;
  /** Makes it a link. */
  readonly href?: string;
  /** Without it, the button submits its form. */
  readonly onClick?: () => void;
}

export function Button(props: ButtonProps): JSX.Element {
  const { label, icon, kind = 'plain', shortcut, disabled, pressed, href, onClick } = props;
  const isBare = kind === 'bare';
  const Tag = (href ? 'a' : 'button') as 'button';
  return (
    <Tag
      {...(href ? { href } : { type: onClick ? 'button' : 'submit' })}
      class={`button ${kind}`}
      aria-label={isBare ? label : undefined}
      title={shortcut ? `${label} (${shortcut})` : isBare ? label : undefined}
      aria-pressed={pressed}
      // A button that is really disabled drops the keyboard's focus.
      aria-disabled={disabled || undefined}
      onClick={(event) => (disabled ? event.preventDefault() : onClick?.())}
    >
      {icon && <Icon name={icon} />}
      {!isBare && <span>{label}</span>}
    </Tag>
  );
}
