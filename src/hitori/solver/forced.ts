import type { Budget } from '../../core/budget.js';
import { KEPT, opposite, SHADED, UNDECIDED } from '../marks.js';
import type { Puzzle } from '../puzzle.js';
import { type Literal, literal } from './literal.js';
import { type Search, startSearch } from './search.js';

/** The marks on which all solutions agree. `null` when there is no solution or no time. */
export function forcedMarks(puzzle: Puzzle, budget: Budget, given?: Uint8Array): Uint8Array | null {
  const search = startSearch(puzzle, given);
  if (search.run(budget) !== 'found') return null;
  const forced = solutionOf(search);
  dropOverturned(forced, search);
  // Wishing to overturn every mark overturns at least one, unless all are forced.
  do {
    const wishes = claimsOf(forced.map((mark) => mark && opposite(mark)));
    if (budget.spend(forced.length) || search.run(budget, wishes) !== 'found') return null;
  } while (dropOverturned(forced, search));
  return forced;
}

/** A solution that agrees with `marks` where it can. `null` when there is none or no time. */
export function solutionNear(puzzle: Puzzle, marks: Uint8Array, budget: Budget): Uint8Array | null {
  const search = startSearch(puzzle);
  const wishes = claimsOf(marks);
  let nearest: Uint8Array | null = null;
  let fewestMissed = Number.POSITIVE_INFINITY;
  // One wrong mark early in the list can overrule many right ones, so those overruled go first next.
  for (let order = wishes; search.run(budget, order) === 'found'; ) {
    const missed = order.filter((wish) => !search.trail.holds(wish));
    if (missed.length >= fewestMissed) break;
    nearest = solutionOf(search);
    fewestMissed = missed.length;
    if (fewestMissed <= 1) break;
    order = [...missed, ...order.filter((wish) => search.trail.holds(wish))];
  }
  return nearest;
}

function solutionOf({ trail }: Search): Uint8Array {
  return trail.marks.slice(0, trail.shape.size).map((mark) => (mark === SHADED ? SHADED : KEPT));
}

function claimsOf(marks: Uint8Array): Literal[] {
  const claims: Literal[] = [];
  marks.forEach((mark, cell) => {
    if (mark !== UNDECIDED) claims.push(literal(cell, mark));
  });
  return claims;
}

function dropOverturned(forced: Uint8Array, search: Search): boolean {
  let dropped = false;
  for (let cell = 0; cell < forced.length; cell++) {
    if (forced[cell] === UNDECIDED) continue;
    const mark = search.trail.marks[cell] === SHADED ? SHADED : KEPT;
    if (mark === forced[cell] && !search.canAlsoShade(cell)) continue;
    forced[cell] = UNDECIDED;
    dropped = true;
  }
  return dropped;
}
