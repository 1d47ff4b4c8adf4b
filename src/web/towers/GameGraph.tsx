import type { JSX } from 'preact';
import type { Position } from '../../hanoi/index.js';
import { t } from '../../messages/disks.js';
import { useAnswer } from '../engine/search.js';
import { restrictedMoves, type Setup } from './game.js';
import { PositionGraph } from './PositionGraph.js';

interface GameGraphProps {
  readonly setup: Setup;
  readonly path: readonly Position[];
  readonly isOwn: boolean;
}

/** The graph of a game's positions. A task that cannot be done has no shortest way to draw. */
export function GameGraph({ setup, ...way }: GameGraphProps): JSX.Element {
  const { answer } = useAnswer(setup, t.solving(), (engine) => engine.towers.solution(setup));
  const shortest = answer && !answer.whyNone ? answer.frames.map(({ position }) => position) : [];
  return <PositionGraph {...way} shortest={shortest} allowed={restrictedMoves(setup)} />;
}
