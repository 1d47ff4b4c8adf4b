import { useRef } from 'preact/hooks';
import { cellAt, indexOf } from '../../core/cell.js';
import type { Scan } from '../engine/picture.js';
import { type Typist, useCaret } from '../typing/caret.js';
import { cellsToCheck, type Find } from './session.js';

/** The doubtful cell after this one, going round; or this one if there is no other. */
export function doubtAfter(cell: number, scan: Scan): number {
  const others = cellsToCheck(scan).filter((other) => other !== cell);
  return others.find((other) => other > cell) ?? others[0] ?? cell;
}

/**
 * Typing into a reading, where nearly every cell is right already. So typing goes on only to a doubtful
 * cell, and Backspace never steps back into a cell that was not just typed.
 */
export function useCorrector(find: Find): Typist {
  const last = useRef<{ cell: number; result: Scan } | null>(null);
  const cols = (): number => find.scan.grid[0].length;
  const typist = useCaret({
    read: () => find.scan.grid,
    write(changes, continues) {
      const cell = indexOf(changes[0].cell, cols());
      find.correct(changes, continues && last.current?.cell === cell);
      last.current = { cell, result: find.scan };
    },
    onward: (cell) => doubtAfter(cell, find.scan),
  });
  const moveTo = (cell: number): void => {
    last.current = null;
    typist.moveTo(cell);
  };
  const erase = (): void => {
    // It stays doubtful, since erasing is how a correction starts.
    const { doubtful } = find.scan;
    find.correct([{ cell: cellAt(typist.cursor, cols()), symbol: null }]);
    find.revise({ doubtful }, true);
    moveTo(typist.cursor);
  };
  return {
    ...typist,
    moveTo,
    press(key) {
      if (key === 'Backspace' && last.current?.result === find.scan) {
        find.undo();
        moveTo(last.current.cell);
      } else if (key === 'Backspace' || key === 'Delete') erase();
      else return typist.press(key);
      return true;
    },
  };
}
