import * as v from 'valibot';
import { inLanguage, loadLanguage } from '../../core/language.js';
import type { Grid } from '../../hitori/index.js';
import { GRADES } from '../../hitori/internal.js';
import { t as spoken } from '../../messages/language.js';
import { t } from '../../messages/printForm.js';
import type { Paper, Recipe } from '../../print/index.js';
import { newSeed } from '../games/SpecFields.js';
import { Saved } from '../storage/saved.js';
import { Side, settings } from '../storage/settings.js';

// What the Print dialog holds. It may be half typed, so only its types are checked here.

const text = v.optional(v.string());
const flag = v.optional(v.boolean());
const number = v.optional(v.number());

const GridSchema = v.custom<Grid>(Array.isArray);

const PAGE = {
  title: text,
  author: text,
  paper: v.optional(v.custom<Paper>((paper) => typeof paper === 'string')),
  /** Without one, the pages follow the app. */
  language: text,
  perPage: number,
  largePrint: flag,
  answers: flag,
};

/** Until its title is typed, a chapter has one in the book's language: by its `name`, or its number. */
const ChapterSchema = v.object({
  title: text,
  name: v.optional(v.picklist(['first', 'further'])),
  introduction: text,
  size: v.optional(v.union([v.number(), v.string()])),
  grade: v.optional(v.picklist(GRADES)),
  count: number,
  needs: text,
  symmetric: flag,
  blanks: flag,
  input: text,
  sort: flag,
  puzzles: v.optional(v.pipe(v.array(v.object({ title: text, grid: GridSchema })), v.readonly())),
});

const DraftSchema = v.object({
  sheets: v.object({ ...PAGE, frontMatter: v.boolean(), format: v.picklist(['pdf', 'svg']) }),
  /** New puzzles for sheets. The seed stays, so that a copy with answers matches one without. */
  order: v.object({
    rows: Side,
    cols: Side,
    grade: v.picklist(GRADES),
    count: v.number(),
    seed: v.string(),
  }),
  recipe: v.object({
    version: v.literal(1),
    ...PAGE,
    subtitle: text,
    volume: number,
    backCover: text,
    stock: v.optional(v.picklist(['white', 'cream'])),
    hints: flag,
    avoid: v.optional(v.pipe(v.array(v.string()), v.readonly())),
    /** The puzzles of the files in `avoid` that have been chosen. It is no key of a recipe. */
    earlier: v.optional(v.array(v.object({ name: v.string(), grids: v.array(GridSchema) }))),
    seed: v.optional(v.union([v.string(), v.number()])),
    copyright: text,
    introduction: text,
    howToSolve: flag,
    chapters: v.pipe(v.array(ChapterSchema), v.readonly()),
  }),
});

export type Draft = v.InferOutput<typeof DraftSchema>;

export type DraftChapter = Draft['recipe']['chapters'][number];

const { rows, cols, grade } = settings.value;

const FIRST: Draft = {
  sheets: { paper: 'a4', answers: true, frontMatter: false, format: 'pdf' },
  order: { rows, cols, grade, count: 12, seed: newSeed() },
  recipe: {
    version: 1,
    title: 'Hitori',
    paper: '6x9',
    chapters: [
      { name: 'first', size: 6, grade: 'easy', count: 24 },
      { name: 'further', size: 8, grade: 'medium', count: 24 },
    ],
  },
};

/** Version 1 stored the default titles, in English. */
function fromVersion1({ recipe, ...rest }: Draft): Draft {
  const chapters = recipe.chapters.map(({ title, ...chapter }, i): DraftChapter => {
    if (title === 'First steps') return { ...chapter, name: 'first' };
    if (title === 'Further on') return { ...chapter, name: 'further' };
    return title === `Chapter ${i + 1}` ? chapter : { ...chapter, title };
  });
  return { ...rest, recipe: { ...recipe, chapters } };
}

export const draft = new Saved('print', DraftSchema, FIRST, {
  version: 2,
  older: { 1: v.pipe(DraftSchema, v.transform(fromVersion1)) },
});

/** `language` must be loaded. */
export function titleOf({ title, name }: DraftChapter, index: number, language?: string): string {
  const usual = () => (name ? t.chapter[name]() : t.chapter.numbered({ number: index + 1 }));
  return title ?? inLanguage(language, usual);
}

/** The recipe as a file holds it: with its language unless that is English, and every title. */
export async function recipeOf(drafted: Draft['recipe']): Promise<Recipe> {
  const { earlier: _, language: tag, ...recipe } = drafted;
  const loaded = await loadLanguage(tag ?? spoken.locale());
  const chapters = recipe.chapters.map(({ name, ...chapter }, i) => ({
    ...chapter,
    title: titleOf({ name, ...chapter }, i, loaded),
  }));
  const language = loaded === 'en' ? undefined : (tag ?? loaded);
  return { ...recipe, title: recipe.title ?? '', language, chapters };
}

export function changeDraft(part: keyof Draft, change: Partial<Draft[keyof Draft]>): undefined {
  draft.update((old) => ({ ...old, [part]: { ...old[part], ...change } }));
}
