import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/shell.js';
import { Button } from './Button.js';

const OWN_MACHINE = ['127.0.0.1', 'localhost', '[::1]'];

export function isOnOwnMachine(): boolean {
  return OWN_MACHINE.includes(location.hostname);
}

interface CopyableProps {
  readonly label: string;
  readonly text: string;
  readonly rows?: number;
  readonly children?: JSX.Element;
}

export function Copyable({ label, text, rows = 1, children }: CopyableProps): JSX.Element {
  const [outcome, setOutcome] = useState('');
  const box = useRef<HTMLTextAreaElement>(null);
  const id = useId();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome(t.copied());
    } catch {
      // Only a secure page has a clipboard, and one served to a classroom is not.
      box.current?.select();
      setOutcome(t.selected());
    }
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea id={id} ref={box} readOnly wrap="off" rows={rows} value={text} />
      <div class="row end">
        <span class="aside" role="status">
          {outcome}
        </span>
        {children}
        <Button label={common.copy()} onClick={copy} />
      </div>
    </div>
  );
}

/** A link to this app with the given fragment. */
export function CopyableLink(props: { label: string; fragment: string }): JSX.Element {
  return (
    <>
      <Copyable label={props.label} text={new URL(props.fragment, location.href).href} />
      {isOnOwnMachine() && <small>{t.ownMachine()}</small>}
    </>
  );
}
