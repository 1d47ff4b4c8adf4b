// What a setter has fixed in the draft: locked symbols, and a drawn shading.
import { computed } from '@preact/signals';
import { type Cell, cellAt } from '../../core/cell.js';
import { fromGrid, type Grid } from '../../hitori/index.js';
import { faultsIn } from '../../hitori/internal.js';
import { draftCells, editDraft } from '../games/draft.js';
import type { Move } from '../games/marking.js';

/** The draft's cells, row by row. */
export const cells = computed(() => draftCells.value.flat());

export const drawnMarks = computed(() => Uint8Array.from(cells.value, ({ mark }) => mark));

export const lockedCells = computed(() =>
  cells.value.flatMap(({ locked }, index) => (locked ? [placeOf(index)] : [])),
);

export const hasBlanks = computed(() => cells.value.some(({ symbol }) => symbol === null));

/** The symbols that a fill must keep: all of them while there are blanks, and then the locked ones. */
export const keptSymbols = computed(
  (): Grid =>
    draftCells.value.map((row) =>
      row.map(({ symbol, locked }) => (locked || hasBlanks.value ? symbol : null)),
    ),
);

/** The first rule that the shading breaks, whatever a fill puts in the other cells. */
export const drawnFault = computed(() =>
  faultsIn(fromGrid(keptSymbols.value), drawnMarks.value).at(0),
);

export function placeOf(index: number): Cell {
  return cellAt(index, draftCells.value[0].length);
}

// Only what differs is stored, so that Undo goes to a cell that did change.
export function setLocks(indexes: readonly number[], locked: boolean): void {
  const changed = indexes.filter((index) => cells.value[index].locked !== locked);
  editDraft({ changes: changed.map((index) => ({ cell: placeOf(index), locked })) });
}

export function drawMarks(move: Move): void {
  const changed = move.filter(([index, mark]) => cells.value[index].mark !== mark);
  editDraft({ changes: changed.map(([index, mark]) => ({ cell: placeOf(index), mark })) });
}
