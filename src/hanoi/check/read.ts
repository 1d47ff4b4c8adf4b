// From a response to the one list of moves that is graded.
import { plural } from '../../core/text.js';
import { answerParts, type FinalOption, type Part, withoutScratch } from '../../input/answer.js';
import { chooseList } from '../../input/moves/choose.js';
import { type Dialect, type Gap, whyNoMoves } from '../../input/moves/gaps.js';
import { type Grammar, type Line, readScript, type Script } from '../../input/moves/lines.js';
import { type MoveList, readLists } from '../../input/moves/lists.js';
import { isTower } from '../position.js';
import type { Puzzle } from '../task.js';
import { learnNames, nameReplacer } from './names.js';
import {
  DISK_NOUN,
  findMoves,
  foldCase,
  isStack,
  type Notation,
  PEG_NOUN,
  VERB,
  type Written,
} from './notation.js';
import { usualPeg } from './pegs.js';
import { readPositions } from './positions.js';
import { breakRunOn, findLearnt, learnTemplates, type Template } from './template.js';

export interface ReadOptions extends FinalOption {
  /** Read only this notation. */
  readonly notation?: Notation;
  /** Which of the answer's lists to grade, from 1, whether or not one is marked as final. */
  readonly list?: number | 'first' | 'last';
  /** What the answer calls the pegs, in their order: a list, or one text with commas. */
  readonly pegNames?: string | readonly string[];
}

export interface Answer {
  readonly lists: readonly MoveList<Written>[];
  readonly list: MoveList<Written> | undefined;
  /** What `@0`, `@1`... stand for. */
  readonly names: readonly string[];
  /** The caller gave those names, in the order of the pegs. */
  readonly areGiven: boolean;
  /** Why there is no `list`, if there is none. */
  readonly reason: string;
  /** The response holds something besides that list. */
  readonly hasOtherText: boolean;
  /** The lines that the lists were read from, unless the caller chose the list. */
  readonly script?: Script<Written>;
}

const WRAPPED = [
  // A record or a tuple that is indented over several lines.
  /\{\s*["']?\w+["']?\s*:[^{}[\]]{0,400}\}|[[(]\s*\n(?:\s*["']?\w{1,12}["']?\s*,){1,2}\s*["']?\w{1,12}["']?,?\s*[\])]/g,
  // A sentence or a record in YAML that goes on in the next line.
  /\n(?= *from[: ])(?<=\w *\n)(?<!\b(?:from|to)\b.{0,80}\n)|\n(?= *to[: ])(?<=\w *\n)(?<!\bto\b(?:(?!from).){0,80}\n)/g,
  // A peg that has wrapped; or one line to lift a disk, and the next to put it down.
  /\n(?=\w{1,9}(?:\.|, ))(?<=\w (?:from|to) *\n)|\n(?= *(?:[Pp]ut|[Pp]lace|[Dd]rop) )(?<= from (?:\w+ )?\w\.? *\n)/g,
];
const PEG = `(?:\\b[A-Z]\\b|@\\d|${PEG_NOUN} ?\\d)`;
/** Begins with an order to move a numbered disk, has a move's keys, or goes from peg to peg. */
const NEARLY_A_MOVE = new RegExp(
  `^${VERB} ${DISK_NOUN} ?\\d|\\bfrom:|\\bfrom .{0,12}${PEG}.{0,12} to .{0,12}${PEG}|^${PEG} ?→`,
);
const PERHAPS_A_MOVE = new RegExp(
  `^${VERB} .*(?:${DISK_NOUN}|\\bone\\b|\\bit\\b|${PEG})|(?:${DISK_NOUN}|\\bone|small|medium|large)\\b.{0,30}(?: to| on| onto|:) (?:the )?(?:${PEG}|${DISK_NOUN} \\d|left|middle|right)|^[^:[]*(?:${PEG}[^:[]+${PEG}|→)[^:[]*$`,
);
const DESCRIBES = /\b(?:is|are|has|have|holds?|contains?)\b/;

/** `shortest` is the length that a whole answer has at least. */
export function readAnswer(
  response: string,
  puzzle: Puzzle,
  shortest: number,
  options: ReadOptions,
): Answer | undefined {
  const wanted = options.list;
  const parts: Iterable<Part> =
    wanted === undefined || options.final
      ? answerParts(response, options)
      : [{ text: withoutScratch(response), line: 1, isMarked: false }];
  const dialect = dialectOf(puzzle, shortest);
  let answer: Answer | undefined;
  for (const part of parts) {
    const { script, names } = readPart(part, puzzle, dialect, namesIn(options.pegNames));
    const lists = listsIn(script, puzzle, dialect, options.notation);
    const list =
      wanted === undefined
        ? chooseList(lists, dialect)
        : lists.at(wanted === 'last' ? -1 : wanted === 'first' ? 0 : wanted - 1);
    if (list && mayOpenOtherwise(list, script, puzzle))
      addGap(list, script, 'garbled', 'possible', 0);
    const hasOtherText = part.text !== response || lists.length > 1 || hasProse(script, list);
    const areGiven = options.pegNames !== undefined && list?.notation !== 'positions';
    const reason =
      lists.length > 0
        ? `The answer has only ${plural(lists.length, 'list')} of moves.`
        : whyNoMoves(script, dialect);
    // A marked answer that only mentions a move refers to a list before it.
    if (!answer?.list || list?.isAside === false)
      answer = { lists, list, names, areGiven, hasOtherText, reason, ...(!wanted && { script }) };
    if (list?.isAside === false) break;
  }
  return answer;
}

/** The given names of the pegs, spelled as the reader spells them. A name that is none is `''`. */
export function namesIn(pegNames: ReadOptions['pegNames']): string[] | undefined {
  if (pegNames === undefined) return;
  const names: unknown[] = typeof pegNames === 'string' ? pegNames.split(',') : [pegNames].flat();
  return names.map((name) =>
    /string|number/.test(typeof name) ? String(name).trim().toLowerCase() : '',
  );
}

/** Reads the fixed notations, and again with whatever the other lines teach. */
function readPart(
  { text, line }: Part,
  puzzle: Puzzle,
  { couldBeFirst }: Dialect<Written>,
  pegNames?: readonly string[],
) {
  const task = { pegs: puzzle.pegs, disks: puzzle.start.length, couldBeFirst };
  const lined = breakRunOn(text);
  const read = (names: readonly string[], templates: readonly Template[]) => {
    const grammar: Grammar<Written> = {
      find: (text, raw) => findMoves(text, raw, task, findLearnt(text, templates)),
      rename: nameReplacer(names),
      wrapped: WRAPPED,
      counters: new RegExp(`\\d{${Math.max(3, String(task.disks).length + 1)},}`, 'g'),
    };
    const script = readScript(lined, line, grammar);
    const lines = [...new Set(script.lines)];
    const unread = lines.filter((line) => !isFullyRead(line));
    const plain = lines.reduce(
      (sum, line) => sum + (isFullyRead(line) ? line.count * line.phrases.length : 0),
      0,
    );
    return { script, lines, unread, plain };
  };
  let names = pegNames ?? [];
  let reading = read(names, []);
  if (!pegNames && reading.unread.length > 0) {
    const mayName = reading.lines.filter(({ phrases }) => phrases.length <= 1);
    const isPlain = reading.unread.every(({ text }) => !/\p{L}/u.test(text));
    names = isPlain ? [] : learnNames(mayName, task.pegs, reading.plain);
    if (names.length > 0) reading = read(names, []);
  }
  const templates = learnTemplates(reading.unread, task, reading.plain);
  return { script: templates.length > 0 ? read(names, templates).script : reading.script, names };
}

/** Whether a line is moves in a fixed notation, with nothing before them to learn from. */
function isFullyRead({ phrases }: Line<Written>): boolean {
  const [first] = phrases;
  return (
    phrases.length > 1 ||
    (first?.stance === 'plain' && (first.move.disk !== undefined || !/\d/.test(first.before)))
  );
}

function listsIn(
  script: Script<Written>,
  puzzle: Puzzle,
  dialect: Dialect<Written>,
  only?: Notation,
): MoveList<Written>[] {
  const lines = only
    ? new Map(
        [...new Set(script.lines)].map((line) => [
          line,
          { ...line, phrases: line.phrases.filter(({ notation }) => notation === only) },
        ]),
      )
    : undefined;
  const lists = readLists(
    lines ? { ...script, lines: script.lines.map((line) => lines.get(line) ?? line) } : script,
    dialect,
  );
  for (const list of lists) {
    const { moves, notation } = list;
    if (!['list', 'table', 'pairs'].includes(notation)) {
      // "Then move the largest disk to C" tells of the plan.
      list.isAside ||= moves.length === 1 && moves[0].from === undefined && dialect.shortest > 1;
      continue;
    }
    list.isAside ||= moves.every((move) => isStack(move));
    // A pair among triples has lost a number; it does not switch notation.
    const odd = moves.findIndex(
      ({ disk }) => (disk === undefined) !== (moves[0].disk === undefined),
    );
    if (odd < 0) continue;
    const isLast =
      odd === moves.length - 1 && list.lines[odd] === script.places.at(-1) && notation !== 'list';
    addGap(list, script, isLast ? 'cut' : 'garbled', 'certain', odd);
  }
  const hasMoves = lists.some(
    ({ isAside, moves }) => !isAside && !moves.every((move) => isStack(move, true)),
  );
  const positions = hasMoves || (only && only !== 'positions') ? [] : readPositions(script, puzzle);
  return positions.length > 0 ? positions : lists;
}

/**
 * Whether the numbers on a list's first line may be something else than they were read as: a header
 * that gives the size or the count, or a move with one number more, as in `1 -> 1 3`.
 */
function mayOpenOtherwise(
  { moves, lines: [place], notation }: MoveList<Written>,
  { lines, places }: Script<Written>,
  { start, pegs }: Puzzle,
): boolean {
  const [{ disk, from, to }, second] = moves;
  if (!/^\d/.test(to)) return false;
  if (notation === 'pairs' || notation === 'table') {
    if (!second || second.disk !== undefined) return false;
    const sizes = [start.length, moves.length - 1, pegs].map(String);
    const isSizes = sizes.slice(0, 2).includes(from ?? '') && sizes.includes(to);
    return disk !== undefined || isSizes || Number(from) > 9 + pegs;
  }
  return disk === undefined && /^\d+$/.test(lines[places.indexOf(place)]?.after ?? '');
}

function addGap(
  { gaps, lines }: MoveList<Written>,
  script: Script<Written>,
  kind: Gap['kind'],
  force: Gap['force'],
  after: number,
): void {
  const text = script.lines[script.places.indexOf(lines[after])]?.text ?? '';
  gaps.push({ kind, force, after, line: lines[after], text });
  gaps.sort((one, other) => one.after - other.after);
}

function hasProse({ lines }: Script<Written>, list: MoveList<Written> | undefined): boolean {
  const isProse = (text: string) => /[^\s[\],]/.test(text);
  const count = String(list?.announced);
  return [...new Set(lines)].some(({ text, phrases, after }) =>
    phrases.length === 0
      ? list?.notation !== 'positions' && text !== count && isProse(after)
      : isProse(after) || phrases.some(({ before }) => isProse(before)),
  );
}

function dialectOf(puzzle: Puzzle, shortest: number): Dialect<Written> {
  const { start } = puzzle;
  const isOneTower = isTower(start);
  const pegOf = (name: string, base: number) => usualPeg(name, puzzle, base);
  return {
    shortest,
    couldBeFirst({ disk, from }) {
      if (!isOneTower) return true;
      if (disk !== undefined && disk > 1) return false;
      const pegs = [0, 1].map((base) => pegOf(from ?? '?', base));
      return pegs.includes(start[0]) || pegs.every((peg) => peg < 0 || peg >= puzzle.pegs);
    },
    isSame(one, other) {
      if (one.disk !== other.disk && one.disk !== undefined && other.disk !== undefined)
        return false;
      const isSamePeg = (a: string | undefined, b: string | undefined, base: number) =>
        a === b || !a || !b || (pegOf(a, base) >= 0 && pegOf(a, base) === pegOf(b, base));
      return [0, 1].some(
        (base) => isSamePeg(one.from, other.from, base) && isSamePeg(one.to, other.to, base),
      );
    },
    mayBeDrawing: (move, notation) =>
      /^\d/.test(move.to) &&
      (/table|pairs/.test(notation) || (notation === 'list' && isStack(move, true))),
    resemblesMove(line) {
      const text = foldCase(line);
      return NEARLY_A_MOVE.test(text)
        ? 'certain'
        : PERHAPS_A_MOVE.test(text) && !DESCRIBES.test(text)
          ? 'likely'
          : undefined;
    },
  };
}
