import { KEPT } from '../marks.js';

/** A claim that one cell has one mark, packed into an integer. */
export type Literal = number;

/** At least one of these holds. */
export type Clause = Literal[];

export function literal(cell: number, mark: number): Literal {
  return 2 * cell + mark - KEPT;
}

export function cellOf(claim: Literal): number {
  return claim >> 1;
}

export function markOf(claim: Literal): number {
  return (claim & 1) + KEPT;
}

export function negated(claim: Literal): Literal {
  return claim ^ 1;
}
