import { sentences } from '../../core/text.js';
import type { Call } from '../../hanoi/index.js';
import type { AnyCounted } from '../../hanoi/internal.js';
import { t as shared } from '../../messages/disks.js';
import { t } from '../../messages/towers.js';
import { goalOf, rulesOf, type Setup, type TowersReplay } from './game.js';

/** The screen's title, which names the answer on show if there are several. */
export function titleOver(answers: readonly TowersReplay[], shown?: TowersReplay): string {
  if (!shown || answers.length < 2) return t.title();
  const number = answers.indexOf(shown) + 1;
  return t.check.answerOf({ number, all: answers.length, title: shown.title });
}

export function describeSetup(setup: Setup): string {
  const facts = [shared.diskCount(setup), t.pegCount(setup), t.variants[rulesOf(setup)]()];
  return [...facts, ...(setup.start ? [t.setup.scattered()] : [])].join(' · ');
}

export function describeAim(setup: Setup): string {
  const aim = t.aim({ start: setup.start ? 'scattered' : 'tower', goal: goalOf(setup) });
  const rules = rulesOf(setup);
  return rules === 'classic' ? aim : sentences([aim, t.rules[rules]()]);
}

/** On more than three pegs a call may leave out the smallest disks, so it names its own. */
export function describeCall({ disks, smallest, from, to, via }: Call, pegs: number): string {
  const largest = smallest + disks - 1;
  const named =
    pegs > 3 ? t.calls.range({ disks, smallest, largest }) : shared.diskCount({ disks });
  const call = `${named} ${from}→${to}`;
  return via.length > 0 ? t.calls.via({ call, pegs: via.join(', ') }) : call;
}

/** How a finished game of `made` moves compares with the shortest. */
export function compareWithShortest(made: number, fewest: AnyCounted | null): string {
  if (!fewest?.moves) return '';
  if (made > fewest.moves) return t.canBeDone({ moves: fewest.moves });
  return fewest.basis === 'best-known' ? t.noneShorterKnown() : t.noneShorter();
}
