import './picture.css';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../messages/photo.js';
import type { Engine } from '../engine/client.js';
import type { Scan } from '../engine/picture.js';
import { Problem, SearchStatus, useAnswer, useSearch } from '../engine/search.js';
import { Button } from '../ui/Button.js';
import { Dialog } from '../ui/Dialog.js';
import { FileButton } from '../ui/fields.js';
import { messageOf } from '../ui/notices.js';
import { CornerEditor, INSET } from './CornerEditor.js';
import { Review } from './Review.js';
import { Straightened } from './Straightened.js';
import { type CornerView, Find, session, view } from './session.js';

export function PictureDialog({ given }: { readonly given?: readonly File[] }): JSX.Element {
  const [problems, setProblems] = useState<readonly string[]>([]);
  const { finds, chosen } = session.value;
  const shown = view.value;
  const search = useSearch();
  const show = (next: typeof shown): void => {
    search.forget();
    view.value = next;
  };
  const choose = (find?: Find, among = finds): void => {
    session.value = { finds: among, chosen: among.length === 1 ? among[0] : find };
    show('puzzles');
  };
  const read = (files: readonly File[]): void => {
    setProblems([]);
    show('start');
    search.run(
      t.reading(),
      (engine) => readAll(engine, files),
      ({ found, missed, failures }) => {
        setProblems(failures);
        if (found.length > 0) choose(undefined, found);
        else if (missed && files.length === 1) show(missed);
      },
    );
  };
  useLayoutEffect(() => given && read(given), []);
  // Without a picture yet, the reader is fetched meanwhile.
  useAnswer(given, t.reading(), !given && loadReader);

  const failures = problems.map((problem) => <Problem key={problem} text={problem} />);
  // Each view has a key, so that it opens afresh: a screen reader hears its title, and it takes the focus.
  if (typeof shown === 'object') {
    const accept = (scan: Scan): void => {
      if (!shown.miss) chosen?.revise(scan);
      setProblems([]);
      choose(chosen, shown.miss ? [new Find(shown.file, scan)] : finds);
    };
    const back = (): void => show(shown.miss ? 'start' : 'puzzles');
    return (
      <Dialog key="corners" title={t.corners.title()}>
        <CornerEditor {...shown} onRead={accept} onBack={back} />
      </Dialog>
    );
  }
  if (shown === 'puzzles' && chosen) {
    const { file, scan } = chosen;
    const adjust = (): void => show({ file, placement: signal({ corners: scan.corners }) });
    const back = (): void => (finds.length > 1 ? choose(undefined) : show('start'));
    return (
      <Dialog key="review" title={t.check.title()}>
        {finds.length === 1 && failures}
        <Review find={chosen} onCorners={adjust} onBack={back} />
      </Dialog>
    );
  }
  if (shown === 'puzzles') {
    return (
      <Dialog key="list" title={t.pick()}>
        {failures}
        <div class="finds">
          {finds.map((find, at) => (
            <button key={at} type="button" class="button plain" onClick={() => choose(find)}>
              <Straightened scan={find.scan} />
              {t.puzzle({ number: at + 1 })} · {find.scan.grid.length} × {find.scan.grid[0].length}
            </button>
          ))}
        </div>
        <div class="row end">
          <p class="aside muted">{t.found({ count: finds.length })}</p>
          <Button icon="camera" label={t.another()} onClick={() => show('start')} />
        </div>
      </Dialog>
    );
  }
  // The likelier way in stands out. A computer ignores `capture`, and would only choose a file.
  const hasCamera = matchMedia('(any-pointer: coarse)').matches;
  const source = { accept: 'image/*', onChoose: read };
  return (
    <Dialog key="start" title={t.title()}>
      <div class="sources stack tight">
        {hasCamera && <FileButton {...source} label={t.take()} capture="environment" isPrimary />}
        <FileButton {...source} label={t.choose()} multiple isPrimary={!hasCamera} />
      </div>
      <SearchStatus search={search} />
      {failures}
      <p class="muted">{t.about()}</p>
      {finds.length > 0 && (
        <Button kind="quiet" icon="back" label={t.last()} onClick={() => show('puzzles')} />
      )}
    </Dialog>
  );
}

function loadReader(engine: Engine): Promise<void> {
  return engine.picture.load().catch(() => Promise.reject(new Error(t.notLoaded())));
}

/** A file that fails does not stop the others. */
async function readAll(
  engine: Engine,
  files: readonly File[],
): Promise<{ found: Find[]; missed?: CornerView; failures: string[] }> {
  await loadReader(engine);
  const found: Find[] = [];
  const failures: string[] = [];
  let missed: CornerView | undefined;
  for (const file of files) {
    const place = files.length > 1 ? `${file.name}: ` : '';
    try {
      const { scans, miss } = await engine.picture.readPicture(file);
      found.push(...scans.map((scan) => new Find(file, scan)));
      failures.push(...scans.flatMap(({ notices }) => notices.map((text) => place + text)));
      if (miss) {
        missed = { file, placement: signal({ corners: INSET }), miss };
        failures.push(place + miss);
      }
    } catch (error) {
      failures.push(place + messageOf(error));
    }
  }
  return { found, missed, failures };
}
