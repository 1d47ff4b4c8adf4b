import type { Puzzle } from '../task.js';
import { ANSWERS, ENDING, EXPLAINS, ILLUSTRATES, lastWords } from './cues.js';
import { ANY_DISK } from './cursor.js';
import { isStack, type MoveList } from './move-list.js';
import type { Notation } from './notations.js';
import { inferBase, resolvePeg } from './pegs.js';

/** Only so many lists are compared move by move, which keeps the time linear. */
const MOST_COMPARISONS = 16;
const LONGEST_MENTION = 2;
const IN_WORDS: readonly Notation[] = ['sentence', 'arrow'];

/**
 * The last list that is not a recap of a longer one. No move is played here, so a list is never
 * chosen because it would pass. `shortest` is the length that a whole answer must have.
 */
export function chooseList(lists: readonly MoveList[], puzzle: Puzzle, shortest: number): MoveList {
  const meant = lists.filter(
    (list) => !list.isAside && !holdsOnlyStacks(list) && !isEnding(list, shortest),
  );
  const candidates = meant.length > 0 ? meant : lists;
  const longestUpTo: MoveList[] = [];
  for (const list of candidates) {
    const longest = longestUpTo.at(-1);
    longestUpTo.push(longest && longest.length > list.length ? longest : list);
  }
  let comparisons = 0;
  const isRecap = (list: MoveList, earlier: MoveList): boolean => {
    if (list.length > earlier.length) return false;
    const lead = lastWords(list.lead);
    const isRetold = list.notation !== earlier.notation && IN_WORDS.includes(list.notation);
    if (isRetold && EXPLAINS.test(list.lead) && !ANSWERS.test(list.lead)) return true;
    const isWhole = list.length >= shortest && !list.isAbridged;
    if (isWhole || list.length === earlier.length) return false;
    if (ILLUSTRATES.test(lead)) return true;
    const isCopied = () =>
      comparisons++ >= MOST_COMPARISONS || isSubsequence(list, earlier, puzzle);
    if (list.isAbridged) return isCopied();
    if (ANSWERS.test(lead)) return false;
    const isStray = list.isMention || list.length === 1 || 4 * list.length <= earlier.length;
    if (isStray && list.length <= LONGEST_MENTION) return true;
    return (isRetold || 2 * list.length <= earlier.length) && isCopied();
  };
  const last = candidates.findLastIndex(
    (list, index) => index === 0 || !isRecap(list, longestUpTo[index - 1]),
  );
  return candidates[last];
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
