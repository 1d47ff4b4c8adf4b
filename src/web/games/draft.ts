import { computed } from '@preact/signals';
import * as v from 'valibot';
import type { Cell } from '../../core/cell.js';
import { LIMITS } from '../../core/limits.js';
import { fromGrid, type Grid, type HitoriSymbol, toGrid } from '../../hitori/index.js';
import { UNDECIDED } from '../../hitori/internal.js';
import { done, type History, historyOf, recorded, stepped, Whole } from '../storage/history.js';
import { accepted, Saved, type Schema } from '../storage/saved.js';
import { dismissPuzzleNotices } from '../ui/notices.js';
import { goTo } from '../ui/route.js';
import { GridSchema, MarkSchema, SymbolSchema } from './format.js';

export interface DraftCell {
  readonly symbol: HitoriSymbol | null;
  /** Whether Another and Repair must keep the symbol. A blank is never locked. */
  readonly locked: boolean;
  /** What the setter wants the solution to be here. */
  readonly mark: number;
  /** Whether the symbol has stood unchanged since Fill made the draft. */
  readonly isGenerated: boolean;
}

export interface CellChange extends Partial<Omit<DraftCell, 'isGenerated'>> {
  readonly cell: Cell;
}

/**
 * One step of Undo: a whole new draft, a new size, or changes to some cells. A draft that Fill made
 * has a `theme`: the locks and marks that carry over to it.
 */
export type Edit =
  | { readonly grid: Grid; readonly theme?: readonly CellChange[] }
  | { readonly size: readonly [rows: number, cols: number] }
  | { readonly changes: readonly CellChange[] };

const EMPTY: DraftCell = { symbol: null, locked: false, mark: UNDECIDED, isGenerated: false };

/** Past this many characters of history, about a fifth of a browser's storage, the oldest draft goes. */
const LONGEST_HISTORY = 1_000_000;

/** It has several solutions, so that a first visit shows what the editor is for. */
const FIRST_DRAFT: Grid = [
  [1, 1, 6, 5, 5, 3],
  [5, 3, 1, 4, 1, 2],
  [6, 2, 4, 1, 2, 1],
  [2, 5, 6, 3, 6, 4],
  [3, 1, 3, 6, 1, 5],
  [3, 6, 6, 2, 1, 4],
];

const Side = v.pipe(Whole, v.minValue(1), v.maxValue(LIMITS.hitoriHumanSide));
const LegalSymbol = v.pipe(
  SymbolSchema,
  accepted((symbol) => fromGrid([[symbol]])),
);

function editsOf(edit: Schema<Edit>): Schema<History<Edit>> {
  return v.pipe(
    historyOf(edit),
    v.check(({ entries, at }) => at > 0 && 'grid' in entries[0]),
  );
}

const ChangesSchema = v.array(
  v.object({
    cell: v.tuple([Side, Side]),
    symbol: v.optional(LegalSymbol),
    locked: v.optional(v.boolean()),
    mark: v.optional(MarkSchema),
  }),
);
const EditSchema = v.union([
  v.object({ changes: ChangesSchema }),
  v.object({ size: v.tuple([Side, Side]) }),
  v.object({ grid: GridSchema, theme: v.optional(ChangesSchema) }),
]);
const GridAsEdit = v.pipe(
  GridSchema,
  v.transform((grid) => ({ grid })),
);

/** The first edit is the draft that the history starts from, and cannot be undone. */
export const edits = new Saved<History<Edit>>(
  'draft',
  editsOf(EditSchema),
  { entries: [{ grid: FIRST_DRAFT }], at: 1 },
  // Version 1 held whole grids, and version 2 had no locks, marks or themes.
  { version: 3, older: { 1: editsOf(GridAsEdit), 2: editsOf(EditSchema) } },
);

export const draftCells = computed(() => cellsAfter(done(edits.value)));

// By way of its text, the grid stays the same object while only locks and marks change.
const draftText = computed(() =>
  JSON.stringify(draftCells.value.map((row) => row.map(({ symbol }) => symbol))),
);
export const draft = computed((): Grid => JSON.parse(draftText.value));

/** Cells that a smaller size crops are only hidden, and come back with a larger one. */
function cellsAfter(made: readonly Edit[]): DraftCell[][] {
  let cells: DraftCell[][] = [];
  let [rows, cols] = [0, 0];
  const apply = ({ cell: [row, col], ...change }: CellChange): void => {
    cells[row - 1] ??= [];
    const next = { ...(cells[row - 1][col - 1] ?? EMPTY), ...change };
    cells[row - 1][col - 1] = {
      ...next,
      locked: next.locked && next.symbol !== null,
      isGenerated: next.isGenerated && !('symbol' in change),
    };
  };
  for (const edit of made.slice(made.findLastIndex((each) => 'grid' in each))) {
    if ('grid' in edit) {
      const isGenerated = edit.theme !== undefined;
      cells = edit.grid.map((row) => row.map((symbol) => ({ ...EMPTY, symbol, isGenerated })));
      [rows, cols] = [cells.length, cells[0].length];
      edit.theme?.forEach(apply);
    } else if ('size' in edit) [rows, cols] = edit.size;
    else edit.changes.forEach(apply);
  }
  const symbols = cells.map((row) => row.map(({ symbol }) => symbol));
  // The library decides which spellings are one symbol.
  return toGrid(fromGrid(resized(symbols, rows, cols))).map((line, row) =>
    line.map((symbol, col) => ({ ...(cells[row]?.[col] ?? EMPTY), symbol })),
  );
}

/** All that a setter sees of the draft after these edits. */
function appearanceAfter(made: readonly Edit[]): string {
  return JSON.stringify(cellsAfter(made), ['symbol', 'locked', 'mark']);
}

/** `continues` joins it to the last edit if that typed in the same one cell, as a second digit does. */
export function editDraft(edit: Edit, { continues = false } = {}): void {
  edits.update((history) => {
    const made = done(history);
    if (appearanceAfter(made) === appearanceAfter([...made, edit])) return history;
    const joins = continues && typedIn(made[history.at - 1]) === typedIn(edit);
    let { entries } = recorded(stepped(history, joins ? -1 : 0), [edit]);
    while ('grid' in edit && JSON.stringify(entries).length > LONGEST_HISTORY) {
      const second = entries.findIndex((each, index) => index > 0 && 'grid' in each);
      // The draft that this edit replaces always stays.
      if (second === entries.length - 1) break;
      entries = entries.slice(second);
    }
    return { entries, at: entries.length };
  });
}

/** Undoes (-1) or redoes (1) one edit, and gives the first cell that it changed. */
export function stepDraft(by: number): Cell | undefined {
  const { entries, at } = edits.value;
  if (at + by < 1 || at + by > entries.length) return undefined;
  edits.update((history) => stepped(history, Math.max(by, 1 - history.at)));
  const edit = entries[Math.min(at, at + by)];
  return 'changes' in edit ? edit.changes[0]?.cell : undefined;
}

function typedIn(edit: Edit): string {
  const typed = 'changes' in edit ? edit.changes.filter((change) => 'symbol' in change) : [];
  return `${typed.map(({ cell }) => cell)}`;
}

/** Crops, or pads with blanks. */
export function resized(grid: Grid, rows: number, cols: number): Grid {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => grid[row]?.[col] ?? null),
  );
}

/** Opens a puzzle in the editor, where Undo brings the old draft back. */
export function editPuzzle(grid: Grid): void {
  dismissPuzzleNotices('editor');
  editDraft({ grid });
  goTo('editor');
}
