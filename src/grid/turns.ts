import { type Cell, cellAt } from '../core/cell.js';
import { HanoriError } from '../core/errors.js';
import { type Game, type Graded, type Refused, unreadable, type View } from '../core/game.js';
import { cite, say, sentenceOf } from '../input/answers/wording.js';
import { minimumMoves, type Task, taskOf } from './capacity.js';
import { check, readMoves } from './check/check.js';
import { type Moves, Replay } from './check/replay.js';
import { findDeadEnd } from './dead-ends.js';
import { Effort } from './effort.js';
import { positionOf } from './position.js';
import { HOW_TO_ACT, observationOf, statementOf } from './prompt.js';

/** Hanoi Grid, a turn at a time. */
export class GridGame implements Game {
  isOver = false;
  private readonly task: Task;
  private readonly made: Moves[] = [];
  private replay: Replay;
  private isGivenUp = false;

  constructor({ disks, rows, cols }: Record<string, unknown>) {
    this.task = taskOf(disks as number, rows as number, (cols ?? rows) as number);
    if (disks === 0)
      throw new HanoriError('invalid', 'There are no disks, so there is nothing to play.');
    this.replay = new Replay(this.task);
  }

  statement(): string {
    return `${statementOf(this.task)}\n\n${HOW_TO_ACT}`;
  }

  view(): View {
    const position = positionOf(this.replay.board);
    return { observation: observationOf(position), state: { ...position } };
  }

  act(action: string): Refused | null {
    const found = readMoves(action);
    const why = (found.flaw ?? found.doubt)?.why;
    if (why) return unreadable(sentenceOf(why));
    const { replay } = this;
    const contradiction = replay.playAll(found);
    if (contradiction || replay.fault) {
      this.replay = new Replay(this.task);
      for (const earlier of this.made) this.replay.playAll(earlier);
    }
    if (contradiction)
      return unreadable(sentenceOf(cite(say('contradiction'), action, contradiction)));
    if (replay.fault) return { ...replay.fault, grade: () => replay.conclude() };
    this.made.push({ items: found.items, lines: found.lines });
    this.isGivenUp = found.notation === 'claim';
    this.isOver = this.isGivenUp || replay.board.solved || this.isLost();
    return null;
  }

  grade(): Graded {
    return this.isGivenUp ? check(this.task, 'no solution') : this.replay.conclude();
  }

  /** With too many disks, the player may go on to the end, and still say that there is no solution. */
  private isLost(): boolean {
    const { board } = this.replay;
    if (minimumMoves(board.disks, board.rows, board.cols) === null) return false;
    const canMove = (from: Cell): boolean =>
      [[from[0] + 1, from[1]] as const, [from[0], from[1] + 1] as const].some(
        (to) => !board.faultOf({ from, to }),
      );
    const isJammed = ![...board.tops.keys()].some((cell) => canMove(cellAt(cell, board.cols)));
    return isJammed || findDeadEnd(board, new Effort()) !== null;
  }
}
