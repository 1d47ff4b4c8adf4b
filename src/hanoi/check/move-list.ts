import { ANY_DISK, type Cursor } from './cursor.js';
import type { Notation } from './notations.js';

/** A place where a list stops being a plain run of moves. */
export interface Break {
  /** Moves left out, a move that cannot be read, or the end of an answer that was cut off. */
  readonly kind: 'omission' | 'garbled' | 'cut';
  /** How many moves come before it. */
  readonly after: number;
  readonly offset: number;
}

const FIELDS = 4;

/** Moves as they were written, before their pegs are resolved. */
export class MoveList {
  length = 0;
  /** Where its text ends. */
  end = 0;
  /** The first break that is certain. */
  broken: Break | null = null;
  /** Breaks that the wording only suggests. They count where the moves cannot go on. */
  readonly suggested = new Map<number, Break>();
  /** The first gap that a remark or the numbering owns up to. It counts unless the moves solve the task. */
  admitted: Break | null = null;
  /** The number of moves that the answer announces, as in the CSES format. */
  announced: number | null = null;
  /** It begins inside a sentence that is about something else. */
  isMention = false;
  /** It is commented out, or only outlines the recursion. */
  isAside = false;
  private fields = new Int32Array(2 * FIELDS);

  constructor(
    readonly notation: Notation,
    readonly start: number,
    /** The words that lead up to it. */
    readonly lead: string,
  ) {}

  get isAbridged(): boolean {
    return [this.broken, ...this.suggested.values()].some((found) => found?.kind === 'omission');
  }

  add({ disk, from, to }: Cursor, start: number, end: number): void {
    const at = this.length++ * FIELDS;
    if (at === this.fields.length) {
      const larger = new Int32Array(at * 2);
      larger.set(this.fields);
      this.fields = larger;
    }
    this.fields[at] = disk;
    this.fields[at + 1] = from;
    this.fields[at + 2] = to;
    this.fields[at + 3] = start;
    this.end = end;
  }

  breakAt(kind: Break['kind'], offset: number): void {
    this.broken ??= { kind, after: this.length, offset };
  }

  suggestBreak(kind: Break['kind'], offset: number): void {
    if (this.suggested.has(this.length)) return;
    this.suggested.set(this.length, { kind, after: this.length, offset });
  }

  admitBreak(kind: Break['kind'], offset: number): void {
    this.suggestBreak(kind, offset);
    if (!this.broken) this.admitted ??= { kind, after: this.length, offset };
  }

  opensWith({ disk, from, to }: Cursor): boolean {
    return disk === this.disk(0) && from === this.from(0) && to === this.to(0);
  }

  /** A first column of 1, 2, 3... to the very end numbers the moves, not the disks. */
  dropStepNumbers(): void {
    if (this.length < 3) return;
    for (let index = 0; index < this.length; index++) if (this.disk(index) !== index + 1) return;
    for (let index = 0; index < this.length; index++) this.fields[index * FIELDS] = ANY_DISK;
  }

  disk(index: number): number {
    return this.fields[index * FIELDS];
  }

  from(index: number): number {
    return this.fields[index * FIELDS + 1];
  }

  to(index: number): number {
    return this.fields[index * FIELDS + 2];
  }

  offset(index: number): number {
    return this.fields[index * FIELDS + 3];
  }
}

/** Whether the numbers of a move could as well be the disks on a peg. */
export function isStack(disk: number, from: number, to: number): boolean {
  return to > 0 && from > to && (disk === ANY_DISK || disk > from);
}
