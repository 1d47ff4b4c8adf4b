import { useLayoutEffect, useState } from 'preact/hooks';
import { indexOf } from '../../core/cell.js';
import { UNDECIDED } from '../../hitori/internal.js';
import { addFlag, cellsPointedOut, IMPLIED, type Looks } from '../board/looks.js';
import { type Move, moveOf } from '../games/marking.js';
import { type Playback, usePlayback } from '../ui/Player.js';
import type { Advice } from './advice.js';
import { drawFrame } from './walkthrough.js';

/** By name: the advice that waits while its screen is not shown, with the marks that it is for. */
const waiting = new Map<string | undefined, { advice: Advice; marks: Uint8Array } | undefined>();

export interface Adviser {
  readonly advice: Advice | null;
  readonly playback: Playback;
  give(advice: Advice): void;
  /** Goes to the next stage, and says whether there was one. After the last, it makes the move. */
  advance(): boolean;
  close(): void;
  /** For a board that has `plain` looks without the advice. */
  drawnOver(plain: Looks): { looks: Looks; inView: number[] };
}

/** Holds the advice on show for as long as it applies to `marks`. */
export function useAdviser(
  marks: Uint8Array,
  cols: number,
  play: (move: Move) => void,
  name?: string,
): Adviser {
  const [given, setGiven] = useState(waiting.get(name));
  const advice = given && stillHolds(given.advice, given.marks, marks, cols) ? given.advice : null;
  if (given && !advice) setGiven(undefined);
  const playback = usePlayback(advice);
  useLayoutEffect(() => {
    const paused = { start: playback.at, autoplay: false };
    if (name) waiting.set(name, given && { ...given, advice: { ...given.advice, ...paused } });
  }, [given, playback.at]);
  const give = (next: Advice): void => setGiven({ advice: next, marks });
  return {
    advice,
    playback,
    give,
    close: () => setGiven(undefined),
    advance() {
      if (advice?.next) give(advice.next);
      else if (advice?.kind === 'hint') play(moveOf(advice.steps, cols));
      return advice?.kind === 'hint' || advice?.kind === 'mistakes';
    },
    drawnOver(plain) {
      if (!advice) return { looks: plain, inView: [] };
      const { kind, implied = [] } = advice;
      const looks = kind === 'solution' ? new Uint32Array(plain.length) : plain.slice();
      const unmarked = implied.filter((cell) => marks[indexOf(cell, cols)] === UNDECIDED);
      addFlag(looks, cols, unmarked, IMPLIED);
      drawFrame(looks, cols, advice, playback.at, kind === 'hint' ? 'suggestions' : 'marks');
      // A broken rule that the helps mark is no part of the advice, and must not scroll the board.
      return { looks, inView: cellsPointedOut(looks.map((look, cell) => look & ~plain[cell])) };
    },
  };
}

/** A hint stays while the player adds marks to follow it. Other advice ends at any change. */
function stillHolds(advice: Advice, then: Uint8Array, now: Uint8Array, cols: number): boolean {
  if (advice.kind !== 'hint') return then.every((mark, cell) => mark === now[cell]);
  const move = moveOf(advice.steps, cols);
  const mayChange = new Set(move.map(([cell]) => cell));
  const isUndisturbed = then.every((mark, cell) => mark === now[cell] || mayChange.has(cell));
  return isUndisturbed && move.some(([cell, mark]) => now[cell] !== mark);
}
