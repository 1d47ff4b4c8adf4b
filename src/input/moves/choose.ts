// The last stage: which of an answer's lists is the answer.
import { ANSWERS, EXPLAINS, ILLUSTRATES, lastWords } from './cues.js';
import { type Dialect, playableMoves } from './gaps.js';
import type { MoveList } from './lists.js';

/** Only so many lists are compared move by move, which keeps the time linear. */
const MOST_COMPARISONS = 16;
const IN_WORDS = ['sentence', 'arrow'];

/** The last list that does not merely refer to a longer one before it. */
export function chooseList<Move extends { readonly disk?: number }>(
  lists: readonly MoveList<Move>[],
  { shortest, couldBeFirst, isSame }: Dialect<Move>,
): MoveList<Move> | undefined {
  const worded = lists
    .filter(({ isAside, notation }) => !isAside && IN_WORDS.includes(notation))
    .slice(-MOST_COMPARISONS);
  // Rows of numbers between the lines of a list in words, and just after it, are drawings of the pegs.
  const isDrawing = ({ notation, lines: [line] }: MoveList<Move>) =>
    /table|pairs/.test(notation) &&
    worded.some(
      ({ lines }) =>
        lines[0] < line && line <= Number(lines.at(-1)) + Number(lines[1] > lines[0] + 1),
    );
  const present = lists.filter(({ isAside }) => !isAside);
  const meant = present.filter((list) => !isDrawing(list));
  const candidates = meant.length > 0 ? meant : lists;
  const longestUpTo: MoveList<Move>[] = [];
  for (const list of candidates) {
    const longest = longestUpTo.at(-1);
    longestUpTo.push(longest && longest.moves.length > list.moves.length ? longest : list);
  }
  let comparisons = 0;

  /** Whether the moves of `part`, up to its first gap, come in the same order in `whole`. */
  function isCopied(part: MoveList<Move>, whole: MoveList<Move>): boolean {
    if (comparisons++ >= MOST_COMPARISONS) return true;
    const length = playableMoves(part.gaps, part.moves.length);
    let matched = 0;
    for (const move of whole.moves) {
      if (matched < length && isSame(part.moves[matched], move)) matched++;
    }
    return matched === length;
  }

  /** Whether a list only sorts the moves of an earlier one by their disks, up or down. */
  function isRegrouped({ moves }: MoveList<Move>, earlier: MoveList<Move>): boolean {
    const rank = ({ disk }: Move) => Math.abs(Number(disk) - Number(moves[0].disk));
    const isSorted = (all: Move[]) =>
      all.every((move, at) => rank(move) >= rank(all[at - 1] ?? move));
    if (moves.length !== earlier.moves.length || !isSorted(moves) || isSorted(earlier.moves))
      return false;
    const sorted = earlier.moves.toSorted((one, other) => rank(one) - rank(other));
    return sorted.every((move, at) => move.disk === moves[at].disk && isSame(move, moves[at]));
  }

  function refersTo(list: MoveList<Move>, earlier: MoveList<Move>): boolean {
    const { length } = list.moves;
    const whole = earlier.moves.length;
    if (length > whole) return false;
    const lead = lastWords(list.lead);
    const isRetold = list.notation !== earlier.notation && IN_WORDS.includes(list.notation);
    if (isRetold && EXPLAINS.test(list.lead) && !ANSWERS.test(list.lead)) return true;
    if (!ANSWERS.test(lead) && isRegrouped(list, earlier)) return true;
    const isAbridged = list.gaps.some(({ kind }) => kind === 'omission');
    if ((length >= shortest && !isAbridged) || length === whole) return false;
    if (ILLUSTRATES.test(lead) || EXPLAINS.test(lead)) return true;
    if (isAbridged) return isCopied(list, earlier);
    if (ANSWERS.test(lead)) return false;
    if (length === 1 || (length === 2 && whole >= 8) || !couldBeFirst(list.moves[0])) return true;
    return (isRetold || 2 * length <= whole) && isCopied(list, earlier);
  }

  const chosen = candidates.findLast(
    (list, at) => at === 0 || !refersTo(list, longestUpTo[at - 1]),
  );
  if (chosen) noteStray(chosen, present);
  return chosen;
}

/** A few moves in another notation, among the lines of a list, may belong to it. */
function noteStray<Move>({ lines, gaps }: MoveList<Move>, others: readonly MoveList<Move>[]): void {
  const amid = others.filter(
    (other) => other.lines[0] > lines[0] && other.lines[0] < Number(lines.at(-1)),
  );
  if (
    amid.length === 0 ||
    2 * amid.reduce((sum, { moves }) => sum + moves.length, 1) > lines.length + 1
  )
    return;
  const [line] = amid[0].lines;
  gaps.push({
    kind: 'garbled',
    force: 'likely',
    after: lines.findIndex((own) => own > line),
    line,
    text: '',
  });
  gaps.sort((one, other) => one.after - other.after);
}
