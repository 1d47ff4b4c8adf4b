import { notify } from '../shell/notices.js';
import { download } from '../ui/download.js';
import { namesStartingWith, readText, uniqueName, writeText } from './local.js';

const ASIDE = 'aside:';

/**
 * Moves a record that cannot be used out of harm's way, and tells the player.
 * Returns false when there is no room for the copy: the record then stays, and must not be written.
 */
export function setAside(name: string, text: string, trouble: string): boolean {
  const moved = writeText(uniqueName(`${ASIDE}${name}:`), text) && writeText(name, null);
  const fate = moved ? 'set aside unchanged, under Settings' : 'left as it is';
  notify(`A save (${name.split(':')[0]}) ${trouble}. It was ${fate}.`, {
    label: 'Download it',
    run: () => downloadRecord(name, text),
  });
  return moved;
}

export function namesSetAside(): string[] {
  return namesStartingWith(ASIDE).sort();
}

export function downloadRecord(name: string, text: string = readText(name) ?? ''): void {
  download(`hanori-${name.replaceAll(':', '-')}.json`, text);
}
