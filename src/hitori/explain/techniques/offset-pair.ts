import { sentences } from '../../../core/text.js';
import { t } from '../../../messages/steps.js';
import { KEPT, UNDECIDED } from '../../marks.js';
import type { Axis, Board } from '../board.js';
import { type Deduction, fromSymbols, type Pattern } from '../deduction.js';
import { decided } from './phrases.js';

/**
 * Two neighbours in neighbouring lines have twins that touch diagonally: the two cells that touch
 * both twins are kept. Evidence: the neighbours, then their twins.
 */
export const offsetPair: Pattern = {
  name: 'offset pair',
  grade: 'medium',
  example: { symbols: '....../1..14./2..32./......' },
  anchor: 'twin',

  find(board, cell) {
    // Once either neighbour is marked, the easy techniques do the same work.
    if (board.marks[cell] !== UNDECIDED) return null;
    const [rows, columns] = board.axes;
    return findAlong(board, cell, rows, columns) ?? findAlong(board, cell, columns, rows);
  },

  sentence: (step, words) =>
    sentences([
      t.neighboursShadeTwin({
        neighbours: words.each(step.evidence.slice(0, 2)),
        twins: words.each(step.evidence.slice(2), 'or'),
      }),
      t.twinsAreNextTo({ twins: 2, ...decided(step, words) }),
    ]),
};

function findAlong(board: Board, cell: number, axis: Axis, other: Axis): Deduction | null {
  const { next, along, across } = axis;
  if (next[cell] === cell || board.placeOn(other, cell) === other.length - 1) return null;
  const beside = cell + across;
  for (let twin = next[cell]; twin !== cell; twin = next[twin]) {
    for (let offset = next[beside]; offset !== beside; offset = next[offset]) {
      if (Math.abs(offset - across - twin) !== along) continue;
      const between = [offset - across, twin + across];
      const found = fromSymbols(offsetPair, board, KEPT, between, [cell, beside, twin, offset]);
      if (found) return found;
    }
  }
  return null;
}
