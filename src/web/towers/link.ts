import { quote } from '../../core/text.js';
import { t } from '../../messages/towers.js';
import { followed, rewriteAddress } from '../ui/route.js';

// A link to one moment is a query in the fragment: `#towers?code=python&disks=3&step=12`.

export type Fields = Readonly<Record<string, string | number | undefined>>;

const PREFIX = '#towers?';

export function fragmentOf(fields: Fields): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return PREFIX + given.map(([name, value]) => `${name}=${value}`).join('&');
}

/** Rewrites the address, unless it has left the link already. */
export function rewriteLink(fragment: string): void {
  if (location.hash.startsWith(PREFIX)) rewriteAddress(fragment);
}

/** Returns to the game itself, so that a reload does not open the link again. */
export function leaveLink(): void {
  rewriteLink('#towers');
  if (followed.peek().toString()) followed.value = new URLSearchParams();
}

export function wholeField(
  query: URLSearchParams,
  name: string,
  [least, most]: readonly [number, number],
  fallback: number = least,
): number {
  const text = query.get(name) ?? String(fallback);
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(t.link.badNumber({ name, least, most, given: quote(text) }));
}

/** One of `choices` in any letter case, and the first of them if the link does not say. */
export function choiceField<T extends string>(
  query: URLSearchParams,
  name: string,
  choices: readonly T[],
): T {
  const text = query.get(name) ?? choices[0];
  const choice = choices.find((each) => each.toLowerCase() === text.toLowerCase());
  if (choice) return choice;
  throw new Error(t.link.badChoice({ name, choices, given: quote(text) }));
}
