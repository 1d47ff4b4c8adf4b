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
