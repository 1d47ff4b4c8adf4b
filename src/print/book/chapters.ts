import { HanoriError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { printable, quote } from '../../core/text.js';
import {
  fromGrid,
  type GenerateOptions,
  generate,
  grade,
  type Puzzle,
  read,
} from '../../hitori/index.js';
import { DEFAULT_GRADE, gradeTitle } from '../../hitori/internal.js';
import { decodeText, type TextSource } from '../../input/decode.js';
import { t } from '../../messages/printing.js';
import { answerOf } from '../collection.js';
import { PageEntry, titleOf } from '../entry.js';
import { atKey, type Field, withKey } from '../field.js';
import type { Settings } from '../options.js';
import { fingerprint, looseFingerprint } from '../repeats.js';
import { earlierPuzzles } from './avoid.js';
import { hintFor } from './hints.js';
import { type Chapter, type Recipe, seedOf, sidesOf } from './recipe.js';

export interface ChapterOptions {
  /** The text or bytes of a file that the recipe names, in `avoid` or as a chapter's `input`. */
  readonly readFile?: (path: string) => TextSource | Promise<TextSource>;
  /** Told after each puzzle how many are ready, and how many the book has. */
  readonly onProgress?: (ready: number, total: number) => void;
}

type Kind = Pick<GenerateOptions, 'rows' | 'cols' | 'grade' | 'needs' | 'symmetric' | 'blanks'>;

/** A puzzle from a file or a list, with its key in the recipe and its place in words. */
interface Given {
  readonly entry: PageEntry;
  readonly field: Field;
  readonly place: string;
}

/** After this many repeats in a row, a size and grade has few new puzzles left, if any. */
const MOST_REPEATS_IN_A_ROW = 300;

/** Each chapter's puzzles in the book's order. All have one solution, and none comes twice. */
export async function makeChapters(
  recipe: Recipe,
  settings: Settings,
  options: ChapterOptions,
): Promise<PageEntry[][]> {
  const maker = new PuzzleMaker(recipe, settings, options);
  // Files come first: a mistake in one is then found at once, and no new puzzle displaces theirs.
  for (const [i, file] of (recipe.avoid ?? []).entries()) await maker.avoid(file, ['avoid', i]);
  const given: Given[][] = [];
  for (const [i, chapter] of recipe.chapters.entries())
    given.push(await maker.collect(chapter, ['chapters', i]));
  const admitted = given.map((chapter) => chapter.map((each) => maker.admit(each)));
  return recipe.chapters.map((chapter, i) => {
    const { size, count, grade = DEFAULT_GRADE, needs, symmetric, blanks, sort = true } = chapter;
    const wanted =
      size === undefined
        ? admitted[i]
        : Array<Kind>(count as number).fill({ ...sidesOf(size), grade, needs, symmetric, blanks });
    const puzzles = atKey(['chapters', i], () =>
      wanted.map((item) => (item instanceof PageEntry ? item : maker.generate(item))),
    );
    return sort ? puzzles.sort((a, b) => a.score - b.score) : puzzles;
  });
}

class PuzzleMaker {
  /** Where each puzzle of this book came, by its fingerprint. */
  private readonly places = new Map<string, string>();
  /** The index of each kind's next puzzle, so that two chapters of one kind share none. */
  private readonly nextIndex = new Map<string, number>();
  /** The file that has each puzzle to avoid, by its fingerprint. */
  private readonly avoided = new Map<string, string>();
  private ready = 0;
  private total: number;

  constructor(
    private readonly recipe: Recipe,
    private readonly settings: Settings,
    private readonly options: ChapterOptions,
  ) {
    this.total = recipe.chapters.reduce((sum, { count = 0 }) => sum + count, 0);
  }

  async avoid(file: string, field: Field): Promise<void> {
    const source = await this.open(file, field);
    const earlier = () => earlierPuzzles(decodeText(source), this.warnOf(file));
    const keys = atKey(field, () => Array.from(earlier(), looseFingerprint), printable(file));
    for (const key of keys) this.avoided.set(key, file);
  }

  /** The puzzles that a chapter lists or reads. */
  async collect({ title, input, puzzles = [] }: Chapter, key: Field): Promise<Given[]> {
    if (input === undefined) {
      return puzzles.map((record, i) => {
        const place = t.inChapter({ chapter: quote(title), number: i + 1 });
        return this.pack(fromGrid(record.grid), record, [...key, 'puzzles', i], place);
      });
    }
    const [field, onNotice] = [[...key, 'input'], this.warnOf(input)];
    const source = await this.open(input, field);
    const entries = atKey(field, () => read(source, { onNotice }));
    return Array.from(entries, (entry) => {
      if (entry.error) throw withKey(entry.error, field, input);
      const place = t.inFile({ file: printable(input), line: entry.line });
      entry.notices.forEach(this.warnOf(place));
      return this.pack(entry.puzzle, entry, field, place);
    });
  }

  /** The puzzle with its grade and answer. For a repeat, the kind of puzzle to make in its place. */
  admit({ entry, field, place }: Given): PageEntry | Kind {
    atKey(field, () => this.scored(entry), place);
    const first = this.earlier(entry.puzzle, place);
    if (first === undefined) return this.counted(entry);
    this.warnOf(place)(t.book.replaced({ place: printable(first) }));
    return { rows: entry.rows, cols: entry.cols, grade: entry.grade as Kind['grade'] };
  }

  generate(kind: Kind): PageEntry {
    const [seed, { timeout, type }] = [seedOf(this.recipe), this.settings];
    const size = `${kind.rows}x${kind.cols}`;
    const named = { size, grade: gradeTitle(kind.grade ?? DEFAULT_GRADE) };
    // Blanks only hide symbols of the same puzzles, so those share an index.
    const key = `${kind.grade} ${size} ${Boolean(kind.symmetric)} ${kind.needs}`;
    // An earlier book may have had this seed, and then all its puzzles come first.
    const most = MOST_REPEATS_IN_A_ROW + this.avoided.size;
    for (let repeats = 0; repeats < most; repeats++) {
      const index = this.nextIndex.get(key) ?? 0;
      this.nextIndex.set(key, index + 1);
      const { grid } = generate({ ...kind, seed, index, timeout });
      if (!grid) throw new HanoriError('timeout', t.book.timeout(named));
      const puzzle = fromGrid(grid);
      if (this.earlier(puzzle, t.book.kind(named)) === undefined)
        return this.counted(this.scored(new PageEntry(puzzle, type)));
    }
    throw new HanoriError('limit', t.book.exhausted({ count: most, ...named }));
  }

  /** Where the puzzle came before, in a file to avoid or in this book. If nowhere, it takes `place`. */
  private earlier(puzzle: Puzzle, place: string): string | undefined {
    const file = this.avoided.size > 0 ? this.avoided.get(looseFingerprint(puzzle)) : undefined;
    const key = fingerprint(puzzle);
    const first = file ?? this.places.get(key);
    if (first === undefined) this.places.set(key, place);
    return first;
  }

  private async open(file: string, field: Field): Promise<TextSource> {
    try {
      if (this.options.readFile) return await this.options.readFile(file);
      throw new HanoriError('usage', 'To read a file, give the option "readFile".');
    } catch (error) {
      throw withKey(error, field);
    }
  }

  private pack(puzzle: Puzzle, record: object, field: Field, place: string): Given {
    const limit = LIMITS.bookPuzzles;
    if (++this.total > limit)
      throw withKey(new HanoriError('limit', t.book.tooMany({ limit })), field, place);
    const entry = atKey(field, () => new PageEntry(puzzle, this.settings.type), place);
    entry.title = titleOf(record, place, this.settings);
    return { entry, field, place };
  }

  private warnOf(place: string): (sentence: string) => void {
    return (sentence) => this.settings.onWarning?.(`${printable(place)}: ${sentence}`);
  }

  /** Gives an entry its grade, its answer and any hint. */
  private scored(entry: PageEntry): PageEntry {
    const { puzzle } = entry;
    const { timeout } = this.settings;
    const graded = grade(puzzle, { timeout });
    if (graded.verdict === 'unique') entry.setAnswer(answerOf(puzzle, { timeout }));
    const { verdict = graded.verdict } = entry;
    if (verdict !== 'unique') {
      const reason = t.book.unsound({ verdict });
      throw new HanoriError(verdict === 'unknown' ? 'timeout' : 'invalid', reason);
    }
    entry.grade = graded.grade as string;
    entry.score = graded.score as number;
    if (this.recipe.hints) entry.hint = hintFor(puzzle, this.settings);
    return entry;
  }

  private counted(entry: PageEntry): PageEntry {
    this.options.onProgress?.(++this.ready, this.total);
    return entry;
  }
}
