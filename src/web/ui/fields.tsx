import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface FieldProps<T> {
  readonly label: string;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

interface OptionsProps<T> extends FieldProps<T> {
  readonly options: readonly T[];
  readonly nameOf?: (option: T) => string;
}

/** Ties controls to keys of `values`: `<Switch label={label} {...field('symmetric')} />`. */
export function fieldsOf<Values>(values: Values, onChange: (values: Values) => void) {
  return <Key extends keyof Values>(key: Key): Omit<FieldProps<Values[Key]>, 'label'> => ({
    value: values[key],
    onChange: (value) => onChange({ ...values, [key]: value }),
  });
}

/** A row of options, of which one is chosen. */
export function Choice<T extends string | number>(props: OptionsProps<T>): JSX.Element {
  const { label, value, options, nameOf = String, onChange } = props;
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div class="segments">
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{nameOf(option)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<T extends string | number>(props: OptionsProps<T>): JSX.Element {
  const { label, value, options, nameOf = String, onChange } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex])}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function Switch(props: FieldProps<boolean> & { readonly note?: string }): JSX.Element {
  const { label, note, value, onChange } = props;
  return (
    <label class="switch spread">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
    </label>
  );
}

/** A line of text, or with `box` a box of it that has those attributes. */
export function TextField(props: FieldProps<string> & { readonly box?: object }): JSX.Element {
  const { label, value, box, onChange } = props;
  const onInput = ({ target }: Event): void => onChange((target as HTMLInputElement).value);
  const control = { value, onInput };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one or the other
    <label class="field">
      {label}
      {box ? <textarea {...box} {...control} /> : <input type="text" {...control} />}
    </label>
  );
}

/** A box to paste into, which takes the focus as its dialog opens. */
export function TextBox(props: FieldProps<string> & { readonly example: string }): JSX.Element {
  const box = { 'data-focus': true, rows: 7, spellcheck: false, placeholder: props.example };
  return <TextField {...props} box={box} />;
}

interface FileButtonProps {
  readonly label: string;
  readonly isPrimary?: boolean;
  readonly accept?: string;
  /** On a phone, opens this camera in place of the list of files. */
  readonly capture?: 'environment';
  readonly multiple?: boolean;
  readonly onChoose: (files: File[]) => void;
}

export function FileButton({ label, isPrimary, onChoose, ...input }: FileButtonProps): JSX.Element {
  return (
    <label class={isPrimary ? 'button primary' : 'button plain'}>
      {label}
      <input
        type="file"
        class="visually-hidden"
        {...input}
        onChange={({ currentTarget }) => {
          onChoose([...(currentTarget.files ?? [])]);
          currentTarget.value = '';
        }}
      />
    </label>
  );
}

interface FormProps {
  readonly onSubmit: () => void;
  readonly children: ComponentChildren;
}

export function Form({ onSubmit, children }: FormProps): JSX.Element {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
