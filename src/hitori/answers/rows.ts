// Answers as a block of rows. The puzzle's size is known, and settles what is not a cell.
import { SOFT_BREAK, unwrapped, WRAP } from '../../input/answers/markup.js';
import { htmlTables } from '../formats/html.js';
import { characters, normalised } from '../paste/fields.js';
import { isSeries } from '../paste/row.js';
import { inRows, type Puzzle } from '../puzzle.js';
import { cellTest, isCopy, isSign, type MarkTable } from './spellings.js';

interface MarkRow {
  /** The words before the first row of a block, up to a colon. */
  readonly lead: string;
  readonly cells: readonly string[];
}

const RULE = /^(?=.*(?:[-=_~]{2}|[─━═]|~))[-=_~+:|\s\u2500-\u257f]*$/;
const ROW_LABEL = /^[ *-]*(?:(?:row|line) ?\d+\**:?\**|\d+[:)]) +/i;
/** `[4][2][1]`: every cell in brackets of its own. */
const BRACKETED = /^(?: *(?:\[[^[\]]{1,3}\]|\w{1,3}\b))+ *$/;
/** Where one row of a list in code ends, and the next begins. */
const BETWEEN_ROWS =
  /(?<=(?:[^[\],]{1,9}, ?){2}[^[\],]{1,9}\]|["'\]]\]|\[[^[\]\d]{1,20}\]), ?(?=\[)/g;
const HTML_TABLE = /<table\b(?:(?!<table|<caption)[\s\S]){0,999999}?<\/table>/gi;
/** A row of a list in code, with each cell on a line of its own. */
const WRAPPED_ROW = /\[ *\n(?:\s*"?[^\s[\]]{1,5}"?,? *\n){1,999}\s*\]/g;

/** A text with `⟦0⟧`, `⟦1⟧`... in place of its blocks of rows, which are added to `tables`. */
export function withoutTables(text: string, puzzle: Puzzle, tables: MarkTable[]): string {
  const isCell = cellTest(puzzle);
  const place = (table: MarkTable) => `⟦${tables.push(table) - 1}⟧`;
  const unmarked = text.replace(
    HTML_TABLE,
    (markup) => htmlTables(markup).map(place).join(SOFT_BREAK) + markup.replace(/[^\n]/g, ''),
  );
  const lined = unwrapped(unmarked, WRAPPED_ROW).replace(BETWEEN_ROWS, SOFT_BREAK);
  let [result, held, block] = ['', '', [] as MarkRow[]];
  const flush = () => {
    const rows = block.map(({ cells }) => cells);
    const table = rows.length > 0 && tableOf(rows, puzzle);
    const breaks = held.replace(/[^\n\v]/g, '').replaceAll(WRAP, '\n');
    result += table ? block[0].lead + place(table) + breaks + SOFT_BREAK : held;
    [block, held] = [[], ''];
  };
  for (const line of lined.split(/(?<=[\n\f])/)) {
    const row = rowIn(line.replace(/[\n\f]$/, '').replaceAll(WRAP, ' '), puzzle.cols, isCell);
    // Some programs leave an empty line after every row.
    const isSpacing =
      !row &&
      block.length > 0 &&
      (RULE.test(line) ||
        (line.trim() === '' && block.length < puzzle.rows && block[0].cells.length >= puzzle.cols));
    const isUnderCopy =
      block.length === puzzle.rows &&
      isCopy(
        block.map(({ cells }) => cells),
        puzzle,
      );
    if (row ? row.lead || isUnderCopy : !isSpacing) flush();
    if (row) block.push(row);
    if (row || isSpacing) held += line;
    else result += line;
  }
  flush();
  return result;
}

function rowIn(line: string, cols: number, isCell: (cell: string) => boolean): MarkRow | undefined {
  const unlabelled = line.replace(ROW_LABEL, '');
  const lead = /^[^:=]{0,80}\p{L}[^:=]{0,80}[:=]/u.exec(unlabelled)?.[0] ?? '';
  const text = unlabelled.slice(lead.length).replace(/["'`$]|^ *\*\*(?= )/g, '');
  const cells = cellsIn(text, cols);
  // A row of `-` for kept looks like a drawn line.
  const isRule = RULE.test(text) && (cells.length !== cols || cells.some((cell) => cell !== '-'));
  const isRow =
    !isRule &&
    (cells.some(Boolean) || cells.length >= Math.max(2, cols)) &&
    !/```|r\d+c\d/i.test(line) &&
    (cells.length === cols || !/^[A-Z]\d+$/.test(text));
  const areCells = isRow && (cells.every(isCell) || isSeries(cells.filter(Boolean)));
  return areCells ? { lead, cells } : undefined;
}

function cellsIn(line: string, cols: number): readonly string[] {
  if (line.includes('[') && BRACKETED.test(line.slice(0, 9999)))
    return (line.match(/\[[^\]]*\]|\w+/g) ?? []).map((cell) => cell.replace('[ ]', '.'));
  const inner = /^ *[[{]/.test(line) ? line.replace(/^[ [{]+|[ \]},;]{1,9}$/g, '') : line;
  const separator = [/[|│┃]/, /\t/, /[,;&]/].find((sign) => sign.test(inner)) ?? / +/;
  const fields = (separator.source === ' +' ? inner.trim() : inner)
    .split(separator)
    .map((cell) => cell.trim());
  const filled = fields.filter(Boolean);
  if (fields.length === cols && filled.length > 1) return fields;
  const parts = characters(filled.at(-1) ?? '');
  const isNumbered = filled.length === 2 && /^\d+$/.test(filled[0]) && parts.length === cols;
  if (isNumbered && cols > 1) return parts;
  // Rows on one line are left for `tableOf` to part.
  const areRows = filled.length > 1 && filled.every((row) => characters(row).length === cols);
  if (areRows && cols > 1 && !/^\d+$/.test(filled.join(''))) return filled.flatMap(characters);
  if (inner.includes('/')) return inner.split('/').flatMap((row) => cellsIn(row, cols));
  if (filled.length !== 1 || cols === 1 || (fields.length > 1 && parts.length !== cols))
    return fields;
  // Programs print each mark twice, to make the cells look square.
  const isDoubled = parts.length === 2 * cols && parts.every((part, at) => part === parts[at ^ 1]);
  if (isDoubled) return parts.filter((_, at) => at % 2 === 0);
  return /[a-z]{2}/i.test(filled[0]) && !parts.every((part) => isSign(part) || /\d/.test(part))
    ? fields
    : parts;
}

/** The cells of a block, without headings and margins; or nothing, if it is not shaped like an answer. */
function tableOf(block: MarkTable, { rows, cols }: Puzzle): MarkTable | undefined {
  let table = block;
  const isHeading = (cells: readonly string[]) =>
    isSeries(cells.filter(Boolean)) ||
    (/^(?:\d{1,4}x?\d{0,4})?$/.test(cells.join('')) &&
      (cells.length !== cols || cells.length <= 2 || !cells.some(Boolean)));
  while (table.length > rows && !table.at(-1)?.some(Boolean)) table = table.slice(0, -1);
  for (let most = 3; most > 0 && table.length > rows && isHeading(table[0]); most--)
    table = table.slice(1);
  if (table.length === 1 && table[0].length === rows * cols) table = inRows([...table[0]], cols);
  // An empty cell may be a mark, so columns are dropped only while there are too many.
  const isMargin = (column: string[]) => !column.some(Boolean) || isSeries(column);
  for (let most = 26; most > 0 && table.every((cells) => cells.length > cols); most--) {
    const isBoxed = table.every(
      (cells) => cells[0] === '' && cells.at(-1) === '' && cells.length > cols + 1,
    );
    if (!isMargin(table.map((cells) => cells[0]))) break;
    table = table.map((cells) => cells.slice(1, isBoxed ? -1 : undefined));
  }
  table = table.map((cells) => (cells.slice(cols).some(Boolean) ? cells : cells.slice(0, cols)));
  const cells = table.flat();
  // Where a kept cell is an empty one, editors and exports leave out those that end a row.
  if (cells.includes('') && new Set(cells).size === 2 && table.some((row) => row.length === cols))
    table = table.map((row) => [...row, ...Array(Math.max(0, cols - row.length)).fill('')]);
  const full = table.filter((row) => row.length === cols).length;
  const hasSigns = cells.some((cell) => cell !== '' && isSign(cell));
  const fits = full === rows && table.length === rows;
  const isNear = hasSigns
    ? table.length > 1 || cells.length >= Math.max(cols, 4)
    : cols > 2 && full > 1;
  return fits || isNear ? table : undefined;
}

/** The lines of a text that are all marks, as cells. They show the size of a shading with no puzzle. */
export function rowsOfMarks(text: string): string[][] {
  const isMark = (cell: string): boolean => isSign(cell) || /^(?:[01]|true|false)$/.test(cell);
  return text.split(/[\n/]/).flatMap((line) => {
    const words = normalised(line).match(/[^\s,;|"[\]]+/g) ?? [];
    const cells = words.length > 1 && words.every(isMark) ? words : characters(words.join(''));
    return cells.length > 0 && cells.every(isMark) ? [cells] : [];
  });
}
