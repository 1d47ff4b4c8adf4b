import { t } from '../../../messages/steps.js';
import { SHADED } from '../../marks.js';
import { restOfRing } from '../../twins.js';
import { fromSymbols, type Pattern } from '../deduction.js';
import { decided, lineOfEvidence } from './phrases.js';

/** `aa`: every other `a` in the line is shaded. */
export const pair: Pattern = {
  name: 'pair',
  grade: 'easy',
  example: { symbols: '....../11..1./......' },
  anchor: 'twin',
  twinAfter: 1,

  find(board, cell) {
    for (const { next, along } of board.axes) {
      const partner = cell + along;
      if (next[cell] !== partner || next[partner] === cell) continue;
      const others = restOfRing(next, partner, cell);
      const found = fromSymbols(this, board, SHADED, others, [cell, partner]);
      if (found) return found;
    }
    return null;
  },

  sentence: (step, words) => t.pair({ pair: words.the(step.evidence), ...decided(step, words) }),

  region: lineOfEvidence,
};
