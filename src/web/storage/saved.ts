import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { t } from '../../messages/saves.js';
import { dismiss, notify, onceSpoken } from '../ui/notices.js';
import { moveAside, report, type Trouble } from './aside.js';
import { askToPersist, attempt, PREFIX, readText, writeText } from './local.js';

const Envelope = v.fallback(v.object({ version: v.number(), data: v.optional(v.unknown()) }), {
  version: 0,
});

/** Checks stored data, and gives a `T`. */
export type Schema<T> = v.GenericSchema<unknown, T>;

/** test/fixtures holds a save of each version, which must still open. */
interface Format<T> {
  readonly version: number;
  /** For each earlier version, a schema that reads it and transforms it to the present form. */
  readonly older?: Readonly<Record<number, Schema<T>>>;
  /** For a tally that an import adds to. Merging the same value again must change nothing. */
  readonly merge?: (mine: T, imported: T) => T;
}

/** The value in stored text, or why it cannot be used. */
type Parsed<T> = { readonly value?: T; readonly trouble?: Trouble };

/** A save of any type. */
type Syncing = Omit<Saved<unknown>, 'update'>;

/** The saves that this tab has loaded, by name. */
export const records = new Map<string, Syncing>();
/** Those that storage had no room for. */
export const unsaved = new Set<Syncing>();

/**
 * A value that lives in storage as `{version, data}` and is the same in every tab.
 * Invariant: stored text is replaced only after it has been read and understood, or copied aside.
 */
export class Saved<T> {
  private readonly current: Signal<T>;
  /** The text that this tab last read from storage or wrote to it. */
  private known: string | null = null;
  /** Text that has been reported, and waits for room to be moved aside. */
  private stuck: string | null = null;

  constructor(
    readonly name: string,
    private readonly schema: Schema<T>,
    initial: T,
    private readonly format: Format<T> = { version: 1 },
  ) {
    this.current = signal(initial);
    records.set(name, this);
    this.pull();
  }

  get value(): T {
    return this.current.value;
  }

  /** The record as it is, or would be, stored. */
  get text(): string {
    return JSON.stringify({ version: this.format.version, data: this.current.peek() });
  }

  /**
   * Applies `change` to the latest value, which may be another tab's, and stores the result.
   * `quietly` is for a change that the player did not make, which must not repeat a warning.
   */
  update(change: (old: T) => T, { quietly = false } = {}): void {
    this.pull();
    this.current.value = change(this.current.peek());
    this.push();
    if (quietly) return;
    if (unsaved.has(this)) onceSpoken(() => notify(t.notSaving()));
    askToPersist();
  }

  remove(): void {
    writeText(this.name, null);
    records.delete(this.name);
    this.settle();
  }

  /**
   * Takes up what another tab has stored, or says why it cannot. It moves nothing, since the text
   * may belong to a newer version that is still being played in that tab.
   */
  follow(): { text: string; trouble: Trouble } | null {
    const text = readText(this.name);
    if (text === null || text === this.known || text === this.stuck || unsaved.has(this))
      return null;
    const { value, trouble } = this.parse(text);
    if (trouble) return { text, trouble };
    this.known = text;
    this.current.value = value as T;
    return null;
  }

  parse(text: string): Parsed<T> {
    return parseSave(text, this.schema, this.format);
  }

  /** The union of two texts of the record, if it is of a kind that merges. */
  merged(mine: string, imported: string): string | undefined {
    const { version, merge } = this.format;
    const [one, other] = [this.parse(mine).value, this.parse(imported).value];
    if (!merge || !one || !other) return undefined;
    const data = merge(one, other);
    return JSON.stringify(data) === JSON.stringify(one) ? mine : JSON.stringify({ version, data });
  }

  push(): void {
    records.set(this.name, this);
    const found = readText(this.name);
    const isFree = found === null || found === this.known || this.setAside(found, 'clash');
    const { text } = this;
    if (isFree && writeText(this.name, text)) {
      this.known = text;
      this.settle();
    } else {
      unsaved.add(this);
    }
  }

  /** Takes up what is stored, in place of any change that is still unsaved. */
  adopt(): void {
    unsaved.delete(this);
    this.known = null;
    this.follow();
    if (unsaved.size === 0) dismiss(t.notSaving());
  }

  private pull(): void {
    const unusable = this.follow();
    if (unusable) this.setAside(unusable.text, unusable.trouble);
  }

  private setAside(text: string, trouble: Trouble): boolean {
    const moved = moveAside(this.name, text);
    if (text !== this.stuck) onceSpoken(() => report(this.name, text, trouble, moved));
    this.stuck = moved ? null : text;
    return moved;
  }

  /** Room for this record may mean room for the others that are waiting. */
  private settle(): void {
    unsaved.delete(this);
    const [waiting] = unsaved;
    if (waiting) waiting.push();
    else dismiss(t.notSaving());
  }
}

export function parseSave<T>(text: string, latest: Schema<T>, format: Format<T>): Parsed<T> {
  const { version, data } = v.parse(Envelope, parseJson(text));
  const schema = version === format.version ? latest : format.older?.[version];
  const parsed = schema && v.safeParse(schema, data);
  if (parsed?.success) return { value: parsed.output };
  return { trouble: version > format.version ? 'newer' : 'damaged' };
}

export function parseJson(text: string): unknown {
  return attempt(() => JSON.parse(text));
}

/** A schema step that passes what the library accepts: `test` returns false or throws otherwise. */
export function accepted<T>(test: (value: T) => unknown): v.CheckAction<T, undefined> {
  return v.check((value) => Boolean(attempt(() => test(value))));
}

addEventListener('storage', ({ key }) => {
  if (key?.startsWith(PREFIX)) records.get(key.slice(PREFIX.length))?.follow();
});

// A frozen tab misses storage events.
addEventListener('visibilitychange', () => {
  if (!document.hidden) for (const record of records.values()) record.follow();
});

addEventListener('beforeunload', (event) => {
  if (unsaved.size > 0) event.preventDefault();
});
