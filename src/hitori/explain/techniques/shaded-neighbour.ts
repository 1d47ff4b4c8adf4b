import { t } from '../../../messages/steps.js';
import { KEPT, SHADED, UNDECIDED } from '../../marks.js';
import { fromMark, type Pattern } from '../deduction.js';
import { decided } from './phrases.js';

export const shadedNeighbour: Pattern = {
  name: 'shaded neighbour',
  grade: 'easy',
  example: { symbols: '.../.1./...', marks: '???/?#?/???' },
  anchor: 'mark',

  find(board, cell) {
    if (board.marks[cell] !== SHADED) return null;
    const open = board.neighboursMarked(cell, UNDECIDED);
    return open.length === 0 ? null : fromMark(this, cell, KEPT, open);
  },

  sentence: (step, words) =>
    t.shadedNeighbour({
      shaded: words.the(step.evidence),
      places: words.places(step.cells),
      ...decided(step, words),
    }),
};
