import { HanoriError, type Place } from '../core/errors.js';
import { plural, quote } from '../core/text.js';
import { readLines, type TextSource } from '../input/decode.js';
import { minimumMoves } from './capacity.js';

export interface Case {
  readonly case: number;
  readonly verdict: 'solvable' | 'impossible';
  readonly moves: bigint | null;
  /** Set when the input was this case and nothing else. */
  readonly isAlone?: true;
}

interface Token {
  readonly value: bigint;
  readonly place: Place;
}

/**
 * The answers, a case at a time, to the contest's input: the number of cases, then the disks and
 * the side of each. As in the contest, any white space separates the numbers. The 2021 reissue has
 * one case and no count, so a lone line of two numbers is read as that.
 */
export function* judge(source: TextSource): Generator<Case, void> {
  const numbers = readNumbers(source);
  const [first, ...ahead] = [numbers.next().value, numbers.next().value, numbers.next().value];
  if (!first) {
    const reason = 'The input is empty. Give the number of cases, then "disks side" for each.';
    throw new HanoriError('syntax', reason);
  }
  const [second, third] = ahead;
  if (second && !third && first.place.line === second.place.line) {
    yield { case: 1, ...answer(first, second), isAlone: true };
    return;
  }
  const take = () => ahead.shift() ?? numbers.next().value;
  const promise = `The first number announces ${plural(first.value, 'case')}`;
  for (let number = 1; number <= first.value; number++) {
    const [disks, side] = [take(), take()];
    if (!disks || !side) {
      const lack = disks ? 'has no side' : 'is missing';
      throw new HanoriError('syntax', `${promise}, but case ${number} ${lack}.`, disks?.place);
    }
    yield { case: number, ...answer(disks, side) };
  }
  const extra = take();
  if (extra) throw new HanoriError('syntax', `${promise}, but more numbers follow.`, extra.place);
}

/** The contest wants an empty line after every case, the last one too. Its reissue wants none. */
export function spellCase({ case: number, moves, isAlone }: Case): string {
  const result = moves ?? 'impossible';
  return isAlone ? `${result}\n` : `Grid #${number}: ${result}\n\n`;
}

function answer(disks: Token, side: Token): Pick<Case, 'verdict' | 'moves'> {
  if (side.value < 2n) {
    throw new HanoriError('invalid', `A board's side is 2 or more, not ${side.value}.`, side.place);
  }
  const moves = minimumMoves(disks.value, side.value);
  return { verdict: moves === null ? 'impossible' : 'solvable', moves };
}

function* readNumbers(source: TextSource): Generator<Token, undefined> {
  for (const { number: line, text, error } of readLines(source)) {
    if (error) throw error;
    for (const { 0: word, index } of text.matchAll(/\S+/g)) {
      const place = { line, column: index + 1 };
      if (!/^\+?\d+$/.test(word)) {
        const reason = `Expected a whole number from 0, not ${quote(word)}.`;
        throw new HanoriError('syntax', reason, place);
      }
      yield { value: BigInt(word), place };
    }
  }
}
