import { printable } from '../../../core/text.js';
import { type HitoriSymbol, type Puzzle, toGrid } from '../../puzzle.js';
import { Cursor } from '../cursor.js';
import { type Format, renumber, type WriteOptions, type Written } from '../format.js';
import { titleAt } from './titles.js';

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

/** The plainest spelling that `reader` reads back as the same puzzle. */
export function writePlain(
  puzzle: Puzzle,
  { id }: WriteOptions,
  spelling: Spelling,
  reader: Format,
): Written {
  const name = printable(String(id ?? '')).trim();
  const isPlainName = /^[\w./-]+$|[a-z]{2}/i.test(name);
  const title = name && `${spelling.title(isPlainName ? `# ${name}` : `# id: ${name}`)}\n`;
  const header = `${puzzle.rows}x${puzzle.cols}\n`;
  const rows = spell(puzzle, spelling);
  const isNumeric = puzzle.symbols.every((symbol) => typeof symbol !== 'string');
  if (isNumeric && puzzle.rows > 1 && puzzle.cols > 3) return { text: title + rows, notices: [] };
  if (puzzle.symbols.every((symbol) => printable(String(symbol)) === String(symbol))) {
    // One row needs its header among other puzzles, though it reads back alone.
    const choices = puzzle.rows > 1 ? [rows, header + rows] : [header + rows];
    const text = choices.find((choice) => readsBack(choice, puzzle, reader));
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

function readsBack(text: string, puzzle: Puzzle, reader: Format): boolean {
  const lines = new Cursor(text);
  if (reader.starts?.(text.slice(0, text.indexOf('\n')), lines) === false) return false;
  if (titleAt(lines, []) !== undefined) return false;
  try {
    const [found] = reader.read?.(lines) ?? [];
    const grid = 'puzzle' in found && toGrid(found.puzzle);
    return JSON.stringify(grid) === JSON.stringify(toGrid(puzzle));
  } catch {
    return false;
  }
}
