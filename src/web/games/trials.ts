// Trials: marks that are only supposed. Starting and ending one are entries of the history, like
// moves, so Undo and a reload need to know nothing about them.
import { opposite, UNDECIDED } from '../../hitori/internal.js';
import { IN_TRIAL, type Looks, TRIAL } from '../board/looks.js';
import type { Move } from './marking.js';

/**
 * `suppose` starts a trial. `accept` ends the innermost with its marks, `retract` without them, and
 * `refute` without them but with the opposite of its first mark. `restart` clears the board.
 * `refute-v2` is only in migrated games, whose positions must not change: its "first mark" is in
 * the cell that was touched first, even if that was cleared and marked again later.
 */
export const COMMANDS = ['suppose', 'accept', 'retract', 'refute', 'refute-v2', 'restart'] as const;

type Command = (typeof COMMANDS)[number];
export type Action = Move | Command;

export const DEEPEST_TRIAL = IN_TRIAL.length;

interface Trial {
  readonly before: Uint8Array;
  /** The cells that it has changed, in order. */
  readonly touched: Set<number>;
  /** The cells whose supposed marks still stand, in the order they were made. */
  readonly supposed: Set<number>;
}

export interface Position {
  readonly marks: Uint8Array;
  /** The open trials, the outermost first. */
  readonly trials: readonly Trial[];
  /** What each action did to the marks. */
  readonly moves: readonly Move[];
}

export function positionAfter(actions: readonly Action[], start: Uint8Array): Position {
  const marks = start.slice();
  const trials: Trial[] = [];
  const obey = (command: Command): Move => {
    if (command === 'restart') {
      trials.length = 0;
      return Array.from(start, (mark, cell) => [cell, mark]);
    }
    if (command === 'suppose') {
      trials.push({ before: marks.slice(), touched: new Set(), supposed: new Set() });
      return [];
    }
    const trial = trials.pop();
    if (!trial) return [];
    const { before, touched, supposed } = trial;
    if (command === 'accept') for (const cell of supposed) trials.at(-1)?.supposed.add(cell);
    const source = command === 'accept' ? marks : before;
    const move: Move = [...touched].map((cell) => [cell, source[cell]]);
    const [first] =
      command === 'refute' ? supposed : [...touched].filter((cell) => supposed.has(cell));
    if (command === 'accept' || command === 'retract' || first === undefined) return move;
    return [[first, opposite(marks[first])], ...move.filter(([cell]) => cell !== first)];
  };
  const moves = actions.map((action) => {
    const move = typeof action === 'string' ? obey(action) : action;
    const trial = trials.at(-1);
    for (const [cell, mark] of move) {
      if (marks[cell] !== mark || action === 'accept') trial?.touched.add(cell);
      marks[cell] = mark;
      if (trial && isMadeIn(trial, marks, cell)) trial.supposed.add(cell);
      else trial?.supposed.delete(cell);
    }
    return move;
  });
  return { marks, trials, moves };
}

/** The first mark of the innermost trial that still stands. */
export function supposition(position: Position): { cell: number; mark: number } | undefined {
  const [cell] = position.trials.at(-1)?.supposed ?? [];
  return cell === undefined ? undefined : { cell, mark: position.marks[cell] };
}

/**
 * The numbers of actions after which the player stood at a position. A tap that the next one on the
 * same cell goes on from, such as shaded on the way to kept, was only passed through.
 */
export function stopsIn(actions: readonly Action[]): number[] {
  const cells = actions.map((each) =>
    typeof each !== 'string' && each.length === 1 ? each[0][0] : -1,
  );
  return cells.flatMap((cell, at) => (cell >= 0 && cell === cells[at + 1] ? [] : at + 1));
}

function isMadeIn({ before }: Trial, marks: Uint8Array, cell: number): boolean {
  return marks[cell] !== UNDECIDED && marks[cell] !== before[cell];
}

/** Gives each supposed mark the look of the trial that made it. */
export function drawTrials(looks: Looks, { marks, trials }: Position): void {
  for (const cell of marks.keys()) {
    const depth = trials.findLastIndex((trial) => isMadeIn(trial, marks, cell));
    if (depth >= 0) looks[cell] |= TRIAL | IN_TRIAL[depth];
  }
}
