// Positions that an answer shows: beside its moves, or in place of them.
import { matchesOf, type Phrase, phraseOf } from '../../input/answers/grammar.js';
import { bareLine } from '../../input/answers/markup.js';
import { type Placement, pegName } from '../position.js';
import type { Puzzle } from '../task.js';
import { NAME, PEG_NOUN, type Written } from './notation.js';
import type { FoundMoves } from './read.js';
import type { Replay } from './replay.js';

const LABEL = `(?:\\b${PEG_NOUN} ?(?:\\w\\b|${NAME})|(?<!→ |to )(?!\\d)${NAME}) ?(?:\\(\\w+\\) ?)?[:=] ?`;
/** The disks on one peg: `[3, 2]`, or after a label as in `A: 3 2`. */
const STACK = `(?:${LABEL})?\\[[\\d, ]*\\]|${LABEL}(?! ?\\w+ →)(?:empty|(?:\\d+\\b(?! ?:)[, ]*)*)`;
const STACKS = new RegExp(
  `(?:state: )?(?:\\[(?= ?\\[))?(?:(?:${STACK})[,;| ]*)+(?:(?<=\\] ?)\\])?`,
  'gi',
);
const UNREADABLE = 'Z → Z ?';
const LONGEST_LINE = 500;

const EACH_STACK = new RegExp(STACK, 'gi');
/** A row of a drawing that has 0 for an empty place; and the numbers of the pegs under it. */
const ROW = /^[\d ]+;$/;
const FOOT = /^(?:0 )?1 2(?: 3)?(?: 4)?;$/;
/** No moves look like a disk on the first peg alone, a tower alone on another, or a game of one disk. */
const DRAWING =
  /;\d+(?: 0)+;|;([0 ]+)[1-9]([0 ]*);\1[1-9]\2;|^(?:;[^;]+)?;[0 ]+1[0 ]*;(?:[^;]+;)?$/;
const disksOn = (stack: string) => (stack.replace(/.*[:=]/, '').match(/\d+/g) ?? []).map(Number);
const stacksIn = (text: string) => (text.match(EACH_STACK) ?? []).map(disksOn);

export const isDrawnRow = (line: string, pegs: number): boolean =>
  /^[\d|. ]+$/.test(line) && line.split(' ').length === pegs;

/** Whether a text draws the pegs as numbers, with `0`, `|` or `.` for an empty place. */
export function hasDrawing(text: string, pegs: number): boolean {
  const lines = text.match(/^[\d|. \t]+$/gm)?.map((line) => bareLine(line).body) ?? [];
  const rows = lines.filter((line) => isDrawnRow(line, pegs) && /\d/.test(line)).join(';');
  return DRAWING.test(`;${rows.replace(/[|.]/g, '0')};`);
}

/** The line of the first position that is not the one that the moves before it lead to. */
export function falsePosition({ shown = [], moves }: FoundMoves, replay: Replay) {
  const { position, placement: goal, naming, diskBase } = replay;
  const stacks = shown.flatMap(({ after, line: { shows, items, line } }) =>
    (shows.match(EACH_STACK) ?? shows.match(ROW) ?? []).map((text) => {
      const isBelow = after === moves.length && items.length === 0;
      const disks = disksOn(text).map((disk) => disk - (diskBase ?? 1));
      // Beside a move it may be the position before it, and below them all the start.
      return { text, disks, line, isBelow, after, since: isBelow ? 0 : after - items.length };
    }),
  );
  // Below the moves, the game may be told again, or its disks counted. Only a last position is judged.
  const last = stacks.slice(-position.length);
  const counted = last.flatMap(({ disks }) => disks).filter((disk) => disk >= 0);
  const isPosition = !stacks[0]?.isBelow || counted.length === goal.length;

  const start = replay.placementAfter(0);
  let [before, now, played, count] = [start, start, 0, 0];
  return stacks.find((stack) => {
    const { text, disks, after, since, isBelow } = stack;
    if (after > played) count = 0;
    if (since === 0) before = start;
    else if (since >= played) before = replay.placementAfter(since, now, played);
    now = replay.placementAfter(after, now, played);
    played = after;
    const label = /(\w+) ?(?:\(\w+\) ?)?[:=]/.exec(text)?.[1].toLowerCase();
    const peg = label ? naming.pegs.get(label) : count % position.length;
    if (!label || peg === undefined) count++;
    const holds = (placement: Placement) =>
      placement.every((on, disk) => (on === peg) === disks.includes(disk)) ||
      (ROW.test(text) && disks.every((disk, column) => disk < 0 || placement[disk] === column));
    const isJudged = !isBelow || (isPosition && last.includes(stack));
    return isJudged && peg !== undefined && !FOOT.test(text) && !holds(now) && !holds(before);
  })?.line;
}

/** Stacks are a position if they have the labels of pegs, or hold each disk once. */
export function findPositions(line: string, puzzle: Puzzle): Phrase<Written>[] {
  if (line.length > LONGEST_LINE || !/[[:=]/.test(line)) return [];
  return matchesOf(line, STACKS)
    .filter(([stacks]) => /^[^[]*[:=]/.test(stacks) || placementOf(stacksIn(stacks), puzzle))
    .map((match) => phraseOf(match, 'position', []));
}

/** A text with the move that leads to each position in its place, or an unreadable one where none does. */
export function withMovesForPositions(text: string, puzzle: Puzzle): string {
  let [before, stacks, isFirst] = [puzzle.start, [] as number[][], true];
  // Which end of a stack is its top, as the first stack of several disks shows.
  let direction = 0;
  const isInOrder = (stack: number[]) =>
    stack.slice(1).every((disk, at) => {
      direction ||= Math.sign(disk - stack[at]);
      return Math.sign(disk - stack[at]) === direction;
    });
  const moved = text.replace(/^.+$/gm, (raw) => {
    const { body } = bareLine(raw);
    const [shown] = findPositions(body, puzzle);
    if (!shown) return raw;
    const around = (move: string) => body.slice(0, shown.start) + move + body.slice(shown.end);
    stacks = stacks.concat(stacksIn(body.slice(shown.start, shown.end)));
    if (stacks.length < puzzle.pegs) return around('');
    const now = stacks.every(isInOrder) ? placementOf(stacks, puzzle) : undefined;
    const moved = now ? [...now.keys()].filter((disk) => now[disk] !== before[disk]) : [];
    const isStart = isFirst && now && moved.length === 0;
    const [from, to] = [before, now ?? before].map((placement) =>
      pegName(placement[moved[0]] ?? 0),
    );
    [before, stacks, isFirst] = [now ?? before, [], false];
    if (isStart) return around('');
    const move = moved.length === 1 ? `${from} → ${to} (disk ${moved[0] + 1})` : UNREADABLE;
    // A program's own words before a position, such as its step, do not open another attempt.
    return /[:=] ?$/.test(body.slice(0, shown.start))
      ? `${move} (${around('')} ...)`
      : around(move);
  });
  return stacks.length > 0 && !isFirst ? `${moved}\n${UNREADABLE}` : moved;
}

/** `undefined` unless there is a stack for each peg, and they hold each disk once. */
function placementOf(stacks: readonly number[][], { start, pegs }: Puzzle): Placement | undefined {
  const all = stacks.flat().sort((one, other) => one - other);
  const isWhole = all.length === start.length && all.every((disk, at) => disk === at + 1);
  if (!isWhole || stacks.length !== pegs) return;
  const placement = new Uint8Array(all.length);
  for (const [peg, stack] of stacks.entries()) for (const disk of stack) placement[disk - 1] = peg;
  return placement;
}
