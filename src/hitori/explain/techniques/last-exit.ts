import { KEPT, SHADED } from '../../marks.js';
import { neighboursOf } from '../../shape.js';
import { capitalised } from '../../words.js';
import type { Pattern } from '../deduction.js';

/** A cell whose other neighbours are all shaded keeps the last one. Evidence: it, then them. */
export const lastExit: Pattern = {
  name: 'last exit',
  grade: 'easy',
  anchor: 'undecided',

  find(board, exit) {
    const { shape, marks } = board;
    if (shape.rows === 1 || shape.cols === 1 || !board.walls.wouldSplit(exit)) return null;
    for (const trapped of neighboursOf(shape, exit)) {
      const others = neighboursOf(shape, trapped).filter((cell) => cell !== exit);
      if (others.some((cell) => marks[cell] !== SHADED)) continue;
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
