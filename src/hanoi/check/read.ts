// The Towers' side of finding an answer: its notations, and what it learns from a program's output.
import { withRecords } from '../../input/answers/fields.js';
import { type FindOptions, type Found, findAnswer } from '../../input/answers/find.js';
import { type Grammar, type Phrase, remembering, runsOf } from '../../input/answers/grammar.js';
import { parseLine } from '../../input/answers/line.js';
import {
  bareLine,
  escaped,
  plainText,
  unwrapped,
  WRAP,
  withoutComment,
} from '../../input/answers/markup.js';
import { pegName } from '../position.js';
import type { Puzzle } from '../task.js';
import { knownNames, learnNames, withNumbersFor } from './names.js';
import {
  findMoves,
  type Notation,
  namesUsed,
  OPENING,
  PEG_NOUN,
  type Written,
} from './notation.js';
import { givenNames, type PegOptions } from './pegs.js';
import { findPositions, hasDrawing, isDrawnRow, withMovesForPositions } from './positions.js';
import { isNumber, usualPeg } from './roles.js';
import { declaredPattern, findLearnt, learnTemplates, wordingOf } from './template.js';

export interface ReadOptions extends Omit<FindOptions, 'passes'>, PegOptions {
  /** Read only this notation. */
  readonly notation?: Notation;
  /** The wording of a move, such as `'Move {disk} from {from} to {to}'`. Other lines are ignored. */
  readonly pattern?: string;
}

export interface FoundMoves extends Omit<Found<Written>, 'items'> {
  /** The response. */
  readonly text: string;
  /** All the moves of the attempt, legal or not. */
  readonly moves: readonly Written[];
  readonly hasTwoWordings?: boolean;
  /** There was no response at all, which does not even solve a task of no moves. */
  readonly isMissing?: boolean;
  /** Other evidence shows which part of a move is which. */
  readonly isConfirmed?: boolean;
}

/** What a text's first lines teach. `@0`, `@1`... in a move stand for the `names`. */
interface Learnt {
  readonly names: readonly string[];
  /** Makes the plain text into that of the grammar. */
  tidy(plain: string): string;
  readonly find: Grammar<Written>['find'];
  readonly opening?: RegExp;
  /** The program words its moves in two ways, or else one of them is no move. */
  readonly hasTwoWordings?: boolean;
}

/** An answer that reads the same in every language. */
export const EXAMPLE = 'A->B, A->C';
/** A program shows its wording in so many lines, none of them longer than this. */
const [SAMPLE_LINES, LONGEST_LINE] = [400, 200];
/** A disk on one line and its pegs on the next, or one line to lift it and one to put it down. */
const WRAPPED = /\n(?<=\bdis[ck] \d+:? *\n)(?= *\w+ ?[-=]+>)/gi;
/** A program that prints no line ends starts each move with the same word. */
const RUN_ON = /^(?:.{0,80}?[:?] ?)?(\p{Lu}\p{Ll}{2,}|\p{sc=Han})(?:.{5,60}?\1){2}.*/gmu;
const breakRunOn = (text: string) =>
  text.replace(RUN_ON, (line, word: string) => line.replaceAll(word, `\f${word}`));
const USUAL_OPENING = new RegExp(OPENING, 'i');
const CASED_PEG_NOUN = PEG_NOUN.replace(/\b\w/g, (first) => `[${first}${first.toUpperCase()}]`);

/**
 * The moves of a response, by the names that it gives to its pegs. None is played. A wording is
 * learnt from the `sample` instead, if there is one: a longer output of the same program.
 */
export function readMoves(
  response: string,
  puzzle: Puzzle,
  options: ReadOptions & FindOptions = {},
  sample?: string,
): FoundMoves {
  let learnt: Learnt | undefined;
  const dialect = (text: string, isSealed: boolean) => {
    const model = sample === undefined ? text : plainText(sample);
    const lines = model.slice(0, SAMPLE_LINES * LONGEST_LINE).split('\n', SAMPLE_LINES);
    const head = lines.join('\n');
    learnt = learn(head, isSealed, puzzle, options, sample !== undefined);
    if (sample !== undefined && !options.pegNames) {
      const pegNames = knownNames(lines, sampleOf(head, learnt, puzzle).moves, puzzle);
      if (pegNames) learnt = learn(head, isSealed, puzzle, { ...options, pegNames }, true);
    }
    return grammarOf(withoutCall(text, puzzle), learnt, puzzle);
  };
  const { items: moves, ...found } = findAnswer(response, dialect, EXAMPLE, options);
  return { ...found, text: response, moves, hasTwoWordings: learnt?.hasTwoWordings };
}

/** `Hanoi(3): A -> C` states the task, if no other line is like it. Without its colon it is prose. */
function withoutCall(text: string, { start, goal }: Puzzle): string {
  if (start.length < 2 || text.split(/\d\):/, 3).length !== 2) return text;
  const task = `${pegName(start[0])} ?(?:[-=]+>|→) ?${pegName(goal[0])} *\\r?\\n`;
  return text.replace(new RegExp(`(?<=\\w ?\\(${start.length}\\)):(?= *${task})`), ' ');
}

/** The declared wording, or the fixed notations and what a text's lines teach. */
function learn(
  head: string,
  isSealed: boolean,
  puzzle: Puzzle,
  options: ReadOptions,
  isProgram: boolean,
): Learnt {
  const { pattern, notation } = options;
  const given = givenNames(options);
  const { pegs, start } = puzzle;
  if (pattern !== undefined) return declared(pattern, given ?? [], puzzle);
  const [isDrawn, runsOn] = [hasDrawing(head, pegs), breakRunOn(head) !== head];
  const isWanted = (phrase: Phrase<Written>) => phrase.notation.startsWith(notation ?? '');
  const find = (line: string): Phrase<Written>[] =>
    isDrawn && isDrawnRow(line, pegs)
      ? [{ start: 0, end: line.length, items: [], notation: 'position' }]
      : [...findPositions(line, puzzle), ...findMoves(line, pegs, start.length).filter(isWanted)];
  const oneToALine = (text: string) =>
    unwrapped(withRecords(runsOn ? breakRunOn(text) : text), WRAPPED);
  const sampleWith = (names: readonly string[], join = (text: string) => text) => {
    const tidy = (text: string) => join(withNumbersFor(names, oneToALine(text)));
    return sampleOf(head, { names, tidy, find }, puzzle);
  };

  let read = sampleWith(given ?? []);
  const isWorded = read.unread.length >= read.moves - 1 && (notation ?? 'sentence') === 'sentence';
  const names = given ?? (isWorded ? learnNames(read.all, pegs) : []);
  if (!given && names.length > 0) read = sampleWith(names);
  if (notation === 'positions' || read.moves === 0) {
    const { tidy } = read.learnt;
    const moved = withMovesForPositions(read.text, puzzle);
    const isTemplate = !notation && learnTemplates(read.unread, pegs).length > 0;
    if (moved !== read.text && moved.includes('→') && !isTemplate) {
      const asMoves = (text: string) => withMovesForPositions(tidy(text), puzzle);
      return { names: [], tidy: asMoves, find: findAs('positions', pegs) };
    }
  }
  if (!isWorded) return read.learnt;
  const paired = () => sampleWith(names, (text) => inPairs(text, read.text));
  const learnt = withTemplates(read, isSealed, pegs) ?? withTemplates(paired(), isSealed, pegs);
  if (learnt || !isProgram || read.moves > 0) return learnt ?? read.learnt;
  // A faulty program may make every move from one peg, or work for one disk only.
  const unread =
    start.length === 1 ? read.unread.flatMap((line) => [line, line, line]) : read.unread;
  return withTemplates({ ...read, unread }, isSealed, pegs, true) ?? read.learnt;
}

/** For a text that was rewritten into moves, which are reported in the `notation` that they had. */
function findAs(notation: Notation, pegs: number): Learnt['find'] {
  return (line) => findMoves(line, pegs, 0).map((phrase) => ({ ...phrase, notation }));
}

/** How many moves the first lines hold in a fixed notation, and the lines that none reads. */
function sampleOf(head: string, learnt: Learnt, puzzle: Puzzle) {
  const grammar = grammarOf(head, learnt, puzzle);
  const parse = remembering((body) => parseLine(body, grammar, false));
  const [all, unread]: string[][] = [[], []];
  let moves = 0;
  for (const raw of grammar.text.split(/[\n\f]/, SAMPLE_LINES)) {
    const { body } = bareLine(raw);
    const { kind, items, lead } = parse(body);
    // A lead-in with a number in it is a counter or a disk, on every line.
    const isRead = kind === 'items' && !/\d/.test(lead?.text ?? '');
    if (isRead) moves += items.length;
    if (body.length > LONGEST_LINE || (kind !== 'prose' && kind !== 'items' && body.length !== 2))
      continue;
    const position = isRead ? undefined : findPositions(body, puzzle).at(-1);
    const end = (position?.end === body.length && position.start) || undefined;
    const text = withoutComment(body.slice(0, end)).replace(/[ .,;]+$/, '');
    all.push(text);
    if (!isRead) unread.push(text);
  }
  return { learnt, text: grammar.text, moves, all, unread };
}

function withTemplates(
  { learnt, moves, unread }: ReturnType<typeof sampleOf>,
  isSealed: boolean,
  pegs: number,
  pegsMayStay = false,
): Learnt | undefined {
  const [first, second] = learnTemplates(unread, pegs, pegsMayStay).filter(({ lines, pattern }) => {
    const [known] = learnt.find(lines[0]).flatMap(({ items }) => items);
    // Words around a whole move may deny it. Only a program that prints them all along is believed.
    const onlyAdds = known && (known.disk !== undefined || !pattern.source.includes('<disk>'));
    return !onlyAdds || (!isSealed && moves === 0);
  });
  // The base case may have a wording of its own, and makes every other move.
  const isHalf = (count = 0) => count > 0 && Math.abs(first.lines.length - count) <= 1;
  if (!first || (first.lines.length < moves && !isHalf(moves))) return;
  const templates = isHalf(second?.lines.length) ? [first, second] : [first];
  const notation = isHalf(moves) ? 'sentence' : 'sentence, learnt';
  const find = (line: string) => {
    const whole = templates.flatMap(({ pattern }) => findLearnt(line, pattern, notation));
    // Whatever else might be found would lie inside a move that fills its line.
    if (whole[0]?.start === 0 && whole[0].end === line.length) return whole;
    const inPart = templates.flatMap(({ core }) => findLearnt(line, core, 'sentence, in part'));
    return [...whole, ...learnt.find(line), ...inPart];
  };
  const opening = new RegExp([OPENING, ...templates.map(({ opening }) => opening)].join('|'), 'i');
  return { ...learnt, find, opening, hasTwoWordings: isHalf(moves) || templates.length > 1 };
}

/** Where two wordings take turns in `model`, a text with each pair of such lines as one. */
function inPairs(text: string, model: string): string {
  const shapeOf = (line = '') => wordingOf(line.replace(/^[^:?\d]*[:?] (?=.*\d)/, '').trim());
  const shapes = model.split('\n', SAMPLE_LINES).map(shapeOf);
  const first = shapes.findIndex((shape, at) => shape.includes('\n') && shape === shapes[at + 2]);
  if (first < 0 || shapes[first] === shapes[first + 1]) return text;
  const joins = (line: string, next?: string) =>
    shapeOf(line) === shapes[first] && shapeOf(next) === shapes[first + 1];
  return text
    .split('\n')
    .map((line, at, all) => line + (joins(line, all[at + 1]) ? WRAP : '\n'))
    .join('');
}

/** Each line of the declared wording becomes a record, and every other line is dropped. */
function declared(wording: string, given: string[], puzzle: Puzzle): Learnt {
  const pattern = declaredPattern(plainText(wording));
  const names = [...given];
  const slot = (name = '') =>
    `@${names.includes(name) ? names.indexOf(name) : names.push(name) - 1}`;
  let isFirst = true;
  const rewrite = (raw: string) => {
    if (raw.length > LONGEST_LINE * 5) return '';
    // An input prompt may stand before the first move.
    const tries = [raw.trim(), ...(isFirst ? [raw.replace(/^[^:?]*[:?]/, '').trim()] : [])];
    const move = tries.flatMap((line) => findLearnt(line, pattern, 'declared'))[0]?.items[0];
    if (!move) return '';
    isFirst = false;
    const [from, to] = [move.from, move.to].map((name) => (name?.[0] === '@' ? name : slot(name)));
    return `{${move.disk === undefined ? '' : `disk: ${move.disk}, `}from: ${from}, to: ${to}}`;
  };
  const tidy = (text: string) => withNumbersFor(given, text).replace(/[^\n\f]+/g, rewrite);
  return { names, tidy, find: findAs('sentence', puzzle.pegs) };
}

function grammarOf(plain: string, learnt: Learnt, puzzle: Puzzle): Grammar<Written> {
  const { names, tidy, find, opening = USUAL_OPENING } = learnt;
  const named = (name: string) => (name[0] === '@' && names[Number(name.slice(1))]) || name;
  const spelt = ({ from, to, spare, ...move }: Written): Written => ({
    ...move,
    from: from && named(from),
    to: named(to),
    spare: spare && named(spare),
  });
  const findNamed = (line: string) =>
    find(line).map((phrase) => ({ ...phrase, items: phrase.items.map(spelt) }));
  return {
    text: tidy(plain),
    find: names.length > 0 ? findNamed : find,
    opening,
    placesIn(moves) {
      const letters = Array.from({ length: puzzle.pegs }, (_, peg) => pegName(peg));
      const used = namesUsed(moves)
        .slice(0, 99)
        .map((name) => escaped(withNumbersFor(names, name)));
      const cased = used.flatMap((one) => [one.toUpperCase(), one === 'a' ? 'a(?! \\p{L})' : one]);
      const name = `(?<![\\p{sc=Latn}\\d=]|[Dd]is[ck] )(?:${[...letters, ...cased].join('|')})(?![\\p{sc=Latn}\\d=]| dis[ck])`;
      // The foot of a drawing names all the pegs, and nothing else.
      const foot = `^(?!(?:\\w ){${puzzle.pegs - 1}}\\w$)`;
      return new RegExp(`${foot}.*?(?:${name}|${CASED_PEG_NOUN} ?\\d)`, 'u');
    },
    excerptsOf(whole) {
      const base = namesUsed(whole).includes('0') ? 0 : 1;
      const pegOf = (name?: string) => name && (usualPeg(name, puzzle, base) + 1 || name);
      const isRun = runsOf(whole, ({ disk, from, to }) => [disk, pegOf(from), pegOf(to)]);
      // `[3, 2, 1]` may as well be the whole tower, and `(2, 4)` two disks.
      const tower = Array.from(puzzle.start.keys(), (at) => at + 1).reverse();
      const isTower = ({ disk, from, to }: Written) =>
        isNumber(to) &&
        `${disk === undefined ? [from, to] : [disk, from, to]}` === `${tower.slice(0, 4)}`;
      const mayBeNumbers = (move: Written) =>
        move.isBare && (isTower(move) || Number(move.to) > puzzle.pegs);
      return (part) => isRun(part) || (part.length === 1 && Boolean(mayBeNumbers(part[0])));
    },
  };
}
