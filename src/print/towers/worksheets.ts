import { HanoriError } from '../../core/errors.js';
import { inLanguage } from '../../core/language.js';
import { LIMITS, requireWhole } from '../../core/limits.js';
import { checkOptions } from '../../core/options.js';
import type { AnyTask } from '../../hanoi/index.js';
import { type Puzzle, pegName, requireTask } from '../../hanoi/internal.js';
import { t } from '../../messages/worksheets.js';
import { type Drawing, MUTED, rule, type Shape } from '../drawing.js';
import {
  lineOf,
  PAGE_OPTIONS,
  type PageOptions,
  type PrintOptions,
  type Settings,
  settingsOf,
} from '../options.js';
import {
  type Block,
  type Format,
  flow,
  heading,
  onOnePage,
  paragraph,
  space,
} from '../pages/flow.js';
import { bind } from '../pages/page.js';
import { CENTRE, RIGHT } from '../typesetter.js';
import { solutionOf, startAndGoal } from './image.js';
import { drawFigures } from './pegs.js';

export type WorksheetOptions = PageOptions & Pick<PrintOptions, 'title' | 'paper' | 'answers'>;

/** A task, such as `generate` makes. Its `id` is printed at the foot of its page. */
export type WorksheetTask = AnyTask & { readonly id?: string | number };

interface Sheet {
  readonly id?: string;
  readonly puzzle: Puzzle;
  /** A shortest solution: `A→C`. */
  readonly moves: readonly string[];
}

/** The room for one move, in sizes of type: to write it by hand, and to print it in the key. */
const BLANK = { width: 10, height: 2.7 };
const PRINTED = { width: 6, height: 1.6 };
const FIGURES_SHARE_OF_PAGE = 0.45;

/** A page for each task, and then the key. */
export class Worksheets {
  private readonly settings: Settings;
  private readonly sheets: Sheet[] = [];
  private readonly numbers = new Map<string, number>();

  constructor(options: WorksheetOptions = {}) {
    checkOptions(options, { title: 'any', paper: 'any', answers: 'any', ...PAGE_OPTIONS });
    const settings = settingsOf(options);
    const { title = inLanguage(settings.lang, () => t.title()) } = settings;
    this.settings = { ...settings, title };
  }

  get count(): number {
    return this.sheets.length;
  }

  /** Throws, and adds nothing, if the task cannot be printed. */
  add(task: WorksheetTask): void {
    const puzzle = requireTask(task);
    requireWhole('The number of disks to draw', puzzle.start.length, 0, LIMITS.drawDisks);
    const solution = solutionOf(task, this.settings);
    requireWhole('The number of moves', Number(solution.length), 0, LIMITS.worksheetMoves);
    const id = lineOf(this.settings.type, task.id?.toString(), 'id');
    const moves = Array.from(solution.moves(), ({ from, to }) => `${from}→${to}`);
    const number = this.sheets.push({ id, puzzle, moves });
    const key = [puzzle.start, puzzle.goal, puzzle.graph.pairs].join('/');
    const earlier = this.numbers.get(key);
    if (earlier) this.settings.onWarning?.(t.repeated({ number, earlier }));
    else this.numbers.set(key, number);
  }

  draw(): Drawing {
    const { sheets, settings } = this;
    if (sheets.length === 0) throw new HanoriError('invalid', 'There is no task to print.');
    return bind(settings, sheets.length, (format) => {
      const tasks = sheets.map((sheet, index) => {
        const name = t.task({ number: index + 1 });
        const edges = { heading: name, footnotes: () => [sheet.id ?? ''] };
        const leaves = flow(format, taskBlocks(format, sheet, name));
        return { name, leaves: leaves.map((leaf) => ({ ...leaf, ...edges })) };
      });
      const key = settings.answers ? flow(format, keyBlocks(format, sheets), t.answers()) : [];
      const sections = [...tasks, { name: t.answers(), leaves: key }];
      return { leaves: sections.flatMap(({ leaves }) => leaves), sections };
    });
  }
}

function taskBlocks(format: Format, { puzzle, moves }: Sheet, name: string): Block[] {
  const { type, textSize: size, area } = format;
  const { isComplete, pairs } = puzzle.graph;
  const arrows = pairs.map((pair) => pair.map(pegName).join('→'));
  const room = { width: area.width, height: area.height * FIGURES_SHARE_OF_PAGE };
  const nameLine = (x: number, y: number): Shape[] => [
    ...type.place(`${t.name()} `, x, y, { size, anchor: RIGHT }),
    rule(x, y, area.width / 2, MUTED),
  ];
  const blank = (_: string, x: number, y: number): Shape[] => [
    rule(x, y, 2.5 * size, MUTED),
    ...type.place('→', x + 3.25 * size, y - size / 4, { size, anchor: CENTRE }),
    rule(x + 4 * size, y, 2.5 * size, MUTED),
  ];
  return [
    { height: 0, draw: (x, y) => nameLine(x + area.width / 2, y + 1.9 * size) },
    heading(format, name),
    ...paragraph(format, t.rules()),
    ...paragraph(format, isComplete ? '' : t.allowed({ arrows })),
    space(format, 1),
    drawFigures(type, startAndGoal(puzzle), room),
    space(format, 1),
    ...paragraph(format, t.request({ moves: moves.length })),
    ...numbered(format, moves, BLANK, blank),
  ];
}

function keyBlocks(format: Format, sheets: readonly Sheet[]): Block[] {
  const { type, textSize: size } = format;
  const answers = sheets.flatMap(({ moves }, index) => {
    const name = t.answer({ number: index + 1, moves: moves.length });
    const head = paragraph(format, name, { type: format.headingType });
    const rows = numbered(format, moves, PRINTED, (move, x, y) => type.place(move, x, y, { size }));
    return [space(format, 0.8), ...onOnePage(format, [...head, ...rows])];
  });
  return [heading(format, t.answers()), ...paragraph(format, t.otherWays()), ...answers];
}

/** Rows of numbered moves. `draw` is given the left end of a move's baseline. */
function numbered(
  { type, textSize, noteSize, area }: Format,
  moves: readonly string[],
  cell: typeof BLANK,
  draw: (move: string, x: number, y: number) => Shape[],
): Block[] {
  const columns = Math.max(1, Math.floor(area.width / (cell.width * textSize)));
  const height = cell.height * textSize;
  return Array.from({ length: Math.ceil(moves.length / columns) }, (_, row) => ({
    height,
    draw: (left, top) =>
      moves.slice(row * columns, (row + 1) * columns).flatMap((move, column) => {
        const x = left + (column * area.width) / columns + 2.4 * textSize;
        const y = top + height - textSize / 3;
        const style = { size: noteSize, ink: MUTED, anchor: RIGHT };
        return [...type.place(`${row * columns + column + 1}. `, x, y, style), ...draw(move, x, y)];
      }),
  }));
}
