// Whether two lines are rows of one grid.
import { isNumber, isSeries, type Row } from './row.js';

export function areAlike(a: Row, b: Row | undefined): boolean {
  return b?.kind === 'cells' && a.cells.length === b.cells.length && a.isCompact === b.isCompact;
}

export function isName({ text }: Row): boolean {
  return /^\W*\p{Lu}\p{Ll}/u.test(text);
}

/** Lines without words always go together, so that a slip is an error. Words must fit in. */
export function goTogether(above: Row, below: Row | undefined): boolean {
  if (above.kind !== 'cells' || below?.kind !== 'cells') return false;
  if (!above.isWordy && !below.isWordy) return true;
  const [words, other] = below.isWordy ? [below, above] : [above, below];
  const { cells, fields, isCompact, leadingNumbers } = words;
  if (leadingNumbers > 0 && leadingNumbers === other.leadingNumbers) return true;
  if (isCompact !== other.isCompact) {
    // A spreadsheet's row may have only one cell filled.
    const isShared = (field: string) => field !== '' && other.fields.includes(field);
    return fields.length === other.fields.length && fields.some(isShared);
  }
  const excess = Math.abs(cells.length - other.cells.length);
  if (excess > 1 || isDelimited(words) !== isDelimited(other)) return false;
  if (words === above && !isCompact && (isSeries(cells) || isSeries(cells.slice(1)))) return true;
  const isLinedUp = () =>
    isDelimited(words) ? cells.some(isPlain) : cellEnds(words) === cellEnds(other);
  if (excess === 0 && !isCompact && isLinedUp()) return true;
  const isNamed = isName(words) !== isName(other);
  if (isFamiliar(words, other)) return !(isCompact && isNamed);
  const isAmongNumbers = other.cells.some(isNumber) && other.cells.every(isPlain);
  return excess === 0 && !isNamed && !isAmongNumbers;
}

/** Whether a line that is no part of the grid of `row`, next to it, could have been. */
export function couldBeRow(line: Row | undefined, row: Row | undefined): boolean {
  if (!line || row?.kind !== 'cells' || line.isCommented || line.size?.isExplicit) return false;
  const isRow = (field: string) => field.length === row.cells.length && isNumber(field);
  if (row.isCompact && !line.isCompact) return line.fields.some(isRow);
  if (line.isCompact !== row.isCompact) return line.fields.length > 1 && row.isWordy;
  if (isDelimited(line) !== isDelimited(row)) return false;
  if (line.kind !== 'cells')
    return line.kind === 'prose' && isDelimited(line) && areAlike(line, row);
  return areAlike(line, row) || (!line.isCompact && !isName(line) && isFamiliar(line, row));
}

/** Whether most cells of `row` are numbers, blanks or symbols of `other`. */
function isFamiliar({ cells }: Row, other: Row): boolean {
  const known = new Set(other.cells);
  return cells.filter((cell) => isPlain(cell) || known.has(cell)).length * 2 > cells.length;
}

/** Equal for rows that are padded to one width, as the text writer does. */
export function cellEnds({ text }: Row): string {
  return text.replace(/.(?=\S)/g, ' ').replace(/\S/g, '|');
}

export function isDelimited({ text, hasBars }: Row): boolean {
  return hasBars || /[,;\t]/.test(text.trim());
}

function isPlain(cell: string): boolean {
  return isNumber(cell) || cell === '.' || cell === '';
}
