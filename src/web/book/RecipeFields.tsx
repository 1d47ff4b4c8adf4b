import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadLanguage } from '../../core/language.js';
import { LIMITS } from '../../core/limits.js';
import { DEFAULT_GRADE, GRADES, TECHNIQUES, techniqueTitle } from '../../hitori/internal.js';
import { t as spoken } from '../../messages/language.js';
import { t } from '../../messages/printForm.js';
import { gradeLabel } from '../games/summary.js';
import { Button } from '../ui/Button.js';
import { FileButton, range, Select, TextField } from '../ui/fields.js';
import { type DraftChapter as Chapter, changeDraft, type Draft, draft, titleOf } from './draft.js';
import { Checked, COUNTS, Controls } from './fields.js';
import type { Actions } from './outcome.js';
import { PageFields } from './PageFields.js';

const SIDES = range(4, LIMITS.hitoriHumanSide);
const NO_VOLUME = 0;
const PROSE_ROWS = 3;

type Props = { readonly actions: Actions };

const change = (part: Partial<Draft['recipe']>): undefined => changeDraft('recipe', part);

export function RecipeFields({ actions }: Props): JSX.Element {
  const { recipe } = draft.value;
  const { chapters, seed, language = spoken.locale() } = recipe;
  const [loaded, setLoaded] = useState<string>();
  // If it cannot be fetched, the download says so.
  useEffect(() => void loadLanguage(language).then(setLoaded, () => {}), [language]);
  const add = (): void => {
    const { size = 8, grade, count = 24 } = chapters.at(-1) ?? {};
    putChapter(chapters.length, { size, grade, count });
  };
  const addFile = ([file]: File[]): void =>
    readChapter(actions, file, chapters.length, { title: file.name.replace(/\.\w+$/, '') });
  const controls = new Controls(recipe, change);
  return (
    <>
      <Checked field={['title']}>
        <div class="print-title">
          <TextField {...controls.props('title', '')} />
          {controls.list('volume', range(NO_VOLUME, 50), (number) => `${number || t.noVolume()}`)}
        </div>
      </Checked>
      {controls.text('subtitle')}
      {chapters.some(({ size }) => size) && (
        <small>{seed === undefined ? t.withoutSeed() : t.withSeed()}</small>
      )}
      {controls.text('author')}
      {chapters.map((_, index) => (
        <ChapterFields key={index} actions={actions} index={index} language={loaded} />
      ))}
      <Checked field={['chapters']} isExact>
        <div class="row">
          <Button icon="plus" label={t.chapter.add()} onClick={add} />
          <FileButton label={t.chapter.addFile()} onChoose={addFile} />
        </div>
      </Checked>
      <AvoidFields actions={actions} />
      <PageFields controls={controls} />
      {controls.switch('hints', false, t.notes.hints())}
      {controls.switch('howToSolve', true, t.notes.howToSolve())}
      {controls.choice('stock', ['white', 'cream'], (stock) => t.stocks[stock]())}
      {controls.text('backCover', PROSE_ROWS)}
      {controls.text('copyright', PROSE_ROWS)}
      {controls.text('introduction', PROSE_ROWS)}
      {controls.text('seed')}
    </>
  );
}

/** The earlier books whose puzzles must not come again. */
function AvoidFields({ actions }: Props): JSX.Element {
  const { recipe } = draft.value;
  const { avoid = [], earlier = [] } = recipe;
  const choose = (file: File, name = file.name): void =>
    actions.run(
      t.reading(),
      (engine) => engine.print.readEarlierBook(file),
      ({ grids }) =>
        change({ avoid: [...new Set([...avoid, name])], earlier: [...earlier, { name, grids }] }),
    );
  const fieldsOf = (name: string, index: number): JSX.Element => {
    const others = earlier.filter((each) => each.name !== name);
    const without = { ...recipe, avoid: avoid.filter((each) => each !== name), earlier: others };
    const remove = () => actions.replace({ recipe: without }, t.removed({ file: name }));
    return (
      <Checked key={name} field={['avoid', index]}>
        <div class="row end">
          <small class="aside">{t.avoided({ file: name })}</small>
          {others.length === earlier.length && (
            <FileButton label={t.chooseFile()} onChoose={([file]) => choose(file, name)} />
          )}
          <Button kind="bare" icon="trash" label={t.remove({ file: name })} onClick={remove} />
        </div>
      </Checked>
    );
  };
  return (
    <>
      {avoid.map(fieldsOf)}
      <FileButton label={t.avoid()} onChoose={([file]) => choose(file)} />
    </>
  );
}

/** `language` is that of the book, once it is loaded. */
function ChapterFields(props: Props & { index: number; language?: string }): JSX.Element {
  const { actions, index, language } = props;
  const { recipe } = draft.value;
  const chapter = recipe.chapters[index];
  const { size, needs, input, puzzles } = chapter;
  const number = index + 1;
  const label = t.chapter.numbered({ number });
  const controls = new Controls(chapter, (part) => putChapter(index, { ...chapter, ...part }));
  const rename = (title: string): void => controls.change({ title });
  const without = { ...recipe, chapters: recipe.chapters.toSpliced(index, 1) };
  const remove = () => actions.replace({ recipe: without }, t.chapter.removed({ number }));
  const read = ([file]: File[]): void => readChapter(actions, file, index, chapter);
  const technique = TECHNIQUES.some(({ name }) => name === needs) && techniqueTitle(needs ?? '');
  return (
    <fieldset class="chapter" aria-label={label}>
      <Checked field={['chapters', index]}>
        <div class="row">
          <TextField label={label} value={titleOf(chapter, index, language)} onChange={rename} />
          <Button kind="bare" icon="trash" label={t.chapter.remove({ number })} onClick={remove} />
        </div>
        {size !== undefined && (
          <div class="row">
            {controls.list('size', SIDES, nameOfSize)}
            <Select
              {...controls.props('grade', DEFAULT_GRADE)}
              options={GRADES}
              nameOf={gradeLabel}
            />
            {controls.list('count', COUNTS)}
          </div>
        )}
        {needs && <small>{t.chapter.needs({ technique: technique || needs })}</small>}
        {puzzles && <small>{t.chapter.held({ count: puzzles.length })}</small>}
        {input !== undefined && (
          <div class="row end">
            <small class="aside">{t.chapter.inFile({ file: input })}</small>
            <FileButton label={t.chooseFile()} onChoose={read} />
          </div>
        )}
      </Checked>
    </fieldset>
  );
}

function putChapter(index: number, chapter: Chapter): undefined {
  change({ chapters: draft.value.recipe.chapters.toSpliced(index, 1, chapter) });
}

function readChapter(
  actions: Actions,
  file: File,
  index: number,
  { input: _, ...chapter }: Chapter,
): void {
  actions.run(
    t.reading(),
    (engine) => engine.print.readChapter(file),
    ({ puzzles }) => putChapter(index, { ...chapter, puzzles }),
  );
}

const nameOfSize = (size: number | string): string =>
  Number(size) ? `${size} × ${size}` : String(size).replace(/ ?x ?/i, ' × ');
