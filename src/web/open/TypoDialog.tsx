import './typo-dialog.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { indexOf } from '../../core/cell.js';
import type { Change } from '../../hitori/index.js';
import { changedCells, SHADED } from '../../hitori/internal.js';
import { t } from '../../messages/open.js';
import { Board } from '../board/Board.js';
import { SUSPECT } from '../board/looks.js';
import { withEngine } from '../engine/client.js';
import { currentGame, type Game, startGame } from '../games/games.js';
import { TypoCard } from '../typing/TypoCard.js';
import { closeDialog, Dialog, openDialog } from '../ui/Dialog.js';
import { notifyOfPuzzle } from '../ui/notices.js';

/** Says so in a notice if the puzzle on the board is one change away from having one solution. */
export function lookForTypo(): void {
  const game = currentGame.peek();
  const { grid, marks } = game;
  // Symbols that shading hides explain a second solution better than a typo does.
  if (grid.flat().some((symbol, cell) => symbol === null && marks[cell] === SHADED)) return;
  const search = new AbortController();
  const stopWatching = currentGame.subscribe((shown) => shown !== game && search.abort());
  withEngine(async (engine) => {
    const { verdict } = await engine.solve(grid);
    const typos =
      verdict === 'none' || verdict === 'multiple' ? await engine.setting.typos(grid, []) : [];
    if (typos.length === 0) return;
    const cells = changedCells(typos);
    const text = t.typo.notice({ verdict, count: cells.length, cell: `(${cells[0]})` });
    const run = (): void => openDialog(<TypoDialog game={game} typos={typos} />);
    notifyOfPuzzle('hitori', text, { label: t.typo.show(), run });
  }, search.signal)
    // Nobody asked for this search, so its failure is not reported.
    .catch(() => {})
    .finally(stopWatching);
}

/** Choosing a change starts the mended puzzle, with the marks made so far. */
function TypoDialog({ game, typos }: { game: Game; typos: readonly Change[] }): JSX.Element {
  const { grid, marks, record } = game;
  const cols = grid[0].length;
  const suspects = changedCells(typos).map((cell) => indexOf(cell, cols));
  const [{ cursor, at }, setPlace] = useState({ cursor: suspects[0], at: 0 });
  const moveTo = (cell: number): void =>
    setPlace({ cursor: cell, at: suspects.includes(cell) ? suspects.indexOf(cell) : at });
  const seek = (rank: number): void => moveTo(suspects[rank]);
  const looks = Uint32Array.from(marks, (_, cell) => (suspects.includes(cell) ? SUSPECT : 0));
  const mend = ({ cell: [row, col], symbol }: Change): void => {
    closeDialog();
    const mended = grid.with(row - 1, grid[row - 1].with(col - 1, symbol));
    startGame({ grid: mended, title: record.title, marks });
  };
  return (
    <Dialog title={t.typo.title()}>
      <div class="suspects">
        <Board
          label={t.typo.board()}
          grid={grid}
          looks={looks}
          mode="editing"
          cursor={cursor}
          onCursor={moveTo}
        />
      </div>
      <div role="status">
        <TypoCard grid={grid} typos={typos} at={at} onSeek={seek} onChoose={mend} />
      </div>
    </Dialog>
  );
}
