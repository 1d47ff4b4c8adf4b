import { type Signal, signal } from '@preact/signals';
import { indexOf } from '../../core/cell.js';
import { fromGrid, toGrid } from '../../hitori/index.js';
import { SHADED } from '../../hitori/internal.js';
import type { Corners } from '../../picture/index.js';
import type { Scan } from '../engine/picture.js';
import type { CellChange } from '../games/draft.js';

/** A puzzle that was found in a file, with its corrections. */
export class Find {
  /** From the latest correction back to the first reading. */
  private readonly versions: Signal<readonly Scan[]>;

  constructor(
    readonly file: File,
    first: Scan,
  ) {
    this.versions = signal([first]);
  }

  get scan(): Scan {
    return this.versions.value[0];
  }

  get canUndo(): boolean {
    return this.versions.value.length > 1;
  }

  undo(): void {
    if (this.canUndo) this.versions.value = this.versions.value.slice(1);
  }

  /** `continues` joins it to the last step of Undo. */
  revise(change: Partial<Scan>, continues = false): void {
    const earlier = this.versions.value.slice(continues ? 1 : 0);
    this.versions.value = [{ ...this.scan, ...change }, ...earlier];
  }

  correct(changes: readonly CellChange[], continues = false): void {
    const symbols = this.scan.grid.map((row) => [...row]);
    for (const { cell, symbol = null } of changes) symbols[cell[0] - 1][cell[1] - 1] = symbol;
    const typedIn = changes.map(({ cell }) => indexOf(cell, symbols[0].length));
    const doubtful = this.scan.doubtful.filter((cell) => !typedIn.includes(cell));
    this.revise({ grid: toGrid(fromGrid(symbols)), doubtful }, continues);
  }
}

export interface CornerView {
  readonly file: File;
  /** Where a person says that the grid is. A side is counted unless it is given. */
  readonly placement: Signal<{ corners: Corners; rows?: number; cols?: number }>;
  /** Why no grid was found. Without it, the corners are the chosen puzzle's. */
  readonly miss?: string;
}

// Both outlive the dialog, so closing it loses nothing.
/** The puzzles of the last pictures that gave any, and the one under review, once it is picked. */
export const session = signal<{ finds: readonly Find[]; chosen?: Find }>({ finds: [] });
export const view = signal<'start' | 'puzzles' | CornerView>('start');

/** The cells whose shading hides their symbol. */
export function hiddenCells({ grid, marks }: Scan): number[] {
  const symbols = grid.flat();
  return [...marks.keys()].filter((cell) => symbols[cell] === null && marks[cell] === SHADED);
}

/** The doubtful cells that a look at the picture can settle. */
export function cellsToCheck(scan: Scan): number[] {
  const hidden = hiddenCells(scan);
  return scan.doubtful.filter((cell) => !hidden.includes(cell));
}
