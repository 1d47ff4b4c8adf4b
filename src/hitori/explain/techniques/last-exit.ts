import { t } from '../../../messages/steps.js';
import { SHADED } from '../../marks.js';
import { fromGap, type Pattern } from '../deduction.js';

/** A cell whose other neighbours are all shaded keeps the last one. Evidence: it, then them. */
export const lastExit: Pattern = {
  name: 'last exit',
  grade: 'easy',
  example: { symbols: '.1./.2./...', marks: '#.#/.?./???' },
  anchor: 'gap',

  find(board, exit, isBare) {
    const { shape } = board;
    if (shape.rows === 1 || shape.cols === 1) return null;
    for (let slot = 4 * exit; slot < 4 * exit + 4; slot++) {
      const trapped = shape.sides[slot];
      if (board.exits[trapped] > 1 || trapped === shape.nowhere) continue;
      if (!board.walls.wouldSplit(exit)) return null;
      if (isBare) return fromGap(this, board, exit);
      const others = board.neighboursMarked(trapped, SHADED);
      return fromGap(this, board, exit, [trapped].concat(others), others);
    }
    return null;
  },

  sentence: ({ evidence, cells }, words) =>
    t.lastExit({ trapped: words.the(evidence[0]), cells: words.the(cells) }),
};
