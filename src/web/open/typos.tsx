import { plural } from '../../core/text.js';
import { changedCells, SHADED } from '../../hitori/internal.js';
import { withEngine } from '../engine/client.js';
import { currentGame } from '../games/games.js';
import { openDialog } from '../ui/Dialog.js';
import { lazy } from '../ui/lazy.js';
import { notifyOfPuzzle } from '../ui/notices.js';

const TypoDialog = lazy(async () => (await import('./TypoDialog.js')).TypoDialog);

const TROUBLES: Record<string, string> = { none: 'no solution', multiple: 'several solutions' };

/** Says so in a notice if the puzzle on the board is one change away from having one solution. */
export function lookForTypo(): void {
  const game = currentGame.peek();
  const { grid, marks } = game;
  // Symbols that shading hides explain a second solution better than a typo does.
  if (grid.flat().some((symbol, cell) => symbol === null && marks[cell] === SHADED)) return;
  const search = new AbortController();
  const stopWatching = currentGame.subscribe((shown) => shown !== game && search.abort());
  withEngine(async (engine) => {
    const trouble = TROUBLES[(await engine.solve(grid)).verdict];
    const typos = trouble ? await engine.typos(grid, []) : [];
    if (typos.length === 0) return;
    const cells = changedCells(typos);
    const place = cells.length > 1 ? `one of ${plural(cells.length, 'cell')}` : `(${cells[0]})`;
    notifyOfPuzzle('hitori', `This puzzle has ${trouble}. A typo in ${place} would explain it.`, {
      label: 'Show',
      run: () => openDialog(<TypoDialog game={game} typos={typos} />),
    });
  }, search.signal)
    // Nobody asked for this search, so its failure is not reported.
    .catch(() => {})
    .finally(stopWatching);
}
