import type { Puzzle } from '../task.js';
import { peekBracketed, readBracketed, readElement } from './bracketed.js';
import { Collector, type Setting, type Stance } from './collector.js';
import { Context } from './context.js';
import { EXTENDS } from './cues.js';
import { ANY_DISK, Cursor } from './cursor.js';
import { beginsSentence, isBrokenArrow, readNumbering } from './line.js';
import { isStack, type MoveList } from './move-list.js';
import { type Notation, readArrow, readKeys, readPddl, takeDiskAfter } from './notations.js';
import {
  fillsColumns,
  type Header,
  looksLikeRow,
  readBareRow,
  readHeader,
  readPosition,
  readTitledRow,
} from './rows.js';
import { Scanner } from './scanner.js';
import { readSentence } from './sentence.js';
import { Token } from './vocabulary.js';

const BULLETS: readonly number[] = [Token.DASH, Token.ANGLE, Token.SYMBOL];

/** Every list of moves in a text, in the order in which they end. It takes one pass. */
export function readLists(
  text: string,
  puzzle: Puzzle,
  shortest: number,
  only?: Notation,
): MoveList[] {
  return new Reader(text, puzzle, shortest, only).read().sort((one, other) => one.end - other.end);
}

/** Walks the text, tries the notations that can start at each token, and follows the prose. */
class Reader {
  private readonly scanner: Scanner;
  private readonly cursor: Cursor;
  private readonly collector: Collector;
  private readonly context: Context;
  private readonly setting: Setting = {
    stance: 'leading',
    number: 0,
    announced: null,
    words: 0,
    fences: 0,
    line: 0,
  };
  private header: Header | null = null;
  private headerLine = 0;
  private bracketed: MoveList | undefined;
  /** The token before the current one, and where it ended. */
  private before: number = Token.NEWLINE;
  private beforeEnd = 0;
  private lineNamesPeg = false;

  constructor(
    text: string,
    puzzle: Puzzle,
    shortest: number,
    private readonly only?: Notation,
  ) {
    this.scanner = new Scanner(text);
    this.cursor = new Cursor(this.scanner, puzzle.pegs, puzzle.start.length);
    this.collector = new Collector(text, shortest);
    this.context = new Context(this.cursor, this.setting);
  }

  read(): MoveList[] {
    const { scanner } = this;
    this.startLine();
    for (let token = scanner.token(); token !== Token.END; token = scanner.token()) {
      if (token === Token.OPEN && this.takeBrackets()) continue;
      const notation = this.match(token);
      if (notation) this.takeMove(notation);
      else this.takeProse(token);
    }
    this.collector.finish(this.setting.fences % 2 === 1);
    return this.collector.lists;
  }

  private wants(notation: Notation): boolean {
    return this.only === undefined || this.only === notation;
  }

  /** The notation of the move that starts here, which is then in the cursor. */
  private match(token: number): Notation | null {
    const notation = this.tryNotations(token);
    return notation && this.wants(notation) && !this.isInChain() ? notation : null;
  }

  /** `0→1→2→0` is a round trip, while in `A->B -> A->C` the spaced arrow only separates. */
  private isInChain(): boolean {
    const { scanner, cursor } = this;
    const inProse = this.setting.stance === 'embedded';
    if (this.before === Token.ARROW && (inProse || this.beforeEnd === scanner.start())) return true;
    if (cursor.peek() !== Token.ARROW) return false;
    return inProse || scanner.start(cursor.at) === scanner.end(cursor.at - 1);
  }

  private tryNotations(token: number): Notation | null {
    const { cursor, before } = this;
    const { stance } = this.setting;
    if (token === Token.OPEN) {
      if (readPddl(cursor.reset())) return 'pddl';
      // `hanoi(3, 0, 2)` is a call and `pegs[0, 2]` an index, but `move(1, 0, 2)` is a move.
      const isCall = before === Token.WORD && this.beforeEnd === this.scanner.start();
      const notation = isCall ? null : readElement(cursor.reset());
      if (notation === 'list' && this.lineNamesPeg && isStack(cursor.disk, cursor.from, cursor.to))
        return null;
      return notation === 'list' && this.scanner.token(2) === Token.ARROW ? 'arrow' : notation;
    }
    if (token === Token.BAR || before === Token.NEWLINE) {
      if (this.header && readTitledRow(cursor.reset(), this.header)) return 'table';
    }
    if (token === Token.WORD || (token < Token.WORD && token !== Token.NUMBER)) return null;
    if (token !== Token.NUMBER && readSentence(cursor.reset(), stance === 'leading'))
      return 'sentence';
    if ((token === Token.DISK || token === Token.FROM) && readKeys(cursor.reset())) return 'json';
    if (readArrow(cursor.reset(), stance !== 'embedded')) return 'arrow';
    if (!this.mayStartRow() || !readBareRow(cursor.reset())) return null;
    const notation = cursor.disk === ANY_DISK ? 'pairs' : 'table';
    // A row that is wider or narrower than the one before it is damaged.
    const { notation: above, line } = this.context.previous;
    return isRow(above) && above !== notation && line >= this.setting.line - 1 ? null : notation;
  }

  /** Rows start a line or an answer, or follow another row: `Peg A: 3, 2, 1` is not one. */
  private mayStartRow(): boolean {
    const { before } = this;
    const { previous } = this.context;
    if (before === Token.COLON || before === Token.ANGLE) return this.context.labelsAnswer();
    if (this.setting.stance !== 'leading') return false;
    if (before === Token.NEWLINE) return true;
    return (
      isRow(previous.notation) && previous.line === this.setting.line && before !== Token.NUMBER
    );
  }

  private takeBrackets(): boolean {
    const { scanner, cursor, collector } = this;
    const next = scanner.token(1);
    if (next === Token.NUMBER || next >= Token.WORD) return false;
    if (readPosition(cursor.reset())) {
      this.consume(cursor.at);
      return true;
    }
    const notation = peekBracketed(cursor.reset(), this.setting.stance === 'commented');
    if (!notation || !this.wants(notation)) return false;
    const start = scanner.start();
    if (!this.bracketed || !EXTENDS.test(collector.leadTo(start))) {
      this.bracketed = collector.open(notation, start);
      this.bracketed.isAside = this.setting.stance === 'commented';
    }
    readBracketed(cursor, this.bracketed);
    this.setting.words++;
    this.before = Token.CLOSE;
    return true;
  }

  private takeMove(notation: Notation): void {
    const { scanner, cursor, setting, context } = this;
    if (notation === 'arrow' && cursor.disk === ANY_DISK) takeDiskAfter(cursor);
    const after = cursor.peek();
    if (after === Token.WORD && setting.number === 0 && context.isDefined())
      setting.stance = 'commented';
    if (context.statesTask(notation)) {
      setting.words++;
      this.consume(cursor.at);
      return;
    }
    if (context.isUnderHeading() ? this.collector.dropHeading() : !context.restates(notation)) {
      // "Disk 3 moves from A to C only once" describes a move and does not make it.
      const isOrder =
        setting.number > 0 || (setting.stance === 'leading' && scanner.token() !== Token.DISK);
      if (after === Token.WORD && !isOrder && setting.stance !== 'commented')
        setting.stance = 'embedded';
      this.collector.add(notation, cursor, scanner.start(), scanner.end(cursor.at - 1), setting);
      context.remember(notation);
    }
    context.previous.endsInColon = after === Token.COLON;
    setting.announced = null;
    if (setting.stance === 'embedded') setting.stance = 'flowing';
    this.consume(cursor.at);
    this.before = Token.CLOSE;
  }

  private takeProse(token: number): void {
    const { scanner, setting, before } = this;
    const start = scanner.start();
    if (token >= Token.WORD && token !== Token.CONNECTIVE) setting.words++;
    if (token === Token.FENCE) setting.fences++;
    if (token === Token.PEG || (token === Token.CAPITAL && scanner.token(1) === Token.COLON)) {
      this.lineNamesPeg = true;
    }
    if (token === Token.ELLIPSIS) {
      const trails = (before === Token.CLOSE || before >= Token.WORD) && this.beforeEnd === start;
      this.collector.ellipsis(start, setting, !trails && setting.stance !== 'commented');
    }
    setting.stance = this.stanceAfter(token);
    const isBullet = before === Token.NEWLINE && BULLETS.includes(token);
    this.consume(1);
    if (isBullet) this.before = Token.NEWLINE;
    if (token === Token.NEWLINE) this.startLine();
  }

  private stanceAfter(token: number): Stance {
    const { stance, fences } = this.setting;
    if (token === Token.NEWLINE) return 'leading';
    if (stance === 'commented') return stance;
    if (token === Token.COMMENT) {
      const isHeading = fences % 2 === 0 && this.scanner.token(1) === Token.COMMENT;
      if (!isHeading && this.before !== Token.COMMENT) return 'commented';
    }
    if (token === Token.SEMICOLON && this.context.previous.notation === 'pddl') return 'commented';
    if (token === Token.COLON) return this.before === Token.DISKS ? stance : 'leading';
    if (token === Token.BAR) return 'leading';
    const endsClause = token === Token.STOP || token === Token.COMMA || token === Token.SEMICOLON;
    if (stance === 'embedded') return endsClause ? 'flowing' : stance;
    if (token < Token.WORD) return stance;
    const isLight =
      token === Token.CONNECTIVE || token === Token.PEG_NAME || token === Token.SMALL_LETTER;
    return isLight ? 'flowing' : 'embedded';
  }

  private startLine(): void {
    const { scanner, cursor, setting } = this;
    setting.line++;
    setting.number = 0;
    this.lineNamesPeg = false;
    this.context.startLine(this.beforeEnd);
    const token = scanner.token();
    if (token === Token.NEWLINE) return;
    if (readNumbering(cursor.reset())) {
      setting.number = cursor.value;
      this.consume(cursor.at);
      this.before = Token.NEWLINE;
    }
    if (this.context.previous.notation === 'arrow' && isBrokenArrow(cursor.reset())) {
      this.collector.damaged(scanner.start(), setting);
    }
    if (this.tryNotations(scanner.token())) return;
    const isCount =
      token === Token.NUMBER && setting.number === 0 && scanner.token(1) <= Token.NEWLINE;
    setting.announced = isCount ? scanner.value() : null;
    const isHalfRow = isRow(this.context.previous.notation) && looksLikeRow(cursor.reset());
    if (beginsSentence(cursor.reset()) || isHalfRow)
      this.collector.damaged(scanner.start(), setting);
    else this.readTableTop();
  }

  /** A header, or a first row under it that cannot be read. */
  private readTableTop(): void {
    const { cursor, setting } = this;
    const header = readHeader(cursor.reset());
    const isFirstRow = this.headerLine === setting.line - 1;
    if (header) [this.header, this.headerLine] = [header, setting.line];
    else if (isFirstRow && this.header && fillsColumns(cursor.reset(), this.header)) {
      this.collector.damagedFirstRow(this.scanner.start());
    }
  }

  private consume(count: number): void {
    const { scanner } = this;
    this.before = scanner.token(count - 1);
    this.beforeEnd = scanner.end(count - 1);
    scanner.advance(count);
  }
}

function isRow(notation: Notation): boolean {
  return notation === 'pairs' || notation === 'table';
}
