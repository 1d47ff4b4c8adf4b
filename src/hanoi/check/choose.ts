import type { Puzzle } from '../task.js';
import { ANSWERS, ENDING, ILLUSTRATES, lastWords } from './cues.js';
import { ANY_DISK } from './cursor.js';
import { isStack, type MoveList } from './move-list.js';
import { inferBase, resolvePeg } from './pegs.js';

/** Only so many lists are compared move by move, which keeps the time linear. */
const MOST_COMPARISONS = 16;
const LONGEST_MENTION = 2;

/**
 * The last list that is not a recap of a longer one. No move is played here, so a list is never
 * chosen because it would pass. `shortest` is the length that a whole answer must have.
 */
export function chooseList(lists: readonly MoveList[], puzzle: Puzzle, shortest: number): MoveList {
  const meant = lists.filter(
    (list) => !list.isAside && !holdsOnlyStacks(list) && !isEnding(list, shortest),
  );
  const candidates = meant.length > 0 ? meant : lists;
  const longestSoFar: MoveList[] = [];
  for (const list of candidates) {
    const longest = longestSoFar.at(-1);
    longestSoFar.push(longest && longest.length > list.length ? longest : list);
  }
  let comparisons = 0;
  const isPartOf = (list: MoveList, whole: MoveList) =>
    comparisons++ >= MOST_COMPARISONS || isSubsequence(list, whole, puzzle);

  const chosen = candidates.findLast((list, index) => {
    const longest = longestSoFar[index];
    const { isAbridged } = list;
    if (longest === list || (list.length >= shortest && !isAbridged)) return true;
    const lead = lastWords(list.lead);
    if (ILLUSTRATES.test(lead)) return false;
    if (isAbridged) return !isPartOf(list, longest);
    if (ANSWERS.test(lead)) return true;
    const isStray = list.isMention || list.length === 1 || 4 * list.length <= longest.length;
    if (isStray && list.length <= LONGEST_MENTION) return false;
    return 2 * list.length > longest.length || !isPartOf(list, longest);
  });
  return chosen ?? candidates[0];
}

function isEnding(list: MoveList, shortest: number): boolean {
  const startsLate = list.broken?.kind === 'omission' && list.broken.after === 0;
  return (
    list.length < shortest &&
    (startsLate || list.suggested.has(0) || ENDING.test(lastWords(list.lead)))
  );
}

/** `[3, 2, 1]`, `[3, 2]`: the disks on pegs, drawn one peg after another. */
function holdsOnlyStacks(list: MoveList): boolean {
  if (!['list', 'table', 'pairs'].includes(list.notation)) return false;
  for (let index = 0; index < list.length; index++) {
    if (!isStack(list.disk(index), list.from(index), list.to(index))) return false;
  }
  return true;
}

/** Whether the moves of `part`, up to its first break, come in the same order in `whole`. */
function isSubsequence(part: MoveList, whole: MoveList, puzzle: Puzzle): boolean {
  const [partTo, wholeTo] = [part, whole].map((list) => {
    const base = inferBase(list, puzzle) ?? 0;
    return (index: number) => resolvePeg(list.to(index), base, puzzle);
  });
  const length = part.broken?.after ?? part.length;
  let matched = 0;
  for (let index = 0; index < whole.length && matched < length; index++) {
    const [one, other] = [part.disk(matched), whole.disk(index)];
    const sameDisk = one === other || one === ANY_DISK || other === ANY_DISK;
    if (sameDisk && partTo(matched) === wholeTo(index)) matched++;
  }
  return matched === length;
}
