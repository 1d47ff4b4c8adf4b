import { capitalised } from '../../../core/text.js';
import { KEPT, SHADED } from '../../marks.js';
import { neighboursOf } from '../../shape.js';
import type { Board } from '../board.js';
import type { Pattern } from '../deduction.js';

/** A cell whose other neighbours are all shaded keeps the last one. Evidence: it, then them. */
export const lastExit: Pattern = {
  name: 'last exit',
  grade: 'easy',
  idea: 'Every kept cell needs a kept neighbour to join it to the rest.',
  anchor: 'undecided',

  find(board, exit) {
    const { shape } = board;
    if (shape.rows === 1 || shape.cols === 1 || !board.walls.wouldSplit(exit)) return null;
    for (let slot = 4 * exit; slot < 4 * exit + 4; slot++) {
      const trapped = shape.sides[slot];
      if (trapped === shape.nowhere || exitCount(board, trapped) > 1) continue;
      const others = neighboursOf(shape, trapped).filter((cell) => cell !== exit);
      const evidence = [trapped, ...others];
      const routine = !board.hasUndecidedTwin(exit);
      return { technique: this, mark: KEPT, cells: [exit], evidence, premises: others, routine };
    }
    return null;
  },

  sentence({ evidence: [trapped], cells }, words) {
    return (
      `${capitalised(words.the(trapped))} has only one way out, through ${words.the(cells)}, ` +
      'so that cell is kept.'
    );
  },
};

function exitCount({ shape, marks }: Board, cell: number): number {
  let exits = 0;
  for (let slot = 4 * cell; slot < 4 * cell + 4; slot++) {
    const side = shape.sides[slot];
    if (side !== shape.nowhere && marks[side] !== SHADED) exits++;
  }
  return exits;
}
