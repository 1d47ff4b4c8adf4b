import type { Deduction } from './deduction.js';

/**
 * Only the deductions, and the cells of each, that lead to the marks on `goals`. Each line of
 * reasoning is followed to its end before the next begins, which is easier to read than by rounds.
 */
export function prune(deductions: readonly Deduction[], goals: readonly number[]): Deduction[] {
  const decidedBy = new Map<number, Deduction>();
  for (const deduction of deductions) {
    for (const cell of deduction.cells) decidedBy.set(cell, deduction);
  }
  const needed = new Set<number>();
  const opened = new Set<Deduction>();
  const ordered: Deduction[] = [];
  // A cell asks for its deduction; a deduction comes up again once its premises are done.
  const pending: (number | Deduction)[] = goals.toReversed();
  for (let item = pending.pop(); item !== undefined; item = pending.pop()) {
    if (typeof item !== 'number') {
      ordered.push(item);
      continue;
    }
    needed.add(item);
    const deduction = decidedBy.get(item);
    if (!deduction || opened.has(deduction)) continue;
    opened.add(deduction);
    pending.push(deduction, ...deduction.premises.toReversed());
  }
  const made = deductions.filter((deduction) => opened.has(deduction));
  return keepWhatIfsInPlace(ordered, made).map((deduction) => ({
    ...deduction,
    cells: deduction.cells.filter((cell) => needed.has(cell)),
  }));
}

/** No step may overtake a what-if that was `made` before it: the chain may mark the same cells. */
function keepWhatIfsInPlace(ordered: Deduction[], made: readonly Deduction[]): Deduction[] {
  if (!made.some(({ refutation }) => refutation)) return ordered;
  const stageOf = new Map<Deduction, number>();
  let stage = 0;
  for (const deduction of made) {
    if (deduction.refutation) stage++;
    stageOf.set(deduction, stage);
    if (deduction.refutation) stage++;
  }
  return ordered.sort((a, b) => (stageOf.get(a) as number) - (stageOf.get(b) as number));
}
