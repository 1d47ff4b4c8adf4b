import type { TimeOptions } from '../../core/budget.js';
import { HanoriError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { requireOptions } from '../../core/options.js';
import { plural } from '../../core/text.js';
import { answerParts, countLines, type FinalOption, NOT_MARKED } from '../../input/answer.js';
import { decodeChunks, type TextSource } from '../../input/decode.js';
import { recordTooLong } from '../../input/lines.js';
import { chooseList } from '../../input/moves/choose.js';
import { whyNoMoves } from '../../input/moves/gaps.js';
import { type Learnt, readScript } from '../../input/moves/lines.js';
import { type MoveList, readLists } from '../../input/moves/lists.js';
import { type Rival, rivalsOf } from '../../input/moves/rivals.js';
import type { Attempt } from '../board.js';
import { type Task, taskOf, type Whole } from '../capacity.js';
import { Effort } from '../effort.js';
import { requireAttempt } from '../position.js';
import { dialectOf, GRAMMAR, otherReadings, type Written } from './notation.js';
import { type Checked, Replay } from './replay.js';

export interface CheckOptions extends TimeOptions, FinalOption {}

interface Block {
  readonly text: string;
  readonly line: number;
}

const EXAMPLE = 'Write moves like "Move disk 1 from (1,1) to (1,2)".';
/** No model writes more than this. A longer text is a program's, and is read a block at a time. */
const LONGEST_WHOLE = 2 ** 22;
/** The moves of a small block are garbage while they are still cheap to collect. */
const BLOCK = 2 ** 16;

/**
 * Replays an answer from the start: either written text, or moves.
 *
 * @example
 * check({ disks: 2, rows: 2 }, moves(2, 2)).verdict; // 'solved'
 * check({ disks: 2, rows: 2 }, '(1,1) -> (1,2) -> (2,2)').verdict; // 'stuck'
 */
export function check(
  task: { readonly disks: Whole; readonly rows: Whole; readonly cols?: Whole },
  answer: string | Iterable<Attempt> | null,
  options: CheckOptions = {},
): Checked {
  const valid = taskOf(task?.disks, task?.rows, task?.cols ?? task?.rows);
  if (typeof answer === 'string' || answer === null) return checkText(valid, answer ?? '', options);
  if (typeof answer?.[Symbol.iterator] !== 'function') {
    throw new HanoriError('usage', 'An answer is text, or a list of moves.');
  }
  const replay = new Replay(valid);
  let number = 0;
  for (const move of answer) {
    requireAttempt(move, ++number);
    replay.play(move, null);
    if (replay.hasFailed) break;
  }
  return replay.conclude(new Effort(options));
}

/** Grades the list that a text gives as its answer. */
export function checkText(task: Task, source: TextSource, options: CheckOptions): Checked {
  requireOptions(options, { final: ['boolean'] });
  let replay = new Replay(task);
  const dialect = dialectOf(replay.length);
  let [count, firstLine, whyNone] = [0, 0, NOT_MARKED];
  let rivals = (): Rival<Written>[] => [];
  const learnt: Learnt<Written> = {};
  for (const block of blocksOf(source)) {
    const alike = count > 0 && movesAlike(block, learnt);
    if (alike) {
      replay.playList(alike);
      count += alike.moves.length;
      continue;
    }
    let list: MoveList<Written> | undefined;
    let isMarked = false;
    for (const part of answerParts(block.text, { final: options.final && count === 0 })) {
      const script = readScript(
        part.text,
        part.line + block.line - 1,
        GRAMMAR,
        part.isMarked ? {} : learnt,
      );
      const lists = readLists(script, dialect);
      const found = chooseList(lists, dialect);
      if (!found) whyNone = `${whyNoMoves(script, dialect)} ${EXAMPLE}`;
      if (!found || (list && found.isAside)) continue;
      [list, isMarked] = [found, part.isMarked];
      rivals = () => [
        ...rivalsOf(found, lists, script),
        ...otherReadings(found.moves, replay.length),
      ];
      if (!list.isAside) break;
    }
    if (!list) continue;
    if (isMarked) [replay, count, firstLine] = [new Replay(task), 0, 0];
    replay.playList(list);
    count += list.moves.length;
    firstLine ||= list.lines[0];
  }
  if (count > 0) replay.notes.push(`Read ${plural(count, 'move')}, from line ${firstLine}.`);
  else if (replay.length > 0) return replay.result('unreadable', whyNone);
  const checked = replay.conclude(new Effort(options));
  const isAccused = ['illegal', 'stuck', 'unfinished'].includes(checked.verdict);
  const rival = isAccused && rivals().find(([, moves]) => new Replay(task).isSolvedBy(moves));
  if (!rival) return checked;
  return replay.result('unreadable', `As it was read, the answer fails, but ${rival[0]}.`);
}

/** The moves of a block whose every line is worded like a move before it. */
function movesAlike({ text, line }: Block, { model }: Learnt<Written>) {
  if (!model) return;
  const moves = text.trimEnd().split(/\r?\n/).map(model.read);
  if (!moves.every((move) => move !== undefined)) return;
  return { moves, lines: moves.map((_, at) => line + at), gaps: [] };
}

/** A text in blocks of whole lines. Each but the last ends with a whole move. */
function* blocksOf(source: TextSource): Generator<Block> {
  let [text, line, size] = ['', 1, LONGEST_WHOLE];
  for (const chunk of decodeChunks(source)) {
    text += chunk;
    while (text.length > size) {
      const boundary = /[\d)\]}.],?\n(?=[^\n]*\d[^\n]*\d[^\n]*\n)(?! *(?:to|from)\b| {3})|\},?\n/g;
      boundary.lastIndex = BLOCK;
      if (!boundary.test(text)) break;
      const block = text.slice(0, boundary.lastIndex);
      yield { text: block, line };
      [text, line, size] = [text.slice(block.length), line + countLines(block) - 1, BLOCK];
    }
    if (text.length > LIMITS.recordBytes) throw recordTooLong(line);
  }
  yield { text, line };
}
