// The `puzzle` attribute. The library's `read` would make the script nearly a third larger, and it
// settles a doubtful paste with a notice, which nobody would see here. So only exact forms are taken.

import { HanoriError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { fromGrid, type Grid, type Puzzle } from '../../hitori/index.js';
import {
  appLink,
  kanpen,
  penpaLink,
  puzzlink,
  requirePuzzle,
  tatham,
} from '../../hitori/internal.js';
import { t } from '../../messages/embed.js';

const LINKS = [appLink.link, penpaLink, kanpen.link, puzzlink.link, tatham.link];

/** The puzzle in a link, a game ID, JSON rows or plain rows, or else what is wrong with the text. */
export function puzzleIn(source: string): Puzzle | string {
  try {
    const puzzle = parse(source);
    if (typeof puzzle !== 'string') requirePuzzle(puzzle, 'show', LIMITS.hitoriHumanSide);
    return puzzle;
  } catch (error) {
    if (error instanceof HanoriError) return error.message;
    if (error instanceof SyntaxError) return t.badJson();
    throw error;
  }
}

function parse(text: string): Puzzle | string {
  if (text === '') return t.noPuzzle();
  if (text.startsWith('[')) return fromGrid(JSON.parse(text));
  const link = LINKS.find(({ pattern }) => pattern.test(text));
  if (link) return /\s/.test(text) ? t.oneLink() : link.parse(text).puzzle;
  if (/[:{<]/.test(text)) return t.neither();
  const rows = plainRows(text);
  return rows.length < 2 ? t.oneRow() : fromGrid(rows);
}

/** Rows end at a line break or a slash. With no spaces or commas at all, each character is a cell. */
function plainRows(text: string): Grid {
  const rows = text.split(/[\n/]/).flatMap((row) => row.trim() || []);
  const isSpaced = rows.some((row) => /[\s,]/.test(row));
  return rows.map((row) =>
    (isSpaced ? row.split(/\s*,\s*|\s+/) : [...row]).map((cell) => (cell === '.' ? null : cell)),
  );
}
