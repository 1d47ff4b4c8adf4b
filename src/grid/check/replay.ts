import { type Cell, cellAt, indexOf } from '../../core/cell.js';
import { plural, withCommas } from '../../core/text.js';
import { decidingGap, type Gap, judgeGap, playableMoves } from '../../input/moves/gaps.js';
import type { MoveList } from '../../input/moves/lists.js';
import { type Attempt, Board, type Fault, START } from '../board.js';
import type { Task } from '../capacity.js';
import type { Effort } from '../effort.js';
import { outlookOf } from '../hint.js';
import type { Push, Written } from './notation.js';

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
   * leaves moves out. `unreadable`: it has no moves, or a garbled one.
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

/** Plays moves up to the first thing that goes wrong. */
export class Replay {
  readonly notes: string[] = [];
  /** Every solution has this many moves. */
  readonly length: number;
  private readonly board: Board;
  /** The index of the cell of each disk that has moved. */
  private readonly cells: number[] = [START];
  private readonly gaps: Gap[] = [];
  private legalMoves = 0;
  private fault: Checked['fault'] = null;

  constructor(task: Task) {
    this.board = new Board(task);
    this.length = task.disks * (task.rows + task.cols - 2);
  }

  get hasFailed(): boolean {
    return this.fault !== null;
  }

  play(written: Written, line: number | null): void {
    const move = 'from' in written ? written : this.complete(written);
    const fault = this.board.faultOf(move);
    if (fault) this.fault = { move: this.legalMoves + 1, line, ...fault };
    else {
      this.cells[this.board.play(move)] = indexOf(move.to, this.board.cols);
      this.legalMoves++;
    }
  }

  /** Plays a written list, unless something has gone wrong before it. */
  playList({ moves, lines, gaps }: Pick<MoveList<Written>, 'moves' | 'lines' | 'gaps'>): void {
    if (this.hasFailed || this.gaps.some(({ force }) => force === 'certain')) return;
    for (const gap of gaps) this.gaps.push({ ...gap, after: this.legalMoves + gap.after });
    const length = playableMoves(gaps, moves.length);
    for (let at = 0; at < length && !this.hasFailed; at++) this.play(moves[at], lines[at]);
  }

  isSolvedBy(moves: readonly Written[]): boolean {
    for (const move of moves) if (!this.hasFailed) this.play(move, null);
    return this.board.solved && !this.hasFailed;
  }

  conclude(effort: Effort): Checked {
    const { board, fault } = this;
    const gap = decidingGap(this.gaps, this.legalMoves, board.solved && !fault);
    if (gap) this.legalMoves = gap.after;
    const { legalMoves } = this;
    if (gap?.kind === 'garbled') return this.result('unreadable', judgeGap(gap).reason);
    if (board.solved && !fault && !gap) {
      return this.result('solved', `The goal is reached in ${plural(legalMoves, 'move')}.`, 1);
    }
    // Every legal move is a step towards the goal, so moves earn only while the game can be won.
    const outlook = outlookOf(board, effort);
    const reward =
      outlook.verdict === 'solvable' && legalMoves > 0 ? legalMoves / this.length / 2 : 0;
    if (gap) return this.result('truncated', judgeGap(gap).reason, reward);
    if (fault) {
      const where = fault.line === null ? '' : `, on line ${fault.line},`;
      const reason = `Move ${withCommas(fault.move)}${where} breaks a rule. ${fault.text}`;
      return { ...this.result('illegal', reason, reward), fault };
    }
    const progress = `after ${plural(legalMoves, 'legal move')}`;
    if (outlook.verdict === 'stuck')
      return this.result('stuck', `The game is lost ${progress}. ${outlook.reason}`);
    const prospect =
      outlook.verdict === 'solvable'
        ? 'The game can still be finished.'
        : 'Whether the game can still be finished is not known.';
    return this.result('unfinished', `The goal is not reached ${progress}. ${prospect}`, reward);
  }

  result(verdict: Checked['verdict'], reason: string, reward = 0): Checked {
    return { verdict, reason, reward, legalMoves: this.legalMoves, fault: null, notes: this.notes };
  }

  private complete(push: Push): Attempt {
    const from = cellAt(this.cells[push.disk] ?? START, this.board.cols);
    const to: Cell = 'to' in push ? push.to : [from[0] + push.by[0], from[1] + push.by[1]];
    return { disk: push.disk, from, to };
  }
}
