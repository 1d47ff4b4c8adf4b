// Printing's tasks. The PDF maker is large, so the worker loads this file when one first runs.

import textFont from 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf?url';
import headingFont from 'dejavu-fonts-ttf/ttf/DejaVuSerifCondensed-Bold.ttf?url';
import { HanoriError } from '../../core/errors.js';
import { type LanguageOptions, loadLanguage } from '../../core/language.js';
import { LIMITS } from '../../core/limits.js';
import { sentences } from '../../core/text.js';
import {
  fromGrid,
  type GenerateOptions,
  type Grid,
  generate,
  grade,
  read,
  toGrid,
} from '../../hitori/index.js';
import { decodeText } from '../../input/decode.js';
import { recordTooLong } from '../../input/lines.js';
import { t } from '../../messages/printForm.js';
import {
  book,
  drawSvg,
  type Printable,
  type PrintOptions,
  type Recipe,
  toPdf,
  toSvg,
} from '../../print/index.js';
import {
  earlierPuzzles,
  type Field,
  FieldError,
  nameOf,
  type PageOptions,
  readRecipe,
  writeRecipe,
} from '../../print/internal.js';
import { bytesOf } from './files.js';

export interface GivenPuzzle {
  readonly grid: Grid;
  /** Its name in the file that it came from. */
  readonly id?: string;
}

interface SheetJob extends Omit<PrintOptions, keyof PageOptions>, LanguageOptions {
  readonly puzzles: readonly (GivenPuzzle | GenerateOptions)[];
  readonly format: 'pdf' | 'svg';
}

/** A mistake in the form. */
export interface Fault {
  readonly field: Field;
  readonly text: string;
}

/** What a job gave, or the fault that stopped it. Only an error's message leaves a worker, so that is data. */
export type Report<Result> =
  | (Result & { readonly warnings: readonly string[]; readonly fault?: never })
  | { readonly fault: Fault };

interface PrintedBook {
  readonly content: BlobPart;
  readonly cover: BlobPart;
  readonly pages: number;
  /** The text of the recipe with its puzzles written out. */
  readonly saved: string;
}

type Titled = { grid: Grid; title?: string };
type Progress = (ready: number) => void;

/** `font` is for characters that the usual fonts lack. */
export function printSheets(
  { puzzles, format, ...job }: SheetJob,
  font: File | undefined,
  onProgress: Progress,
): Promise<Report<{ content: BlobPart }>> {
  return withPageOptions(font, async (options) => {
    const records = puzzles.map((puzzle, ready): Printable => {
      onProgress(ready);
      if ('grid' in puzzle) return { ...puzzle, grade: grade(fromGrid(puzzle.grid)).grade };
      const made = generate(puzzle);
      if (made.grid) return made;
      throw new HanoriError('timeout', t.timeout());
    });
    onProgress(records.length);
    if (job.lang) await loadLanguage(job.lang);
    return { content: await (format === 'pdf' ? toPdf : toSvg)(records, { ...job, ...options }) };
  });
}

/** A page cannot open the files to avoid by their names, so `earlier` holds their grids. */
export function printBook(
  recipe: Recipe,
  earlier: readonly { name: string; grids: readonly Grid[] }[],
  font: File | undefined,
  onProgress: Progress,
): Promise<Report<PrintedBook>> {
  const readFile = (name: string): string[] =>
    earlier
      .flatMap((file) => (file.name === name ? file.grids : []))
      .map((grid) => `${JSON.stringify({ grid })}\n`);
  return withPageOptions(font, async (options) => {
    const made = await book(recipe, { ...options, readFile, onProgress, cover: true });
    const { pdf: content, cover, pages } = made;
    return { content, cover: cover as BlobPart, pages, saved: writeRecipe(made.recipe) };
  });
}

export function openRecipe(file: File): Promise<Report<{ recipe: Recipe }>> {
  return reading(file, async (warn) => ({
    // A recipe that names no language is English, whatever the app speaks.
    recipe: { language: 'en', ...readRecipe(await file.arrayBuffer(), warn) },
  }));
}

export function saveRecipe(recipe: Recipe): Promise<Report<{ content: string }>> {
  return reported(() => ({ content: writeRecipe(readRecipe(recipe)) }));
}

/** A chapter takes the puzzles of a file, or of a picture, into the recipe. */
export function readChapter(file: File): Promise<Report<{ puzzles: Titled[] }>> {
  return reading(file, async (warn) => {
    const onNotice = (text: string) => warn(`${file.name}: ${text}`);
    if (file.type.startsWith('image/')) {
      const { scans, miss } = await (await import('./picture.js')).readPicture(file);
      if (miss) throw new HanoriError('invalid', miss);
      for (const notice of scans.flatMap(({ notices }) => notices)) onNotice(notice);
      return { puzzles: scans.map(({ grid }) => ({ grid })) };
    }
    const puzzles = Array.from(read(bytesOf(file), { onNotice }), (entry) => {
      if (entry.error) throw entry.error;
      for (const notice of entry.notices) onNotice(notice);
      return { title: nameOf(entry), grid: toGrid(entry.puzzle) };
    });
    return { puzzles };
  });
}

export function readEarlierBook(file: File): Promise<Report<{ grids: Grid[] }>> {
  return reading(file, (warn) => ({
    grids: Array.from(earlierPuzzles(decodeText(bytesOf(file)), warn), toGrid),
  }));
}

export async function drawBoard(grid: Grid, solution: boolean, cell: number): Promise<string> {
  const font = await fetchFont(textFont);
  try {
    return drawSvg(grid, { solution, cell, font });
  } catch (error) {
    const isLack = error instanceof HanoriError && error.code === 'unsupported';
    throw isLack ? new Error(sentences([error.message, t.font.inPrint()])) : error;
  }
}

/** Runs `job` with the fonts that Node would use. */
async function withPageOptions<Result>(
  own: File | undefined,
  job: (options: PageOptions) => Promise<Result>,
): Promise<Report<Result>> {
  const [text, heading] = await Promise.all([textFont, headingFont].map(fetchFont));
  const fonts = own
    ? { font: [await own.arrayBuffer(), text] }
    : { font: text, headingFont: heading };
  return reported((onWarning) => job({ ...fonts, onWarning }));
}

type Job<Result> = (warn: (sentence: string) => void) => Result | Promise<Result>;

/** An error in a file names the file, and is no fault of the form. */
function reading<Result>(file: File, job: Job<Result>): Promise<Report<Result>> {
  return reported(async (warn) => {
    try {
      if (file.size > LIMITS.recordBytes) throw recordTooLong();
      return await job(warn);
    } catch (error) {
      if (!(error instanceof HanoriError)) throw error;
      throw new Error(error.within({ source: file.name }).message);
    }
  });
}

async function reported<Result>(job: Job<Result>): Promise<Report<Result>> {
  const warnings: string[] = [];
  try {
    return { ...(await job((sentence) => warnings.push(sentence))), warnings };
  } catch (error) {
    if (!(error instanceof HanoriError)) throw error;
    const { field = [], sentence = error.message } = error instanceof FieldError ? error : {};
    const isLack = error.code === 'unsupported' && field[0] !== 'font';
    const text = isLack ? sentences([sentence, t.font.advice()]) : sentence;
    if (field.length > 0) return { fault: { field, text } };
    throw new Error(text);
  }
}

async function fetchFont(address: string): Promise<ArrayBuffer> {
  const response = await fetch(address).catch(() => undefined);
  if (response?.ok) return response.arrayBuffer();
  throw new HanoriError('io', t.font.offline());
}
