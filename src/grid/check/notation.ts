import type { Cell } from '../../core/cell.js';
import type { Attempt } from '../board.js';
import { readRecord } from './fields.js';
import { moveOfNumbers, numbersIn, type Push, type Written } from './written.js';

// The notations that may stand among prose. Every repetition is bounded, so that matching takes
// linear time on any text.

const SPACE = String.raw`\s{0,40}`;
const NUMBER = String.raw`-?\d{1,15}`;
const COMMA = String.raw`(?:${SPACE}[,;]${SPACE}|[ \t]{1,40})`;
const PAIR = `${NUMBER}${COMMA}${NUMBER}`;
const BARE_CELL = String.raw`(?<![\d(\[,])${NUMBER},${NUMBER}(?![\d)\]]|,\d)`;
export const CELL = String.raw`(?:[(\[]${SPACE}${PAIR}${SPACE}[)\]]|${BARE_CELL})`;
/** Spaces, and the marks of Markdown and LaTeX. */
const GAP = '[ \\t*`$]{0,40}';
/** `to`, `, then down to`, `one cell right to the goal`, `to=`. */
const TO = ',? ?(?:(?:and|then|one|cell|step|right|down) ){0,5}to[:=]?(?: (?:the|cell|goal)){0,3}';
const ARROW = `${GAP}(?:${TO}|[-–—=]{0,2}>|[→–—-])${GAP}`;
const DISK = String.raw`\b(?:dis[kc][\s#*:=]{0,4}|d)(\d{1,15})`;
const WAY = '(?:down|right|up|left)';

const NOTATIONS = new RegExp(
  [
    String.raw`(?<record>\{[^{}]{0,400}\})`,
    `(?<path>${CELL}(?:${ARROW}${CELL}){1,20000})`,
    String.raw`(?<list>[(\[]${SPACE}(?:${NUMBER}${COMMA})?(?:${CELL}${COMMA}${CELL}|${PAIR}${COMMA}${PAIR})${SPACE}[)\]])`,
  ].join('|'),
  'gi',
);
const DISK_BEFORE = new RegExp(String.raw`${DISK}\D{0,40}$`, 'i');
const DISK_AFTER = new RegExp(String.raw`^ ?\(${DISK}\)`, 'i');
const PUSH_START = String.raw`^(?:(?:step|move) \d{1,15}[.:] )?(?:move )?${DISK}:?`;
/** A line that is only `Move disk 1 to (2,1)`. */
const PUSH_TO = new RegExp(`${PUSH_START}${ARROW}(${CELL})[.,; ]{0,9}$`, 'i');
/** A line that is only `Disk 1: down, then right`. */
const PUSH_BY = new RegExp(
  `${PUSH_START}((?:[ ,]{1,3}(?:and |then ){0,2}${WAY}){1,20000})[.,; ]{0,9}$`,
  'i',
);
const STEPS: Record<string, Cell> = { down: [1, 0], right: [0, 1], up: [-1, 0], left: [0, -1] };

/** The cells that come next show the notation or a part of the board. */
const ILLUSTRATES = /\b(?:lane|cells|like|example|e\.g|such as|format)\b[^\d.]{0,40}$/i;
/** The cells that come next may be those of the whole task, and the numbers those of a tower. */
const STATES_TASK =
  /\b(?:dis[kc]s|tower|stack|all|each|every(?:thing)?|goal|task|start|state)\b[^\d.]{0,40}$/i;
const MERELY_JOINS = /^[ ,]{0,9}(?:and|or) $/;
const HEADING = /^\s{0,40}(?:#{2,6} |\*\*)/;
/** Dots that stand for moves. Those that trail a word or a cell are punctuation. */
const ELLIPSIS = /(?:^\s{0,40}|[,:[(]\s{0,40}|^\s{0,40}\W{1,3}\s)(?:\.{3}|…)(?!\p{L})/u;
export const MOVE_FIELD = /\b(?:from|to)["']? ?[:=] ?["'([]/i;
const LONGEST_LEAD = 80;

/** Adds what `text` holds to `found`, and returns what follows its last move. */
export function scan(text: string, line: number, found: Written[]): string {
  let end = 0;
  let isAside = false;
  for (const match of text.matchAll(NOTATIONS)) {
    const before = text.slice(end, match.index);
    if (leavesOut(before, end)) found.push({ kind: 'cut', line });
    else if (MOVE_FIELD.test(before)) found.push({ kind: 'garbled', line, text: before.trim() });
    end = match.index + match[0].length;
    const { record, path, list } = match.groups as Record<string, string | undefined>;
    if (record) {
      scanRecord(record, line, found);
      continue;
    }
    const lead = before.slice(-LONGEST_LEAD);
    const after = DISK_AFTER.exec(text.slice(end, end + LONGEST_LEAD));
    end += after?.[0].length ?? 0;
    const named = (after ?? DISK_BEFORE.exec(lead))?.[1];
    const numbers = numbersIn(path ?? (list as string));
    const moves = path
      ? movesAlong(numbers, named === undefined ? undefined : Number(named))
      : [moveOfNumbers(numbers)];
    const isLeap = moves.length === 1 && !isOneStep(moves[0]);
    const isDescribed = ILLUSTRATES.test(lead) || (isLeap && STATES_TASK.test(lead));
    isAside =
      (isAside && MERELY_JOINS.test(lead)) ||
      (isDescribed && named === undefined) ||
      (isLeap && HEADING.test(text));
    if (!isAside) for (const move of moves) found.push({ kind: 'move', line, move });
  }
  const rest = text.slice(end);
  if (leavesOut(rest, end)) found.push({ kind: 'cut', line });
  return rest;
}

/** The moves of a line that names a disk and not the cell that it leaves. */
export function readPushes(text: string): Push[] | null {
  const [, disk, cell] = PUSH_TO.exec(text) ?? [];
  if (cell) return [{ disk: Number(disk), to: numbersIn(cell) as [number, number] }];
  const [, pushed, ways] = PUSH_BY.exec(text) ?? [];
  if (!ways) return null;
  const words = ways.toLowerCase().split(/\W+/);
  return words.flatMap((word) => (STEPS[word] ? [{ disk: Number(pushed), by: STEPS[word] }] : []));
}

/** `text` starts at `offset` in its line. Dots that touch the move before them only trail it. */
function leavesOut(text: string, offset: number): boolean {
  return ELLIPSIS.test(offset > 0 ? text.replace(/^(?:\.{3}|…)\s{0,40}$/, '') : text);
}

function isOneStep({ from, to }: Attempt): boolean {
  return Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]) === 1;
}

function movesAlong(numbers: readonly number[], disk: number | undefined): Attempt[] {
  const moves: Attempt[] = [];
  for (let at = 2; at < numbers.length; at += 2) {
    moves.push({
      disk,
      from: [numbers[at - 2], numbers[at - 1]],
      to: [numbers[at], numbers[at + 1]],
    });
  }
  return moves;
}

function scanRecord(text: string, line: number, found: Written[]): void {
  const move = readRecord(text);
  if (move) found.push({ kind: 'move', line, move });
  else if (MOVE_FIELD.test(text)) found.push({ kind: 'garbled', line, text });
  else scan(text.slice(1, -1), line, found);
}
