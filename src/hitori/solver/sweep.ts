import type { Budget } from '../../core/budget.js';
import { KEPT, SHADED, UNDECIDED } from '../marks.js';
import type { Puzzle } from '../puzzle.js';
import { neighboursOf, shapeOf } from '../shape.js';
import { restOfRing, Twins } from '../twins.js';
import { Walls } from '../walls.js';

// Counts solutions without listing them. The sweep decides the open cells one by one, and merges
// the partial shadings that the cells to come cannot tell apart.

/** An open cell, and what deciding it means for the open cells after it. */
interface Turn {
  readonly cell: number;
  readonly laterNeighbours: readonly number[];
  readonly laterTwins: readonly number[];
  /** What it may touch diagonally: earlier open cells, and the roots of the forced walls. */
  readonly touches: readonly number[];
}

/** All that a partial shading hands on, and how many partial shadings hand on the same. */
interface Frontier {
  /** The marks that later cells must take. */
  readonly owed: ReadonlyMap<number, number>;
  /** For each shaded cell or root that a later cell touches, a name for its wall. */
  readonly wallOf: ReadonlyMap<number, number>;
  ways: bigint;
}

/** Past this many map entries, a layer is swept in two halves: slower, but in bounded memory. */
const LAYER_ENTRIES = 2 ** 21;
const ENTRIES_PER_FRONTIER = 16;

/** The number of solutions, given the marks that all of them share. `null` when time runs out. */
export function countCompletions(
  puzzle: Puzzle,
  forced: Uint8Array,
  budget: Budget,
): bigint | null {
  const sweep = new Sweep(puzzle, forced);
  const start: Frontier = { owed: new Map(), wallOf: new Map(), ways: 1n };
  const waiting = [{ turn: 0, layer: [start] }];
  let total = 0n;
  for (let part = waiting.pop(); part; part = waiting.pop()) {
    let { turn, layer } = part;
    for (; turn < sweep.cells.length; turn++) {
      const next = sweep.advance(layer, turn, budget);
      if (next === null) return null;
      layer = next;
      // Each half that waits shrinks the allowance, so that all of them together stay bounded.
      if (layer.length > 1 && entriesOf(layer) > LAYER_ENTRIES / (waiting.length + 1) ** 2) {
        waiting.push({ turn: turn + 1, layer: layer.splice(layer.length >> 1) });
      }
    }
    for (const { ways } of layer) total += ways;
  }
  return total;
}

function entriesOf(layer: readonly Frontier[]): number {
  let entries = 0;
  for (const { owed, wallOf } of layer) entries += ENTRIES_PER_FRONTIER + owed.size + wallOf.size;
  return entries;
}

class Sweep {
  /** The open cells, in an order that keeps the frontier to the shorter side. */
  readonly cells: number[] = [];
  private readonly shape;
  private readonly twins: Twins;
  private readonly walls: Walls;
  /** By cell; -1 for a forced one. */
  private readonly turnOf: Int32Array;
  /** By cell or root: the last turn that touches it. */
  private readonly lastTouched: Int32Array;

  constructor(
    { rows, cols, codes, symbols }: Puzzle,
    private readonly forced: Uint8Array,
  ) {
    const size = rows * cols;
    this.shape = shapeOf(rows, cols);
    this.twins = new Twins(size);
    this.twins.link(this.shape, codes, symbols.length);
    this.walls = new Walls(size);
    this.walls.reset(this.shape);
    this.turnOf = new Int32Array(size).fill(-1);
    for (let place = 0; place < size; place++) {
      const cell = cols <= rows ? place : (place % rows) * cols + Math.floor(place / rows);
      if (forced[cell] === SHADED) this.walls.add(cell);
      if (forced[cell] === UNDECIDED) this.turnOf[cell] = this.cells.push(cell) - 1;
    }
    this.lastTouched = new Int32Array(size + 1);
    this.cells.forEach((cell, turn) => {
      for (const touched of this.touchedBy(cell)) this.lastTouched[touched] = turn;
    });
  }

  advance(layer: readonly Frontier[], index: number, budget: Budget): Frontier[] | null {
    const turn = this.turnAt(index);
    const merged = new Map<string, Frontier>();
    for (const frontier of layer) {
      if (budget.spend(ENTRIES_PER_FRONTIER + frontier.wallOf.size)) return null;
      for (const mark of [KEPT, SHADED]) {
        const next = this.decide(frontier, turn, index, mark);
        if (next === null) continue;
        const key = keyOf(next);
        const same = merged.get(key);
        if (same) same.ways += next.ways;
        else merged.set(key, next);
      }
    }
    return [...merged.values()];
  }

  private turnAt(index: number): Turn {
    const cell = this.cells[index];
    const isLater = (other: number): boolean => this.turnOf[other] > index;
    const { nextInRow, nextInCol } = this.twins;
    return {
      cell,
      laterNeighbours: neighboursOf(this.shape, cell).filter(isLater),
      laterTwins: [...restOfRing(nextInRow, cell), ...restOfRing(nextInCol, cell)].filter(isLater),
      touches: this.touchedBy(cell),
    };
  }

  private touchedBy(cell: number): number[] {
    const touches: number[] = [];
    for (const corner of this.shape.corners.subarray(4 * cell, 4 * cell + 4)) {
      if (this.walls.has(corner)) touches.push(this.walls.rootOf(corner));
      else if (this.forced[corner] === UNDECIDED && this.turnOf[corner] < this.turnOf[cell]) {
        touches.push(corner);
      }
    }
    return touches;
  }

  /** The frontier after giving the turn's cell `mark`, or `null` when that breaks a rule. */
  private decide(from: Frontier, turn: Turn, index: number, mark: number): Frontier | null {
    if ((from.owed.get(turn.cell) ?? mark) !== mark) return null;
    const owed = new Map(from.owed);
    owed.delete(turn.cell);
    const laterMark = mark === SHADED ? KEPT : SHADED;
    for (const later of mark === SHADED ? turn.laterNeighbours : turn.laterTwins) {
      if ((owed.get(later) ?? laterMark) !== laterMark) return null;
      owed.set(later, laterMark);
    }
    const wallOf = new Map(from.wallOf);
    for (const touched of turn.touches) {
      if (this.walls.has(touched) && !wallOf.has(touched)) wallOf.set(touched, touched);
    }
    const joined = mark === SHADED ? turn.touches.flatMap((each) => wallOf.get(each) ?? []) : [];
    if (new Set(joined).size < joined.length) return null;
    if (mark === SHADED) wallOf.set(turn.cell, turn.cell);
    // Naming each wall after its first live member makes equal frontiers look equal.
    const names = new Map<number, number>();
    for (const [member, oldName] of wallOf) {
      const wall = joined.includes(oldName) ? turn.cell : oldName;
      if (this.lastTouched[member] <= index) {
        wallOf.delete(member);
        continue;
      }
      if (!names.has(wall)) names.set(wall, member);
      wallOf.set(member, names.get(wall) as number);
    }
    return { owed, wallOf, ways: from.ways };
  }
}

function keyOf({ owed, wallOf }: Frontier): string {
  const owing: number[] = [];
  for (const [cell, mark] of owed) owing.push(mark === SHADED ? cell : -cell);
  let key = owing.sort((a, b) => a - b).join();
  for (const [member, wall] of wallOf) key += `;${member}:${wall}`;
  return key;
}
