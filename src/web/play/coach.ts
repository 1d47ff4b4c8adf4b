import { useLayoutEffect } from 'preact/hooks';
import { indexOf } from '../../core/cell.js';
import { encodeMarks } from '../../hitori/internal.js';
import { t } from '../../messages/play.js';
import type { Job } from '../engine/client.js';
import { type Search, useSearch } from '../engine/search.js';
import type { Game } from '../games/games.js';
import type { Aid } from '../games/help.js';
import { moveOf } from '../games/marking.js';
import { stopsIn } from '../games/trials.js';
import { done } from '../storage/history.js';
import { type Advice, adviceIn, badNewsIn, saying } from '../walkthrough/advice.js';
import { type Adviser, useAdviser } from '../walkthrough/adviser.js';
import { solutionWalkthrough } from '../walkthrough/walkthrough.js';

export interface Coach extends Adviser {
  readonly search: Search;
  /** Asks for a hint, or for the next stage of the one on show. After the last, it makes the move. */
  hint(): void;
  check(): void;
  walkThrough(): void;
  goBack(): void;
}

/** Hints, checks and walkthroughs for the position on the board. */
export function useCoach(game: Game, marks: Uint8Array, isSolved: boolean): Coach {
  const { grid, puzzle } = game;
  const search = useSearch();
  const adviser = useAdviser(marks, puzzle.cols, (move) => game.play(move), game.name);
  const { advice } = adviser;
  useLayoutEffect(search.forget, [marks]);
  useLayoutEffect(() => {
    const aid = advice && aidIn(advice, puzzle.cols);
    if (aid && !isSolved) game.noteHelp(aid);
  }, [advice]);
  const ask = (doing: string, job: Job<Advice>): void => search.run(doing, job, adviser.give);
  const written = (): string[] => encodeMarks(marks, puzzle.cols);

  return {
    ...adviser,
    search,
    hint() {
      if (adviser.advance()) return;
      ask(t.doing.hint(), async (engine) => adviceIn(await engine.hint(grid, written())));
    },
    check() {
      const right = saying({ tone: 'good', title: t.right.title(), text: t.right.text() });
      ask(
        t.doing.check(),
        async (engine) => badNewsIn(await engine.review(grid, written())) ?? right,
      );
    },
    walkThrough() {
      ask(t.doing.walk(), async (engine) => ({
        ...solutionWalkthrough(await engine.explain(grid)),
        kind: 'solution',
      }));
    },
    goBack() {
      const { moves } = game.position;
      const stops = [0, ...stopsIn(done(game.record.history))];
      const played = stops.slice(1).map((stop, at) => moves.slice(stops[at], stop).flat());
      search.run(
        t.doing.back(),
        (engine) => engine.movesSinceCorrect(grid, played),
        (count) => game.step(stops[played.length - count] - moves.length),
      );
    },
  };
}

/** Advice counts as help when it points at a cell. Hearing only "right" or "wrong" is free. */
function aidIn({ kind, steps, frames }: Advice, cols: number): Aid | undefined {
  if (kind === 'solution') return 'walkthrough';
  if (kind === 'hint') return { cell: moveOf(steps, cols)[0][0], technique: steps[0].technique };
  const [mistakes] = frames[0].flagged ?? [];
  return mistakes && { cell: indexOf(mistakes[0], cols), technique: null };
}
