import type { JSX } from 'preact';
import { sentences } from '../../core/text.js';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/play.js';
import { SearchStatus, useSearch } from '../engine/search.js';
import { formatTime } from '../games/days.js';
import type { Game } from '../games/games.js';
import { helpInWords, isUnaided } from '../games/help.js';
import { allSolves, bestTime, solveOf } from '../games/solves.js';
import { settings } from '../storage/settings.js';
import { Button } from '../ui/Button.js';
import { Card } from '../ui/Card.js';
import { showDaily, showRecord } from './dialogs.js';
import { startNewPuzzle } from './NewDialog.js';

export function WinCard({ game }: { readonly game: Game }): JSX.Element {
  const search = useSearch();
  const { rows, cols } = game.puzzle;
  const { daily } = game.record;
  const { help } = solveOf(game) ?? game;
  const grade = game.record.grade ?? settings.value.grade;
  const { showTimer } = settings.value;
  const title = showTimer ? t.win.timed({ time: formatTime(game.seconds.value) }) : common.solved();
  const how = helpInWords(help);
  const isBest = showTimer && beatsBestTime(game);
  const text = [t.win.rules(), how && t.win.how({ how }), isBest ? t.win.best() : ''];
  const another = (): void => startNewPuzzle(search, { rows, cols, grade });
  const [label, onward] = daily ? [t.win.dailies(), showDaily] : [t.win.another(), another];
  return (
    <Card tone="good" title={title} text={sentences(text.filter(Boolean))}>
      <Button label={t.win.record()} onClick={showRecord} />
      <Button kind="primary" label={label} onClick={onward} />
      <SearchStatus search={search} />
    </Card>
  );
}

function beatsBestTime(game: Game): boolean {
  const solve = solveOf(game);
  const solves = allSolves();
  if (!solve || !isUnaided(solve.help) || !solves.includes(solve)) return false;
  const others = solves.filter((each) => each !== solve);
  return solve.seconds < (bestTime(others, solve) ?? 0);
}
