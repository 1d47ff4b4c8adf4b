// Plain grids: the readings of a paste that --from can ask for, and the two that are written.
import { printable } from '../../core/text.js';
import { isRowBeside } from '../paste/neighbours.js';
import { readBlock } from '../paste/read-block.js';
import { type Row, tokenise } from '../paste/row.js';
import { type Puzzle, toGrid } from '../puzzle.js';
import { attempt, type Format, renumber, type WriteOptions, type Written } from './format.js';

interface Spelling {
  readonly separator: string;
  /** Whether columns are padded to one width. */
  readonly isAligned: boolean;
  /** A text as one cell. */
  cell(text: string): string;
  title(text: string): string;
}

const LONGEST_ALIGNED = 8;
/** What links, joined rows, markup and lists are made of. */
const OTHER_SYNTAX = /[/:#?%;|<\\[\](){}]/;

const SPACED: Spelling = { separator: ' ', isAligned: true, cell: quoted, title: String };

/** A spreadsheet runs a cell that starts with one of `= + - @`, unless an apostrophe leads. */
const COMMAS: Spelling = {
  separator: ',',
  isAligned: false,
  cell: (symbol) => quoted(/^\s*[-=+@]/.test(symbol) ? `'${symbol}` : symbol),
  title: (title) => (/[",;]/.test(title) ? quoted(title) : title),
};

function quoted(text: string): string {
  return /^[\p{L}\p{N}]+$/u.test(text) ? text : `"${text.replaceAll('"', '""')}"`;
}

function writePlain(puzzle: Puzzle, { id }: WriteOptions, spelling: Spelling): Written {
  const name = printable(String(id ?? '')).trim();
  const isPlainName = /^[\w./-]+$|^[a-z]{2}[^:]*$/i.test(name);
  const title = name && `${spelling.title(isPlainName ? `# ${name}` : `# id: ${name}`)}\n`;
  const header = `${puzzle.rows}x${puzzle.cols}\n`;
  const lines = spell(puzzle, spelling);
  const need = needOf(puzzle, lines);
  const body = (need === 'numbers' ? spell(renumber(puzzle), spelling) : lines).join('\n');
  const notice = 'Renumbered the symbols: as plain text they would not read back. JSON keeps them.';
  const text = `${title}${need ? header : ''}${body}\n`;
  return { text, notices: need === 'numbers' ? [notice] : [] };
}

/**
 * What the lines need to stand for the puzzle. Under a size header, no row is taken for a title, for
 * headings or for a link. Even there, plain text folds case and takes some symbols for others.
 */
function needOf(puzzle: Puzzle, lines: readonly string[]): 'size' | 'numbers' | undefined {
  const isThin = puzzle.rows === 1 || puzzle.cols === 1;
  const texts = puzzle.symbols.filter((symbol) => typeof symbol === 'string');
  // Zeros may be taken for headings, and blanks for separators.
  const isPlain = !puzzle.symbols.includes(0) && !puzzle.codes.includes(0);
  if (texts.length === 0 && (isThin || isPlain)) return isThin ? 'size' : undefined;
  const rows = lines.map((text) => tokenise(text, 1));
  const spellsPuzzle = (size?: Puzzle) => {
    const back = attempt(() => ({ puzzle: readBlock({ rows, size }, []) }));
    return (
      'puzzle' in back && JSON.stringify(toGrid(back.puzzle)) === JSON.stringify(toGrid(puzzle))
    );
  };
  const isRow = ({ kind, fields }: Row) => kind === 'cells' && fields.length === puzzle.cols;
  const isPrintable = texts.every((text) => printable(text) === text);
  if (!isPrintable || !rows.every(isRow) || !spellsPuzzle(puzzle)) return 'numbers';
  const standsAlone = (row: Row, at: number) =>
    !row.size?.isExplicit && isRowBeside(row, rows[at > 0 ? at - 1 : 1], at > 0);
  const isBare =
    !isThin && !texts.some((text) => OTHER_SYNTAX.test(text)) && rows.every(standsAlone);
  return isBare && spellsPuzzle() ? undefined : 'size';
}

function spell(puzzle: Puzzle, { separator, isAligned, cell }: Spelling): string[] {
  const cells = puzzle.symbols.map((s) => (typeof s === 'string' ? cell(s) : String(s ?? '.')));
  const longest = cells.reduce((most, text) => Math.max(most, text.length), 0);
  const width = isAligned && longest <= LONGEST_ALIGNED ? longest : 0;
  const symbols = cells.map((text) => text.padStart(width));
  return toGrid({ ...puzzle, symbols }).map((row) => row.join(separator));
}

export const text = {
  paste: {},
  write: (puzzle: Puzzle, options: WriteOptions) => writePlain(puzzle, options, SPACED),
  between: '\n',
} satisfies Format;

export const csv = {
  paste: { hasWholeFields: true },
  write: (puzzle: Puzzle, options: WriteOptions) => writePlain(puzzle, options, COMMAS),
  between: '\n',
} satisfies Format;

export const line = { paste: { isOneLine: true } } satisfies Format;
export const cells = { paste: { isLiteral: true } } satisfies Format;
export const sized = { paste: { isSized: true } } satisfies Format;
