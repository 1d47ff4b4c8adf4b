import { capitalised } from '../../../core/text.js';
import { KEPT } from '../../marks.js';
import type { Words } from '../../words.js';
import type { Deduction } from '../deduction.js';

export function markName(mark: number): 'kept' | 'shaded' {
  return mark === KEPT ? 'kept' : 'shaded';
}

/** `the 3 at row 1, column 2 is kept`. */
export function conclusion({ cells, mark }: Deduction, words: Words): string {
  return `${words.the(cells)} ${cells.length === 1 ? 'is' : 'are'} ${markName(mark)}`;
}

/** The line of the first two cells of evidence. */
export function lineOfEvidence({ evidence }: Deduction, words: Words): string {
  return words.line(evidence[0], evidence[1]);
}

/** The opening of a sentence whose evidence is two pairs that fill a 2x2 block. */
export function pairsOnADiagonal({ evidence }: Deduction, words: Words): string {
  const [first, second] = [words.the(evidence.slice(0, 2)), words.the(evidence.slice(2))];
  return (
    `${capitalised(first)} are a pair, and so are ${second}. Each pair has one shaded cell, and ` +
    'those two cannot share an edge, so they lie on a diagonal.'
  );
}
