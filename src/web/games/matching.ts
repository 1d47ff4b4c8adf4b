import type { SaveTexts } from '../storage/backup.js';
import { parseSave } from '../storage/saved.js';
import { GameSchema, isUnplayed, VERSIONS } from './format.js';
import { GAME, gameWith } from './games.js';
import { SOLVE, withPuzzle } from './solves.js';

/**
 * A puzzle that was begun on two devices has an id on each. This gives the file's game the id that
 * it has here, so that the two are compared as one save, and drops a side that is unplayed.
 */
export function matchGames(saves: SaveTexts, mine: SaveTexts): void {
  for (const [name, text] of [...saves]) {
    if (!name.startsWith(GAME) || mine.has(name)) continue;
    const theirs = parseSave(text, GameSchema, VERSIONS).value;
    const own = theirs && gameWith(theirs.grid);
    if (!own || saves.has(own.name)) continue;
    const id = name.slice(GAME.length);
    const win = saves.get(SOLVE + id);
    if (win) saves.set(SOLVE + id, withPuzzle(win, own.fingerprint));
    for (const kind of [GAME, 'time:']) {
      const moved = saves.get(kind + id);
      saves.delete(kind + id);
      if (!moved || isUnplayed(theirs)) continue;
      saves.set(kind + own.id, moved);
      if (isUnplayed(own.record)) mine.delete(kind + own.id);
    }
  }
}
