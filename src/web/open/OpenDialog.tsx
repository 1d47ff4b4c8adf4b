import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/open.js';
import { BookDialog } from '../book/lazy.js';
import type { Found, FoundPuzzles } from '../engine/formats.js';
import { Problem, SearchStatus, useSearch } from '../engine/search.js';
import { editPuzzle } from '../games/draft.js';
import { startGame } from '../games/games.js';
import { arePictures, PhotoButton, PictureDialog } from '../picture/lazy.js';
import { holdsSaves } from '../storage/aside.js';
import { Button } from '../ui/Button.js';
import { closeDialog, Dialog, openDialog } from '../ui/Dialog.js';
import { FileButton, Form, Select, TextBox } from '../ui/fields.js';
import { useKept } from '../ui/kept.js';
import { notifyOfPuzzle } from '../ui/notices.js';
import { rewriteAddress, screen } from '../ui/route.js';
import { lookForTypo } from './TypoDialog.js';
import { themeIn } from './theme.js';

/** Pasted text, dropped files or the page's own address. */
type Source = string | File[] | URL;

const EXAMPLES = {
  link: 'https://puzz.link/p?hitori/4/3/421221322241',
  grid: '4 2 1 2\n2 1 3 2\n2 2 4 1',
};
const QUICK_READ_MS = 600;

/** It reads `given` at once. */
export function OpenDialog({ given }: { readonly given?: Source }): JSX.Element | null {
  // What is typed outlives a stray tap outside the dialog, and a paste does not replace it.
  const typed = useKept('open: text', '');
  const pasted = useState(Array.isArray(given) ? '' : String(given));
  const [text, setText] = given ? pasted : typed;
  const [reading, setReading] = useState<FoundPuzzles>();
  // The last list stays, so that its puzzles can be played one after another.
  const [list, setList] = useKept<readonly Found[]>('open: list', []);
  const [picked, setPicked] = useKept<Found | undefined>('open: picked', undefined);
  // One good puzzle that is read quickly needs no dialog at all.
  const [isShown, setShown] = useState(!given);
  /** Files that were not valid UTF-8, and the encoding in which they were last read. */
  const [legacy, setLegacy] = useState<{ source: File[]; encoding: string }>();
  const search = useSearch();

  const open = (found: Found): void => {
    closeDialog();
    setText('');
    if (list.includes(found)) setPicked(found);
    if (screen.peek() === 'editor') editPuzzle(found.grid);
    else {
      startGame(found);
      lookForTypo();
    }
    for (const notice of found.notices) notifyOfPuzzle(screen.peek(), notice);
  };
  const read = (source: Source, encoding?: string): void => {
    setReading(undefined);
    search.run(
      t.reading(),
      async (engine): Promise<FoundPuzzles> => {
        if (source instanceof URL) return engine.readLink(source.href);
        if (Array.isArray(source) && (await Promise.all(source.map(holdsSaves))).every(Boolean))
          throw new Error(t.saves());
        const grid = screen.peek() === 'editor' && (await themeIn(source));
        return grid
          ? { puzzles: [{ grid, title: '', notices: [] }], problems: [] }
          : engine.formats.read(source, encoding);
      },
      (result) => {
        const isLegacy = Array.isArray(source) && (result.hasBadBytes || encoding !== undefined);
        setLegacy(isLegacy ? { source, encoding: encoding ?? 'utf-8' } : undefined);
        if (result.pictures) openDialog(<PictureDialog given={result.pictures} />);
        else if (result.puzzles.length === 1 && result.problems.length === 0 && !isLegacy)
          open(result.puzzles[0]);
        else {
          setReading(result);
          if (result.puzzles.length > 1) setList(result.puzzles);
        }
      },
    );
  };
  useEffect(() => {
    // From now on a reload, or Back, should show whatever is played next, and not open the link again.
    if (given instanceof URL) rewriteAddress('#hitori');
    if (given) read(given);
    const timer = setTimeout(() => setShown(true), QUICK_READ_MS);
    return () => clearTimeout(timer);
  }, []);

  if (!isShown && !reading && !search.error) return null;
  const puzzles = reading?.puzzles ?? (given ? [] : list);
  const print = (): void =>
    openDialog(<BookDialog puzzles={puzzles.map(({ grid, title }) => ({ grid, id: title }))} />);
  const choose = (files: File[]): void =>
    arePictures(files) ? openDialog(<PictureDialog given={files} />) : read(files);
  const example = t.example(EXAMPLES);
  return (
    <Dialog title={t.title()}>
      {!reading?.puzzles.length && (
        <Form onSubmit={() => read(text)}>
          <TextBox label={t.label()} example={example} value={text} onChange={setText} />
          <small>{t.formats()}</small>
          <div class="row end">
            <PhotoButton />
            <FileButton label={t.file()} onChoose={choose} />
            <Button kind="primary" label={common.open()} disabled={text.trim() === ''} />
          </div>
        </Form>
      )}
      {legacy && (
        <Select
          label={t.encoding()}
          value={legacy.encoding}
          options={Object.keys(t.encodings)}
          nameOf={(label) => t.encodings[label as keyof typeof t.encodings]()}
          onChange={(label) => read(legacy.source, label)}
        />
      )}
      <SearchStatus search={search} />
      {reading?.problems.map((problem) => (
        <Problem key={problem} text={problem} />
      ))}
      {puzzles.length > 0 && (
        <>
          <div class="row end">
            <p class="aside">{(reading ? t.found : t.lastList)({ count: puzzles.length })}</p>
            <Button icon="book" label={t.print()} onClick={print} />
          </div>
          <ul class="entries">
            {puzzles.map((found, index) => (
              <li key={index}>
                <Button
                  kind="quiet"
                  label={`${found.title || t.puzzle({ number: index + 1 })} · ${found.grid.length} × ${found.grid[0].length}`}
                  onClick={() => open(found)}
                />
                {found === picked && <small>{t.picked()}</small>}
              </li>
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}
