// What taps and drags do to the draft under the Lock and Shade tools.
import { SHADED } from '../../hitori/internal.js';
import { t } from '../../messages/editor.js';
import type { BoardActions } from '../board/Board.js';
import { LOCKED } from '../board/looks.js';
import { marking } from '../games/marking.js';
import { announce } from '../ui/notices.js';
import { cells, drawMarks, drawnMarks, setLocks } from './theme.js';

export type Tool = 'lock' | 'shade';

/** The keys that work a tool on the cursor's cell, whichever tool is in hand. */
export const TOOL_KEYS: Readonly<Record<string, Tool>> = { '!': 'lock', '#': 'shade' };

/** Letters are typed under any tool, so a tool has no keys of its own but those that tap. */
export function actionsOf(tool: Tool): BoardActions {
  const actions =
    tool === 'lock' ? locking : marking(drawnMarks.value, SHADED, drawMarks, announce);
  const onKey = (cell: number, key: string): boolean => {
    const isTap = key === ' ' || key === 'enter';
    if (isTap) actions.onTap(cell, false);
    return isTap;
  };
  return { ...actions, onKey };
}

const locking: Omit<BoardActions, 'onKey'> = {
  onTap(cell) {
    const { symbol, locked } = cells.value[cell];
    if (symbol === null) return announce(t.lock.blank());
    setLocks([cell], !locked);
    announce(locked ? t.lock.off() : t.lock.on());
  },
  onStroke: (dragged) => setLocks(...lockingOf(dragged)),
  drawStroke(looks, dragged) {
    const [some, locked] = lockingOf(dragged);
    for (const cell of some) looks[cell] = (looks[cell] & ~LOCKED) | (locked ? LOCKED : 0);
  },
};

/** A drag does to every symbol what a tap would do to its first. */
function lockingOf(dragged: readonly number[]): [cells: number[], locked: boolean] {
  const some = dragged.filter((cell) => cells.value[cell].symbol !== null);
  return [some, !cells.value[some[0]]?.locked];
}
