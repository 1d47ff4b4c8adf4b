// What each gesture and key does to the marks.
import { indexOf } from '../../core/cell.js';
import type { Step } from '../../hitori/index.js';
import { KEPT, opposite, SHADED, UNDECIDED } from '../../hitori/internal.js';
import { t } from '../../messages/board.js';
import type { BoardActions } from '../board/Board.js';
import { MARK_BITS } from '../board/looks.js';

/** What one action does: the new mark of each cell that it changes, by index from 0. */
export type Move = readonly (readonly [cell: number, mark: number])[];

export const MARK_NAMES = ['undecided', 'kept', 'shaded'] as const;

export function markName(mark: number): string {
  return t.look[MARK_NAMES[mark]]();
}

export function marksAfter(moves: readonly Move[], cells: number): Uint8Array {
  const marks = new Uint8Array(cells);
  for (const move of moves) for (const [cell, mark] of move) marks[cell] = mark;
  return marks;
}

/** The marks that steps make. */
export function moveOf(steps: readonly Step[], cols: number): Move {
  return steps.flatMap(({ shade, keep }) => [
    ...shade.map((cell) => [indexOf(cell, cols), SHADED] as const),
    ...keep.map((cell) => [indexOf(cell, cols), KEPT] as const),
  ]);
}

/**
 * A tap goes through `first`, the other mark and none, and a secondary tap toggles the other mark.
 * `say` is given the name of a single new mark, for a screen reader.
 */
export function marking(
  marks: Uint8Array,
  first: number,
  play: (move: Move) => void,
  say?: (name: string) => void,
): BoardActions {
  const put = (cell: number, mark: number): void => {
    play([[cell, mark]]);
    say?.(markName(mark));
  };
  const toggle = (cell: number, mark: number): void =>
    put(cell, marks[cell] === mark ? UNDECIDED : mark);
  const onTap = (cell: number, secondary = false): void =>
    toggle(cell, secondary || marks[cell] !== UNDECIDED ? opposite(first) : first);
  // Shaded cells never form a run, so a drag keeps cells, or clears rings if it starts on one.
  const stroked = (cells: readonly number[]): Move => {
    const mark = marks[cells[0]] === KEPT ? UNDECIDED : KEPT;
    return cells.filter((cell) => marks[cell] !== SHADED).map((cell) => [cell, mark]);
  };
  return {
    onTap,
    onKey(cell, key) {
      if (key === ' ' || key === 'enter') onTap(cell);
      else if (key === 's' || key === 'k') toggle(cell, key === 's' ? SHADED : KEPT);
      else if (key === 'delete' || key === 'backspace') put(cell, UNDECIDED);
      else return false;
      return true;
    },
    onStroke: (cells) => play(stroked(cells)),
    drawStroke(looks, cells) {
      for (const [cell, mark] of stroked(cells)) looks[cell] = (looks[cell] & ~MARK_BITS) | mark;
    },
  };
}
