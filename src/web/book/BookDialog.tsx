import './book.css';
import { proxy } from 'comlink';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { sentences } from '../../core/text.js';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/printForm.js';
import type { GivenPuzzle } from '../engine/pdf.js';
import { Problem, SearchStatus, useSearch } from '../engine/search.js';
import { newSeed } from '../games/SpecFields.js';
import { Button } from '../ui/Button.js';
import { Dialog } from '../ui/Dialog.js';
import { download, fileStem } from '../ui/download.js';
import { Choice, FileButton } from '../ui/fields.js';
import { useKept } from '../ui/kept.js';
import { draft, recipeOf } from './draft.js';
import { Checked } from './fields.js';
import { chooseFont, font } from './font.js';
import { Actions, outcome, tell } from './outcome.js';
import { RecipeFields } from './RecipeFields.js';
import { SheetFields } from './SheetFields.js';

const MEDIA_TYPES = { pdf: 'application/pdf', svg: 'image/svg+xml', json: 'application/json' };
const MOST_WARNINGS = 3;

export function BookDialog({ puzzles }: { readonly puzzles: readonly GivenPuzzle[] }): JSX.Element {
  const [source, setSource] = useKept<'given' | 'new' | 'book'>('print source', 'given');
  const [progress, setProgress] = useState('');
  const search = useSearch();
  const actions = new Actions(search);
  const { sheets, order, recipe } = draft.value;
  const { title = '', subtitle, volume, chapters, avoid = [], earlier = [] } = recipe;
  const stem = volume ? `${fileStem(title)}-${volume}` : fileStem(`${title} ${subtitle ?? ''}`);
  useLayoutEffect(() => tell({}), [source, font.value]);
  // Whoever has just opened a file of puzzles has come to print those.
  useLayoutEffect(() => void (puzzles.length > 1 && setSource('given')), []);

  /** Starts a download of `total` puzzles, and gives the function that reports on it. */
  const start = (total: number): ((ready: number) => void) => {
    // Stores the seed even if nothing has been changed.
    draft.update((old) => old, { quietly: true });
    setProgress('');
    return proxy((ready: number) =>
      setProgress(ready < total ? t.progress({ number: ready + 1, total }) : ''),
    );
  };
  const printSheets = (): void => {
    const { count, ...spec } = order;
    const list =
      source === 'given'
        ? puzzles
        : Array.from({ length: count }, (_, index) => ({ ...spec, index }));
    const { language: lang, author, ...page } = sheets;
    const job = { ...page, lang, author: page.frontMatter ? author : undefined, puzzles: list };
    const onProgress = start(list.length);
    const isSingle = source === 'given' && list.length === 1;
    const name = fileStem(sheets.title || (isSingle ? puzzles[0].id : ''));
    actions.run(
      t.setting(),
      (engine) => engine.print.printSheets(job, font.value, onProgress),
      ({ content }) => ({
        text: t.savedPuzzles({ count: list.length, file: save(name, page.format, content) }),
      }),
    );
  };
  const printBook = (): void => {
    const unread = chapters.findIndex(({ input }) => input !== undefined);
    const unseen = avoid.findIndex((name) => earlier.every((file) => file.name !== name));
    const field = unread >= 0 ? ['chapters', unread] : ['avoid', unseen];
    if (unread >= 0 || unseen >= 0) {
      tell({ fault: { field, text: t.needsFile() } });
      return;
    }
    const counts = chapters.map(({ count = 0, puzzles }) => puzzles?.length ?? count);
    const onProgress = start(counts.reduce((sum, count) => sum + count, 0));
    actions.run(
      t.setting(),
      async (engine) =>
        engine.print.printBook(await recipeOf(recipe), earlier, font.value, onProgress),
      ({ content, cover, pages, saved }) => ({
        text: t.savedPages({ count: pages, file: save(stem, 'pdf', content) }),
        actions: {
          [t.saveCover()]: () => save(`${stem}-cover`, 'pdf', cover),
          [t.savePuzzles()]: () => save(`${stem}.puzzles`, 'json', saved),
        },
      }),
    );
  };
  const reseed = (): void => {
    const part = source === 'book' ? 'recipe' : 'order';
    actions.replace({ [part]: { ...draft.value[part], seed: newSeed() } }, t.reseeded());
  };
  const openRecipe = ([file]: File[]): void =>
    actions.run(
      t.reading(),
      (engine) => engine.print.openRecipe(file),
      (opened) => actions.replace({ recipe: opened.recipe }, t.opened({ file: file.name })),
    );
  const saveRecipe = (): void =>
    actions.run(
      t.writing(),
      async (engine) => engine.print.saveRecipe(await recipeOf(recipe)),
      ({ content }) => ({ text: t.saved({ file: save(stem, 'json', content) }) }),
    );
  const takeFont = ([file]: File[]): void => chooseFont(file);

  const doing = (search.doing === t.setting() && progress) || search.doing;
  return (
    <Dialog title={common.print()} onSubmit={source === 'book' ? printBook : printSheets}>
      <Choice
        label={t.puzzles()}
        options={['given', 'new', 'book']}
        nameOf={(name) => t.source[name]({ count: puzzles.length })}
        value={source}
        onChange={setSource}
      />
      {source === 'book' && (
        <div class="row">
          <FileButton label={t.openRecipe()} accept=".json" onChoose={openRecipe} />
          <Button label={t.saveRecipe()} onClick={saveRecipe} />
        </div>
      )}
      {source === 'book' ? (
        <RecipeFields actions={actions} />
      ) : (
        <SheetFields areNew={source === 'new'} />
      )}
      <Checked field={['font']}>
        <div class="row end">
          <small class="aside">{font.value?.name ?? t.font.about()}</small>
          {font.value && <Button label={t.font.remove()} onClick={chooseFont} />}
          {!font.value && (
            <FileButton label={t.font.choose()} accept=".ttf,.otf,.ttc" onChoose={takeFont} />
          )}
        </div>
      </Checked>
      <div class="footer stack tight print">
        <SearchStatus search={{ ...search, doing }} />
        <Report />
        <div class="row end">
          {source !== 'given' && (
            <Button kind="quiet" icon="restart" label={t.otherPuzzles()} onClick={reseed} />
          )}
          <Button kind="primary" icon="download" label={common.download()} />
        </div>
      </div>
    </Dialog>
  );
}

function Report(): JSX.Element {
  const { text, warnings = [], actions = {} } = outcome();
  const more = warnings.length - MOST_WARNINGS;
  const shown = warnings.slice(0, MOST_WARNINGS);
  if (more > 0) shown.push(t.moreWarnings({ count: more }));
  return (
    <div class="report stack tight">
      {shown.length > 0 && <Problem text={sentences(shown)} />}
      <div class="row end">
        <small class="aside" role="status">
          {text}
        </small>
        {Object.entries(actions).map(([label, act]) => (
          <Button key={label} label={label} onClick={act} />
        ))}
      </div>
    </div>
  );
}

/** Downloads a file, and gives its name. */
function save(stem: string, extension: keyof typeof MEDIA_TYPES, content: BlobPart): string {
  const name = `${stem}.${extension}`;
  download(name, content, MEDIA_TYPES[extension]);
  return name;
}
