import { LIMITS } from '../../core/limits.js';
import { type Line, LineReader, recordTooLong } from '../../input/lines.js';
import { isNumber, Row, tokenise } from './row.js';

const LONGEST_GAP = 8;
const BRACKETED_ROW = /^\[[a-z]*[\d.][\w.]*\]$/i;
const TWO_FIELDS = /^[^\t]*\t[^\t]*$/;

/** The lines ahead as rows. A line is classified when first asked for, and only once. */
export class Lines extends LineReader {
  private readonly rows: (Row | undefined)[] = [];
  private classifiedLength = 0;

  row(offset = 0): Row | undefined {
    const line = this.peek(offset);
    if (!line || this.rows[offset]) return this.rows[offset];
    if (this.classifiedLength + line.text.length > LIMITS.recordBytes) throw recordTooLong();
    this.classifiedLength += line.text.length;
    this.rows[offset] = this.classify(line, offset);
    return this.rows[offset];
  }

  private classify({ text, number, error }: Line, offset: number): Row {
    // As prose, a line past the limit ends a grid, and is not passed over as a gap.
    if (error) return Object.assign(new Row([], '', number), { kind: 'prose' });
    const above = offset > 0 ? this.peek(offset - 1)?.text : this.previous;
    const below = () => this.peek(offset + 1)?.text ?? '';
    // A lone tab is an empty row only of a sheet with two columns.
    if (text === '\t' && !TWO_FIELDS.test(above ?? '') && !TWO_FIELDS.test(below()))
      return new Row([], text, number);
    const row = tokenise(text, number);
    // `[4212]` is a label by itself, but a row next to another of about its length.
    if (row.kind !== 'prose' || row.cells.length < 2 || !BRACKETED_ROW.test(text.trim()))
      return row;
    const isAlike = (other = '') =>
      BRACKETED_ROW.test(other.trim()) && Math.abs(other.length - text.length) < 2;
    if (isAlike(above?.replace(/,$/, '')) || isAlike(below())) row.kind = 'cells';
    return row;
  }

  /** The offset of the first line from `offset` on that is neither empty nor drawn. */
  pastGap(offset: number): number {
    let end = offset;
    while (end - offset < LONGEST_GAP && /empty|rule/.test(this.row(end)?.kind ?? '')) end++;
    return end;
  }

  /** The lines of cells that stand together from `offset` on, up to `most` or one that fails `test`. */
  run(offset: number, most: number, test = (_: Row) => true): Row[] {
    const rows: Row[] = [];
    while (rows.length < most) {
      const row = this.row(offset + rows.length);
      if (row?.kind !== 'cells' || !test(row)) break;
      rows.push(row);
    }
    return rows;
  }

  /** Whether a word comes twice among the next lines of cells, as a symbol would. */
  repeatsWord(most: number): boolean {
    const words: string[] = [];
    for (const { fields } of this.run(0, most))
      for (const field of fields) if (!isNumber(field) && /\p{L}/u.test(field)) words.push(field);
    return new Set(words).size < words.length;
  }

  override take(): Line | undefined {
    if (this.rows.length > 0) this.classifiedLength -= this.rows.shift()?.text.length ?? 0;
    return super.take();
  }
}
