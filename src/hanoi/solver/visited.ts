import { LIMITS } from '../../core/limits.js';

/** A mark above 0 for each position that a search has reached. Positions are whole numbers. */
export interface Visited {
  get(state: number): number;
  /** Marks a new position. False when there is no room for it. */
  add(state: number, mark: number): boolean;
}

export function visitedTable(states: number, marks: number): Visited {
  return states <= LIMITS.hanoiSearchSpace && marks < 256 ? new Dense(states) : new Sparse();
}

/** One byte for every position there is. */
class Dense implements Visited {
  private readonly marks: Uint8Array;

  constructor(states: number) {
    this.marks = new Uint8Array(states);
  }

  get(state: number): number {
    return this.marks[state];
  }

  add(state: number, mark: number): boolean {
    this.marks[state] = mark;
    return true;
  }
}

/** Open addressing in typed arrays: a Map takes five times the memory, and stops at 2^24 keys. */
class Sparse implements Visited {
  private states = new Float64Array(1024);
  private marks = new Uint16Array(1024);
  private size = 0;

  get(state: number): number {
    return this.marks[this.slotOf(state)];
  }

  add(state: number, mark: number): boolean {
    if (this.size === LIMITS.hanoiSearchVisits) return false;
    if (++this.size > this.marks.length * 0.75) this.grow();
    this.put(state, mark);
    return true;
  }

  private put(state: number, mark: number): void {
    const slot = this.slotOf(state);
    this.states[slot] = state;
    this.marks[slot] = mark;
  }

  private slotOf(state: number): number {
    const { states, marks } = this;
    const mask = marks.length - 1;
    const mixed = Math.imul((state | 0) ^ Math.imul(state / 2 ** 32, 0x85ebca6b), 0x9e3779b9);
    let slot = mixed >>> Math.clz32(mask);
    while (marks[slot] !== 0 && states[slot] !== state) slot = (slot + 1) & mask;
    return slot;
  }

  private grow(): void {
    const { states, marks } = this;
    this.states = new Float64Array(marks.length * 2);
    this.marks = new Uint16Array(marks.length * 2);
    for (let slot = 0; slot < marks.length; slot++) {
      if (marks[slot] !== 0) this.put(states[slot], marks[slot]);
    }
  }
}
