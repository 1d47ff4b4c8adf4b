// JSON records, and grids in the brackets of source code.

import type { HanoriError } from '../../core/errors.js';
import { isRecord } from '../../core/options.js';
import { printable, quote } from '../../core/text.js';
import type { Line } from '../../input/lines.js';
import { recordsFrom } from '../../input/records.js';
import { decodeMarks, type Marks } from '../marks.js';
import type { Lines } from '../paste/lines.js';
import { areAlike } from '../paste/neighbours.js';
import { joinedRows } from '../paste/one-line.js';
import { readBlock } from '../paste/read-block.js';
import { tokenise } from '../paste/row.js';
import { fault, type Notice } from '../paste/wording.js';
import { fromGrid, type Grid, type Puzzle, toGrid } from '../puzzle.js';
import { type Failure, type Format, orFailure, type Parsed } from './format.js';
import { linksOn } from './links.js';
import { looseJson } from './loose-json.js';
import { penpa } from './penpa.js';
import { puzzlink } from './puzzlink.js';
import { tatham } from './tatham.js';

type Fields = Readonly<Record<string, unknown>>;

const LINKS = Object.entries({ penpa, puzzlink, tatham });
/** What code puts before a list: `int grid[3][4] =`, `np.array(`, `new int[][]`. */
const LEAD_IN = /^(?:[a-z_][^="'#]{0,80}=\s*)?(?:new \w+(?:\[\])+ ?|[a-z][\w.]{0,40}\()?(?=[[{(])/i;
/** A bracket alone, a list in a list, or an object's first key. */
const OPENING =
  /^.\s*(?:[[{(]|$|\/[/*]|\s#)|^\{\s*(?:["']?[a-z_$][\w$ -]*["']?\s*:|"[^"]*"\s*(?::|$)|"[^"]*$|\})/i;
const LIST_OF_STRINGS = /^.\s*["'][^"']{2}/;
const DEEPEST_SEARCHED = 6;

function startsRecord(text = ''): boolean {
  return text.startsWith('{"') && text.includes('":');
}

/** Whether the next line is damage in JSON Lines, though alone it could be a title or a row. */
export function isStrayAmongRecords(lines: Lines): boolean {
  if (lines.row()?.kind === 'rule') return false;
  if (!startsRecord(lines.previous))
    return startsRecord(lines.text(1)) && startsRecord(lines.text(2));
  return lines.row(1)?.kind !== 'cells' || lines.row(1)?.hasWord === true;
}

/** The puzzles that a value lists, or just the value. */
function recordsIn(value: unknown): readonly unknown[] {
  const list = isRecord(value) && !('grid' in value) ? value.puzzles : value;
  if (!Array.isArray(list)) return [value];
  const isLink = typeof list[0] === 'string' && linksOn(list[0], LINKS).length > 0;
  return isLink || isRecord(list[0]) || Array.isArray(list[0]?.[0]) ? list : [list];
}

function readRecord(record: unknown, line: number): Parsed | Failure {
  const fields: Fields = isRecord(record) ? record : { grid: record };
  const name = fields.id ?? fields.title ?? fields.name;
  const id = typeof name === 'string' || typeof name === 'number' ? name : undefined;
  const found = orFailure(() => {
    const grid =
      fields.grid ?? fields.puzzle ?? fields.board ?? fields.problem ?? fields.cells ?? fields.url;
    if (grid === undefined || grid === null || isRecord(grid)) throw noGrid(fields);
    const { puzzle, notices } = readGrid(grid, line);
    const marks = (fields.marks ?? undefined) as Marks | undefined;
    if (marks !== undefined) decodeMarks(puzzle, marks);
    const solution = isShadingOf(puzzle, fields.solution) ? fields.solution : undefined;
    const grade = typeof fields.grade === 'string' ? fields.grade : undefined;
    return { id, puzzle, marks, solution, grade, notices };
  });
  return 'error' in found ? { id, error: found.error.within({ line }) } : found;
}

/** Rows of cells, rows as strings, one string of plain text, or a link. */
function readGrid(grid: unknown, line: number): Parsed {
  const [found] = typeof grid === 'string' ? linksOn(grid, LINKS) : [];
  if (found) return found.link.parse(found.word);
  const texts = typeof grid === 'string' ? grid.trim().split('\n') : grid;
  const areTexts = Array.isArray(texts) && texts.every((row) => typeof row === 'string');
  const rows = areTexts ? texts.map((text) => tokenise(text, line)) : [];
  if (rows.length === 0 || rows.some(({ kind }) => kind !== 'cells')) {
    return { puzzle: fromGrid(grid as Grid) };
  }
  if (rows[1] && rows[0].size?.rows === rows.length - 1 && !areAlike(rows[0], rows[1]))
    rows.shift();
  const notices: Notice[] = [['stringRows']];
  const block = { rows: rows.length > 1 ? rows : joinedRows(rows[0]) };
  return { puzzle: readBlock(block, notices), notices };
}

/** Other tools keep solutions in other shapes, which are not ours to refuse. */
function isShadingOf({ rows, cols }: Puzzle, value: unknown): value is string[] {
  const isRow = (row: unknown) =>
    typeof row === 'string' && /^[#.]*$/.test(row) && row.length === cols;
  return Array.isArray(value) && value.length === rows && value.every(isRow);
}

/** Which part of another tool's collection is the puzzle is for its owner to say, so we only point. */
function noGrid(fields: Fields): HanoriError {
  const path = pathToGrid(fields, DEEPEST_SEARCHED);
  const key = path?.at(-1) ?? '';
  if (path && /^[a-z]\w{0,40}$/i.test(key)) {
    const command = `jq -c "..|objects|select(.${key})|{grid:.${key}}" FILE`;
    return fault('gridAt', { path: path.map(quote).join(' > '), command });
  }
  const keys = Object.keys(fields).slice(0, 5).map(quote);
  return fault('noGrid', { keys, count: keys.length });
}

/** The keys that lead to the first value that looks like rows of numbers. */
function pathToGrid(value: unknown, depth: number): string[] | undefined {
  if (typeof value === 'string') return /^\s*\d[\d \t,]*[\n/][ \t]*\d/.test(value) ? [] : undefined;
  if (depth === 0 || typeof value !== 'object' || value === null) return undefined;
  const row = Array.isArray(value) ? value[0] : undefined;
  if (Array.isArray(row) && !Array.isArray(row[0]) && Number(row[0]) >= 0) return [];
  for (const [key, inner] of Object.entries(value)) {
    const path = pathToGrid(inner, depth - 1);
    if (path) return [key, ...path];
  }
  return undefined;
}

export const json = {
  starts(text: string, lines: Lines) {
    if (startsRecord(text)) return true;
    const lead = LEAD_IN.exec(text)?.[0];
    if (lead === undefined) return false;
    const opening = text.slice(lead.length, lead.length + 200);
    if (OPENING.test(opening)) return true;
    // Otherwise each line is a list, and a row of a pasted grid.
    return LIST_OF_STRINGS.test(opening) && !'[{('.includes(lines.text(1)?.[0] ?? ' ');
  },

  /** Source code holds other lists too, and pairs in it or in round brackets often name cells. */
  *read(lines: Lines): Generator<Parsed | Failure> {
    const { number, text } = lines.take() as Line;
    const first = { number, text: text.trim().replace(LEAD_IN, '') };
    const isCode = first.text !== text.trim();
    const isNamed = isCode || /^[^"]*\(/.test(text);
    for (const parsed of recordsFrom(first, lines, looseJson)) {
      if (parsed.error) yield parsed;
      for (const record of parsed.error ? [] : recordsIn(parsed.value)) {
        const found = readRecord(record, parsed.line);
        const line = { line: number };
        if (!isNamed || 'error' in found) yield found;
        else if (found.puzzle.cols === 2) yield { ...found, doubt: ['pairs', line] };
        else if (isCode && (number > 1 || lines.text()))
          yield { ...found, notices: [['code', line]] };
        else yield found;
      }
    }
  },

  write: (puzzle, _notices, { id, marks }) =>
    `${printable(JSON.stringify({ id, grid: toGrid(puzzle), marks }))}\n`,
  holdsMarks: true,
  between: '',
} satisfies Format;
