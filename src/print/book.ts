import { capitalised } from '../core/text.js';
import { drawBoard } from './board.js';
import { ANSWER_NOTES, drawCaption } from './caption.js';
import type { Drawing, Page, Shape } from './drawing.js';
import type { Entry } from './entry.js';
import { drawRulesPage, drawTitlePage, type Section } from './front-matter.js';
import { type Density, paginate, type Sheet } from './layout.js';
import type { Settings } from './options.js';
import { bodyOf, drawMargins } from './page.js';

/** A pencil needs a cell of about 8 mm; reading an answer needs about 4 mm. */
const PUZZLES: Density = {
  counts: [6, 4, 2, 1],
  smallestCell: 21,
  largestCell: 52,
  gap: 26,
  caption: 21,
};
const ANSWERS: Density = {
  counts: [12, 9, 6, 4, 2, 1],
  smallestCell: 11,
  largestCell: 24,
  gap: 18,
  caption: 15,
};

/** More changes of grade than this mean that the book is not in order of grade. */
const MOST_SECTIONS = 6;
const FRONT_PAGES = 2;

/** A sheet, and where it stands in the book. */
interface Leaf extends Sheet {
  readonly number: number;
  readonly isAnswers: boolean;
}

export function drawBook(entries: readonly Entry[], settings: Settings): Drawing {
  const { title, subtitle, author, width, height } = settings;
  const boards = entries.map(({ puzzle }) => puzzle);
  const area = bodyOf(settings, 1);
  const counts = settings.perPage ? [settings.perPage] : fewestThatHold(boards.length);
  const puzzleSheets = paginate(boards, area, { ...PUZZLES, counts });
  const answerSheets = settings.answers ? paginate(boards, area, ANSWERS) : [];
  const isBook = Boolean(subtitle || author || (title && puzzleSheets.length > 1));
  const frontPages = (settings.frontMatter ?? isBook) ? FRONT_PAGES : 0;

  const leaves = [...puzzleSheets, ...answerSheets].map((sheet, i): Leaf => {
    return { ...sheet, number: frontPages + i + 1, isAnswers: i >= puzzleSheets.length };
  });
  const pagesOf = (isAnswers: boolean): number[] =>
    leaves.flatMap((leaf) =>
      leaf.isAnswers === isAnswers ? leaf.slots.map(() => leaf.number) : [],
    );
  const answerPages = pagesOf(true);
  const contents = sectionsOf(entries, pagesOf(false));
  if (settings.answers) contents.push({ name: 'Answers', page: answerPages[0] });

  const front: Page[] = [
    { shapes: drawTitlePage(settings, entries), bookmarks: [] },
    { shapes: drawRulesPage(settings, contents), bookmarks: ['How to play'] },
  ];
  const body = leaves.map((leaf) => ({
    shapes: drawLeaf(leaf, entries, answerPages, settings),
    bookmarks: contents.filter(({ page }) => page === leaf.number).map(({ name }) => name),
  }));
  return {
    title: title ?? 'Hitori',
    author,
    width,
    height,
    pages: [...front.slice(0, frontPages), ...body],
  };
}

/** One or two puzzles should not sit in the corner of a page made for six. */
function fewestThatHold(puzzles: number): number[] {
  const enough = PUZZLES.counts.findLast((count) => count >= puzzles) ?? Infinity;
  return PUZZLES.counts.filter((count) => count <= enough);
}

function* drawLeaf(
  { number, isAnswers, first, slots }: Leaf,
  entries: readonly Entry[],
  answerPages: readonly number[],
  settings: Settings,
): Generator<Shape> {
  const last = first + slots.length - 1;
  const heading = span(isAnswers ? 'Answer' : 'Puzzle', first + 1, last + 1);
  const answersOn = `Answer${last > first ? 's' : ''} on ${span('page', answerPages[first], answerPages[last])}`;
  yield* drawMargins(settings, {
    number,
    heading,
    footnote: settings.answers && !isAnswers ? answersOn : '',
  });

  const body = bodyOf(settings, number);
  const size = (isAnswers ? ANSWERS : PUZZLES).caption * 0.62;
  for (const [i, { cell, room, ...slot }] of slots.entries()) {
    const { puzzle, grade = '', answer } = entries[first + i];
    const shown = isAnswers ? answer : undefined;
    const place = { x: body.x + slot.x, y: body.y + slot.y, cell };
    // A narrow board's caption spreads to both sides.
    const boardWidth = puzzle.cols * cell;
    const width = Math.max(boardWidth, Math.min(room, 8 * size));
    const line = { x: place.x - (width - boardWidth) / 2, y: place.y - size * 0.55, width };
    const note = shown ? ANSWER_NOTES[shown.verdict] : grade;
    yield* drawCaption(settings.type, { number: first + i + 1, note, size }, line);
    yield* drawBoard(settings.type, puzzle, place, shown?.shading);
  }
}

function sectionsOf(entries: readonly Entry[], pages: readonly number[]): Section[] {
  const starts = [...entries.keys()].filter(
    (i) => i === 0 || entries[i].grade !== entries[i - 1].grade,
  );
  if (starts.length > MOST_SECTIONS || entries.some(({ grade }) => !grade)) {
    return [{ name: span('Puzzle', 1, entries.length), page: pages[0] }];
  }
  return starts.map((start, i) => {
    const range = span('puzzle', start + 1, starts[i + 1] ?? entries.length);
    return { name: `${capitalised(entries[start].grade as string)}: ${range}`, page: pages[start] };
  });
}

/** `page 3`, `pages 3–5`. */
function span(noun: string, first: number, last: number): string {
  return first === last ? `${noun} ${first}` : `${noun}s ${first}–${last}`;
}
