import type { ComponentChildren } from 'preact';
import { withEngine } from '../engine/client.js';
import { OpenDialog } from '../open/lazy.js';
import { arePictures, PictureDialog } from '../picture/lazy.js';
import { holdsSaves } from '../storage/aside.js';
import { clipboardContent } from '../ui/clipboard.js';
import { dialog, openDialog } from '../ui/Dialog.js';
import { isTyping } from '../ui/keys.js';
import { lazy } from '../ui/lazy.js';
import { type ScreenName, screen, screenInAddress } from '../ui/route.js';

type Reader = (props: { readonly given: string | File[] }) => ComponentChildren;

const Settings = lazy(async () => (await import('./SettingsDialog.js')).SettingsDialog);
const TowersMoves = lazy(async () => (await import('../towers/MovesDialog.js')).MovesDialog);
const GridMoves = lazy(async () => (await import('../grid/MovesDialog.js')).MovesDialog);

/** Text that says what it is, on whatever screen: a Grid move, a Towers move, or one link. */
const READER_OF_TEXT: readonly (readonly [RegExp, Reader])[] = [
  [/\(\d+, ?\d+\) ?(?:to|-+>|→) ?\(\d+, ?\d+\)/i, GridMoves],
  [/\bdis[ck] \d+ from \w+(?: \w+)? to \w|\b[A-F] ?(?:->|→) ?[A-F]\b/i, TowersMoves],
  [/^\s*https?:\S+\s*$/, OpenDialog],
];
const READER_OF_SCREEN: Partial<Record<ScreenName, Reader>> = {
  towers: TowersMoves,
  grid: GridMoves,
};

let offers = 0;

/** Takes puzzles and moves from the address, the clipboard and dropped files, on any screen, and saves too. */
export function acceptImports(): void {
  openAddress();
  addEventListener('hashchange', openAddress);
  addEventListener('paste', (event) => {
    if (event.defaultPrevented || !event.clipboardData) return;
    const content = clipboardContent(event.clipboardData);
    // No field or dialog has another use for a picture.
    if (!arePictures(content) && (dialog.peek() || isTyping(event))) return;
    // Or the browser would paste it again, into the box of the dialog that opens.
    event.preventDefault();
    offer(content);
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    if (!event.dataTransfer || (isTyping(event) && event.dataTransfer.files.length === 0)) return;
    event.preventDefault();
    const { files } = event.dataTransfer;
    offer(files.length > 0 ? [...files] : event.dataTransfer.getData('text'));
  });
}

async function offer(given: string | File[]): Promise<void> {
  if (given.length === 0) return;
  const text = typeof given === 'string' ? given : '';
  const Reader =
    READER_OF_TEXT.find(([pattern]) => pattern.test(text))?.[1] ??
    READER_OF_SCREEN[screen.peek()] ??
    OpenDialog;
  const key = offers++;
  if (arePictures(given)) openDialog(<PictureDialog key={key} given={given} />);
  else if (Array.isArray(given) && (await Promise.all(given.map(holdsSaves))).includes(true))
    openDialog(<Settings key={key} saves={given} />);
  else openDialog(<Reader key={key} given={given} />);
}

function openAddress(): void {
  if (location.hash === '' || screenInAddress()) return;
  openDialog(<OpenDialog key={offers++} given={new URL(location.href)} />);
  // The worker that will read it loads beside the dialog's code. The dialog reports any failure.
  withEngine(async () => {}, new AbortController().signal).catch(() => {});
}
