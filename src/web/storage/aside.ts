import { sentences } from '../../core/text.js';
import { t } from '../../messages/saves.js';
import { download } from '../ui/download.js';
import { notify } from '../ui/notices.js';
import { readText, uniqueName, writeText } from './local.js';

export const ASIDE = 'aside:';
/** What a file of all saves calls itself, in its first bytes. */
export const FORMAT = 'hanori-saves';
const HEAD_BYTES = 100;

/** Why a stored text cannot be used. */
export type Trouble = 'newer' | 'damaged' | 'clash';

/** These have a save for each game, named `KIND:ID`. */
const KINDS_WITH_ID = ['game', 'time', 'solve'];

/** What the save of this name holds, in words. */
export function kindOf(name: string): string {
  const kinds: Partial<Record<string, () => string>> = t.kinds;
  return (kinds[name.replace(ASIDE, '').split(':')[0]] ?? t.otherKind)();
}

/** Moves a record to a name that nothing overwrites. Without room for the copy it stays, and must not be written. */
export function moveAside(name: string, text: string): boolean {
  return writeText(uniqueName(`${ASIDE}${name}:`), text) && writeText(name, null);
}

/** Tells the player of a record that cannot be used, and whether it could be moved. */
export function report(name: string, text: string, trouble: Trouble, moved: boolean): void {
  const told = [t.trouble({ kind: kindOf(name), trouble }), moved ? t.moved() : t.left()];
  notify(sentences(told), { label: t.download(), run: () => downloadRecord(name, text) });
}

export function downloadRecord(name: string, text: string = readText(name) ?? ''): void {
  download(`hanori-${name.replaceAll(':', '-')}.json`, text, 'application/json');
}

/** The save that `downloadRecord` gave this file name. Its text does not say which one it is. */
export function recordNamedBy(fileName: string): string | undefined {
  const [, kind, id] = /^hanori-(?:aside-)?([a-z]+)(?:-([a-z\d]+-[a-z\d]+))?/.exec(fileName) ?? [];
  if (KINDS_WITH_ID.includes(kind)) return id && `${kind}:${id}`;
  return Object.hasOwn(t.kinds, kind) ? kind : undefined;
}

/** Whether a file starts as exported saves do, or as a single save that was downloaded. */
export async function holdsSaves(file: File): Promise<boolean> {
  // A dropped folder cannot be read.
  const start = file.slice(0, HEAD_BYTES);
  const head = await start.text().catch(() => '');
  if (head.includes(`"${FORMAT}"`)) return true;
  return /^\s*{\s*"version"/.test(head) && recordNamedBy(file.name) !== undefined;
}
