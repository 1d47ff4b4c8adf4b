import type { Attempt } from '../board.js';
import { numbersIn } from './written.js';

// Moves whose parts are named: by the keys of a record, or by the header of a table.

/** A move is five numbers: the disk, and the row and column of each cell. */
const [DISK, FROM, TO, SLOTS] = [0, 1, 3, 5];

/** Where a field's numbers go among the five, and how many it holds. */
interface Field {
  readonly slot: number;
  readonly width: number;
}

/** Fields in the order of their values. Those that are no part of the move are `null`. */
export type Fields = readonly (Field | null)[];

const LONGEST_ROW = 500;
/** What separates two values, outside a cell's brackets. */
const DELIMITER = /[,;\t|│](?![^([]{0,20}[)\]])/;
const SPACES = / +(?![^([]{0,20}[)\]])/;
const KEY_AND_VALUE = /(\w{1,40})["']? ?[:=]\s{0,40}["']?([([][^)\]]{0,200}[)\]]|\d+(?:,\d+)?|)/g;

/** Every spelling of a key or a title, without its case and punctuation: `fromrow`, `c1`, `target`. */
const FIELDS = new Map<string, Field>();
for (const name of ['disk', 'disc', 'diskid', 'diskno', 'disknumber']) {
  FIELDS.set(name, { slot: DISK, width: 1 });
}
for (const [slot, ends] of [
  [FROM, ['from', 'source', 'src', 'start', '1']],
  [TO, ['to', 'target', 'destination', 'dest', 'dst', 'end', '2']],
] as const) {
  for (const [field, parts] of [
    [{ slot, width: 2 }, ['', 'cell', 'position', 'pos']],
    [{ slot, width: 1 }, ['r', 'row']],
    [{ slot: slot + 1, width: 1 }, ['c', 'col', 'column']],
  ] as const) {
    for (const end of ends) {
      for (const part of parts) FIELDS.set(end + part, field).set(part + end, field);
    }
  }
}

function fieldOf(title: string): Field | null {
  const name = title.toLowerCase().replace(/[^a-z\d]/g, '');
  return (name.length > 1 && FIELDS.get(name)) || null;
}

/** Whether the fields give both cells, once each. */
function givesCells(fields: Fields): boolean {
  const widths = fields.map((field) => (field && field.slot !== DISK ? field.width : 0));
  return widths.reduce((sum, width) => sum + width, 0) === 4;
}

function moveOf(fields: Fields, values: readonly string[]): Attempt | null {
  const slots = new Array<number>(SLOTS).fill(Number.NaN);
  for (const [index, field] of fields.entries()) {
    if (!field) continue;
    const numbers = numbersIn(values[index] ?? '');
    if (numbers.length !== field.width) return null;
    slots.splice(field.slot, field.width, ...numbers);
  }
  const [disk, fromRow, fromCol, toRow, toCol] = slots;
  if (Number.isNaN(fromRow + fromCol + toRow + toCol)) return null;
  return {
    disk: Number.isNaN(disk) ? undefined : disk,
    from: [fromRow, fromCol],
    to: [toRow, toCol],
  };
}

/** `{"disk": 1, "from": [1, 1], "to": [1, 2]}`, in any order and with any other fields. */
export function readRecord(text: string): Attempt | null {
  const pairs = [...text.matchAll(KEY_AND_VALUE)];
  return moveOf(
    pairs.map(([, key]) => fieldOf(key)),
    pairs.map(([, , value]) => value),
  );
}

/** `from_row,from_col,to_row,to_col,disk` or `| Step | Disk | From | To |`. */
export function readHeader(line: string): Fields | null {
  if (line.length > LONGEST_ROW) return null;
  const fields = valuesOf(line).map(fieldOf);
  // Words with only spaces between them are prose, unless nearly all of them are titles.
  const isProse = !DELIMITER.test(line) && fields.filter((field) => !field).length > 1;
  return givesCells(fields) && !isProse ? fields : null;
}

export function readRow(line: string, fields: Fields): Attempt | null {
  return line.length > LONGEST_ROW ? null : moveOf(fields, valuesOf(line));
}

function valuesOf(line: string): string[] {
  const values = line.split(DELIMITER);
  return values.length > 1 ? values : line.trim().split(SPACES);
}
