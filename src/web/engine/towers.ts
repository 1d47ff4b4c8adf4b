import { HanoriError } from '../../core/errors.js';
import {
  type AnyTask,
  count,
  hint,
  type Position,
  type Snapshot,
  solve,
} from '../../hanoi/index.js';
import { type AnyCounted, type AnyHinted, toPosition, toPuzzle } from '../../hanoi/internal.js';

export type Frame = Omit<Snapshot, 'calls'>;

type Analysis = AnyHinted & { fromStart: AnyCounted | null };

/** A best move from `position` and the fewest left. At the goal, also the count for the whole task. */
export function analyse(task: AnyTask, position: Position): Analysis {
  const found = hint({ ...task, start: position });
  return { ...found, fromStart: found.moves === 0n ? count(task) : null };
}

/** The frames of a shortest solution. Where there is none, the start alone and the reason. */
export function solution(task: AnyTask): { frames: Frame[]; whyNone?: string } {
  const found = solve(task);
  if (found.verdict === 'solvable') {
    const length = Number(found.length) + 1;
    return { frames: Array.from({ length }, (_, move) => found.at(move)) };
  }
  if (found.verdict === 'unknown') throw new HanoriError('timeout', found.reason);
  return { frames: [firstFrame(task)], whyNone: found.reason };
}

export function firstFrame(task: AnyTask): Frame {
  const { start, pegs } = toPuzzle(task);
  return { position: toPosition(start, pegs), next: null };
}
