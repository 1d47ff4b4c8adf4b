import { t } from '../../../messages/steps.js';
import { KEPT, SHADED } from '../../marks.js';
import { fromMark, type Pattern } from '../deduction.js';
import { decided } from './phrases.js';

export const keptTwin: Pattern = {
  name: 'kept twin',
  grade: 'easy',
  example: { symbols: '..../1..1/....', marks: '????/.???/????' },
  anchor: 'mark',

  find(board, cell) {
    if (board.marks[cell] !== KEPT || !board.hasUndecidedTwin(cell)) return null;
    return fromMark(this, cell, SHADED, board.undecidedTwins(cell));
  },

  sentence: (step, words) =>
    t.keptTwin({ kept: words.the(step.evidence), ...decided(step, words) }),

  region: ({ evidence, cells }, words) => words.line(evidence[0], cells[0]),
};
