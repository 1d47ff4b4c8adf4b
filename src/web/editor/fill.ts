import { signal } from '@preact/signals';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Grade } from '../../hitori/index.js';
import { encodeMarks, encodeShading, SHADED } from '../../hitori/internal.js';
import { t } from '../../messages/editor.js';
import { type Search, useSearch } from '../engine/search.js';
import type { Refusal } from '../engine/setting.js';
import { type DraftCell, draft, editDraft, edits } from '../games/draft.js';
import { newSeed } from '../games/SpecFields.js';
import { focusStage } from '../ui/Screen.js';
import { cells, drawnMarks, hasBlanks, keptSymbols, placeOf } from './theme.js';

interface FillOptions {
  readonly grade: Grade;
  readonly symmetric: boolean;
  readonly needs?: string;
  /** Whether the drawn cells are the only shaded ones. */
  readonly isExact: boolean;
}

export interface Filler {
  readonly search: Search;
  /** Whether a fill has run long enough to show its progress card. */
  readonly isSlow: boolean;
  /** Why the last fill failed, until the draft changes. */
  readonly refusal?: Refusal;
  fill(): void;
  dismiss(): void;
}

const SLOW_MS = 400;

export const fillOptions = signal<FillOptions>({
  grade: 'medium',
  symmetric: false,
  isExact: false,
});

/**
 * With blanks it is Fill the rest, which keeps every symbol and locks those that the setter typed.
 * With none it is Another, which keeps the locked ones. Either is one step of Undo.
 */
export function useFiller(): Filler {
  const [refusal, setRefusal] = useState<Refusal>();
  const search = useSearch();
  const dismiss = (): void => {
    search.forget();
    setRefusal(undefined);
  };
  // A fill that ended after an edit would write over it.
  useLayoutEffect(dismiss, [edits.value]);

  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    if (!search.doing) return undefined;
    const timer = setTimeout(() => {
      setSlow(true);
      // The progress card replaces the button that has the focus.
      focusStage();
    }, SLOW_MS);
    return () => clearTimeout(timer);
  }, [search.doing]);

  const fill = (): void => {
    const { isExact, ...options } = fillOptions.value;
    const [grid, marks] = [draft.value, drawnMarks.value];
    const [rows, cols] = [grid.length, grid[0].length];
    const isLocked = ({ symbol, locked, isGenerated }: DraftCell): boolean =>
      locked || (hasBlanks.value && symbol !== null && !isGenerated);
    const theme = cells.value.flatMap((cell, index) =>
      isLocked(cell) || cell.mark
        ? { cell: placeOf(index), locked: isLocked(cell), mark: cell.mark }
        : [],
    );
    const isWhole = isExact && marks.includes(SHADED);
    const shading = isWhole ? encodeShading(marks, rows, cols) : encodeMarks(marks, cols);
    const request = { ...options, fill: keptSymbols.value, shading, seed: newSeed() };
    setRefusal(undefined);
    search.run(
      t.doing.fill(),
      (engine) => engine.setting.fill(request, grid),
      (made) => ('grid' in made ? editDraft({ grid: made.grid, theme }) : setRefusal(made)),
    );
  };
  return { search, isSlow: isSlow && search.doing !== undefined, refusal, fill, dismiss };
}
