// The tables of a web page. Only the text of their cells counts.
import { HanoriError } from '../../core/errors.js';
import type { Cursor } from './cursor.js';
import { attempt, type Format, type Reading } from './format.js';
import { gridPastLimit, isPastLimit } from './plain/layout.js';
import { puzzleOf } from './plain/symbols.js';
import { tabulate } from './plain/table.js';
import { type Row, tokenise } from './plain/tokens.js';

const PAGE = /^<(?:!doctype html|html)\b/i;
const TABLE = /^(?=<).{0,500}?<table\b/i;
const TAG_OR_TEXT = /<(\/?[a-z]+)[^<>]*>|<[^<>]*>|([^<]+)/gi;
const SPACES = /(?:\s|&nbsp;|&#160;){1,1000}/g;
/** A table with longer text in a cell lays out the page, or lists something else. */
const LONGEST_CELL = 4;

/** The lines up to the end of the page or table that starts at the cursor. */
function takeMarkup(lines: Cursor): string {
  const end = PAGE.test(lines.peek()?.trim() ?? '') ? /<\/html>/i : /<\/table>/i;
  const taken = lines.takeWhile((text) => !end.test(text));
  return [...taken, lines.take() ?? ''].join(' ');
}

/** The text in the cells of each table that is whole and has no table inside it. */
function* tablesIn(markup: string): Generator<string[][]> {
  let table: string[][] | undefined;
  for (const [, tag = '', text] of markup.matchAll(TAG_OR_TEXT)) {
    const name = tag.toLowerCase();
    const row = table?.at(-1);
    if (name === 'table') table = [];
    else if (name === 'tr') table?.push([]);
    else if (name === 'td' || name === 'th') row?.push('');
    else if (text && row?.length) row[row.length - 1] += text.replace(SPACES, ' ').trim();
    else if (name === '/table' && table) {
      yield table;
      table = undefined;
    }
    if (isPastLimit(table?.length ?? 0, row?.length ?? 0)) throw gridPastLimit();
  }
}

/** Takes a page or table, and gives the rows of each table in it that could be a grid. */
export function takeHtmlGrids(lines: Cursor): Row[][] {
  const { line } = lines;
  const isGrid = (cells: string[]) =>
    cells.some(Boolean) && cells.every((cell) => cell.length <= LONGEST_CELL);
  const rowOf = (cells: string[]) => tokenise(cells.map((cell) => `"${cell}"`).join(), line);
  return [...tablesIn(takeMarkup(lines))]
    .filter((table) => table.length > 1 && isGrid(table.flat()))
    .map((table) => table.map(rowOf));
}

function readGrid(rows: readonly Row[]): Reading {
  const notices: string[] = [];
  return { puzzle: puzzleOf(tabulate(rows, notices, { wholeFields: true }), notices), notices };
}

export const html = {
  starts: (text: string) => PAGE.test(text) || TABLE.test(text),

  read(lines: Cursor) {
    const grids = takeHtmlGrids(lines);
    if (grids.length > 0) return grids.map((rows) => attempt(() => readGrid(rows)));
    throw new HanoriError(
      'unsupported',
      'This HTML holds no whole table of symbols. Open it in a browser, and copy the grid as text.',
    );
  },
} satisfies Format;
