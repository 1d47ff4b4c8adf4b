import { loadLanguage } from '../../core/language.js';
import { LIMITS } from '../../core/limits.js';
import { type Grade, type Grid, toGrid } from '../../hitori/index.js';
import { isMostlyRtl } from '../direction.js';
import type { Drawing } from '../drawing.js';
import type { PageEntry } from '../entry.js';
import { atKey, type Field } from '../field.js';
import { lineOf, type PageOptions, settingsOf } from '../options.js';
import { bind } from '../pages/page.js';
import { pressWarnings } from '../paper.js';
import { type ChapterOptions, makeChapters } from './chapters.js';
import { compose } from './compose.js';
import { drawCover } from './cover.js';
import { DEFAULT_TRIM, type Recipe } from './recipe.js';

export interface BookOptions extends PageOptions, ChapterOptions {
  /** Also make the wrap-around cover. */
  readonly cover?: boolean;
}

export interface BookPuzzle {
  /** The chapter's title. */
  readonly chapter: string;
  readonly number: number;
  readonly grid: Grid;
  readonly grade: Grade;
  readonly score: number;
}

interface DrawnBook {
  readonly drawing: Drawing;
  readonly cover?: Drawing;
  /** Of puzzles. */
  readonly count: number;
  puzzles(): Generator<BookPuzzle>;
  /** The recipe with every puzzle written out in its place, so that it needs no seed and no file. */
  writtenOut(): Recipe;
}

const LINES = ['title', 'subtitle', 'author'] as const;
const PROSE = ['copyright', 'introduction', 'backCover'] as const;

/** Makes the puzzles of a validated recipe, and lays out its pages. */
export async function drawBook(recipe: Recipe, options: BookOptions = {}): Promise<DrawnBook> {
  const { paper = DEFAULT_TRIM, stock = 'white', perPage, largePrint, volume } = recipe;
  const { answers = true, howToSolve = true, hints = false } = recipe;
  const { readFile: _, onProgress: __, cover, ...page } = options;
  const language = recipe.language ?? page.lang ?? 'en';
  const lang = await loadLanguage(language);
  const plain = settingsOf({ ...page, lang, paper, perPage, largePrint, answers });
  // All text is checked before any puzzle is made, which may take long.
  const line = (key: Field, text?: string, limit?: number) =>
    atKey(key, () => lineOf(plain.type, text, 'text', limit));
  const lines = (key: Field, text = ''): string[] =>
    (text.trim() ? text.trim().split(/\r\n?|\n/) : []).map(
      (each) => line(key, each, LIMITS.bookProseLength) ?? '',
    );
  const [title, subtitle, author] = LINES.map((key) => line([key], recipe[key]));
  const [copyright, introduction, backCover] = PROSE.map((key) => lines([key], recipe[key]));
  const openers = recipe.chapters.map((chapter, i) => ({
    title: line(['chapters', i, 'title'], chapter.title) as string,
    introduction: lines(['chapters', i, 'introduction'], chapter.introduction),
  }));
  const chapterTitles = openers.map(({ title }) => title);
  const isRtl = isMostlyRtl([title, subtitle, ...introduction, ...chapterTitles]);
  const settings = { ...plain, volume, title, subtitle, author, isRtl };

  const made = await makeChapters(recipe, settings, options);
  const entries = made.flat();
  const chapters = openers.map((text, i) => ({ ...text, entries: made[i] }));
  const book = { copyright, introduction, backCover, howToSolve, hints, stock, entries, chapters };
  const leastPages = entries.length / LIMITS.printPerPage;
  const drawing = bind(settings, leastPages, (format) => compose(book, format));
  const pages = drawing.pages.length;
  for (const warning of pressWarnings(settings, stock, pages)) settings.onWarning?.(warning);
  return {
    drawing,
    cover: cover ? drawCover(settings, book, pages) : undefined,
    count: entries.length,
    puzzles: () => listPuzzles(recipe, made),
    writtenOut: () => writtenOut(lang === 'en' ? recipe : { ...recipe, language }, made),
  };
}

function* listPuzzles({ chapters }: Recipe, made: PageEntry[][]): Generator<BookPuzzle> {
  let number = 0;
  for (const [i, { title: chapter }] of chapters.entries()) {
    for (const { puzzle, grade, score } of made[i]) {
      yield { chapter, number: ++number, grid: toGrid(puzzle), grade: grade as Grade, score };
    }
  }
}

function writtenOut({ seed: _, avoid: __, ...recipe }: Recipe, made: PageEntry[][]): Recipe {
  const chapters = recipe.chapters.map(({ title, introduction }, i) => ({
    title,
    ...(introduction && { introduction }),
    // Scores may change between releases, as seeds may.
    sort: false,
    puzzles: made[i].map(({ title, puzzle }) => ({
      ...(title && { title }),
      grid: toGrid(puzzle),
    })),
  }));
  return { ...recipe, chapters };
}
