import { TIME_OPTIONS, type TimeOptions } from '../../core/budget.js';
import { HanoriError } from '../../core/errors.js';
import { LIMITS, requireWhole } from '../../core/limits.js';
import { checkOptions } from '../../core/options.js';
import { type AnyTask, type Solution, solve } from '../../hanoi/index.js';
import { type Puzzle, requireTask, toPosition } from '../../hanoi/internal.js';
import { t } from '../../messages/worksheets.js';
import type { Drawing } from '../drawing.js';
import { PIXELS } from '../image.js';
import { type FontOptions, openFonts } from '../options.js';
import { svgText } from '../svg.js';
import { Typesetter } from '../typesetter.js';
import { drawFigures, type Figure } from './pegs.js';

export interface TowersOptions extends FontOptions, TimeOptions {
  /** Draw the position after so many moves of a shortest solution. */
  readonly move?: bigint | number;
  /** In pixels. 1,200 unless told. */
  readonly width?: number;
}

/**
 * A position of the Towers of Hanoi, as the text of an SVG file: the start of the task, and below
 * it the `goal` if the task states one.
 *
 * @example
 * const svg = drawTowersSvg({ start: 'CAAB' });
 */
export function drawTowersSvg(task: AnyTask, options?: TowersOptions): string {
  return svgText(towersImage(task, options));
}

export function towersImage(task: AnyTask, options: TowersOptions = {}): Drawing {
  checkOptions(options, { font: 'any', move: 'any', width: 'any', ...TIME_OPTIONS });
  const { move, width = PIXELS.width.usual } = options;
  requireWhole('The width', width, PIXELS.width.least, PIXELS.width.most);
  const ends = startAndGoal(requireTask(task));
  let figures = task.goal === undefined ? [{ position: ends[0].position }] : ends;
  if (move !== undefined) figures = [solutionOf(task, options).at(move)];
  const margin = Math.round(width / 30);
  const room = { width: width - 2 * margin, height: LIMITS.drawPixels - 2 * margin };
  const block = drawFigures(new Typesetter(openFonts(options.font, 'font')), figures, room);
  const height = Math.round(block.height) + 2 * margin;
  const pages = [{ shapes: () => block.draw(margin, margin) }];
  return { title: t.title(), width, height, dpi: PIXELS.dpi.usual, pages };
}

export function startAndGoal({ start, goal, pegs }: Puzzle): Figure[] {
  return [
    { position: toPosition(start, pegs), label: t.start() },
    { position: toPosition(goal, pegs), label: t.goal() },
  ];
}

export function solutionOf(task: AnyTask, { timeout }: TimeOptions): Solution {
  const solved = solve(task, { timeout });
  if (solved.verdict === 'solvable') return solved;
  throw new HanoriError(solved.verdict === 'unknown' ? 'timeout' : 'impossible', solved.reason);
}
