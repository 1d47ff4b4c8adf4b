import { LIMITS } from '../../core/limits.js';
import { type Line, LineReader, recordTooLong } from '../../input/lines.js';
import { areAlike, isDate } from './neighbours.js';
import { isBracketedRow, type Row, rowOf, tokenise } from './row.js';

const LONGEST_GAP = 8;

/** The lines ahead, as text or as rows. A line is classified when first asked for, and only once. */
export class Lines extends LineReader {
  /** The line that was taken last, and its number. */
  previous = '';
  lastTaken = 0;
  private readonly rows: (Row | undefined)[] = [];
  private classifiedLength = 0;

  /** The line at `offset`, trimmed. */
  text(offset = 0): string | undefined {
    return this.peek(offset)?.text.trim();
  }

  row(offset = 0): Row | undefined {
    const line = this.peek(offset);
    if (!line || this.rows[offset]) return this.rows[offset];
    const { text, number, error } = line;
    if (this.classifiedLength + text.length > LIMITS.recordBytes) throw recordTooLong();
    this.classifiedLength += text.length;
    // As prose, a line past the limit ends a grid, and is not passed over as a gap.
    const row: Row = error ? { ...rowOf([], '', number), kind: 'prose' } : tokenise(text, number);
    const isRow = row.kind === 'prose' && row.isCompact && this.isAmongBracketedRows(offset);
    this.rows[offset] = isRow ? { ...row, kind: 'cells' } : row;
    return this.rows[offset];
  }

  private isAmongBracketedRows(offset: number): boolean {
    const text = this.text(offset) ?? '';
    const above = offset > 0 ? this.text(offset - 1) : this.previous.trim();
    return text.startsWith('[') && isBracketedRow(text, above ?? '', this.text(offset + 1) ?? '');
  }

  /** The offset of the first line from `offset` on that is neither empty nor drawn. */
  pastGap(offset: number): number {
    let end = offset;
    for (; end - offset < LONGEST_GAP; end++) {
      const kind = this.row(end)?.kind;
      if (kind !== 'empty' && kind !== 'rule') break;
    }
    return end;
  }

  /** How many lines of cells stand together from `offset` on, counting to `most`. A date may end them. */
  runLength(offset: number, most: number): number {
    let count = 0;
    for (; count < most; count++) {
      const row = this.row(offset + count);
      if (row?.kind !== 'cells' || (isDate(row) && !areAlike(row, this.row(offset)))) break;
    }
    return count;
  }

  override take(): Line | undefined {
    const line = super.take();
    this.previous = line?.text ?? '';
    if (line) this.lastTaken = line.number;
    if (this.rows.length > 0) this.classifiedLength -= this.rows.shift()?.text.length ?? 0;
    return line;
  }

  skip(count: number): void {
    for (let taken = 0; taken < count; taken++) this.take();
  }

  /** Takes lines, trimmed, for as long as they pass `test`. */
  takeWhile(test: (text: string) => boolean, most = Infinity): string[] {
    const taken: string[] = [];
    let length = 0;
    for (let count = 0; count < most; count++) {
      const line = this.peek();
      if (!line || line.error || !test(line.text.trim())) break;
      length += line.text.length + 1;
      if (length <= LIMITS.recordBytes) taken.push(line.text.trim());
      this.take();
    }
    if (length > LIMITS.recordBytes) throw recordTooLong();
    return taken;
  }
}
