import { type Cell, cellAt } from '../core/cell.js';
import { capitalised } from '../core/text.js';
import { inReadingOrder, type Words } from './words.js';

export type Rule = 'duplicate' | 'adjacent' | 'split';

/** A broken rule. */
export interface Fault {
  readonly rule: Rule;
  /** The equal kept symbols, the shaded neighbours, or the shaded cells that cut the board. */
  readonly cells: readonly Cell[];
  readonly text: string;
}

export function describeFault(words: Words, rule: Rule, cells: readonly number[]): Fault {
  return {
    rule,
    cells: inReadingOrder(cells).map((cell) => cellAt(cell, words.puzzle.cols)),
    text: `${capitalised(faultClause(words, rule, cells))}.`,
  };
}

/** The fault as the end of a sentence. */
export function faultClause(words: Words, rule: Rule, cells: readonly number[]): string {
  if (rule === 'duplicate') {
    return `${words.the(cells)} are ${cells.length === 2 ? 'both' : 'all'} kept`;
  }
  if (rule === 'adjacent') return `the shaded cells at ${words.places(cells)} share an edge`;
  if (cells.length === words.puzzle.codes.length) return 'no cell is kept';
  const [subject, verb] = cells.length === 1 ? ['cell', 'cuts'] : ['cells', 'cut'];
  return `the shaded ${subject} at ${words.places(cells)} ${verb} the kept cells apart`;
}
