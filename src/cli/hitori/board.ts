import { styleText } from 'node:util';
import { type Cell, indexOf } from '../../core/cell.js';
import type { Marks, Puzzle } from '../../hitori/index.js';
import { boardSymbol } from '../../hitori/internal.js';
import { stdoutIsTerminal } from '../output.js';
import { load } from '../package.js';

export interface BoardOptions {
  readonly marks?: Marks;
  /** Cells to point at: those that a step decides, or that break a rule. */
  readonly decided?: readonly Cell[];
  /** Cells that are the reason. */
  readonly evidence?: readonly Cell[];
}

type Style = Parameters<typeof styleText>[0];

/** What the sides of a cell show. Colour only repeats it, so a board survives a pipe or a paste. */
interface Emphasis {
  readonly sides: string;
  readonly style?: Style;
}

// Magenta and cyan are legible on both light and dark backgrounds.
const DECIDED: Emphasis = { sides: '><', style: ['bold', 'magenta'] };
const EVIDENCE: Emphasis = { sides: '**', style: 'cyan' };
const LIGHT_FRAME = '┌─┐│└┘';
const HEAVY_FRAME = '┏━┓┃┗┛';
/** A longer symbol pushes its row out of line, and does not widen every cell. */
const WIDEST_CELL = 12;
const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
const HAS_COLOUR =
  FORCE_COLOR === undefined
    ? stdoutIsTerminal && !NO_COLOR && TERM !== 'dumb'
    : !['0', 'false'].includes(FORCE_COLOR);

/** The board as lines of text, each ending in a line break. `formats/board.ts` reads it back. */
export function drawBoard(
  puzzle: Puzzle,
  { marks, decided = [], evidence = [] }: BoardOptions = {},
): string {
  const { rows, cols, codes } = puzzle;
  const emphases = new Map<number, Emphasis>();
  for (const cell of evidence) emphases.set(indexOf(cell, cols), EVIDENCE);
  for (const cell of decided) emphases.set(indexOf(cell, cols), DECIDED);
  const plain: Emphasis = { sides: emphases.size > 0 ? '  ' : '' };
  const isFinished = marks !== undefined && !marks.some((row) => row.includes('?'));

  const symbols = puzzle.symbols.map(boardSymbol);
  const widths = symbols.map(displayWidth);
  const widest = widths.reduce((a, b) => Math.max(a, b), String(cols).length);
  const width = Math.min(widest, WIDEST_CELL);

  function drawCell(cell: number, mark = '?'): string {
    const { sides, style } = emphases.get(cell) ?? plain;
    const symbol = symbols[codes[cell]];
    const padding = Math.max(0, width - widths[codes[cell]]);
    let body = ` ${' '.repeat(padding)}${symbol} `;
    if (mark === '#') body = `█${'█'.repeat(padding)}${paint('inverse', symbol)}█`;
    else if (mark === '.' && !isFinished) body = `${' '.repeat(padding)}(${symbol})`;
    return paint(style, sides.charAt(0) + body + sides.charAt(1));
  }

  const frame = isFinished ? HEAVY_FRAME : LIGHT_FRAME;
  const [topLeft, across, topRight, side, bottomLeft, bottomRight] = frame;
  const cellWidth = width + 2 + plain.sides.length;
  const margin = ' '.repeat(String(rows).length + 1);
  const edge = across.repeat(cols * cellWidth);
  const numbers = Array.from({ length: cols }, (_, col) => String(col + 1).padStart(cellWidth));
  const lines = [
    paint('dim', `${margin} ${numbers.join('').slice(1 + plain.sides.length / 2)}`),
    paint('dim', margin + topLeft + edge + topRight),
  ];
  for (let row = 0; row < rows; row++) {
    let line = paint('dim', `${row + 1} `.padStart(margin.length) + side);
    for (let col = 0; col < cols; col++) line += drawCell(row * cols + col, marks?.[row][col]);
    lines.push(line + paint('dim', side));
  }
  lines.push(paint('dim', margin + bottomLeft + edge + bottomRight));
  return `${lines.join('\n')}\n`;
}

function paint(style: Style | undefined, text: string): string {
  return style && HAS_COLOUR ? styleText(style, text, { validateStream: false }) : text;
}

let stringWidth: ((text: string) => number) | undefined;

/** The terminal columns that a symbol takes. */
function displayWidth(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  stringWidth ??= load<typeof import('string-width')>('string-width').default;
  return stringWidth(text);
}
