import type { Budget } from '../../core/budget.js';
import { KEPT, opposite, SHADED, UNDECIDED } from '../marks.js';
import type { Puzzle } from '../puzzle.js';
import { Layer } from './layer.js';
import { NO_SLOT, planSweep, type SweepPlan, type Turn } from './sweep-plan.js';

// Counts solutions without listing them. The sweep decides the open cells one by one, and merges
// the partial shadings that the cells to come cannot tell apart: those with equal frontiers.

/** Past this size, a layer is swept in two halves: slower, but in bounded memory. */
const LAYER_BYTES = 2 ** 27;
/** What a frontier takes besides its slots: its count, its hash and its place in the table. */
const BYTES_PER_FRONTIER = 64;

/** The number of solutions, given the marks that all of them share. `null` when time runs out. */
export function countCompletions(
  puzzle: Puzzle,
  forced: Uint8Array,
  budget: Budget,
): bigint | null {
  const plan = planSweep(puzzle, forced, budget);
  if (!plan) return null;
  const sweep = new Sweep(plan);
  const start = new Layer(plan.wallSlots + Math.ceil(plan.markSlots / 8));
  start.add(1n);
  const waiting = [{ turn: 0, layer: start }];
  let total = 0n;
  for (let part = waiting.pop(); part; part = waiting.pop()) {
    let { turn, layer } = part;
    for (; turn < plan.turns.length; turn++) {
      const next = sweep.advance(layer, plan.turns[turn], budget);
      if (next === null) return null;
      layer = next;
      // Each half that waits shrinks the allowance, so that all of them together stay bounded.
      const bytes = layer.ways.length * (2 * layer.width + BYTES_PER_FRONTIER);
      if (layer.ways.length > 1 && bytes > LAYER_BYTES / (waiting.length + 1) ** 2) {
        waiting.push({ turn: turn + 1, layer: layer.split() });
      }
    }
    for (const ways of layer.ways) total += ways;
  }
  return total;
}

/** A mark takes two bits, so eight mark slots share the room of one wall slot. */
function markIn(slots: Uint16Array, start: number, slot: number): number {
  return (slots[start + (slot >> 3)] >> (2 * (slot & 7))) & 3;
}

function setMark(slots: Uint16Array, start: number, slot: number, mark: number): void {
  const at = start + (slot >> 3);
  const shift = 2 * (slot & 7);
  slots[at] = (slots[at] & ~(3 << shift)) | (mark << shift);
}

/** Takes frontiers through a turn. In a frontier, the wall slots come before the mark slots. */
class Sweep {
  private readonly wallSlots: number;
  /** By a wall's name in the old frontier: its name in the new one. All 0 between frontiers. */
  private readonly newName: Uint16Array;

  constructor({ wallSlots }: SweepPlan) {
    this.wallSlots = wallSlots;
    this.newName = new Uint16Array(wallSlots + 2);
  }

  advance(layer: Layer, turn: Turn, budget: Budget): Layer | null {
    const { slots, ways, width } = layer;
    const next = new Layer(width, Math.ceil(1.5 * ways.length));
    for (let index = 0; index < ways.length; index++) {
      if (budget.spend(width + 1)) return null;
      const marks = index * width + this.wallSlots;
      const owed = turn.markSlot === NO_SLOT ? UNDECIDED : markIn(slots, marks, turn.markSlot);
      for (let mark = KEPT; mark <= SHADED; mark++) {
        if (owed === opposite(mark)) continue;
        const draft = next.draft(layer, index);
        const holds =
          this.passOnMarks(next.slots, draft + this.wallSlots, turn, mark) &&
          this.passOnWalls(next.slots, draft, turn, mark);
        if (holds) next.add(ways[index]);
      }
    }
    return next;
  }

  /** A shaded cell keeps its neighbours, and a kept one shades its twins. False on a clash. */
  private passOnMarks(slots: Uint16Array, start: number, turn: Turn, mark: number): boolean {
    if (turn.markSlot !== NO_SLOT) setMark(slots, start, turn.markSlot, UNDECIDED);
    for (const slot of mark === SHADED ? turn.neighbours : turn.twins) {
      if (markIn(slots, start, slot) === mark) return false;
      setMark(slots, start, slot, opposite(mark));
    }
    return true;
  }

  /** A shaded cell joins the walls that it touches. False when it touches one twice: a loop. */
  private passOnWalls(slots: Uint16Array, start: number, turn: Turn, mark: number): boolean {
    const { wallSlots } = this;
    const joined = wallSlots + 1;
    // A wall is named after its first slot, so the name of an empty slot is free.
    for (const slot of turn.newWalls) slots[start + slot] = slot + 1;
    if (mark === SHADED) {
      for (const touched of turn.touches) {
        const wall = slots[start + touched];
        if (wall === joined) return false;
        if (wall === 0) continue;
        for (let slot = start; slot < start + wallSlots; slot++) {
          if (slots[slot] === wall) slots[slot] = joined;
        }
      }
    }
    let isRenamed = mark === SHADED;
    for (const slot of turn.endedWalls) {
      isRenamed ||= slots[start + slot] !== 0;
      slots[start + slot] = 0;
    }
    if (mark === SHADED && turn.wallSlot !== NO_SLOT) slots[start + turn.wallSlot] = joined;
    if (isRenamed) this.rename(slots, start);
    return true;
  }

  /** Names each wall after its first slot, so that equal frontiers look equal. */
  private rename(slots: Uint16Array, start: number): void {
    const { newName, wallSlots } = this;
    for (let slot = 0; slot < wallSlots; slot++) {
      const wall = slots[start + slot];
      if (wall !== 0) slots[start + slot] = newName[wall] ||= slot + 1;
    }
    for (let wall = 0; wall < newName.length; wall++) newName[wall] = 0;
  }
}
