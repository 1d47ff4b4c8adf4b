import type { TimeOptions } from '../core/budget.js';
import type { TextSource } from '../core/decode.js';
import { HanoriError } from '../core/errors.js';
import { plural, quote, withCommas } from '../core/text.js';
import { type Attempt, Board, type Fault } from './board.js';
import { type Task, taskOf, type Whole } from './capacity.js';
import { Effort } from './effort.js';
import { outlookOf } from './hint.js';
import { readMoves, type Written } from './notation.js';
import { requireAttempt } from './position.js';

/** The verdict on an answer. The first thing that goes wrong decides it. */
export interface Checked {
  /**
   * `stuck`: the moves are legal, but provably lead nowhere. `truncated`: the text breaks off or
   * leaves moves out. `unreadable`: it has no moves, or a garbled one.
   */
  readonly verdict: 'solved' | 'unfinished' | 'stuck' | 'illegal' | 'truncated' | 'unreadable';
  /** The cause of the verdict, in words. */
  readonly reason: string;
  /** The moves made before the first thing that went wrong. */
  readonly legalMoves: number;
  /** The first illegal move, by its number and, in a text, its line. */
  readonly fault: (Fault & { readonly move: number; readonly line: number | null }) | null;
}

const EXAMPLE = 'Write moves like "Move disk 1 from (1,1) to (1,2)".';

/**
 * Replays an answer from the start: either written text, or moves.
 *
 * @example
 * check({ disks: 2, rows: 2 }, moves(2, 2)).verdict; // 'solved'
 * check({ disks: 2, rows: 2 }, '(1,1) -> (1,2) -> (2,2)').verdict; // 'stuck'
 */
export function check(
  task: { readonly disks: Whole; readonly rows: Whole; readonly cols?: Whole },
  answer: string | Iterable<Attempt>,
  options: TimeOptions = {},
): Checked {
  const valid = taskOf(task?.disks, task?.rows, task?.cols ?? task?.rows);
  if (typeof answer === 'string') return checkText(valid, answer, options);
  if (typeof answer?.[Symbol.iterator] !== 'function') {
    throw new HanoriError('usage', 'An answer is text, or a list of moves.');
  }
  const board = new Board(valid);
  let legalMoves = 0;
  for (const move of answer) {
    requireAttempt(move, legalMoves + 1);
    const fault = board.faultOf(move);
    if (fault) return illegal(fault, legalMoves, null);
    board.play(move);
    legalMoves++;
  }
  return conclude(board, legalMoves, options);
}

export function checkText(task: Task, source: TextSource, options: TimeOptions): Checked {
  const board = new Board(task);
  let legalMoves = 0;
  for (const written of readMoves(source)) {
    const failure = failureOf(written, board, legalMoves);
    if (failure) return failure;
    if (written.kind !== 'move') continue;
    board.play(written.move);
    legalMoves++;
  }
  if (legalMoves > 0 || board.solved) return conclude(board, legalMoves, options);
  return result('unreadable', 0, `No moves were found. ${EXAMPLE}`);
}

function failureOf(written: Written, board: Board, legalMoves: number): Checked | null {
  const { line } = written;
  if (written.kind === 'move') {
    const fault = board.faultOf(written.move);
    return fault && illegal(fault, legalMoves, line);
  }
  if (written.kind === 'garbled') {
    const reason = `Cannot read ${quote(written.text)} on line ${line} as a move. ${EXAMPLE}`;
    return result('unreadable', legalMoves, reason);
  }
  // Dots before the first move or after the last are only prose.
  if (legalMoves === 0 || board.solved) return null;
  const reason = `The answer breaks off or leaves moves out on line ${line}, after ${plural(legalMoves, 'legal move')}.`;
  return result('truncated', legalMoves, reason);
}

function conclude(board: Board, legalMoves: number, { timeout }: TimeOptions): Checked {
  if (board.solved) {
    return result('solved', legalMoves, `The goal is reached in ${plural(legalMoves, 'move')}.`);
  }
  const after = `after ${plural(legalMoves, 'legal move')}`;
  const outlook = outlookOf(board, new Effort(timeout));
  if (outlook.verdict === 'stuck') {
    return result('stuck', legalMoves, `The game is lost ${after}. ${outlook.reason}`);
  }
  const prospect =
    outlook.verdict === 'solvable'
      ? 'The game can still be finished.'
      : 'Whether the game can still be finished is not known.';
  return result('unfinished', legalMoves, `The goal is not reached ${after}. ${prospect}`);
}

function illegal(fault: Fault, legalMoves: number, line: number | null): Checked {
  const move = legalMoves + 1;
  const where = line === null ? '' : `, on line ${line},`;
  const reason = `Move ${withCommas(move)}${where} breaks a rule. ${fault.text}`;
  return { verdict: 'illegal', reason, legalMoves, fault: { move, line, ...fault } };
}

function result(verdict: Checked['verdict'], legalMoves: number, reason: string): Checked {
  return { verdict, reason, legalMoves, fault: null };
}
