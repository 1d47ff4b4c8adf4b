import { t } from '../messages/language.js';

// Controls, line separators and the marks that reorder text: each can repaint a terminal.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const LONGEST_QUOTE = 40;

/** Users' text with every unprintable character spelled out as a JSON escape. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** JSON that is safe to show in a terminal. */
export function printableJson(value: unknown): string {
  return printable(JSON.stringify(value));
}

/** A piece of the input, cut short and made safe to cite in a message. */
export function quote(text: string): string {
  const cited = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return t.quoted({ text: printable(cited) });
}

/** Any value as a message may cite it. `String` would throw on some objects. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'bigint' || typeof value === 'function') return `a ${typeof value}`;
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : 'an object';
}

type Spelling = (name: string, value: string | number | true) => string;

const asProperty: Spelling = (name, value) => `{ ${name}: ${JSON.stringify(value)} }`;
let spelling: Spelling | null = asProperty;

/** For a front end: the command line has flags, and in the app no option can be set at all. */
export function spellOptionsAs(chosen: Spelling | null): void {
  spelling = chosen;
}

/** An option as a message advises it: `{ pegBase: 0 }` in the library. */
export function option(name: string, value: string | number | true): string {
  return (spelling ?? asProperty)(name, value);
}

/** A message, and then a sentence that advises an `option`, where one can be set. */
export function withAdvice(message: string, advice: string): string {
  return spelling ? sentences([message, advice]) : message;
}

/** `1,000`, in any locale. */
export function withCommas(value: number | bigint): string {
  const digits = String(value);
  const head = digits.length % 3 || 3;
  return digits.slice(0, head) + digits.slice(head).replace(/\d{3}/g, ',$&');
}

/** `1 disk`, `2 disks`. */
export function plural(count: number | bigint, noun: string): string {
  return `${withCommas(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;
}

/** `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly (string | number)[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** Whole sentences as one paragraph. Japanese puts no space between them. */
export function sentences(texts: readonly string[]): string {
  return texts.join(t.betweenSentences());
}
