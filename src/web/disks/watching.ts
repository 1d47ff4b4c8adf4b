import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { t } from '../../messages/disks.js';
import { type Search, useSearch } from '../engine/search.js';
import { type Playback, usePlayback } from '../ui/Player.js';
import { scrollToStage } from '../ui/Screen.js';
import type { DiskGame } from './game.js';

export interface Watching<Setup> {
  readonly playback: Playback;
  /** The search for a solution to show. */
  readonly search: Search;
  watch(setup: Setup, how?: { title: string; start?: number; continuesGame?: boolean }): void;
}

/** Finds solutions, and runs the replay that is on show over the game. */
export function useWatching<Setup, Move, Position>(
  game: DiskGame<Setup, Move, Position>,
): Watching<Setup> {
  const { rules, log, now, overlay } = game;
  const timeline = useMemo(() => {
    if (!overlay.replay) return null;
    const { frames, start } = overlay.replay;
    return { last: frames.length - 1, frameMs: rules.moveMs, start, autoplay: start === undefined };
  }, [overlay.replay]);
  const search = useSearch();
  useLayoutEffect(search.forget, [log]);
  useEffect(() => {
    if (timeline) scrollToStage();
  }, [timeline]);
  return {
    playback: usePlayback(timeline),
    search,
    watch(setup, how = { title: t.fromStart() }) {
      const first = how.continuesGame ? now.position : rules.startOf(setup);
      search.run(
        t.solving(),
        (engine) => rules.solve(engine, setup, first),
        (solution) => game.show({ replays: [], replay: { ...how, ...solution, setup } }),
      );
    },
  };
}
