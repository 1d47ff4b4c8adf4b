import { t as language } from '../../messages/language.js';
import { t } from '../../messages/pages.js';
import type { PageEntry } from '../entry.js';
import { BoardPages } from '../pages/board-pages.js';
import { contents, copyrightPage, gradesOf, opener, titlePage } from '../pages/display.js';
import { type Block, type Format, flow, heading, prose } from '../pages/flow.js';
import { type Composition, type Section, span } from '../pages/page.js';
import { howToPlay } from '../pages/rules.js';
import type { Stock } from '../paper.js';
import { hintPages } from './hints.js';
import { howToSolve } from './how-to-solve.js';

/** A book's text and puzzles. Its text is printable, and longer text is split into lines. */
export interface Manuscript {
  readonly copyright: readonly string[];
  readonly introduction: readonly string[];
  readonly backCover: readonly string[];
  readonly howToSolve: boolean;
  readonly hints: boolean;
  readonly stock: Stock;
  readonly entries: readonly PageEntry[];
  readonly chapters: readonly {
    readonly title: string;
    readonly introduction: readonly string[];
    readonly entries: readonly PageEntry[];
  }[];
}

/** The pages of a paperback: front matter, chapters, hints and answers, to an even count. */
export function compose(book: Manuscript, format: Format): Composition {
  const { entries: all, chapters, introduction } = book;
  const hints = book.hints ? hintPages(format, all) : undefined;
  const answers = format.answers ? new BoardPages('answers', [all], format) : undefined;
  const others = { answers: answers?.leafOf, hints: hints?.leafOf };
  const boards = chapters.map(({ entries }) => entries);
  const puzzles = new BoardPages('puzzles', boards, format, others);

  const text = (name: string, blocks: Block[]) => ({ name, leaves: flow(format, blocks, name) });
  const rules = [text(t.howToPlay(), howToPlay(format, t.bookAdvice()))];
  if (book.howToSolve) rules.push(text(t.howToSolve(), howToSolve(format, all)));
  const preface = [heading(format, t.introduction()), ...prose(format, introduction)];
  const sections: Section[] = introduction.length > 0 ? [text(t.introduction(), preface)] : [];
  sections.push(...rules);
  let before = 0;
  for (const [i, { title, introduction, entries }] of chapters.entries()) {
    const note = describe(entries, before);
    before += entries.length;
    for (const leaf of puzzles.chapters[i]) leaf.heading = title;
    const first = opener(format, i + 1, title, note, introduction);
    sections.push({ name: title, note, leaves: first.concat(puzzles.chapters[i]) });
  }
  if (hints) sections.push({ name: t.hints(), leaves: hints.leaves });
  if (answers) {
    const first = opener(format, '!', t.answers(), t.puzzles(span(1, all.length)));
    sections.push({ name: t.answers(), leaves: first.concat(answers.chapters[0]) });
  }

  const leaves = [...titlePage(format, all), ...copyrightPage(format, book.copyright)];
  const turnToRecto = (): void => {
    if (leaves.length % 2 === 1) leaves.push({ blocks: [], number: 0, isUnnumbered: true });
  };
  for (const section of [text(t.contents(), contents(format, sections)), ...sections]) {
    if (!rules.some((each) => each === section)) turnToRecto();
    for (const leaf of section.leaves) leaves.push(leaf);
  }
  turnToRecto();
  const warnings = () => [...puzzles.warnings(), ...(answers?.warnings() ?? [])];
  return { leaves, sections, warnings, hasSpreads: true };
}

/** `Puzzles 41–80 · 8×8 · easy`. */
function describe(entries: readonly PageEntry[], before: number): string {
  const sizes = [...new Set(entries.map(({ rows, cols }) => `${rows}×${cols}`))];
  sizes.sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10));
  const [from, to] = gradesOf(entries);
  return [
    t.puzzles(span(before + 1, before + entries.length)),
    sizes.length > 3
      ? t.range({ from: sizes[0], to: sizes[sizes.length - 1] })
      : language.and({ items: sizes }),
    from === to ? from : t.range({ from, to }),
  ].join(' · ');
}
