import { LIMITS } from '../../core/limits.js';
import { t } from '../../messages/pages.js';
import type { Drawing } from '../drawing.js';
import type { PageEntry } from '../entry.js';
import type { Settings } from '../options.js';
import { BoardPages } from './board-pages.js';
import { gradeLabel } from './caption.js';
import { contents, titlePage } from './display.js';
import { type Format, flow, type Leaf, space } from './flow.js';
import { bind, type Composition, type Section, span } from './page.js';
import { howToPlay } from './rules.js';

/** More changes of grade than this mean that the puzzles are not in order of grade. */
const MOST_SECTIONS = 6;

/** Puzzles in the order given: a single sheet, or a booklet with a title page and the rules. */
export function drawSheets(entries: readonly PageEntry[], settings: Settings): Drawing {
  return bind(settings, entries.length / LIMITS.printPerPage, (format) => compose(entries, format));
}

function compose(entries: readonly PageEntry[], format: Format): Composition {
  const { title, subtitle, author } = format;
  const answers = format.answers ? new BoardPages('answers', [entries], format) : undefined;
  const puzzles = new BoardPages('puzzles', [entries], format, { answers: answers?.leafOf });
  const leaves = puzzles.chapters.concat(answers?.chapters ?? []).flat();
  const sections = runsOf(entries, puzzles.leafOf);
  if (answers) sections.push({ name: t.answers(), leaves: answers.leafOf });
  const warnings = () => [...puzzles.warnings(), ...(answers?.warnings() ?? [])];
  const isBooklet = subtitle || author || (title && puzzles.chapters[0].length > 1);
  if (!(format.frontMatter ?? isBooklet)) return { leaves, sections, warnings };

  const table = sections.length > 1 ? [space(format, 1.5), ...contents(format, sections)] : [];
  const rules = flow(format, [...howToPlay(format, t.sheetAdvice()), ...table], t.howToPlay());
  return {
    leaves: [...titlePage(format, entries), ...rules, ...leaves],
    sections: [{ name: t.howToPlay(), leaves: rules }, ...sections],
    warnings,
  };
}

/** A section for each run of one grade. */
function runsOf(entries: readonly PageEntry[], leafOf: readonly Leaf[]): Section[] {
  const starts = [...entries.keys()].filter((i) => entries[i].grade !== entries[i - 1]?.grade);
  if (starts.length > MOST_SECTIONS || entries.some(({ grade }) => !grade))
    return [{ name: t.puzzles(span(1, entries.length)), leaves: leafOf }];
  return starts.map((first, i) => {
    const end = starts[i + 1] ?? entries.length;
    const grade = gradeLabel(entries[first].grade as string);
    const name = t.puzzlesOfGrade({ grade, ...span(first + 1, end) });
    return { name, leaves: leafOf.slice(first, end) };
  });
}
