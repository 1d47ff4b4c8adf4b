import * as v from 'valibot';
import type { Schema } from './saved.js';

/** Entries before `at` are done; those from `at` on have been undone and can be redone. */
export interface History<T> {
  readonly entries: readonly T[];
  readonly at: number;
}

// Marked as pure, so that the embed, which stores nothing, is bundled without the validator.
export const Whole = /* @__PURE__ */ (() => v.pipe(v.number(), v.safeInteger(), v.minValue(0)))();

export function historyOf<T>(entry: Schema<T>): Schema<History<T>> {
  return v.pipe(
    v.object({ entries: v.array(entry), at: Whole }),
    v.check(({ entries, at }) => at <= entries.length),
  );
}

export const NO_HISTORY: History<never> = { entries: [], at: 0 };

export function done<T>({ entries, at }: History<T>): T[] {
  return entries.slice(0, at);
}

export function recorded<T>(history: History<T>, added: readonly T[]): History<T> {
  return { entries: done(history).concat(added), at: history.at + added.length };
}

/** Undoes for a negative `by`, and redoes for a positive one, as far as there are entries. */
export function stepped<T>({ entries, at }: History<T>, by: number): History<T> {
  return { entries, at: Math.max(0, Math.min(entries.length, at + by)) };
}
