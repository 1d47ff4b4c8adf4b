import { fromGrid, type Grid } from '../../hitori/index.js';
import { GRADES, gradeTitle } from '../../hitori/internal.js';
import { t } from '../../messages/pages.js';
import { type BoardLook, drawBoard } from '../board.js';
import { MUTED, rule, type Shape } from '../drawing.js';
import type { PageEntry } from '../entry.js';
import { UNTITLED } from '../options.js';
import { CENTRE, RIGHT } from '../typesetter.js';
import {
  type Block,
  type Format,
  flow,
  heading,
  headline,
  heightOf,
  type Leaf,
  onOnePage,
  paragraph,
  prose,
  space,
} from './flow.js';
import type { Section } from './page.js';

// The pages that are set for display: the title, the copyright, the contents and the openers.

export function titlePage(format: Format, entries: readonly PageEntry[]): Leaf[] {
  const { title = UNTITLED, subtitle = summaryOf(entries), author, volume, type, area } = format;
  const unit = Math.min(area.width, area.height * 0.7);
  const centred = { type, anchor: CENTRE, leading: 1.5 };
  const number = volume ? t.volume({ volume }) : '';
  const head = [
    ...headline(format, title, { size: unit / 10, anchor: CENTRE }),
    ...headline(format, number, { size: unit / 20, anchor: CENTRE, leading: 2 }),
    space(format, 0.8),
    ...headline(format, subtitle, { ...centred, size: unit / 28, ink: MUTED }),
  ];
  // The name is itself a row of Hitori: the letter I comes twice, and one is shaded.
  const name = emblem(format, [[...'HITORI']], { marks: ['.#....'] }, unit / 10);
  const foot = headline(format, author ?? '', { ...centred, size: unit / 26 });
  const spare = Math.max(0, area.height - heightOf([...head, name, ...foot]));
  const gap = (share: number): Block => ({ height: spare * share });
  return unnumbered(flow(format, [gap(0.24), ...head, gap(0.17), name, gap(0.47), ...foot]));
}

/** Small type at the foot of the page behind the title. */
export function copyrightPage(format: Format, lines: readonly string[]): Leaf[] {
  const text = prose(format, lines, { size: format.noteSize });
  const above = { height: Math.max(0, format.area.height - heightOf(text) - 1) };
  return unnumbered(flow(format, [above, ...text]));
}

function unnumbered(leaves: readonly Leaf[]): Leaf[] {
  return leaves.map((leaf) => ({ ...leaf, isUnnumbered: true }));
}

/** The first page of a chapter, or of the answers. `mark` stands in a shaded cell above the title. */
export function opener(
  format: Format,
  mark: number | string,
  title: string,
  about: string,
  text: readonly string[] = [],
): Leaf[] {
  const { area, textSize } = format;
  const unit = Math.min(area.width, area.height * 0.7);
  const blanks = [null, null, null];
  const grid = [blanks, [null, mark, null], blanks];
  const isShort = heightOf(prose(format, text)) <= heightOf([space(format, 4)]);
  const blocks = [
    { height: area.height * (isShort ? 0.17 : 0.06) },
    emblem(format, grid, { marks: ['?.?', '.#.', '?.?'], rings: true }, unit / 12),
    space(format, 2),
    ...headline(format, title, { size: unit / 14, anchor: CENTRE }),
    space(format, 0.6),
    ...paragraph(format, about, { size: textSize, ink: MUTED, anchor: CENTRE }),
    space(format, 2),
    ...prose(format, text, { anchor: isShort ? CENTRE : 0 }),
  ];
  const [first, ...rest] = flow(format, blocks, title);
  return [{ ...first, isUnnumbered: true }, ...rest];
}

/** The sections' pages are read when the table is drawn, by which time they are known. */
export function contents(format: Format, sections: readonly Section[]): Block[] {
  const { type, area, textSize: size, noteSize } = format;
  const narrow = { ...format, area: { ...area, width: area.width - type.width('00000', size) } };
  const padding = space(format, 0.35);
  const baseline = (space(format, 1).height + size * type.digitHeight) / 2;
  const rows = sections.flatMap(({ name, note = '', leaves }) => {
    const [first, ...rest] = paragraph(narrow, name);
    const draw = (x: number, y: number): Shape[] => [
      ...(first.draw?.(x, y) ?? []),
      ...type.place(String(leaves[0].number), x + area.width, y + baseline, {
        size,
        anchor: RIGHT,
      }),
    ];
    return onOnePage(format, [
      padding,
      { ...first, draw },
      ...rest,
      ...paragraph(narrow, note, { size: noteSize, ink: MUTED }),
      { ...padding, draw: (x, y) => [rule(x, y + padding.height, area.width)] },
    ]);
  });
  return [heading(format, t.contents()), ...rows];
}

/** The names of the easiest and the hardest grade. Nothing if a puzzle has no grade of ours. */
export function gradesOf(entries: readonly PageEntry[]): string[] {
  const grades = new Set(entries.map(({ grade }) => grade?.toLowerCase()));
  const names = GRADES.filter((grade) => grades.has(grade)).map(gradeTitle);
  return names.length < grades.size ? [] : [names[0], names[names.length - 1]];
}

export function summaryOf(entries: readonly PageEntry[]): string {
  const count = entries.length;
  const [from, to] = gradesOf(entries);
  if (from !== to) return t.summary.ofGrades({ count, from, to });
  return from ? t.summary.ofGrade({ count, grade: from }) : t.summary.ungraded({ count });
}

/** A small board as an ornament, centred. Its cells are larger than `wanted` if its type needs that. */
function emblem(format: Format, grid: Grid, look: BoardLook, wanted: number): Block {
  const puzzle = fromGrid(grid);
  const cell = Math.min(Math.max(wanted, format.leastSize * 1.8), format.area.width / puzzle.cols);
  const lettering = { type: format.headingType, leastSize: format.leastSize };
  const left = (format.area.width - puzzle.cols * cell) / 2;
  return {
    height: puzzle.rows * cell,
    draw: (x, y) => drawBoard(lettering, puzzle, { x: x + left, y, cell }, look),
  };
}
