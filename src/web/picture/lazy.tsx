import type { JSX } from 'preact';
import { t } from '../../messages/shell.js';
import { Button } from '../ui/Button.js';
import { openDialog } from '../ui/Dialog.js';
import { lazy } from '../ui/lazy.js';

export const PictureDialog = lazy(async () => (await import('./PictureDialog.js')).PictureDialog);

export function PhotoButton(): JSX.Element {
  return <Button icon="camera" label={t.photo()} onClick={() => openDialog(<PictureDialog />)} />;
}

/** By the type that the browser gives each file. */
export function arePictures(given: unknown): given is File[] {
  return (
    Array.isArray(given) && given.length > 0 && given.every(({ type }) => type.startsWith('image/'))
  );
}
