import type { Setting } from './collector.js';
import { DEFINES, HEADING, LABELS_ANSWER, STATES_TASK } from './cues.js';
import { ANY_DISK, type Cursor } from './cursor.js';
import { lineGoesOn } from './line.js';
import type { Notation } from './notations.js';

const LONGEST_LABEL = 120;

/** Tells a move at the cursor from its look-alikes: a title, a legend, or an echo of the last move. */
export class Context {
  /** The last move outside brackets. */
  readonly previous = {
    notation: 'list' as Notation,
    from: 0,
    to: 0,
    line: -2,
    lineStart: 0,
    endsInColon: false,
  };
  private lineStart = 0;
  private wordsBeforeLine = 0;

  constructor(
    private readonly cursor: Cursor,
    private readonly setting: Readonly<Setting>,
  ) {}

  startLine(offset: number): void {
    this.lineStart = offset;
    this.wordsBeforeLine = this.setting.words;
  }

  remember(notation: Notation): void {
    const { cursor, previous } = this;
    previous.notation = notation;
    previous.from = cursor.from;
    previous.to = cursor.to;
    previous.line = this.setting.line;
    previous.lineStart = this.lineStart;
  }

  /** `Answer: 1 3`. */
  labelsAnswer(): boolean {
    return LABELS_ANSWER.test(this.label());
  }

  /** `A->B means that...` */
  isDefined(): boolean {
    const { scanner, at } = this.cursor;
    return DEFINES.test(this.textFrom(scanner.end(at - 1)));
  }

  /** `Goal: A -> C`, `3 disks, from A to C`: the only pegs on a line about a whole tower. */
  statesTask(notation: Notation): boolean {
    const { cursor, setting } = this;
    const couldBeTower = cursor.disk === ANY_DISK && cursor.disks > 1;
    const followsWords = setting.words > this.wordsBeforeLine && this.previous.line < setting.line;
    const isInWords = notation === 'arrow' || notation === 'sentence';
    if (!couldBeTower || !followsWords || !isInWords) return false;
    return !lineGoesOn(cursor) && STATES_TASK.test(this.label());
  }

  /** Whether the move before was only a heading for this one. */
  isUnderHeading(): boolean {
    const { previous } = this;
    if (!this.hasSamePegs() || this.setting.line - previous.line > 2) return false;
    const isHeading = (start: number) => HEADING.test(this.textFrom(start));
    return previous.endsInColon || (isHeading(previous.lineStart) && !isHeading(this.lineStart));
  }

  /** `Move disk 1 from A to C (A->C)`, or the same with numbered pegs. */
  restates(notation: Notation): boolean {
    const { cursor, previous } = this;
    if (previous.line !== this.setting.line || previous.notation === notation) return false;
    return this.hasSamePegs() || previous.from < 0 !== cursor.from < 0;
  }

  private hasSamePegs(): boolean {
    return this.previous.from === this.cursor.from && this.previous.to === this.cursor.to;
  }

  /** The last words on the line before the current token. */
  private label(): string {
    const { scanner } = this.cursor;
    const start = scanner.start();
    return scanner.text.slice(Math.max(this.lineStart, start - LONGEST_LABEL), start);
  }

  private textFrom(start: number): string {
    return this.cursor.scanner.text.slice(start, start + LONGEST_LABEL);
  }
}
