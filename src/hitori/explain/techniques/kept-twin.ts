import { capitalised } from '../../../core/text.js';
import { KEPT, SHADED, UNDECIDED } from '../../marks.js';
import { fromMark, type Pattern } from '../deduction.js';

export const keptTwin: Pattern = {
  name: 'kept twin',
  grade: 'easy',
  idea: 'A kept symbol can have no kept copy in its row or column.',
  anchor: 'marked',

  find({ marks, twins, axes }, cell) {
    if (marks[cell] !== KEPT || !twins.hasTwin(cell)) return null;
    const open: number[] = [];
    for (const { next } of axes) {
      for (let twin = next[cell]; twin !== cell; twin = next[twin]) {
        if (marks[twin] === UNDECIDED) open.push(twin);
      }
    }
    return open.length === 0 ? null : fromMark(this, cell, SHADED, open);
  },

  sentence({ evidence: [kept], cells }, words) {
    const [noun, verb] = cells.length === 1 ? ['', 'is'] : ['s', 'are'];
    const others = `the other ${words.symbol(kept)}${noun} at ${words.places(cells)}`;
    return `${capitalised(words.the(kept))} is kept, so ${others} ${verb} shaded.`;
  },

  region: ({ evidence, cells }, words) => words.line(evidence[0], cells[0]),
};
