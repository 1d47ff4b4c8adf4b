import { type Move, named, pegName } from './position.js';
import { heightOf, isMove, type Route, type Transfer } from './solver/route.js';

/** A recursive call: take the `disks` disks from number `smallest` up to another peg. */
export interface Call {
  readonly disks: number;
  /** 1, except on four or more pegs, where smaller disks may be parked elsewhere. */
  readonly smallest: number;
  readonly from: string;
  readonly to: string;
  /** The other pegs that the call may use. */
  readonly via: readonly string[];
}

/** A call with the numbers of its first and last moves, or a move with its number. */
export type TraceEntry = { readonly depth: number } & (
  | (Call & { readonly kind: 'call'; readonly firstMove: bigint; readonly lastMove: bigint })
  | (Move & { readonly kind: 'move'; readonly number: bigint })
);

export function toCall(transfer: Transfer): Call {
  const { smallest, from, to, via } = transfer;
  const pegs = { from: pegName(from), to: pegName(to), via: via.map(pegName).sort() };
  return { disks: heightOf(transfer), smallest, ...pegs };
}

/** Calls and moves in the order in which they begin. Calls at depth `deepest` stay closed. */
export function* traceOf({ legs, method }: Route, deepest: number): Generator<TraceEntry> {
  const waiting = legs.map((leg) => ({ leg, depth: 0 })).reverse();
  let made = 0n;
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { leg, depth } = next;
    if (isMove(leg)) {
      yield { kind: 'move', depth, number: ++made, ...named(leg) };
      continue;
    }
    const lastMove = made + method.length(leg);
    yield { kind: 'call', depth, ...toCall(leg), firstMove: made + 1n, lastMove };
    if (depth >= deepest) made = lastMove;
    else
      for (const part of method.parts(leg).reverse()) waiting.push({ leg: part, depth: depth + 1 });
  }
}
