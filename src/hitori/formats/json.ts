import { HanoriError } from '../../core/errors.js';
import { isRecord } from '../../core/options.js';
import { printable } from '../../core/text.js';
import { decodeMarks, type Marks } from '../marks.js';
import { fromGrid, type Grid, type Puzzle, toGrid } from '../puzzle.js';
import { parsedValues, startsBrackets } from './brackets.js';
import { Cursor } from './cursor.js';
import type { Failure, Format, Id, Reading, WriteOptions } from './format.js';
import { joinedRows } from './line.js';
import { areAlike } from './plain/layout.js';
import { sizeOn } from './plain/sizes.js';
import { puzzleOf } from './plain/symbols.js';
import { tabulate } from './plain/table.js';
import { tokenise } from './plain/tokens.js';
import { puzzlink } from './puzzlink.js';
import { tatham } from './tatham.js';

type Fields = Readonly<Record<string, unknown>>;

const GRID_KEYS = ['grid', 'puzzle', 'board', 'problem', 'cells', 'url'];

/** The value of the first of `keys` that the record has. */
export function firstField(fields: Fields, keys: readonly string[]): unknown {
  return keys.map((key) => fields[key]).find((value) => value !== undefined && value !== null);
}

/** The puzzles that a value lists, or just the value. */
function recordsIn(value: unknown): readonly unknown[] {
  const list = isRecord(value) && !('grid' in value) ? value.puzzles : value;
  if (!Array.isArray(list)) return [value];
  return isRecord(list[0]) || Array.isArray(list[0]?.[0]) ? list : [list];
}

function readRecord(record: unknown, line: number): Reading | Failure {
  const fields: Fields = isRecord(record) ? record : { grid: record };
  const id = idOf(firstField(fields, ['id', 'title', 'name']));
  try {
    const notices: string[] = [];
    const puzzle = puzzleIn(firstField(fields, GRID_KEYS), line, notices);
    const marks = (fields.marks ?? undefined) as Marks | undefined;
    if (marks !== undefined) decodeMarks(puzzle, marks);
    const solution = isShadingOf(puzzle, fields.solution) ? fields.solution : undefined;
    const grade = typeof fields.grade === 'string' ? fields.grade : undefined;
    return { id, puzzle, marks, solution, grade, notices };
  } catch (error) {
    if (!(error instanceof HanoriError)) throw error;
    return { id, error: error.within({ line }) };
  }
}

function idOf(value: unknown): Id | undefined {
  return typeof value === 'string' || typeof value === 'number' ? value : undefined;
}

function puzzleIn(grid: unknown, line: number, notices: string[]): Puzzle {
  if (grid === undefined) {
    throw new HanoriError(
      'invalid',
      'This record has no "grid". Write {"grid": [[1, 2], [2, 2]]}.',
    );
  }
  const link = typeof grid === 'string' && [puzzlink, tatham].find(({ starts }) => starts(grid));
  if (link) {
    const [found] = link.read(new Cursor(grid));
    if ('error' in found) throw found.error;
    notices.push(...(found.notices ?? []));
    return found.puzzle;
  }
  const texts = typeof grid === 'string' ? grid.trim().split('\n') : grid;
  if (!Array.isArray(texts) || texts.length === 0 || texts.some((row) => typeof row !== 'string')) {
    return fromGrid(grid as Grid);
  }
  const rows = texts.map((text) => tokenise(text, line));
  if (rows.some(({ kind }) => kind !== 'cells')) return fromGrid(grid as Grid);
  const size = sizeOn(rows[0]);
  if (size?.rows === rows.length - 1 && rows[1] && !areAlike(rows[0], rows[1])) rows.shift();
  const table = tabulate(rows.length > 1 ? rows : joinedRows(rows[0]), notices, {});
  notices.push('Read each string in the grid as a row of plain text.');
  return puzzleOf(table, notices);
}

/** Other tools keep solutions in other shapes, which are not ours to refuse. */
function isShadingOf({ rows, cols }: Puzzle, value: unknown): value is string[] {
  return (
    Array.isArray(value) &&
    value.length === rows &&
    value.every((row) => typeof row === 'string' && row.length === cols && !/[^#.]/.test(row))
  );
}

export const json = {
  starts: startsBrackets,

  *read(lines: Cursor) {
    for (const parsed of parsedValues(lines)) {
      if ('error' in parsed) yield parsed;
      else for (const record of recordsIn(parsed.value)) yield readRecord(record, parsed.line);
    }
  },

  write(puzzle: Puzzle, { id, marks }: WriteOptions) {
    const text = JSON.stringify({ id, grid: toGrid(puzzle), marks });
    return { text: `${printable(text)}\n`, notices: [] };
  },
  holdsMarks: true,
  between: '',
} satisfies Format;
