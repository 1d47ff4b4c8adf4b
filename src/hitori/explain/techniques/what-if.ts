import { plural } from '../../../core/text.js';
import { faultClause } from '../../fault.js';
import { opposite } from '../../marks.js';
import type { Words } from '../../words.js';
import type { Deduction, Refutation, Technique } from '../deduction.js';
import { conclusion, markName } from './phrases.js';

/** The line between hard and expert. docs/techniques.md gives the figures behind it. */
export const SHORT_ROUNDS = 2;

const shortWhatIf: Technique = {
  name: 'short what-if',
  grade: 'hard',
  idea: 'Suppose a mark on this cell, and follow it for a few steps until a rule breaks.',
  sentence,
  region,
};
const longWhatIf: Technique = {
  name: 'long what-if',
  grade: 'expert',
  idea: 'Suppose a mark on this cell, and follow it a long way until a rule breaks.',
  sentence,
  region,
};
const nestedWhatIf: Technique = {
  name: 'nested what-if',
  grade: 'expert',
  idea: 'Suppose a mark on this cell. To break a rule, you will need a second what-if.',
  sentence,
  region,
};

/** The deduction that `cell` cannot have the `assumed` mark, because of `refutation`. */
export function whatIf(cell: number, assumed: number, refutation: Refutation): Deduction {
  const { chain, breach, rounds } = refutation;
  const supposed = new Set([cell, ...chain.flatMap((link) => link.cells)]);
  const restsOn = [...chain.flatMap((link) => link.premises), ...breach.cells];
  const premises = [...new Set(restsOn)].filter((each) => !supposed.has(each));
  const cited = [...supposed, ...chain.flatMap((link) => link.evidence), ...breach.cells];
  const long = Number.isFinite(rounds) ? longWhatIf : nestedWhatIf;
  return {
    technique: rounds <= SHORT_ROUNDS ? shortWhatIf : long,
    mark: opposite(assumed),
    cells: [cell],
    evidence: [...new Set(cited)],
    premises,
    routine: false,
    refutation,
  };
}

function sentence(deduction: Deduction, words: Words): string {
  const { cells, mark, refutation } = deduction;
  const { chain, breach } = refutation as Refutation;
  return (
    `Suppose ${words.the(cells)} is ${markName(opposite(mark))}. After ` +
    `${plural(chain.length, 'step')}, ${faultClause(words, breach.rule, breach.cells)}. ` +
    `That breaks a rule, so ${conclusion(deduction, words)}.`
  );
}

function region({ cells }: Deduction, words: Words): string {
  return words.the(cells);
}
