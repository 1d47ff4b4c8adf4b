// Lines that are no rows, and what they say of the puzzle under them.
import type { Block, GridBlock } from './block.js';
import type { Lines } from './lines.js';
import { cellEnds, couldBeRow, isName } from './neighbours.js';
import type { Row } from './row.js';
import { gridUnder } from './sizes.js';

const LONGEST_TIDIED = 200;
/** A seed after a grid, a spreadsheet's choice of separator, markup, the end of some code. */
const NO_NAME = /^(?:@\d+$|sep=|<|\\|\[,|[\])};,#\s]*$)/;
const ID = '# id: ';
/** Three numbers in a row, or rows joined by `/`. */
const CELLS = /\d(?:[\s,;|]{1,8}\d{1,4}){2}|[A-Z\d]{2}\/[A-Z\d]{2}|\d{9}/;

/** The next lines as a title. It is reported if it holds cells, or could be a row of the grid under it. */
export function title(lines: Lines, isDoubtful = false, length = 1): Block {
  const row = lines.row() as Row;
  const { text, line } = row;
  const holdsCells = CELLS.test(text) && !row.isDate && !row.isCommented;
  const isRow = couldBeRow(row, lines.row(length)) && !gridUnder(lines, length);
  const notice = isDoubtful || holdsCells || isRow ? (['title', { line }] as const) : undefined;
  return { kind: 'aside', length, name: nameOn(row), notice };
}

/**
 * One line of words is a title. So are lines that have more symbols than a puzzle of their size needs,
 * if more text follows directly or they start as a name. A title is reported if it repeats a word, is
 * a list, or is a paragraph of its own: in small letters, or one capitalised row below the first line.
 */
export function wordsAsTitle(lines: Lines, { rows, length }: GridBlock): Block | undefined {
  const [first] = rows;
  const repeats = lines.repeatsWord(first.isCompact ? length + 3 : length);
  const next = lines.row(lines.pastGap(length));
  const isLeadIn = lines.text(length) || (next?.size && /^[a-z]{4,}$/.test(first.text));
  if (rows.length > 1) {
    const spare =
      new Set(rows.flatMap(({ cells }) => cells)).size - Math.max(rows.length, first.cells.length);
    const isAlone = first.line === 1 && !next;
    const isLoose = !repeats && rows.length < 3 && cellEnds(first) !== cellEnds(rows[1]);
    const startsAsName = isName(first) && (first.isCompact || spare > 2 || isLoose);
    if (spare <= 0 || isAlone || !rows.every((row) => row.isWordy) || !(isLeadIn || startsAsName))
      return undefined;
  }
  const isList = !first.isCompact && /^[^ ]{0,80}[;,][^ ]*$|\S\t\S|\|/.test(first.text);
  const isParagraph = !isLeadIn && (!first.isCompact || /^\p{Ll}+$/u.test(lines.previous));
  const isLoneRow = length === 1 && first.line > 1 && first.cells.every((c) => /^\p{Lu}/u.test(c));
  const mayBeSymbols = isParagraph && (isLoneRow || /^\p{Ll}/u.test(first.text));
  return title(lines, repeats || isList || mayBeSymbols || length > 2, length);
}

function nameOn({ text, fields, start, isCompact }: Row): string | undefined {
  const isInSheet = isCompact && (fields.length > 1 || text.trim().startsWith('"'));
  const name = isInSheet ? fields[start] : text.trim();
  if (NO_NAME.test(name)) return undefined;
  if (name.startsWith(ID)) return name.slice(ID.length);
  if (name.length > LONGEST_TIDIED) return name;
  return name
    .replace(/^[-=*~]{3,} (.+) [-=*~]{3,}[,;]*$|[,;]{2,}$/, '$1')
    .replace(/^(?:(?:#+|\/\/|%|--) +)?(?:(?:id|title|name): +)?/i, '')
    .replace(/^\[([^[\]]*)\]$|^\*\*(.*)\*\*$|(.):$/, '$1$2$3');
}
