// The ways of writing a move on the Grid. Every repetition is bounded, so that matching takes
// linear time on any text.
import type { Cell } from '../../core/cell.js';
import { fieldsIn } from '../../input/moves/fields.js';
import type { Dialect } from '../../input/moves/gaps.js';
import type { Found, Grammar } from '../../input/moves/lines.js';
import type { Rival } from '../../input/moves/rivals.js';
import { escaped } from '../../input/plain-text.js';
import type { Attempt } from '../board.js';

/** A move that names its disk and leaves out where that stands: it says where to, or which way. */
export type Push = { readonly disk: number } & ({ readonly to: Cell } | { readonly by: Cell });
export type Written = Attempt | Push;

const NUMBER = '-?\\d{1,15}';
const COMMA = '(?: ?[,;] ?| )';
const PAIR = `${NUMBER}${COMMA}${NUMBER}`;
const CELL = `(?:[([] ?${PAIR} ?[)\\]]|(?<![\\d([,])${NUMBER},${NUMBER}(?![\\d)\\]]|,\\d))`;
/** `→`, `to`, `, then down to`, `one cell right to the goal`. */
const ARROW =
  ' ?(?:,? ?(?:(?:and|then|one|cell|step|right|down) ){0,5}to[:=]?(?: (?:the|cell|goal)){0,3}|[→>-]) ?';
const VERB = '(?<verb>\\b(?:move[sd]?|moving|slide|shift|put|place|take|push|park) (?:the )?)?';
const DISK = '\\b(?:dis[kc][ #:=]{0,3}|d)(?<disk>\\d{1,15})';
const WAY = '(?:down|right|up|left)';
const STEPS: Readonly<Record<string, Cell>> = {
  down: [1, 0],
  right: [0, 1],
  up: [-1, 0],
  left: [0, -1],
};

const pattern = (source: string) => new RegExp(source, 'gi');
const PATH = pattern(
  `${VERB}(?:${DISK}[^\\d.]{0,40}?(?<onto>\\bto )?)?(?:from:? (?:cell )?)?(?<cells>${CELL}(?:${ARROW}${CELL}){1,20000})(?: ?\\(dis[kc] (?<after>\\d{1,15})\\))?`,
);
const TUPLE = pattern(
  `[([] ?(?:${NUMBER}${COMMA})?(?:${CELL}${COMMA}${CELL}|${PAIR}${COMMA}${PAIR}) ?[)\\]]`,
);
/** `Move disk 1 to (2,1)` or `Disk 1: down, then right`, with nothing else in the sentence. */
const PUSH = pattern(
  `${VERB}${DISK}:?(?:(?: goes| moves)?${ARROW}(?<to>${CELL})|(?<ways>(?:[ ,]{1,3}(?:and |then |goes |moves |one (?:cell |step )?(?:to the )?){0,2}${WAY}){1,20000}))(?= ?(?:$|[.,;#]|//))`,
);
const RECORD = /\{[^{}]{0,400}\}|^(?=.{0,40}\bfrom(?: \w+)? ?[:=])[^{}]{0,200}$/gi;
/** A line of four to six numbers and no words. */
const ROW = /^[ |([]{0,9}(?:\d{1,15}[ |,;()[\]]{1,9}){3,5}\d{1,15}[ |,;.)\]]{0,9}(?=$| #| \/\/)/;
/** `row 1, column 2`, `r1c2` or `{"row": 1, "col": 2}`; but `r1,c1,r2,c2` names columns. */
const WORDED_CELL =
  /(?:[({]\s{0,40})?"?\b(?:row|r)"?[:= ]{0,3}(\d{1,15})[,\s]{0,40}"?(?:column|col|c)"?[:= ]{0,3}(\d{1,15})(?:\s{0,40}[)}])?/gi;
const SHORT_TITLES = /\br([12])\W{1,3}c\1\b/i;
/** After a leap: its steps follow. */
const NAMES_ROUTE = /^ ?:|^\W{0,3}(?:via|through|along|by)\b/i;
const LONGEST_MODEL = 200;

export const GRAMMAR: Grammar<Written> = {
  find,
  shortCutFor,
  rename: (raw) => (SHORT_TITLES.test(raw) ? raw : raw.replace(WORDED_CELL, '($1,$2)')),
  wrapped: [
    /\{\s*"?\w+"?\s*:(?:[^{}]|\{[^{}]{0,80}\}){0,400}\}/g,
    /\[\s*\n\s*(?:\d+,\s*)?(?:\[[\d\s,]{3,80}\],\s*\[[\d\s,]{3,80}\]|\d+(?:,\s*\d+){3})\s*\]/g,
    /\n(?= {0,40}(?:to\b|from:))/g,
  ],
};

function find(text: string): Found<Written>[] {
  const found: Found<Written>[] = [];
  const add = (
    { 0: words, index: start, groups }: RegExpExecArray,
    notation: string,
    moves: Written[],
  ) => {
    const form = groups?.verb && groups.disk ? 'order' : 'sign';
    // The moves of a path share its words, so the later ones have none.
    const end = start + words.length;
    for (const [at, move] of moves.entries())
      found.push({ move, notation, start: at ? end : start, end, form });
  };
  for (const match of text.matchAll(RECORD)) add(match, 'json', movesOfRecord(match[0]));
  for (const match of text.matchAll(PATH)) {
    const { cells, onto, disk = match.groups?.after } = match.groups ?? {};
    const moves = movesAlong(numbersIn(cells), disk ? Number(disk) : undefined);
    // "Each disk goes from (1,1) to (3,3)" tells of the task, and "... to (3,1) via (2,1)" of a trip.
    const isLeap = moves.length === 1 && !isOneStep(moves[0]);
    const isOrder = () =>
      /^(?:move )?$/i.test(text.slice(0, match.index) + (match.groups?.verb ?? '')) &&
      !NAMES_ROUTE.test(text.slice(match.index + match[0].length));
    // In "disk 2 to (1,2), then to (2,2)", the disk first has to reach the path.
    const approach = onto ? [{ disk: Number(disk), to: moves[0].from }] : [];
    if (!isLeap || isOrder()) add(match, 'sentence', [...approach, ...moves]);
  }
  for (const match of text.matchAll(TUPLE))
    add(match, 'list', [moveOfNumbers(numbersIn(match[0]))]);
  for (const match of text.matchAll(PUSH)) add(match, 'sentence', pushesOf(match.groups ?? {}));
  const row = found.length === 0 && ROW.exec(text);
  if (row) add(row, 'table', [moveOfNumbers(numbersIn(row[0]))]);
  let end = 0;
  return found
    .sort((one, other) => one.start - other.start)
    .filter((next) => {
      if (next.start < end) return false;
      end = next.end;
      return true;
    });
}

/** Long answers are a program's, which words every line alike. Only the first needs the patterns. */
function shortCutFor(model: string, move: Written) {
  if (model.length > LONGEST_MODEL || !('from' in move) || !isOneStep(move)) return;
  // Where two numbers are equal by chance, the line does not show which stands for what.
  if (move.from[1] === move.to[0]) return;
  const numbers = numbersIn(model);
  const own = [move.disk ?? [], move.from, move.to].flat();
  const first = numbers.length - own.length;
  const hasCounter = first === 1 && numbers[0] !== numbers[1];
  if ((first !== 0 && !hasCounter) || String(numbers.slice(first)) !== String(own)) return;
  const wording = new RegExp(`^${escaped(model).replace(/\d+/g, '(\\d{1,15})')}$`);
  const at = numbers.length - 3;
  return (line: string): Attempt | undefined => {
    const found = wording.exec(line);
    if (!found) return;
    const other: Attempt = {
      disk: move.disk === undefined ? undefined : +found[at - 1],
      from: [+found[at], +found[at + 1]],
      to: [+found[at + 2], +found[at + 3]],
    };
    return isOneStep(other) ? other : undefined;
  };
}

function pushesOf({ disk, to, ways }: Record<string, string>): Push[] {
  if (to) return [{ disk: Number(disk), to: numbersIn(to) as [number, number] }];
  return Array.from(ways.toLowerCase().match(/down|right|up|left/g) ?? [], (way) => ({
    disk: Number(disk),
    by: STEPS[way],
  }));
}

function movesOfRecord(record: string): Attempt[] {
  const fields = fieldsIn(record);
  const [from, to] = (['from', 'to'] as const).map((end) =>
    numbersIn(fields[end] ?? `${fields[`${end} row`]} ${fields[`${end} col`]}`),
  );
  const disk = numbersIn(fields.disk ?? '');
  const isWhole = from.length === 2 && to.length === 2 && disk.length === Number('disk' in fields);
  return isWhole ? [moveOfNumbers([...disk, ...from, ...to])] : [];
}

/** The whole numbers in a text. A minus sign counts only where it cannot join two cells. */
function numbersIn(text: string): number[] {
  return Array.from(text.match(/(?:(?<![\d)\]] ?)-)?\d+/g) ?? [], Number);
}

/** Two cells, after a disk if there are five numbers or more, after a step number if six. */
function moveOfNumbers(numbers: readonly number[]): Attempt {
  const [fromRow, fromCol, toRow, toCol] = numbers.slice(-4);
  return { disk: numbers.at(-5), from: [fromRow, fromCol], to: [toRow, toCol] };
}

function movesAlong(numbers: readonly number[], disk: number | undefined): Attempt[] {
  return Array.from({ length: numbers.length / 2 - 1 }, (_, at) => ({
    ...moveOfNumbers(numbers.slice(2 * at, 2 * at + 4)),
    disk,
  }));
}

function isOneStep({ from, to }: Attempt): boolean {
  return Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]) === 1;
}

function isSame(one: Written, other: Written): boolean {
  return (['disk', 'from', 'to', 'by'] as const).every((part) => {
    const [a, b] = [one, other].map((move) => (move as Partial<Attempt & { by: Cell }>)[part]);
    return a === undefined || b === undefined || String(a) === String(b);
  });
}

/** A list's moves in another convention, or without what may only sum them up. */
export function otherReadings(moves: readonly Written[], shortest: number): Rival<Written>[] {
  const withCells = (change: (cell: Cell) => Cell) =>
    moves.map((move) => ({
      ...move,
      ...('from' in move && { from: change(move.from) }),
      ...('to' in move && { to: change(move.to) }),
    }));
  const diskLast = moves.map((move) => {
    if (!('from' in move) || move.disk === undefined) return move;
    return moveOfNumbers([move.to[1], move.disk, ...move.from, move.to[0]]);
  });
  const steps = moves.filter((move) => !('from' in move) || isOneStep(move));
  // Every solution has the same length. A single move more is a mistake, even if it is a repeat.
  const whole = moves.length > shortest + 1 ? moves.slice(0, shortest) : [];
  const isRetold = whole.some((move) => isSame(move, moves[shortest]));
  return [
    ['it may state its moves twice', isRetold ? whole : []],
    [
      'its leaps may only announce steps',
      steps.length < moves.length - 1 || steps[0] !== moves[0] ? steps : [],
    ],
    ['its cells may count from 0', withCells(([row, col]) => [row + 1, col + 1])],
    ['its cells may give the column first', withCells(([row, col]) => [col, row])],
    ['its cells may count from 0, column first', withCells(([row, col]) => [col + 1, row + 1])],
    ['its moves may give the disk last', diskLast],
  ];
}

const NEARLY_A_MOVE = new RegExp(
  `^(?:move|put|slide|push) dis[kc] \\d|^dis[kc] \\d+: ${WAY}|${CELL} ?(?:→|to ${CELL})|\\b(?:from|to)(?: row| col)? ?[:=]|^(?:[^ ,;]*[,;]){3,5}[^ ,;]*$`,
  'i',
);
const PERHAPS_A_MOVE = new RegExp(
  `^(?:move|put|slide|push) |${CELL}.*${CELL}|${DISK}.*\\b${WAY}|(?:\\bto |^, ?)${CELL}`,
  'i',
);

/** `shortest` is the length of every solution. */
export function dialectOf(shortest: number): Dialect<Written> {
  return {
    shortest,
    couldBeFirst: (move) =>
      (move.disk ?? 1) === 1 && (!('from' in move) || String(move.from) === '1,1'),
    isSame,
    mayBeDrawing: () => false,
    resemblesMove: (text) =>
      NEARLY_A_MOVE.test(text) ? 'certain' : PERHAPS_A_MOVE.test(text) ? 'likely' : undefined,
  };
}
