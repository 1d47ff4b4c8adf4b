import { TIME_OPTIONS, type TimeOptions } from '../../core/budget.js';
import { HanoriError } from '../../core/errors.js';
import { inLanguage, type LanguageOptions } from '../../core/language.js';
import { LIMITS } from '../../core/limits.js';
import { checkOptions } from '../../core/options.js';
import {
  type FinalOption,
  type FindOptions,
  type Found,
  findAnswer,
} from '../../input/answers/find.js';
import { escaped } from '../../input/answers/markup.js';
import {
  isResponse,
  occurrences,
  type ResponseInput,
  responseText,
} from '../../input/answers/response.js';
import { cite, say } from '../../input/answers/wording.js';
import { recordTooLong } from '../../input/lines.js';
import type { Attempt } from '../board.js';
import { type AnyTask, minimumMoves, requireTask, type Task } from '../capacity.js';
import { requireAttempt } from '../position.js';
import { gridGrammar, type Written } from './notation.js';
import { type Checked, Replay } from './replay.js';

export interface CheckOptions extends TimeOptions, LanguageOptions, FinalOption {
  /** The number of the first row and column. It also settles that the row comes first. */
  readonly cellBase?: 0 | 1;
}

/** No model writes more than this. A longer text is a program's, and is read a block at a time. */
const LONGEST_WHOLE = 2 ** 22;
/** The moves of a small block are garbage while they are still cheap to collect. */
const BLOCK = 2 ** 16;
/** The first line with a move, perhaps under the header of a table. */
const FIRST_MOVE = /^([^\d\n]{1,200}\n)?(.{1,200})\n/;

/**
 * Replays an answer from the start: written text, chat messages, or moves.
 *
 * @example
 * check({ disks: 2, rows: 2 }, moves(2, 2)).verdict; // 'solved'
 * check({ disks: 2, rows: 2 }, '(1,1) -> (1,2) -> (2,2)').verdict; // 'stuck'
 */
export function check(
  task: AnyTask,
  answer: ResponseInput | Iterable<Attempt>,
  options: CheckOptions = {},
): Checked {
  const valid = requireTask(task);
  checkOptions(options, { final: ['boolean'], cellBase: 'any', lang: ['string'], ...TIME_OPTIONS });
  return inLanguage(options.lang, () =>
    isResponse(answer) && !(Array.isArray(answer) && answer.length === 0)
      ? checkText(valid, [responseText(answer)], options)
      : checkMoves(valid, answer as Iterable<Attempt>, options),
  );
}

function checkMoves(task: Task, moves: Iterable<Attempt>, options: CheckOptions): Checked {
  if (!(Symbol.iterator in Object(moves))) {
    throw new HanoriError('usage', 'An answer is text, or a list of moves.');
  }
  const replay = new Replay(task, 1, options.timeout);
  for (const move of moves) {
    requireAttempt(move, replay.legalMoves + 1);
    replay.play(move, null);
    if (replay.fault) break;
  }
  return replay.conclude();
}

/** The moves of a response, as they were written. None is played. */
export function readMoves(text: string, options: FindOptions = {}, line = 1): Found<Written> {
  return findAnswer(text, gridGrammar, '(1,1) -> (1,2)', options, line);
}

/** Grades the list that a text, given in pieces, holds as its answer. */
export function checkText(task: Task, pieces: Iterable<string>, options: CheckOptions): Checked {
  const { cellBase } = options;
  if (![undefined, 0, 1].includes(cellBase))
    throw new HanoriError('usage', 'The cell base must be 0 or 1.');
  const replay = new Replay(task, cellBase, options.timeout);
  let [count, firstLine] = [0, 0];
  let doubt: Found<Written>['doubt'];
  const passes = (text: string) => checkText(task, [text], options).verdict === 'solved';
  const reading = { final: options.final, passes };
  for (const { text, line, isOnly } of blocksOf(pieces)) {
    const found = (!options.final && uniformMoves(text, line)) || readMoves(text, reading, line);
    const { items, lines, flaw, notation } = found;
    if (!isOnly && found.count > 1) return replay.result('unreadable', say('several-answers'));
    if (notation === 'claim' && !flaw) {
      const isRight = minimumMoves(task.disks, task.rows, task.cols) === null;
      if (isRight) return replay.result('solved', say('no-solution'), 1);
      return found.doubt
        ? replay.result('unreadable', found.doubt.why)
        : replay.result('unfinished', say('has-solution'));
    }
    const contradiction = replay.playAll(found);
    if (contradiction)
      return replay.result('unreadable', cite(say('contradiction'), text, contradiction, line));
    [count, firstLine] = [count + items.length, firstLine || lines[0]];
    doubt ??= found.doubt;
    const why = cite(say('unclear-cells'), text, replay.fault?.line ?? 1, line);
    if (replay.fault && cellBase === undefined && mayMeanOtherwise(found, replay))
      doubt ??= { verdict: 'unreadable', why };
    if (count > 0) replay.notes = [say('moves-read', { moves: count, line: firstLine })];
    if (flaw && (count > 0 || replay.length > 0)) return replay.conclude(flaw, doubt);
  }
  return replay.conclude(undefined, doubt);
}

/**
 * The moves of a long text whose lines differ only in their numbers, as a program's do. Two made-up
 * lines of that wording are read in the usual way, and show which number is which.
 */
function uniformMoves(text: string, line: number): Found<Written> | undefined {
  const [, header = '', model] = (text.length > BLOCK / 2 && FIRST_MOVE.exec(text)) || [];
  if (!model) return;
  const parts = model.split(/\d+/);
  const madeUp = (step: number) =>
    parts.reduce((made, part, place) => made + (place === 1 ? step : 100 * step + place) + part);
  const { items: sample, notation, flaw, doubt } = readMoves(`${header}${madeUp(1)}\n${madeUp(2)}`);
  const [move] = sample;
  if (flaw || doubt || sample.length !== 2 || move.way || !('from' in move)) return;
  const places = [...move.from, ...move.to, move.disk ?? []].flat().map((number) => number % 100);
  const isNumbered = !places.includes(1);
  if (places.some((place) => place < 0) || places.length + Number(isNumbered) !== parts.length - 1)
    return;

  const [fromRow, fromCol, toRow, toCol, disk] = places;
  const pattern = new RegExp(`${parts.map(escaped).join('(\\d{1,9})')}(?:\\n|$)`, 'y');
  const items: Written[] = [];
  let step: number | undefined;
  for (pattern.lastIndex = header.length; pattern.lastIndex < text.length; ) {
    const n = pattern.exec(text);
    if (!n || (isNumbered && step !== undefined && +n[1] !== step + 1)) return;
    step = +n[1];
    const from = [+n[fromRow], +n[fromCol]] as const;
    items.push({ disk: disk && +n[disk], from, to: [+n[toRow], +n[toCol]] });
  }
  const first = line + occurrences(header, '\n');
  return { items, lines: items.map((_, at) => first + at), notation, number: 1, count: 1 };
}

/** Whether the fault may come of counting from 0, of putting the column first, or the disk last. */
function mayMeanOtherwise({ items, notation }: Found<Written>, replay: Replay) {
  const { rows, cols } = replay.board;
  const cells = items.flatMap((move) => ('to' in move ? [move.to] : []));
  const fitsTurned = cells.every(([col, row]) => row > 0 && row <= rows && col > 0 && col <= cols);
  if (replay.fault?.rule === 'off-board' && cells.length > 0 && fitsTurned) return true;
  return replay.legalMoves === 0 && (notation === 'numbers' || cells[0]?.includes(0));
}

/** A text in blocks that part between two moves. Each repeats a table's header. */
function* blocksOf(pieces: Iterable<string>) {
  let [text, line, size, header] = ['', 1, LONGEST_WHOLE, ''];
  for (const piece of pieces) {
    text += piece;
    while (text.length > size) {
      const boundary =
        /\n(?<=[\d)\]}.] {0,500}\n)(?=.{0,99}\d.{0,99}\d.{0,500}\n)(?! |to\b|from\b)/g;
      boundary.lastIndex = BLOCK;
      if (!boundary.test(text)) break;
      if (line === 1) header = /^(?=.*(?:from|r1))(?:\D|[rc][12])*?\n/i.exec(text)?.[0] ?? '';
      const block = text.slice(0, boundary.lastIndex);
      yield { text: block, line, isOnly: false };
      [text, size] = [header + text.slice(block.length), BLOCK];
      line += occurrences(block, '\n') - occurrences(header, '\n');
    }
    if (text.length > LIMITS.recordBytes) throw recordTooLong(line);
  }
  yield { text, line, isOnly: line === 1 };
}
