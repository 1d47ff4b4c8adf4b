import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../messages/printForm.js';
import type { Field } from '../../print/internal.js';
import { Problem } from '../engine/search.js';
import { Choice, Select, Switch, TextField } from '../ui/fields.js';
import { outcome } from './outcome.js';

export const COUNTS = [1, 2, 4, 6, 12, 18, 24, 30, 36, 48, 60, 100, 200, 500];

interface CheckedProps {
  readonly field: Field;
  /** Leaves the faults of what lies inside the field, such as a list's items, to others. */
  readonly isExact?: boolean;
  readonly children: ComponentChildren;
}

/** The controls of a field, with its fault under them. A new fault takes the person there. */
export function Checked({ field, isExact, children }: CheckedProps): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const { fault } = outcome();
  const { field: at = [], text = '' } = fault ?? {};
  const isMine = field.every((key, i) => key === at[i]) && !(isExact && at.length > field.length);
  useLayoutEffect(() => {
    if (!isMine) return;
    ref.current?.querySelector<HTMLElement>('input, textarea, button')?.focus();
    ref.current?.scrollIntoView({ block: 'center' });
  }, [fault]);
  return (
    <div ref={ref} class="checked stack tight">
      {children}
      {isMine && <Problem text={text} />}
    </div>
  );
}

type Option = string | number;
type Key = keyof typeof t.labels;

/** Makes the control for a key of `values`, labelled by the message of that key. */
export class Controls {
  constructor(
    private readonly values: Partial<Record<Key, unknown>>,
    readonly change: (part: object) => void,
  ) {}

  /** `unset` is shown while the key has no value, and an empty text or a 0 takes its value away. */
  props<T>(key: Key, unset: T): { label: string; value: T; onChange: (value: T) => void } {
    const onChange = (value: T): void =>
      this.change({ [key]: value === '' || value === 0 ? undefined : value });
    return { label: t.labels[key](), value: (this.values[key] as T) ?? unset, onChange };
  }

  text(key: Key, rows?: number): JSX.Element {
    const field = <TextField {...this.props(key, '')} box={rows ? { rows } : undefined} />;
    return <Checked field={[key]}>{field}</Checked>;
  }

  switch(key: Key, unset: boolean, note?: string): JSX.Element {
    return <Switch {...this.props(key, unset)} note={note} />;
  }

  choice<T extends Option>(key: Key, options: T[], nameOf: (option: T) => string): JSX.Element {
    return <Choice {...this.props(key, options[0])} options={options} nameOf={nameOf} />;
  }

  /** A list of the usual numbers, and of the one that an opened recipe brought. */
  list(key: Key, usual: Option[], nameOf?: (option: Option) => string): JSX.Element {
    const props = this.props(key, usual[0]);
    const options = [...new Set([...usual, props.value])].sort(
      (a, b) => Number(a) - Number(b) || 0,
    );
    return <Select {...props} options={options} nameOf={nameOf} />;
  }
}
