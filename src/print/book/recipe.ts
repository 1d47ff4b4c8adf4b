import * as v from 'valibot';
import { HanoriError } from '../../core/errors.js';
import { requireLanguage } from '../../core/language.js';
import { LIMITS } from '../../core/limits.js';
import { isRecord } from '../../core/options.js';
import { quote } from '../../core/text.js';
import { fromGrid, type Grade, type Grid } from '../../hitori/index.js';
import {
  GRADES,
  gradeTitle,
  requireSides,
  techniqueNamed,
  techniqueTitle,
} from '../../hitori/internal.js';
import { BAD_BYTES, decodeText } from '../../input/decode.js';
import { holdsBadBytes } from '../../input/wording.js';
import { t as language } from '../../messages/language.js';
import { t } from '../../messages/printing.js';
import { atKey, type Field, FieldError } from '../field.js';
import { type Paper, paperSize, type Stock } from '../paper.js';
import { parseJson, repeatedKeys } from './parse-json.js';

const VERSION = 1;
const HIGHEST_VOLUME = 9999;
export const DEFAULT_TRIM = '6x9';

/** What a book is made from. It is a stored format: every later release reads version 1. */
export interface Recipe {
  readonly version: 1;
  readonly title: string;
  /** Unless told, the number of puzzles and their grades. */
  readonly subtitle?: string;
  /** Its number in a series. Each volume has other puzzles, whatever the seed. */
  readonly volume?: number;
  readonly author?: string;
  /** That of the rules, the hints and all else that Hanori writes: a tag such as `de`. */
  readonly language?: string;
  /** For the page behind the title. */
  readonly copyright?: string;
  readonly introduction?: string;
  /** For the back of the cover. */
  readonly backCover?: string;
  /** `6x9` unless told. */
  readonly paper?: Paper;
  /** The paper's colour, which sets its thickness. `white` unless told. */
  readonly stock?: Stock;
  /** The title and the subtitle unless told. */
  readonly seed?: string | number;
  /** Files of puzzles, or recipes that hold theirs, of which none may come again. */
  readonly avoid?: readonly string[];
  readonly perPage?: number;
  readonly largePrint?: boolean;
  /** True unless told. */
  readonly howToSolve?: boolean;
  /** A section of hints before the answers. */
  readonly hints?: boolean;
  /** True unless told. */
  readonly answers?: boolean;
  readonly chapters: readonly Chapter[];
}

/** Its puzzles come from exactly one of `size`, `input` and `puzzles`. */
export interface Chapter {
  readonly title: string;
  readonly introduction?: string;
  /** Generate `count` puzzles of this size: `9`, or rows first as in `'8x12'`. */
  readonly size?: number | string;
  readonly count?: number;
  readonly grade?: Grade;
  /** A technique that each puzzle needs, such as `flanked pair`. It sets the grade unless told. */
  readonly needs?: string;
  readonly symmetric?: boolean;
  readonly blanks?: boolean;
  /** A file of puzzles in any format. */
  readonly input?: string;
  readonly puzzles?: readonly { readonly grid: Grid; readonly title?: string }[];
  /** Put the easiest puzzle first. True unless told. */
  readonly sort?: boolean;
}

/** A recipe, its JSON, or the bytes of its file. */
export type RecipeSource = Recipe | string | Uint8Array | ArrayBuffer;

// A check's message is what its value must be, worded only when it fails.
const wanted =
  (key: keyof typeof t.recipe.wanted, most = 0) =>
  () =>
    t.recipe.wanted[key]({ most });
const oneOf =
  (...items: string[]) =>
  () =>
    language.or({ items });

const text = (most: number) =>
  v.pipe(v.string(wanted('text')), v.maxLength(most, wanted('short', most)));
const line = text(LIMITS.printTextLength);
const title = v.pipe(line, v.regex(/\S/, wanted('word')));
const prose = v.optional(text(LIMITS.bookProseLength));
const flag = v.optional(v.boolean(oneOf('true', 'false')));
/** In a Windows path such as `"week\tuesday.txt"`, JSON reads a control character. */
const fileName = v.pipe(v.string(wanted('file')), v.regex(/^\P{Cc}+$/u, wanted('file')));
const whole = (most: number) => {
  const range = wanted('whole', most);
  return v.optional(
    v.pipe(v.number(range), v.integer(range), v.minValue(1, range), v.maxValue(most, range)),
  );
};
const list = <Item extends v.GenericSchema>(item: Item, items: 'chapters' | 'puzzles') =>
  v.pipe(v.array(item, wanted(items)), v.minLength(1, wanted(items)));
const record = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.pipe(
    v.custom<Record<string, unknown>>(isRecord, wanted('object')),
    v.strictObject(entries, ({ expected }) =>
      expected === 'never'
        ? t.recipe.unknownKey({ keys: Object.keys(entries) })
        : t.recipe.missingKey(),
    ),
  );

const CHAPTER = record({
  title,
  introduction: prose,
  size: v.optional(v.union([v.number(), v.string()], wanted('size'))),
  count: whole(LIMITS.bookPuzzles),
  grade: v.optional(v.picklist(GRADES, oneOf(...GRADES))),
  needs: v.optional(v.string(wanted('technique'))),
  symmetric: flag,
  blanks: flag,
  input: v.optional(fileName),
  puzzles: v.optional(list(record({ grid: v.unknown(), title: v.optional(line) }), 'puzzles')),
  sort: flag,
});

const RECIPE = record({
  version: v.literal(VERSION, `${VERSION}`),
  title,
  subtitle: v.optional(line),
  volume: whole(HIGHEST_VOLUME),
  author: v.optional(line),
  language: v.optional(line),
  copyright: prose,
  introduction: prose,
  backCover: prose,
  paper: v.optional(v.string(wanted('paper'))),
  stock: v.optional(v.picklist(['white', 'cream'], oneOf('white', 'cream'))),
  seed: v.optional(v.union([v.string(), v.number()], wanted('seed'))),
  avoid: v.optional(v.array(fileName, wanted('files'))),
  perPage: whole(LIMITS.printPerPage),
  largePrint: flag,
  howToSolve: flag,
  hints: flag,
  answers: flag,
  chapters: list(CHAPTER, 'chapters'),
});

const SOURCES = ['size', 'input', 'puzzles'] as const;
const FOR_GENERATING = ['count', 'grade', 'needs', 'symmetric', 'blanks'] as const;

/** Validates a recipe. An error's reason starts with the key at fault, as in `chapters[0].size`. */
export function readRecipe(source: RecipeSource, onWarning?: (sentence: string) => void): Recipe {
  const isText =
    typeof source === 'string' || source instanceof ArrayBuffer || ArrayBuffer.isView(source);
  const json = isText ? decodeText(source) : undefined;
  const value: unknown = json === undefined ? source : parseJson(json);
  if (json && onWarning) for (const warning of repeatedKeys(json)) onWarning(warning);
  if (json !== source && json?.includes(BAD_BYTES))
    onWarning?.(holdsBadBytes(json.split(BAD_BYTES, 1)[0].split(/\r\n?|\n/).length));
  if (isRecord(value) && typeof value.version === 'number' && value.version > VERSION)
    throw new FieldError('unsupported', ['version'], t.recipe.newer({ version: value.version }));
  const { issues, output } = v.safeParse(RECIPE, value);
  if (issues) throw mistakeIn(issues);
  const recipe = output as Recipe;
  atKey(['paper'], () => paperSize(recipe.paper ?? DEFAULT_TRIM));
  atKey(['language'], () => requireLanguage(recipe.language ?? 'en'));
  const chapters = recipe.chapters.map((chapter, i) => checked(chapter, ['chapters', i]));
  const total = chapters.reduce((sum, { count = 0 }) => sum + count, 0);
  const limit = LIMITS.bookPuzzles;
  if (total <= limit) return { ...recipe, chapters };
  throw new FieldError('limit', ['chapters'], t.recipe.tooMany({ total, limit }));
}

/** A recipe as the text of its file, with each written-out puzzle on one line. */
export function writeRecipe({ chapters, ...front }: Recipe): string {
  const keys = (value: object): string[] =>
    Object.entries(value).flatMap(([key, item]) =>
      item === undefined ? [] : `"${key}": ${JSON.stringify(item)}`,
    );
  const nest = (open: string, items: string[], close: string): string =>
    `${open}\n${items.join(',\n')}`.replaceAll('\n', '\n  ').concat(`\n${close}`);
  const written = chapters.map(({ puzzles, ...rest }) => {
    const grids = puzzles?.map((puzzle) => JSON.stringify(puzzle));
    return nest('{', keys(rest).concat(grids ? nest('"puzzles": [', grids, ']') : []), '}');
  });
  return `${nest('{', [...keys(front), nest('"chapters": [', written, ']')], '}')}\n`;
}

/** Every volume of a series has its own, and so has every subtitle unless the recipe names a seed. */
export function seedOf({ seed, title, subtitle, volume }: Recipe): string {
  const parts = seed === undefined ? [title, subtitle || undefined] : [seed];
  return [...parts, volume].filter((part) => part !== undefined).join('\n');
}

export function sidesOf(size: number | string): { rows: number; cols: number } {
  const [, rows, cols = rows] =
    /^([1-9]\d{0,8})(?: ?[x×] ?([1-9]\d{0,8}))?$/i.exec(String(size)) ?? [];
  const found = quote(String(size));
  if (!rows)
    throw new HanoriError('invalid', t.recipe.mustBeNot({ wanted: wanted('size'), found }));
  requireSides(Number(rows), Number(cols), 'print', LIMITS.hitoriHumanSide);
  return { rows: Number(rows), cols: Number(cols) };
}

/** The chapter, with the grade that its `needs` implies. Throws if its keys do not go together. */
function checked(chapter: Chapter, key: Field): Chapter {
  const { size, count, needs, puzzles = [] } = chapter;
  if (SOURCES.filter((source) => chapter[source] !== undefined).length !== 1)
    throw new FieldError('invalid', key, t.recipe.oneSource());
  for (const [i, { grid }] of puzzles.entries())
    atKey([...key, 'puzzles', i, 'grid'], () => fromGrid(grid));
  if (size === undefined) {
    const stray = FOR_GENERATING.find((name) => chapter[name] !== undefined);
    if (stray) throw new FieldError('invalid', [...key, stray], t.recipe.onlyWithSize());
    return chapter;
  }
  atKey([...key, 'size'], () => sidesOf(size));
  if (count === undefined) throw new FieldError('invalid', [...key, 'count'], t.recipe.noCount());
  if (needs === undefined) return chapter;
  const technique = atKey([...key, 'needs'], () => techniqueNamed(needs));
  const { grade = technique.grade } = chapter;
  if (GRADES.indexOf(grade) >= GRADES.indexOf(technique.grade)) return { ...chapter, grade };
  const reason = t.recipe.tooEasy({
    technique: techniqueTitle(technique.name),
    least: gradeTitle(technique.grade),
    grade: gradeTitle(grade),
  });
  throw new FieldError('invalid', [...key, 'grade'], reason);
}

function mistakeIn(issues: readonly v.BaseIssue<unknown>[]): HanoriError {
  // A misspelt key is also a missing one, and the spelling is the cause.
  const issue = issues.find(({ expected }) => expected === 'never') ?? issues[0];
  const { type, path = [], input, message } = issue;
  const field = path.map(({ key }) => key) as Field;
  if (field.length === 0) return new HanoriError('invalid', t.recipe.notOne());
  if (type === 'strict_object') return new FieldError('invalid', field, message);
  const found = typeof input === 'string' ? quote(input) : String(input);
  const isQuotable =
    type !== 'max_length' && input !== '' && (typeof input !== 'object' || input === null);
  const code = type.startsWith('max_') ? 'limit' : 'invalid';
  const sentence = isQuotable ? t.recipe.mustBeNot : t.recipe.mustBe;
  return new FieldError(code, field, sentence({ wanted: () => message, found }));
}
