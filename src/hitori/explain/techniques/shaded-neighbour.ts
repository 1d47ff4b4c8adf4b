import { KEPT, SHADED, UNDECIDED } from '../../marks.js';
import { capitalised } from '../../words.js';
import { fromMark, type Pattern } from '../deduction.js';
import { conclusion } from './phrases.js';

export const shadedNeighbour: Pattern = {
  name: 'shaded neighbour',
  grade: 'easy',
  anchor: 'marked',

  find({ marks, shape }, cell) {
    if (marks[cell] !== SHADED) return null;
    const open: number[] = [];
    for (let slot = 4 * cell; slot < 4 * cell + 4; slot++) {
      if (marks[shape.sides[slot]] === UNDECIDED) open.push(shape.sides[slot]);
    }
    return open.length === 0 ? null : fromMark(this, cell, KEPT, open);
  },

  sentence(deduction, words) {
    const shaded = capitalised(words.the(deduction.evidence));
    return `${shaded} is shaded, so next to it ${conclusion(deduction, words)}.`;
  },
};
