// The tables of a web page, of which only the text counts, or the puzzle in a page of janko.at.
import { normalised } from '../paste/fields.js';
import { LONGEST_TABLE } from '../paste/gather.js';
import { Lines } from '../paste/lines.js';
import { readBlock } from '../paste/read-block.js';
import { Row } from '../paste/row.js';
import { fault, type Notice } from '../paste/wording.js';
import { type Format, orFailure, type Parsed } from './format.js';
import { janko } from './janko.js';
import { type Tag, tagsIn, takeMarkup } from './markup.js';

const PAGE = /^<(?:!doctype html|html)\b/i;
const TABLE = /^(?=<).{0,500}?<table\b/i;
const SYMBOL_OR_HEADING = /^(?:.{0,4}|(?:row|col|column) ?\d+)$/iu;

interface HtmlTable {
  readonly cells: string[][];
  readonly line: number;
  /** The first row has `th` cells only. */
  hasHeader: boolean;
}

/** The text in the cells of each table that is whole and holds no other. */
function tablesIn(tags: readonly Tag[], firstLine: number): HtmlTable[] {
  const tables: HtmlTable[] = [];
  let table: HtmlTable | undefined;
  for (const { name, text, line } of tags) {
    if (name === '/table' && table?.cells.flat().some(Boolean)) tables.push(table);
    if (name === '/table') table = undefined;
    if (name === 'table') table = { cells: [], line: firstLine + line, hasHeader: true };
    if (name === 'tr') table?.cells.push([]);
    const row = table?.cells.at(-1);
    if (!table || !row || name === 'script' || name === 'style') continue;
    if (name === 'td' || name === 'th') row.push('');
    if (name === 'td' && table.cells.length === 1) table.hasHeader = false;
    if (row.length > 0) row[row.length - 1] += normalised(text).trim();
    if (Math.max(table.cells.length, row.length) > LONGEST_TABLE)
      throw fault('tooLarge', { limit: LONGEST_TABLE - 1 });
  }
  return tables;
}

/** A table with longer text in a cell lays out the page, or lists something else. */
function isGrid({ cells }: HtmlTable): boolean {
  return cells.length > 1 && cells.flat().every((cell) => SYMBOL_OR_HEADING.test(cell));
}

export function htmlTables(markup: string): string[][][] {
  return tablesIn(tagsIn(markup), 1).flatMap((table) => (isGrid(table) ? [table.cells] : []));
}

function readTable({ cells, line, hasHeader }: HtmlTable, notices: Notice[]): Parsed {
  const rows = cells.map((row) => new Row(row, '', line));
  if (hasHeader && rows[0].kind === 'empty') rows.shift();
  const block = { rows, isUnderlined: hasHeader && rows.length === cells.length };
  return { puzzle: readBlock(block, notices, 'csv'), notices };
}

export const html = {
  starts: (text: string) => PAGE.test(text) || TABLE.test(text),

  read(lines: Lines) {
    const line = lines.peek()?.number ?? 1;
    const tags = tagsIn(takeMarkup(lines, PAGE.test(lines.text() ?? '') ? 'html' : 'table'));
    const script = tags.find(({ attributes }) => attributes.type === 'application/x-janko');
    if (script) return janko.read(new Lines([script.text.trim()].values()));
    const tables = tablesIn(tags, line);
    const [grids, others] = [tables.filter(isGrid), tables.filter((table) => !isGrid(table))];
    if (grids.length === 0) throw fault('noTable');
    const leftOut = others.map(({ line }): Notice => ['otherTable', { line }]);
    return grids.map((table) => orFailure(() => readTable(table, leftOut.splice(0))));
  },
} satisfies Format;
