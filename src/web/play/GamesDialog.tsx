import type { JSX } from 'preact';
import { SHADED } from '../../hitori/internal.js';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/play.js';
import { dayOf, formatDay, formatTime } from '../games/days.js';
import { allGames, byLastOpened, currentGame, type Game, resume } from '../games/games.js';
import { isWon, noteWin } from '../games/solves.js';
import { summaryOf } from '../games/summary.js';
import { Deletable } from '../ui/Deletable.js';
import { closeDialog, Dialog } from '../ui/Dialog.js';
import { useKept } from '../ui/kept.js';

export function GamesDialog(): JSX.Element {
  const [everDeleted, setDeleted] = useKept<readonly Game[]>('deleted games', []);
  const stored = allGames();
  // Another tab, or an import, may have brought one back.
  const deleted = everDeleted.filter(({ name }) => !stored.some((game) => game.name === name));
  const games = [...stored, ...deleted].sort(byLastOpened);
  return (
    <Dialog title={t.menu.games()}>
      <p class="muted">{t.games.kept()}</p>
      <ul class="entries">
        {games.map((game) =>
          game === currentGame.value ? (
            <li key={game.name}>
              <GameButton game={game} />
              <small>{t.games.current()}</small>
            </li>
          ) : (
            <Deletable
              key={game.name}
              what={nameOf(game)}
              isDeleted={deleted.includes(game)}
              onDelete={() => {
                noteWin(game, game.record.opened);
                game.remove();
                setDeleted([...deleted, game]);
              }}
              onRestore={() => {
                game.store();
                setDeleted(deleted.filter((other) => other !== game));
              }}
            >
              <GameButton game={game} />
            </Deletable>
          ),
        )}
      </ul>
    </Dialog>
  );
}

function GameButton({ game }: { readonly game: Game }): JSX.Element {
  const { rows, cols } = game.puzzle;
  const squares = Array.from(game.marks, (mark, cell) =>
    mark === SHADED ? `M${cell % cols} ${Math.floor(cell / cols)}h1v1h-1z` : '',
  );
  const open = (): void => {
    resume(game);
    closeDialog();
  };
  return (
    <button type="button" class="button quiet" onClick={open}>
      <svg class="thumbnail" viewBox={`0 0 ${cols} ${rows}`} aria-hidden="true">
        <path d={squares.join('')} />
      </svg>
      <span>
        {nameOf(game)}
        <small>{progressOf(game)}</small>
      </span>
    </button>
  );
}

function nameOf({ title, record: { grade }, puzzle }: Game): string {
  return [title, summaryOf(puzzle, grade)].filter(Boolean).join(' · ');
}

function progressOf(game: Game): string {
  const { marks, seconds, record } = game;
  const started = marks.some(Boolean) ? t.games.begun() : t.games.fresh();
  const day = formatDay(dayOf(new Date(record.opened)), { month: 'short', day: 'numeric' });
  return `${isWon(game) ? common.solved() : started} · ${formatTime(seconds.value)} · ${day}`;
}
