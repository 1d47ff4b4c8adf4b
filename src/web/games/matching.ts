import type { SaveTexts } from '../storage/backup.js';
import { parseSave } from '../storage/saved.js';
import { GameSchema, isUnplayed, VERSIONS } from './format.js';
import { GAME } from './games.js';
import { fingerprintOf } from './help.js';
import { SOLVE, withPuzzle } from './solves.js';

/**
 * A puzzle that was begun on two devices has an id on each. This gives the file's game the id that
 * it has here, so that the two are compared as one save, and drops a side that is unplayed.
 */
export function matchGames(saves: SaveTexts, mine: SaveTexts): void {
  const here = gamesIn(mine);
  for (const { id, puzzle, isPlayed } of gamesIn(saves)) {
    const own = here.find((game) => game.puzzle === puzzle && !saves.has(GAME + game.id));
    if (!own || mine.has(GAME + id)) continue;
    const win = saves.get(SOLVE + id);
    if (win) saves.set(SOLVE + id, withPuzzle(win, puzzle));
    for (const kind of [GAME, 'time:']) {
      const moved = saves.get(kind + id);
      saves.delete(kind + id);
      if (!moved || !isPlayed) continue;
      saves.set(kind + own.id, moved);
      if (!own.isPlayed) mine.delete(kind + own.id);
    }
  }
}

/** Those that this version can read. They are sorted, so that a second import pairs them as the first did. */
function gamesIn(saves: SaveTexts): { id: string; puzzle: string; isPlayed: boolean }[] {
  return [...saves.keys()].sort().flatMap((name) => {
    const game =
      name.startsWith(GAME) && parseSave(saves.get(name) ?? '', GameSchema, VERSIONS).value;
    if (!game) return [];
    const id = name.slice(GAME.length);
    return { id, puzzle: fingerprintOf(game.grid), isPlayed: !isUnplayed(game) };
  });
}
