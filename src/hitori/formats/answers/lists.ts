// Answers in brackets, and answers that list the shaded cells.
import { HanoriError } from '../../../core/errors.js';
import { LIMITS } from '../../../core/limits.js';
import type { Puzzle } from '../../puzzle.js';
import { parsedValues, startsBrackets } from '../brackets.js';
import { Cursor } from '../cursor.js';
import { inRows } from '../format.js';
import { isRecord } from '../json.js';
import type { Table } from '../plain/table.js';
import { plainTables } from './rows.js';

const CELL_NAME = /r(\d+)c(\d+)|\((\d+), ?(\d+)\)/gi;

export function bracketedTables(text: string, puzzle: Puzzle): Table[] | undefined {
  if (text.trim() === '[]') return [shadingAt([], puzzle)];
  const value = firstValue(new Cursor(text));
  if (value === undefined) return undefined;
  if (!isRecord(value)) return [tableOf(value, puzzle)];
  const answer = value.marks ?? value.solution ?? value.answer ?? value.shaded;
  if (answer) return [tableOf(answer, puzzle)];
  if (Array.isArray(value.solutions)) return value.solutions.map((rows) => tableOf(rows, puzzle));
  throw new HanoriError('invalid', 'This record has no "marks", "solution" or "solutions".');
}

/** The value in brackets that follows any titles. */
function firstValue(lines: Cursor): unknown {
  for (let row = lines.row(); row && row.line < LIMITS.answerLines; row = lines.row()) {
    if (startsBrackets(row.text.trim(), lines)) {
      const [parsed] = parsedValues(lines);
      if ('error' in parsed) throw parsed.error;
      return parsed.value;
    }
    if (row.kind === 'cells' && !row.hasWord) break;
    lines.take();
  }
  return undefined;
}

function tableOf(value: unknown, puzzle: Puzzle): Table {
  const rows: unknown[] = [value].flat();
  if (rows.length > 0 && rows.every((row) => typeof row === 'string')) {
    return plainTables(rows.join('\n'), puzzle).flat();
  }
  const hasPuzzlesShape = puzzle.cols === 2 && rows.length === puzzle.rows;
  if (rows.every(isCell) && !hasPuzzlesShape) return shadingAt(rows, puzzle);
  return rows.map((row) =>
    [row].flat().map((cell) => (typeof cell === 'object' ? '' : String(cell))),
  );
}

function isCell(value: unknown): value is number[] {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
}

/** `r1c2 r2c4` or `(1,2), (2,4)`, with nothing after them. */
export function listedCells(text: string, puzzle: Puzzle): Table[] | undefined {
  const start = text.search(CELL_NAME);
  if (start < 0 || /[#\d]/.test(text.slice(0, start))) return undefined;
  const rest = text.slice(start).replace(CELL_NAME, '').replaceAll('and', '');
  if (/[^\s,;.[\]]/.test(rest)) return undefined;
  const cells = Array.from(text.matchAll(CELL_NAME), (found) =>
    found.slice(1).filter(Boolean).map(Number),
  );
  return [shadingAt(cells, puzzle)];
}

function shadingAt(cells: readonly number[][], { rows, cols }: Puzzle): Table {
  const table = inRows<string>(Array(rows * cols).fill('.'), cols);
  for (const [row, col] of cells) {
    if (!table[row - 1]?.[col - 1]) {
      const reason = `Row ${row}, column ${col} is outside the ${rows}x${cols} puzzle.`;
      throw new HanoriError('invalid', `${reason} Count from 1, row first.`);
    }
    table[row - 1][col - 1] = '#';
  }
  return table;
}
