import { t } from '../../messages/moves.js';
import { type Placement, pegName, toPosition } from '../position.js';
import { type Fault, faultOf, noSuchDisk, noSuchPeg } from '../rules.js';
import type { Puzzle } from '../task.js';
import type { Written } from './notation.js';
import type { Naming } from './pegs.js';
import type { FoundMoves } from './read.js';
import { isNumber } from './roles.js';

/** Plays moves up to the first illegal one, and remembers what was played. */
export class Replay {
  readonly position: number[][];
  readonly placement: Placement;
  readonly fault: Fault | null = null;
  /** The pegs of the move that broke a rule, if both exist. */
  refused: { from: number; to: number } | null = null;
  legalMoves = 0;
  /** The number that the answer gives to the smallest disk, or `null` if its numbers count moves. */
  readonly diskBase: number | null;
  readonly movedDisk: Int32Array;
  private readonly movedTo: Uint8Array;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly found: FoundMoves,
    readonly naming: Naming,
  ) {
    const moves = found.moves.slice(0, found.flaw?.after);
    this.diskBase = diskBaseOf(found, puzzle.start.length);
    this.placement = puzzle.start.slice();
    this.position = toPosition(puzzle.start, puzzle.pegs);
    this.movedDisk = new Int32Array(moves.length);
    this.movedTo = new Uint8Array(moves.length);
    for (let index = 0; index < moves.length && !this.fault; index++) {
      this.fault = this.play(moves[index]);
    }
  }

  /** It is worked out from an `earlier` placement, the one after `played` moves. */
  placementAfter(moves: number, earlier = this.puzzle.start, played = 0): Placement {
    const placement = earlier.slice();
    for (let at = played; at < moves; at++) placement[this.movedDisk[at] - 1] = this.movedTo[at];
    return placement;
  }

  private play(move: Written): Fault | null {
    const { position, puzzle, diskBase } = this;
    const disk =
      move.disk === undefined || diskBase === null ? undefined : move.disk + 1 - diskBase;
    const from = move.from === undefined ? this.pegUnder(Number(disk)) : this.locate(move.from);
    if (typeof from !== 'number') return from;
    const to = this.locate(move.to);
    if (typeof to !== 'number') return to;
    let fault = faultOf(position, puzzle.graph, disk, from, to);
    if (this.found.notation === 'pddl')
      fault ??= this.misnamedSupport(move.from, from, 2) ?? this.misnamedSupport(move.to, to, 1);
    if (fault) {
      this.refused = { from, to };
      return fault;
    }
    const moved = position[from].pop() as number;
    position[to].push(moved);
    this.placement[moved - 1] = to;
    this.movedDisk[this.legalMoves] = moved;
    this.movedTo[this.legalMoves++] = to;
    return null;
  }

  private locate(name: string): number | Fault {
    const { pegs } = this.puzzle;
    const peg = this.naming.pegs.get(name);
    if (peg === undefined) return this.pegUnder(Number(name.slice(1)));
    if (peg >= 0 && peg < pegs) return peg;
    const base = this.naming.base ?? 0;
    return isNumber(name)
      ? noSuchPeg(name, `${base}`, `${pegs - 1 + base}`)
      : noSuchPeg(name.toUpperCase(), 'A', pegName(pegs - 1));
  }

  private pegUnder(disk: number): number | Fault {
    return this.placement[disk - 1] ?? noSuchDisk(disk);
  }

  /** PDDL names what lies under a disk: the one `depth` from the top of a peg, or else the bare peg. */
  private misnamedSupport(name: string | undefined, peg: number, depth: number): Fault | null {
    const actual = this.position[peg].at(-depth);
    const named = name && !this.naming.pegs.has(name) ? Number(name.slice(1)) : undefined;
    if (named === actual) return null;
    const spell = (disk?: number) => (disk === undefined ? `peg${peg + 1}` : `d${disk}`);
    const text = t.towers.wrongSupport({ actual: spell(actual), named: name ?? '' });
    return { rule: 'wrong-support', text };
  }
}

function diskBaseOf({ moves, notation }: FoundMoves, disks: number): number | null {
  const firstStep = Math.min(1, Number(moves[0].disk));
  const counts = moves.every(
    ({ disk, from, isBare }, at) => isBare && from && disk === firstStep + at,
  );
  if (counts && moves.length >= 3 && notation !== 'list') return null;
  // The smallest disk makes every other move, so one stray 0 is a slip.
  const zeros = moves.filter(({ disk }) => disk === 0).length;
  const isCommon = zeros > moves.length / 4 && (moves.length > 1 || disks === 1);
  return isCommon && !moves.some(({ disk }) => disk === disks) ? 0 : 1;
}
