import { decodeText, type TextSource } from '../../core/decode.js';
import { HanoriError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { recordTooLong } from '../../core/lines.js';
import { plural } from '../../core/text.js';
import type { Marks } from '../marks.js';
import { type Puzzle, requirePuzzle } from '../puzzle.js';
import { isMarkWord, type MarksOptions, marksIn } from './answer-cells.js';
import { parsedValues, startsBrackets } from './brackets.js';
import { Cursor } from './cursor.js';
import { inRows } from './format.js';
import { isRecord } from './json.js';
import { joinedRows } from './line.js';
import { sizeOn } from './plain/sizes.js';
import { isSeries, type Table } from './plain/table.js';
import { characters, isCompact, type Row } from './plain/tokens.js';
import { read } from './read.js';

const SAVED =
  /^[^\n]{0,40}[┌┏][─━]+[┐┓].*\n.*1 [│┃]|pzprv3|^SAVEFILE:|^\[?(?:begin|setup)\]?$|^\d+\n\d+\n\d+ |"grid":/m;
const CELL_NAME = /r(\d+)c(\d+)|\((\d+), ?(\d+)\)/gi;

/**
 * The marks in an answer to `puzzle`, in any usual spelling: rows of `#` and `.`, the grid with an
 * `x` on each shaded cell, 1 and 0, a list of shaded cells, JSON, a saved game, a drawn board.
 *
 * @example
 * readMarks('1 x\n2 1', fromGrid([[1, 1], [2, 1]])); // ['.#', '..']
 */
export function readMarks(input: TextSource, puzzle: Puzzle, options: MarksOptions = {}): Marks {
  requirePuzzle(puzzle, 'read marks for');
  const text = decodeText(input);
  if (text.length > LIMITS.recordBytes) throw recordTooLong(1);
  const saved = SAVED.test(text) ? savedMarks(text, puzzle, options) : undefined;
  if (saved) return saved;
  const tables =
    bracketedTables(text, puzzle) ?? listedCells(text, puzzle) ?? plainTables(text, puzzle);
  const fitting = tables.filter((table) => table.length === puzzle.rows);
  if (fitting.length === 0) {
    const found = plural(tables.at(-1)?.length ?? 0, 'row');
    const advice = 'Write a line for each row, with # for shaded and . for kept.';
    throw new HanoriError(
      'invalid',
      `The answer has ${found}, but the puzzle has ${puzzle.rows}. ${advice}`,
    );
  }
  // An answer often follows a copy of its puzzle.
  const answers = fitting.filter((table) => !isCopyOf(puzzle, table));
  if (answers.length > 1) options.onNotice?.(firstOf(answers.length));
  return marksIn(answers[0] ?? fitting[0], puzzle, options);
}

function firstOf(count: number): string {
  return `Read the first of ${count} answers.`;
}

function isCopyOf({ cols, codes, symbols }: Puzzle, table: Table): boolean {
  return table.every((row, r) =>
    row.every((cell, c) => cell === String(symbols[codes[r * cols + c]] ?? '.')),
  );
}

/** The marks that a file keeps with its own copy of the puzzle. */
function savedMarks(text: string, puzzle: Puzzle, { onNotice }: MarksOptions): Marks | undefined {
  const entries = [...read(text)];
  const saved = entries.filter(
    (entry) => !entry.error && entry.format !== 'text' && entry.format !== 'line',
  );
  if (saved.length === 0) {
    if (entries[0].error && !/^\d/.test(text)) throw entries[0].error;
    return undefined;
  }
  const ours = saved.filter(
    ({ puzzle: other }) =>
      other?.cols === puzzle.cols &&
      other.rows === puzzle.rows &&
      other.codes.every((code, cell) => code === puzzle.codes[cell]),
  );
  if (ours.length === 0) {
    throw new HanoriError(
      'invalid',
      'These marks were saved with another puzzle. Check the file names.',
    );
  }
  const answers = ours.flatMap((entry) => {
    const marks = entry.error ? undefined : (entry.marks ?? entry.solution);
    return marks ? [marks] : [];
  });
  if (answers.length > 1) onNotice?.(firstOf(answers.length));
  if (answers.length > 0) return answers[0];
  // A record may spell its answer in a way that `read` passes over.
  return text.includes('"grid":') ? undefined : Array(puzzle.rows).fill('?'.repeat(puzzle.cols));
}

function bracketedTables(text: string, puzzle: Puzzle): Table[] | undefined {
  if (text.trim() === '[]') return [shadingAt([], puzzle)];
  const lines = new Cursor(text);
  while (lines.row() && !startsBrackets(lines.peek()?.trim() ?? '', lines)) {
    if (lines.row()?.kind === 'cells' && !lines.row()?.hasWord) return undefined;
    lines.take();
  }
  if (!lines.row()) return undefined;
  const [parsed] = parsedValues(lines);
  if ('error' in parsed) throw parsed.error;
  const { value } = parsed;
  const answer = isRecord(value)
    ? (value.marks ?? value.solution ?? value.answer ?? value.shaded ?? value.solutions)
    : value;
  if (typeof answer === 'string') return plainTables(answer, puzzle);
  if (!Array.isArray(answer)) {
    throw new HanoriError('invalid', 'This record has no "marks", "solution" or "solutions".');
  }
  const isMany = isRecord(value) && answer === value.solutions;
  return (isMany ? answer : [answer]).map((rows) => tableOf([rows].flat(), puzzle));
}

function tableOf(rows: readonly unknown[], puzzle: Puzzle): Table {
  if (rows.length > 0 && rows.every((row) => typeof row === 'string'))
    return plainTables(rows.join('\n'), puzzle).flat();
  const isPair = (row: unknown) =>
    Array.isArray(row) && row.length === 2 && row.every((n) => n >= 1);
  if (rows.every(isPair) && !(puzzle.cols === 2 && rows.length === puzzle.rows)) {
    return shadingAt(rows as number[][], puzzle);
  }
  return rows.map((row) =>
    [row].flat().map((cell) => (typeof cell === 'object' ? '' : String(cell))),
  );
}

/** `r1c2 r2c4` or `(1,2), (2,4)`, with nothing after them. */
function listedCells(text: string, puzzle: Puzzle): Table[] | undefined {
  const start = text.search(CELL_NAME);
  if (start < 0 || /[#\d]/.test(text.slice(0, start))) return undefined;
  const rest = text.slice(start).replace(CELL_NAME, '').replaceAll('and', '');
  if (/[^\s,;.[\]]/.test(rest)) return undefined;
  const cells = [...text.matchAll(CELL_NAME)].map((found) =>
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

/** The paragraphs of an answer, without titles, frames, margins and headings. */
function plainTables(text: string, puzzle: Puzzle): Table[] {
  const symbols = new Set(puzzle.symbols.map((symbol) => String(symbol).toLowerCase()));
  const isKnown = (cell: string) =>
    isMarkWord(cell) || !/[a-z]|[^\0-\u036f]/.test(cell) || symbols.has(cell);
  const paragraphs: Row[][] = [[]];
  for (const lines = new Cursor(text); lines.row(); lines.take()) {
    const row = lines.row() as Row;
    const paragraph = paragraphs[paragraphs.length - 1];
    const cells = cellsFor(row, puzzle).map((cell) => cell.toLowerCase());
    const isKept =
      row.kind === 'rule' && /^-+$/.test(row.text.trim()) && cells.length === puzzle.cols;
    if (row.kind === 'rule' && !isKept) continue;
    const isTitle =
      row.hasWord && !cells.every((cell) => isKnown(cell) || /^[\W\d]*x?$/.test(cell));
    const isGap = row.kind === 'empty' && row.fields.length < Math.max(2, puzzle.cols);
    if (isTitle || isGap) paragraphs.push([]);
    else paragraph.push(...(row.text.includes('/') ? joinedRows(row) : [row]));
  }
  const tables = paragraphs.filter((rows) => rows.length > 0);
  const choices = tables.some((rows) => rows.length >= puzzle.rows) ? tables : [tables.flat()];
  return choices.map((rows) => trimmed(rows, puzzle));
}

function cellsFor(row: Row, { cols }: Puzzle): readonly string[] {
  // The tokeniser would take brackets at the ends of a row, and `#` before a word, for decoration.
  const words = row.text.trim().split(/ +/, cols + 1);
  if (words.length === cols && cols > 1 && /^[[(]\w+[\])]$/.test(words[0])) return words;
  if (row.fields.length === cols) return row.fields;
  const parts = isCompact(row) ? characters(row.fields[row.start]) : [];
  return cols > 1 && (parts.length === cols || (parts.length > 0 && row.fields.length < cols))
    ? parts
    : row.fields;
}

function trimmed(given: readonly Row[], puzzle: Puzzle): Table {
  const { rows: height, cols } = puzzle;
  const rows = [...given];
  while (rows.length > height && rows.at(-1)?.kind === 'empty') rows.pop();
  const isHeading = (row: Row) =>
    row.kind !== 'cells' || sizeOn(row) || isSeries(row.fields.filter(Boolean));
  rows.splice(
    0,
    Math.min(
      rows.length - height,
      Math.max(
        0,
        rows.findIndex((row) => !isHeading(row)),
      ),
    ),
  );
  let table = rows.map((row) => cellsFor(row, puzzle));
  if (table.length === 1 && height > 1) {
    const cells = table[0].length === height ? table[0].flatMap(characters) : table[0];
    if (cells.length === height * cols) return inRows(cells, cols);
  }
  const isWide = () => table.length > 0 && table.every((cells) => cells.length > cols);
  const hasBars = /^\s*[|│┃║]/.test(rows[0]?.text ?? '');
  if (isWide() && hasBars) table = table.map((cells) => cells.slice(1, -1));
  const margin = table.reduce(
    (least, cells) => Math.min(least, cells.findIndex(Boolean) >>> 0, cells.length - cols),
    Infinity,
  );
  if (isWide()) table = table.map((cells) => cells.slice(margin));
  const isNumbered = isSeries(table.map(([first]) => first));
  if (isNumbered && isWide() && table.some((cells) => cells[cols]))
    table = table.map((cells) => cells.slice(1));
  return table.map((cells) => (cells.slice(cols).some(Boolean) ? cells : cells.slice(0, cols)));
}
