import {
  type Checked,
  check,
  finish,
  hint,
  type Move,
  type Position,
  tryMove,
} from '../../grid/index.js';
import { textOf } from './files.js';

export { hint };

export function checkAll(task: Parameters<typeof check>[0], answers: (string | File)[]): Checked[] {
  return answers.map((answer) => check(task, textOf(answer)));
}

export function solution(start: Position): { frames: { position: Position; next: Move | null }[] } {
  let position = start;
  const frames = [...finish(start), null].map((next) => {
    const frame = { position, next };
    if (next) position = tryMove(position, next).position as Position;
    return frame;
  });
  return { frames };
}

/** How many moves to take back to reach a position that is proved solvable. */
export function movesSinceSolvable(positions: readonly Position[]): number {
  const solvable = positions.findLastIndex((position) => hint(position).verdict === 'solvable');
  return positions.length - 1 - Math.max(0, solvable);
}
