import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { KEPT, SHADED } from '../../hitori/internal.js';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/play.js';
import { Board } from '../board/Board.js';
import { PrintButton } from '../book/lazy.js';
import { SearchStatus } from '../engine/search.js';
import { currentGame, type Game } from '../games/games.js';
import { marking } from '../games/marking.js';
import { highlightEqual, standingOf } from '../games/position.js';
import { noteWin, solveOf } from '../games/solves.js';
import { useSummary } from '../games/summary.js';
import { TrialCard } from '../games/TrialCard.js';
import { DEEPEST_TRIAL, drawTrials } from '../games/trials.js';
import { OpenDialog } from '../open/lazy.js';
import { PhotoButton } from '../picture/lazy.js';
import { ShareDialog } from '../share/lazy.js';
import { changeSettings, settings } from '../storage/settings.js';
import { Card } from '../ui/Card.js';
import { Command } from '../ui/Command.js';
import { openDialog } from '../ui/Dialog.js';
import { Choice } from '../ui/fields.js';
import type { IconName } from '../ui/Icon.js';
import { announce } from '../ui/notices.js';
import { goTo } from '../ui/route.js';
import { Screen } from '../ui/Screen.js';
import { UndoRedo } from '../ui/UndoRedo.js';
import { remarkOn } from '../walkthrough/advice.js';
import { AdviceCard } from './AdviceCard.js';
import { Clock } from './Clock.js';
import { useCoach } from './coach.js';
import { showDaily, showGames, showRecord } from './dialogs.js';
import { NewDialog } from './NewDialog.js';
import { Welcome } from './Welcome.js';
import { WinCard } from './WinCard.js';

export function PlayScreen(): JSX.Element {
  const game = currentGame.value;
  return <Play key={game.name} game={game} />;
}

function Play({ game }: { readonly game: Game }): JSX.Element {
  const { grid, puzzle, title } = game;
  const { history, won } = game.record;
  const helps = settings.value;
  const position = useMemo(() => game.position, [history]);
  const { marks } = position;
  const [pointedAt, setPointedAt] = useState<number>();
  const standing = useMemo(() => standingOf(puzzle, marks, helps), [marks, helps]);
  const { fault, isTrivial, isSolved } = standing;
  const coach = useCoach(game, marks, isSolved || isTrivial);
  const { advice } = coach;
  const isWatching = advice?.kind === 'solution';
  const hasWon = isSolved && (helps.announceWin || won);
  const isOver = hasWon || isTrivial;
  const summary = useSummary(game);
  const isTrying = position.trials.length > 0 && !isOver;

  useLayoutEffect(() => {
    if (!hasWon) return;
    if (!won) game.amend({ won: true });
    noteWin(game, Date.now());
  }, [hasWon]);

  const looks = standing.looks.slice();
  if (isTrying) drawTrials(looks, position);
  if (helps.highlightEqual && !isOver && pointedAt !== undefined)
    highlightEqual(looks, puzzle, pointedAt);

  const first = helps.firstTap === 'shade' ? SHADED : KEPT;
  const actions = marking(marks, first, (move) => game.play(move), announce);
  const unlessWon = (action: () => void) => () => (isSolved ? game.amend({ won: true }) : action());
  const [hint, check] = [coach.hint, coach.check].map(unlessWon);
  const chooseNew = (): void => openDialog(<NewDialog />);
  const restart = (): void => game.restart();
  const canSuppose = !isOver && position.trials.length < DEEPEST_TRIAL;
  const suppose = (): void => {
    coach.close();
    game.act('suppose');
  };
  // If the editor's code cannot be fetched, its screen says so.
  const edit = (): unknown =>
    import('../games/draft.js').then(
      ({ editPuzzle }) => editPuzzle(grid),
      () => goTo('editor'),
    );

  const message = (): JSX.Element => {
    if (advice) return <AdviceCard key={advice.kind} advice={advice} coach={coach} />;
    if (hasWon) return <WinCard game={game} />;
    if (isTrying) {
      const act = game.act.bind(game);
      return <TrialCard position={position} cols={puzzle.cols} fault={fault} onCommand={act} />;
    }
    const remark = remarkOn(fault, isTrivial);
    return remark ? <Card {...remark} /> : <Welcome effort={game.record.effort} />;
  };
  const item = (icon: IconName, label: string, run: () => void, shortcut?: string): JSX.Element => (
    <Command kind="quiet" icon={icon} label={label} shortcut={shortcut} run={run} />
  );
  return (
    <Screen
      title={title || 'Hitori'}
      subtitle={
        <>
          {summary}
          <Clock game={game} running={!isOver && !solveOf(game)} isPretending={isSolved} />
        </>
      }
      action={
        <>
          <PhotoButton />
          <Command kind="plain" icon="plus" label={common.new()} shortcut="N" run={chooseNew} />
        </>
      }
      aspect={puzzle.rows / puzzle.cols}
      stage={
        <Board
          label={t.board()}
          grid={grid}
          name={game.name}
          mode={hasWon && !isWatching ? 'solved' : 'playing'}
          onCursor={setPointedAt}
          onHover={helps.highlightEqual ? setPointedAt : undefined}
          {...coach.drawnOver(looks)}
          {...(!isWatching && actions)}
        />
      }
      tools={
        <>
          <UndoRedo history={history} onStep={(by) => game.step(by)} />
          <Command icon="restart" label={common.restart()} run={marks.some(Boolean) && restart} />
          <Command icon="trial" label={t.trial.name()} shortcut="T" run={canSuppose && suppose} />
          <Command icon="check" label={common.check()} shortcut="C" run={!isOver && check} />
          <Command icon="hint" label={common.hint()} shortcut="H" run={!isOver && hint} />
        </>
      }
      message={
        <>
          <SearchStatus search={coach.search} />
          {message()}
        </>
      }
    >
      <Choice
        label={t.firstTap.label()}
        options={['shade', 'keep']}
        nameOf={(tool) => t.firstTap[tool]()}
        value={helps.firstTap}
        onChange={(firstTap) => changeSettings({ firstTap })}
      />
      <div class="menu">
        {item('calendar', t.menu.daily(), showDaily, 'D')}
        {item('record', t.menu.record(), showRecord)}
        {item('steps', t.menu.walk(), coach.walkThrough)}
        {item('share', common.share(), () => openDialog(<ShareDialog grid={grid} title={title} />))}
        {item('open', t.menu.open(), () => openDialog(<OpenDialog />))}
        {item('list', t.menu.games(), showGames)}
        {item('edit', t.menu.edit(), edit)}
        <PrintButton grid={grid} title={title} />
      </div>
    </Screen>
  );
}
