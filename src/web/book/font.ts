import { signal } from '@preact/signals';
import { openDB } from 'idb';

/** For characters that the usual fonts lack. It is too large to be saved with the form. */
export const font = signal<File>();

const KEY = 'print font';
const FILES = 'files';
/** Where storage is blocked or full, the font lasts until the page is closed. */
const doWithout = (): void => {};
const open = async () => openDB('hanori', 1, { upgrade: (db) => db.createObjectStore(FILES) });

export function chooseFont(file?: File): void {
  font.value = file;
  storeFont(file).catch(doWithout);
}

async function storeFont(file?: File): Promise<void> {
  const db = await open();
  // The old font goes even if the new one finds no room.
  await Promise.all([db.delete(FILES, KEY), file && db.put(FILES, file, KEY)]);
}

async function restoreFont(): Promise<void> {
  const stored = await (await open()).get(FILES, KEY);
  font.value ??= stored;
}

restoreFont().catch(doWithout);
