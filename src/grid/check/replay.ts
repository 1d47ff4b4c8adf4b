import { type Cell, cellAt, indexOf } from '../../core/cell.js';
import { plural, quote, withCommas } from '../../core/text.js';
import { type Attempt, Board, type Fault, START } from '../board.js';
import type { Task } from '../capacity.js';
import type { Effort } from '../effort.js';
import { outlookOf } from '../hint.js';
import type { Push, Written } from './written.js';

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

/** Plays one list of moves, up to the first thing that goes wrong. */
export class Replay {
  private readonly board: Board;
  /** The index of the cell of each disk that has moved. */
  private readonly cells: number[] = [START];
  private legalMoves = 0;
  private failure: Checked | null = null;

  constructor(task: Task) {
    this.board = new Board(task);
  }

  get hasFailed(): boolean {
    return this.failure !== null;
  }

  get isSolved(): boolean {
    return this.board.solved && !this.failure;
  }

  play(written: Attempt | Push, line: number | null): void {
    if (this.failure) return;
    const move = 'from' in written ? written : this.complete(written);
    const fault = this.board.faultOf(move);
    if (fault) {
      const number = this.legalMoves + 1;
      const where = line === null ? '' : `, on line ${line},`;
      const reason = `Move ${withCommas(number)}${where} breaks a rule. ${fault.text}`;
      this.failure = { ...this.result('illegal', reason), fault: { move: number, line, ...fault } };
      return;
    }
    this.cells[this.board.play(move)] = indexOf(move.to, this.board.cols);
    this.legalMoves++;
  }

  /** Notes text that stands where a move should. */
  interrupt(written: Extract<Written, { kind: 'cut' | 'garbled' }>): void {
    if (written.kind === 'garbled') {
      const reason = `Cannot read ${quote(written.text)} on line ${written.line} as a move. ${EXAMPLE}`;
      this.failure ??= this.result('unreadable', reason);
    } else if (this.legalMoves > 0 && !this.board.solved) {
      // Dots before the first move or after the last are only prose.
      const reason = `The answer breaks off or leaves moves out on line ${written.line}, ${this.progress}.`;
      this.failure ??= this.result('truncated', reason);
    }
  }

  conclude(effort: Effort, needsMoves: boolean): Checked {
    const { board, legalMoves, progress } = this;
    if (this.failure) return this.failure;
    if (board.solved)
      return this.result('solved', `The goal is reached in ${plural(legalMoves, 'move')}.`);
    if (needsMoves && legalMoves === 0)
      return this.result('unreadable', `No moves were found. ${EXAMPLE}`);
    const outlook = outlookOf(board, effort);
    if (outlook.verdict === 'stuck')
      return this.result('stuck', `The game is lost ${progress}. ${outlook.reason}`);
    const prospect =
      outlook.verdict === 'solvable'
        ? 'The game can still be finished.'
        : 'Whether the game can still be finished is not known.';
    return this.result('unfinished', `The goal is not reached ${progress}. ${prospect}`);
  }

  private get progress(): string {
    return `after ${plural(this.legalMoves, 'legal move')}`;
  }

  private complete(push: Push): Attempt {
    const from = cellAt(this.cells[push.disk] ?? START, this.board.cols);
    const to: Cell = 'to' in push ? push.to : [from[0] + push.by[0], from[1] + push.by[1]];
    return { disk: push.disk, from, to };
  }

  private result(verdict: Checked['verdict'], reason: string): Checked {
    return { verdict, reason, legalMoves: this.legalMoves, fault: null };
  }
}
