// The known mistakes. Each is the textbook program with one change.
import type { t } from '../../messages/mistakes.js';
import {
  DISK_EXPRESSIONS,
  type Pegs,
  type Print,
  type Program,
  type Role,
  SOURCE,
  SPARE,
  TARGET,
  TEXTBOOK,
} from './textbook.js';

export type MistakeCode =
  | ('wrong-goal' | 'too-few-disks' | 'too-many-disks' | 'fixed-size')
  | ('first-call' | 'second-call' | 'both-calls' | 'missing-call')
  | ('move-pegs' | 'move-order' | 'disk-number' | 'base-case' | 'endless');

type Sentence = keyof typeof t.named;

export interface KnownMistake {
  /** Links to the app hold it, so it never changes. */
  readonly id: string;
  readonly code: MistakeCode;
  readonly sentence: Sentence;
  readonly program: Program;
}

/** It has no one faulty line, and is known by its crash. */
export const ENDLESS = mistake('endless.', 'endless', {});

const ROLES: readonly Role[] = [SOURCE, TARGET, SPARE];
const PAIRS = ROLES.flatMap((from) => ROLES.map((to) => ({ from, to })));
const WRONG_PAIRS = PAIRS.filter(({ from, to }) => from !== SOURCE || to !== TARGET);
const LARGEST_FIXED_SIZE = 10;
const [BASE_MOVE] = TEXTBOOK.base;

/** For a call with wrong pegs, by the one that it passes as the source and then as the target. */
const CALL_SENTENCES = {
  first: [['firstToSource', 'firstToTarget', 'firstNoSpare'], 'firstFromTarget', 'firstFromSpare'],
  second: [
    'secondFromSource',
    'secondFromTarget',
    ['secondToSource', 'secondNoSpare', 'secondToSpare'],
  ],
} as const;
const BOTH_CALLS_SENTENCES: Record<string, Sentence> = {
  '210021': 'callsSwapped',
  '022212': 'sameSpare',
};

let tiers: KnownMistake[][] | undefined;

/**
 * Two tiers. The second is tried only when the first explains nothing, since at a few small sizes
 * its mistakes can mimic simpler ones. Of mistakes that always print the same, the earlier is named.
 */
export function knownMistakes(): readonly (readonly KnownMistake[])[] {
  tiers ??= [[...firstTier()], [...secondTier()]];
  return tiers;
}

export function mistakeWithId(wanted: string): KnownMistake | undefined {
  return knownMistakes()
    .flat()
    .find(({ id }) => id === wanted);
}

function mistake(
  id: `${MistakeCode}.${string}`,
  sentence: Sentence,
  change: Partial<Program>,
): KnownMistake {
  return {
    id,
    code: id.split('.')[0] as MistakeCode,
    sentence,
    program: { ...TEXTBOOK, ...change },
  };
}

const toSpare: Program['start'] = (n) => ({ n, pegs: [SOURCE, SPARE, TARGET] });
const base = (change: Partial<Print>) => ({ base: [{ ...BASE_MOVE, ...change }] });
const largest = (change: Partial<Print>) => ({ largest: { ...TEXTBOOK.largest, ...change } });

function* firstTier(): Generator<KnownMistake> {
  yield mistake('wrong-goal.spare', 'wrongGoal', { start: toSpare });
  yield mistake('too-many-disks.1', 'tooMany', { start: (n) => TEXTBOOK.start(n + 1) });
  for (const belowBase of ['returns', 'overflows', 'prints'] as const) {
    const start = (n: number) => TEXTBOOK.start(n - 1);
    yield mistake(`too-few-disks.${belowBase}`, 'tooFew', { start, belowBase });
  }
  for (const line of ['first', 'second'] as const) {
    for (const pegs of wrongPegs(line)) {
      const bySource = CALL_SENTENCES[line][pegs[0]];
      const sentence = typeof bySource === 'string' ? bySource : bySource[pegs[1]];
      yield mistake(`${line}-call.${pegs.join('')}`, sentence, { [line]: pegs });
    }
  }
  yield mistake('missing-call.first', 'noFirstCall', { body: ['largest', 'second'] });
  yield mistake('missing-call.second', 'noSecondCall', { body: ['first', 'largest'] });
  yield mistake('move-order.before', 'moveFirst', { body: ['largest', 'first', 'second'] });
  yield mistake('move-order.after', 'moveLast', { body: ['first', 'second', 'largest'] });
  yield mistake('base-case.silent', 'baseSilent', { base: [] });
  yield mistake('base-case.twice', 'baseTwice', { base: [BASE_MOVE, BASE_MOVE] });
  yield mistake('base-case.zero-n', 'diskZero', { baseSize: 0, ...base({ disk: 'n' }) });
  yield mistake('base-case.zero-1', 'diskZero', { baseSize: 0 });

  // A program that stops at `n == 0` has one print statement, so there both of ours are wrong.
  for (const pair of WRONG_PAIRS) {
    const pegs = `${pair.from}${pair.to}`;
    const both = pair.from === TARGET && pair.to === SOURCE ? 'reversed' : 'wrongPegs';
    yield mistake(`move-pegs.${pegs}`, both, { ...base(pair), ...largest(pair) });
    yield mistake(`move-pegs.largest-${pegs}`, 'largestPegs', largest(pair));
  }
  for (const disk of Object.keys(DISK_EXPRESSIONS) as Print['disk'][]) {
    if (disk === 'n') continue;
    const name = disk.toLowerCase().replaceAll(' + ', '-plus-').replaceAll(' - ', '-minus-');
    const sentence = disk === '1' ? 'alwaysDiskOne' : 'wrongDisk';
    yield mistake(`disk-number.largest-${name}`, sentence, largest({ disk }));
    if (disk === '1') continue;
    yield mistake(`disk-number.${name}`, sentence, { ...base({ disk }), ...largest({ disk }) });
    yield mistake(`disk-number.base-${name}`, sentence, base({ disk }));
  }
}

function* secondTier(): Generator<KnownMistake> {
  // A loop that always turns the smallest disk the same way round the pegs does this.
  const rightFor = (parity: number) => (n: number) =>
    n % 2 === parity ? TEXTBOOK.start(n) : toSpare(n);
  yield mistake('wrong-goal.even', 'oddOnly', { start: rightFor(1) });
  yield mistake('wrong-goal.odd', 'evenOnly', { start: rightFor(0) });
  for (let n = 1; n <= LARGEST_FIXED_SIZE; n++) {
    yield mistake(`fixed-size.${n}`, 'fixedSize', { start: () => TEXTBOOK.start(n) });
  }
  yield mistake('missing-call.both', 'noCalls', { body: ['largest'] });

  // A function with no parameter for the spare acts as if it always passed the same one.
  const isLikely = ([from, to, spare]: Pegs) =>
    from !== to && (spare === SPARE || (spare !== from && spare !== to));
  for (const first of wrongPegs('first').filter(isLikely)) {
    for (const second of wrongPegs('second').filter(isLikely)) {
      const pegs = [...first, ...second].join('');
      const sentence = BOTH_CALLS_SENTENCES[pegs] ?? 'bothCalls';
      yield mistake(`both-calls.${pegs}`, sentence, { first, second });
    }
  }
  for (const pair of WRONG_PAIRS) {
    yield mistake(`move-pegs.base-${pair.from}${pair.to}`, 'basePegs', base(pair));
  }
}

/** Every wrong choice of pegs for a call, those with three different pegs first. */
function wrongPegs(line: 'first' | 'second'): Pegs[] {
  return PAIRS.flatMap(({ from, to }) => ROLES.map((spare): Pegs => [from, to, spare]))
    .filter((pegs) => `${pegs}` !== `${TEXTBOOK[line]}`)
    .sort((one, other) => new Set(other).size - new Set(one).size);
}
