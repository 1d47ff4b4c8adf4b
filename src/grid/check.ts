import type { TimeOptions } from '../core/budget.js';
import type { TextSource } from '../core/decode.js';
import { HanoriError } from '../core/errors.js';
import { quote } from '../core/text.js';
import { type Attempt, Board, type Rule } from './board.js';
import { type Task, taskOf, type Whole } from './capacity.js';
import { Effort } from './effort.js';
import { outlookOf } from './hint.js';
import { readMoves, type Written } from './notation.js';
import { requireAttempt } from './position.js';

/** The verdict on an answer. The first thing that goes wrong decides it. */
export interface Check {
  /**
   * `stuck`: the moves are legal, but provably lead nowhere. `truncated`: the text breaks off or
   * leaves moves out. `unreadable`: it has no moves, or a garbled one.
   */
  readonly verdict: 'solved' | 'unfinished' | 'stuck' | 'illegal' | 'truncated' | 'unreadable';
  /** How many moves were played. When the verdict is `illegal`, the next one is at fault. */
  readonly legalMoves: number;
  /** When illegal: the rule that was broken. */
  readonly rule: Rule | null;
  /** The line of the text on which the answer went wrong, if it did on one. */
  readonly line: number | null;
  /** Why the answer is not a solution, in a sentence. */
  readonly reason: string | null;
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
): Check {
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
    if (fault) return result('illegal', legalMoves, { rule: fault.rule, reason: fault.text });
    board.play(move);
    legalMoves++;
  }
  return conclude(board, legalMoves, options);
}

export function checkText(task: Task, source: TextSource, options: TimeOptions): Check {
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
  return result('unreadable', 0, { reason: `No moves were found. ${EXAMPLE}` });
}

function failureOf(written: Written, board: Board, legalMoves: number): Check | null {
  const { line } = written;
  if (written.kind === 'move') {
    const fault = board.faultOf(written.move);
    return fault && result('illegal', legalMoves, { line, rule: fault.rule, reason: fault.text });
  }
  if (written.kind === 'garbled') {
    const reason = `Cannot read ${quote(written.text)} as a move. ${EXAMPLE}`;
    return result('unreadable', legalMoves, { line, reason });
  }
  // Dots before the first move or after the last are only prose.
  if (legalMoves === 0 || board.solved) return null;
  const reason = 'The answer breaks off or leaves moves out.';
  return result('truncated', legalMoves, { line, reason });
}

function conclude(board: Board, legalMoves: number, { timeout }: TimeOptions): Check {
  if (board.solved) return result('solved', legalMoves, {});
  const outlook = outlookOf(board, new Effort(timeout));
  if (outlook.verdict === 'stuck') return result('stuck', legalMoves, { reason: outlook.reason });
  const reason =
    outlook.verdict === 'solvable'
      ? 'The game can still be finished.'
      : 'Whether the game can still be finished is not known.';
  return result('unfinished', legalMoves, { reason });
}

function result(verdict: Check['verdict'], legalMoves: number, details: Partial<Check>): Check {
  return { verdict, legalMoves, rule: null, line: null, reason: null, ...details };
}
