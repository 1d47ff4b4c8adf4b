// The two ways in which plain grids are written.
import { printable } from '../../core/text.js';
import type { Notice } from '../paste/wording.js';
import { type HitoriSymbol, type Puzzle, toGrid } from '../puzzle.js';
import { type Format, renumber } from './format.js';

const LONGEST_ALIGNED = 8;
/** The texts that a cell can spell: words and emoji, which a sign may lead, and some signs alone. */
const SPELLED =
  /^(?:[-=+@]?(?=[^\p{M}\d ,.+-]|\d+[+a-df-z])[\p{L}\p{M}\p{So}\p{EMod}\d ,.+-]+(?<![ ,.])|[*!$%&@=~^])$/u;
/** Those of them that are read as something else: blanks, frames, full-width and invisible forms. */
const RESERVED = /^(?:null|none|nan)$|[¦\u2500-\u257f\uff01-\uff5e\ufffd]|\ufe0e|\ufe0f|\u20e3/i;
const PLAIN_NAME = /^[\w./-]+$|^\p{L}{2}[\p{L}\d ./-]*$/u;

/** Only a bare rectangle of numbers from 1 goes without a size header, under which every line is a row. */
function writePlain(given: Puzzle, notices: Notice[], name: string, separator: string): string {
  const texts = given.symbols.filter((symbol) => typeof symbol === 'string');
  const isSpelled = (text: string) =>
    SPELLED.test(text) && !RESERVED.test(text) && text.normalize() === text;
  const isExact =
    texts.every(isSpelled) &&
    new Set(texts.map((text) => text.toLowerCase())).size === texts.length;
  if (!isExact) notices.push(['respelled']);
  const puzzle = isExact ? given : renumber(given);
  const { rows, cols } = puzzle;
  const isBare =
    rows > 1 && cols > 2 && puzzle.symbols.slice(1).every((s) => typeof s === 'number' && s > 0);
  const cells = puzzle.symbols.map((symbol) => spelled(symbol, separator));
  const longest = cells.reduce((most, { length }) => Math.max(most, length), 0);
  const width = separator === ' ' && longest <= LONGEST_ALIGNED ? longest : 0;
  const grid = toGrid({ ...puzzle, symbols: cells.map((cell) => cell.padStart(width)) });
  const title = PLAIN_NAME.test(name) ? `# ${name}` : `# id: ${name}`;
  const lines = [
    ...(name ? [separator === ',' && /[",;]/.test(title) ? quoted(title) : title] : []),
    ...(isBare ? [] : [`${rows}x${cols}`]),
    ...grid.map((row) => row.join(separator)),
  ];
  return `${lines.join('\n')}\n`;
}

function spelled(symbol: HitoriSymbol | null, separator: string): string {
  if (typeof symbol !== 'string' || /^\p{L}$/u.test(symbol)) return String(symbol ?? '.');
  // A spreadsheet runs a cell that starts with one of `= + - @`, unless an apostrophe leads.
  return quoted(separator === ',' && /^[-=+@]/.test(symbol) ? `'${symbol}` : symbol);
}

function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

export function plain(paste: 'text' | 'csv', separator: string) {
  const write: Format['write'] = (puzzle, notices, { id = '' }) =>
    writePlain(puzzle, notices, printable(String(id)).trim(), separator);
  return { paste, write, between: '\n' };
}
