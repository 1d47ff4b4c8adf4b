import { printable } from '../../../core/text.js';
import { type HitoriSymbol, type Puzzle, toGrid } from '../../puzzle.js';
import { type ReadsBack, renumber, type WriteOptions, type Written } from '../format.js';

export interface Spelling {
  readonly separator: string;
  /** Whether columns are padded to one width. */
  readonly isAligned: boolean;
  /** A text as one cell. */
  cell(text: string): string;
  title(text: string): string;
}

export function quoted(text: string): string {
  return /^[\p{L}\p{N}]+$/u.test(text) ? text : `"${text.replaceAll('"', '""')}"`;
}

export function plainWriter(spelling: Spelling) {
  return (puzzle: Puzzle, options: WriteOptions, readsBack: ReadsBack) =>
    writePlain(puzzle, options, spelling, readsBack);
}

/** The plainest text that reads back as the same puzzle. */
function writePlain(
  puzzle: Puzzle,
  { id }: WriteOptions,
  spelling: Spelling,
  readsBack: ReadsBack,
): Written {
  const name = printable(String(id ?? '')).trim();
  const isPlainName = /^[\w./-]+$|^[a-z]{2}[^:]*$/i.test(name);
  const title = name && `${spelling.title(isPlainName ? `# ${name}` : `# id: ${name}`)}\n`;
  const header = `${puzzle.rows}x${puzzle.cols}\n`;
  const rows = spell(puzzle, spelling);
  const isNumeric = puzzle.symbols.every((symbol) => typeof symbol !== 'string');
  const isPlain = isNumeric && !puzzle.symbols.includes(0) && puzzle.rows > 1 && puzzle.cols > 3;
  if (isPlain) return { text: title + rows, notices: [] };
  if (puzzle.symbols.every((symbol) => printable(String(symbol)) === String(symbol))) {
    // One row needs its header among other puzzles, though it reads back alone.
    const choices = puzzle.rows > 1 ? [rows, header + rows] : [header + rows];
    const text = choices.find(readsBack);
    if (text) return { text: title + text, notices: [] };
  }
  const notice = 'Renumbered the symbols: as plain text they would not read back. JSON keeps them.';
  return { text: title + header + spell(renumber(puzzle), spelling), notices: [notice] };
}

function spell(puzzle: Puzzle, { separator, isAligned, cell }: Spelling): string {
  const cells = puzzle.symbols.map((s) => (typeof s === 'string' ? cell(s) : String(s ?? '.')));
  const longest = cells.reduce((most, text) => Math.max(most, text.length), 0);
  const width = isAligned && longest <= 8 ? longest : 0;
  const symbols: HitoriSymbol[] = cells.map((text) => text.padStart(width));
  return toGrid({ ...puzzle, symbols })
    .map((row) => `${row.join(separator)}\n`)
    .join('');
}
