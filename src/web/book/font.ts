import { signal } from '@preact/signals';
import { openDB } from 'idb';

/** For characters that the usual fonts lack. It is too large to be saved with the form. */
export const font = signal<File>();

const KEY = 'print font';
const open = async () => openDB('hanori', 1, { upgrade: (db) => db.createObjectStore('files') });

export function chooseFont(file?: File): void {
  font.value = file;
  // Where storage is blocked or full, the font lasts until the page is closed.
  open()
    .then((db) => db.put('files', file, KEY))
    .catch(() => {});
}

open()
  .then((db) => db.get('files', KEY))
  .then(
    (stored) => (font.value ??= stored),
    () => {},
  );
