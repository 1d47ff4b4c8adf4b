import type { Cell } from '../../core/cell.js';
import type { Flaw, Found } from '../../input/answers/find.js';
import { type Message, say, sentenceOf } from '../../input/answers/wording.js';
import { type Attempt, Board, type Fault } from '../board.js';
import type { Task } from '../capacity.js';
import { searchFrom } from '../hint.js';
import type { Written } from './notation.js';

export const VERDICTS = [
  'solved',
  'unfinished',
  'stuck',
  'illegal',
  'truncated',
  'unreadable',
] as const;

/** The verdict on an answer. The first thing that goes wrong decides it. */
export interface Checked {
  /**
   * `stuck`: the moves are legal, but provably lead nowhere. `truncated`: the text breaks off or
   * leaves moves out. `unreadable`: it has no moves, or their reading is in doubt.
   */
  readonly verdict: (typeof VERDICTS)[number];
  /** The cause of the verdict, in words. */
  readonly reason: string;
  /** From 0 to 1, and 1 only for a solution. */
  readonly reward: number;
  /** The moves made before the first thing that went wrong. */
  readonly legalMoves: number;
  /** The first illegal move, by its number and, in a text, its line. */
  readonly fault: (Fault & { readonly move: number; readonly line: number | null }) | null;
  /** What else a grader should know, such as how many moves were read. */
  readonly notes: readonly string[];
}

export type Moves = Pick<Found<Written>, 'items' | 'lines' | 'flaw'>;

/** Plays moves up to the first thing that goes wrong. */
export class Replay {
  notes: Message[] = [];
  legalMoves = 0;
  fault: Checked['fault'] = null;
  /** Every solution has this many moves. */
  readonly length: number;
  readonly board: Board;

  constructor(
    task: Task,
    private readonly cellBase = 1,
    private readonly timeout?: number,
  ) {
    this.board = new Board(task);
    this.length = task.disks * (task.rows + task.cols - 2);
  }

  play(move: Attempt, line: number | null): void {
    const fault = this.board.faultOf(move);
    if (fault) this.fault = { move: this.legalMoves + 1, line, ...fault };
    else {
      this.board.play(move);
      this.legalMoves++;
    }
  }

  /** Plays what is sound. It stops at a move that names one direction and goes in another, and gives its line. */
  playAll({ items, lines, flaw }: Moves): number | undefined {
    for (let at = 0; at < (flaw?.after ?? items.length) && !this.fault; at++) {
      const { way } = items[at];
      const move = this.complete(items[at]);
      if (way?.some((sign, axis) => sign !== Math.sign(move.to[axis] - move.from[axis])))
        return lines[at];
      this.play(move, lines[at]);
    }
    return undefined;
  }

  /** The verdict on what was played, given what was wrong with its text, or is in doubt. */
  conclude(flaw?: Flaw, doubt?: Omit<Flaw, 'after'>): Checked {
    const { board, fault, legalMoves: moves, length } = this;
    if (flaw?.verdict === 'unreadable' && !(fault && flaw.isLocal))
      return this.result('unreadable', flaw.why);
    if (board.solved && !fault && !flaw) return this.result('solved', say('solved', { moves }), 1);
    if (doubt && (fault ? !doubt.isLocal : !flaw)) return this.result(doubt.verdict, doubt.why);
    // Every legal move is a step towards the goal, so moves earn only while the game can be won.
    // An answer that goes on past the goal has not made the last step, and a fault halves the rest.
    const result = searchFrom(board, this.timeout);
    const isOpen = result.verdict === 'solvable';
    const reward = isOpen && moves > 0 ? Math.min(moves, length - 1) / length / 2 : 0;
    if (fault) {
      const { move, line, text: rule } = fault;
      const why = line
        ? say('illegal-on-line', { move, line, rule })
        : say('illegal', { move, rule });
      return { ...this.result('illegal', why, reward / 2), fault };
    }
    if (flaw) return this.result('truncated', flaw.why, reward);
    if (result.verdict === 'stuck')
      return this.result('stuck', say('stuck', { moves, cause: result.reason }));
    return this.result('unfinished', say(isOpen ? 'can-finish' : 'may-finish', { moves }), reward);
  }

  result(verdict: Checked['verdict'], why: Message, reward = 0): Checked {
    const [reason, ...notes] = [why, ...this.notes].map(sentenceOf);
    return { verdict, reason, reward, legalMoves: this.legalMoves, fault: null, notes };
  }

  /** A move with both its cells, counted from 1. */
  private complete(move: Written): Attempt {
    if ('from' in move && this.cellBase === 1) return move;
    const sum = (cell: Cell, [down, right]: Cell): Cell => [cell[0] + down, cell[1] + right];
    const shift: Cell = [1 - this.cellBase, 1 - this.cellBase];
    const from = 'from' in move ? sum(move.from, shift) : this.board.cellOf(move.disk);
    return { disk: move.disk, from, to: 'to' in move ? sum(move.to, shift) : sum(from, move.by) };
  }
}
