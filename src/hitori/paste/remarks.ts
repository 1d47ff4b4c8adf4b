// Lines that are no rows: comments, titles, counts and dates.
import type { Block } from './block.js';
import type { Lines } from './lines.js';
import { areAlike, holdsRow, isCommented, isDate, isRowBeside, titleNotice } from './neighbours.js';
import { isNumber, type Row } from './row.js';
import { gridUnder } from './sizes.js';

/** Text is seldom wrapped at fewer columns. */
export const WRAPPED_LENGTH = 60;
const MOST_TITLE_LINES = 8;
const LONGEST_TIDIED = 200;
/** JSON, a link, a game ID or a pzprv3 file. */
const RECORD = /^(?:\[\[|\{|https?:|\d+x\d+:|pzprv3)/;
/** A seed after a grid, a spreadsheet's choice of separator, markup, the end of some code. */
const NO_NAME = /^(?:@\d+$|sep=|<|\\|\[,|[\])};,#\s]*$)/;

export function remark(name: string): Block {
  return { kind: 'remark', length: 1, name };
}

/** A line that belongs to the comment or the sentence around it, however much it looks like cells. */
export function comment(lines: Lines, isFirst: boolean): Block | undefined {
  const row = lines.row() as Row;
  const { previous } = lines;
  const text = row.text.trim();
  if (isCommented(text) && (text === '#' || isCommented(previous) || isCommented(lines.text(1)))) {
    const isBulletedRow = isFirst && row.cells.length > 2 && row.cells.slice(1).every(isCell);
    if (!isBulletedRow) return remark(row.hasWord ? nameOn(row) : '');
  }
  const isCutShort =
    previous.length >= WRAPPED_LENGTH && /[a-z]{2}.*[^.:!?]$/.test(previous.slice(-200).trim());
  const endsSentence = isCutShort && '.,'.includes(text.slice(-1)) && !areAlike(row, lines.row(1));
  return endsSentence && !row.hasWord ? remark(text) : undefined;
}

function isCell(cell: string, at: number, cells: readonly string[]): boolean {
  return isNumber(cell) || (cell === '#' && at === cells.length - 1);
}

/** The next line as a remark, unless it starts a grid. */
export function title(lines: Lines, notices: string[]): Block | undefined {
  const row = lines.row() as Row;
  if (row.kind === 'empty' || row.kind === 'rule') return remark('');
  const verdict = judge(row, lines);
  if (verdict === 'doubtful row') {
    notices.push(`Read line ${row.line} as a row. If it counts the puzzles, delete it.`);
  }
  if (verdict === 'row' || verdict === 'doubtful row') return undefined;
  if (verdict === 'doubtful') notices.push(titleNotice(row));
  return remark(verdict === 'no name' ? '' : nameOn(row));
}

/** What a line is taken for. A `doubtful` title could have been a row, and the reverse. Both get a notice. */
type Verdict = 'row' | 'doubtful row' | 'title' | 'doubtful' | 'no name';

function judge(row: Row, lines: Lines): Verdict {
  if (row.kind === 'prose') {
    const isDoubtful = row.hasWord && !row.text.startsWith('#') && holdsRow(row, lines.row(1));
    return isDoubtful ? 'doubtful' : 'title';
  }
  if (row.hasWord) return judgeWords(row, lines);
  if (row.size) return judgeNumber(row, lines);
  return isDate(row) ? judgeDate(row, lines) : judgeSign(row, lines);
}

function judgeWords(row: Row, lines: Lines): Verdict {
  if (isInPreamble(row, lines)) return 'title';
  const at = lines.pastGap(1);
  const next = lines.row(at);
  const isApart = lines.row(1)?.kind === 'empty';
  const isAsWide = next?.kind === 'cells' && next.cells.length === row.cells.length;
  if (isRowBeside(row, next) && (!isApart || (isAsWide && next.hasWord))) return 'row';
  const couldBeRow = isAsWide && isRowBeside(next, lines.row(at + 1)) && !gridUnder(lines, at);
  return !isApart && (couldBeRow || holdsRow(row, next)) ? 'doubtful' : 'title';
}

/** `rows 5` over `cols 5`, or `hitori` over `medium`, look like a grid until numbers follow. */
function isInPreamble(row: Row, lines: Lines): boolean {
  const { cells, isCompact } = row;
  const words: Row[] = [];
  while (words.length < MOST_TITLE_LINES) {
    const next = lines.row(words.length);
    if (!next?.hasWord || RECORD.test(next.text)) break;
    words.push(next);
  }
  const alike = words.filter((each) => areAlike(row, each));
  const isSetting = !isCompact && cells.length === 2;
  const couldBeGrid = !isSetting && (alike.length >= cells.length || cells.some(isNumber));
  if (words.length < 2 || couldBeGrid) return false;
  // A puzzle repeats its symbols, or takes them from one stretch of the alphabet. Words seldom do.
  const all = alike.flatMap((each) => each.cells).filter((cell) => cell !== '.');
  // Two rows are enough to judge by, and a later line may be the next puzzle's title.
  const sample = all.slice(0, Math.min(2 * cells.length, LONGEST_TIDIED));
  const codes = sample.map((cell) => cell.toLowerCase().charCodeAt(0));
  const areCloseLetters = isCompact && Math.max(...codes) - Math.min(...codes) < 9;
  const isVaried = !areCloseLetters && new Set(all).size * 2 > all.length;
  if (!isVaried && alike.length > 1 && (isCompact || alike.length < words.length)) return false;
  const areWords = isCompact && isVaried && new Set(all).size > cells.length;
  const under = lines.row(areWords ? lines.pastGap(words.length) : words.length);
  if (areWords && RECORD.test(under?.text ?? '')) return true;
  if (under?.kind !== 'cells' || under.hasWord || !isNumber(under.cells[0][0] ?? '')) return false;
  return areWords || (!areAlike(row, under) && (!!under.size || under.cells.length > 2));
}

/** A number that is no size header is a count of puzzles, or the puzzle's number. */
function judgeNumber(row: Row, lines: Lines): Verdict {
  const at = lines.pastGap(1);
  const next = lines.row(at);
  const { rows, cols, isExplicit } = row.size ?? {};
  // In a contest, `0 0` ends the input.
  if (!next) return row.line > 1 && rows === 0 && cols === 0 ? 'no name' : 'row';
  if (at === 1 && next.text.startsWith('[[')) return 'no name';
  if (isExplicit) return next.hasWord ? 'no name' : 'row';
  if (!row.isCompact) return 'row';
  const isOverTitle = at === 1 && row.cells.length < 4 && !isRowBeside(next, row, true);
  const isBare = row.cells.length < 3 && !row.text.includes('[');
  const isOverList =
    next.text.startsWith('[') && (next.kind === 'prose' || (isBare && next.isCompact));
  if (isOverTitle || isOverList) return 'no name';
  const grid = gridUnder(lines, at);
  const isCount = grid && grid.size?.cols !== 1 && !areAlike(row, grid.rows[0]);
  // A count and a size over a gap could be a column of two cells. A count of 1 is the less likely.
  const mayBeColumn = isCount && areAlike(row, next) && lines.pastGap(at + 1) > at + 1;
  if (mayBeColumn) return rows === 1 ? 'doubtful row' : 'doubtful';
  if (isCount || next.size?.isExplicit) return 'no name';
  if (next.kind !== 'cells' || next.cells.length === cols) return 'row';
  // Between its own title and the next puzzle's, a number has nothing to name.
  const isOverName = next.hasWord ? !isRowBeside(next, lines.row(at + 1)) : isDate(next);
  if (at > 1 && isOverName && next.isCompact && lines.previous.trim() !== '') return 'row';
  // Directly above a grid, the digits may be a row that lost some cells or its separators.
  const isWider = row.cells.length + 1 < next.cells.length;
  return (at > 1 ? isWider || !next.isCompact : isWider && !next.isCompact) ? 'doubtful' : 'row';
}

/** `13.3.2033` is a row where it completes a square. */
function judgeDate(row: Row, lines: Lines): Verdict {
  if (!areAlike(row, lines.row(1))) return 'title';
  return lines.runLength(1, row.cells.length) === row.cells.length - 1 ? 'row' : 'doubtful';
}

/** `P1`, `2.` or `★★☆` over a size, or over rows with separators. Digits alone could be a row that lost its own. */
function judgeSign(row: Row, lines: Lines): Verdict {
  if (!row.isCompact || row.cells.every(isNumber)) return 'row';
  const next = lines.row(lines.pastGap(1));
  if (!areAlike(row, next) && gridUnder(lines, 1)?.rows[1]) return 'title';
  if (next?.kind !== 'cells' || next.isCompact || next.cells.length < 3) return 'row';
  const fits = row.cells.length === next.cells.length || row.fields.length === next.fields.length;
  return fits ? 'row' : 'doubtful';
}

function nameOn({ text, fields, start, isCompact }: Row): string {
  const isInSheet = isCompact && (fields.length > 1 || text.trim().startsWith('"'));
  const name = isInSheet ? fields[start] : text.trim();
  if (NO_NAME.test(name)) return '';
  if (name.startsWith('# id: ')) return name.slice('# id: '.length);
  if (name.length > LONGEST_TIDIED) return name;
  return name
    .replace(/^[-=*~]{3,} (.+) [-=*~]{3,}[,;]*$|[,;]{2,}$/, '$1')
    .replace(/^(?:(?:#+|\/\/|%|--) +)?(?:(?:id|title|name): +)?/i, '')
    .replace(/^\[([^[\]]*)\]$|^\*\*(.*)\*\*$|(.):$/, '$1$2$3');
}
