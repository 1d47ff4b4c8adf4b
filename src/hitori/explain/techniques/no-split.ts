import { t } from '../../../messages/steps.js';
import { neighboursOf } from '../../shape.js';
import { fromGap, type Pattern } from '../deduction.js';

/** A cell is kept when shading it would close a wall. Its premises are the rest of that wall. */
export const noSplit: Pattern = {
  name: 'no split',
  grade: 'medium',
  example: { symbols: '....../....../..1...', marks: '?.#.??/??.#.?/???.??' },
  anchor: 'gap',

  find(board, cell, isBare) {
    if (!board.walls.wouldSplit(cell)) return null;
    if (isBare) return fromGap(this, board, cell);
    const premises = board.walls.loopThrough(cell);
    // On a board one cell wide, the cell is a whole wall by itself.
    const evidence = premises.length > 0 ? premises : [cell, ...neighboursOf(board.shape, cell)];
    return fromGap(this, board, cell, evidence, premises);
  },

  sentence({ cells, premises }, words) {
    if (words.puzzle.codes.length === 1) return t.onlyCell();
    return t.noSplit({
      cells: words.the(cells),
      wall: words.places(premises),
      count: premises.length,
    });
  },

  region: ({ cells }, words) => t.noSplitRegion({ place: words.place(cells[0]) }),
};
