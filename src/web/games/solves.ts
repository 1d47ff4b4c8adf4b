import * as v from 'valibot';
import { GRADES } from '../../hitori/internal.js';
import { done, Whole } from '../storage/history.js';
import { namesStartingWith } from '../storage/local.js';
import { parseSave, Saved } from '../storage/saved.js';
import { settings } from '../storage/settings.js';
import { DaySchema, dayOf } from './days.js';
import { allGames, type Game } from './games.js';
import { type Help, HelpSchema, helpByPuzzle, isUnaided } from './help.js';
import { marksAfter } from './marking.js';
import { standingOf } from './position.js';

const SolveSchema = v.object({
  /** When it was won, in milliseconds from 1970, and on which day of the player's calendar. */
  at: Whole,
  day: DaySchema,
  rows: Whole,
  cols: Whole,
  grade: v.nullable(v.picklist(GRADES)),
  seconds: Whole,
  /** The day whose daily puzzle it was. */
  daily: v.nullable(DaySchema),
  help: HelpSchema,
  /** The puzzle's fingerprint, which version 1 lacked. */
  puzzle: v.optional(v.nullable(v.string()), null),
});

/** The first win of a game. Each is a save of its own, so it outlasts the game, and imports add up. */
export type Solve = v.InferOutput<typeof SolveSchema>;

export const SOLVE = 'solve:';
const FORMAT = { version: 2, older: { 1: SolveSchema }, merge: earlierOf };

const solves = new Map<string, Saved<Solve | null>>();

function earlierOf(mine: Solve | null, other: Solve | null): Solve | null {
  if (!mine || !other) return mine;
  return { ...(other.at < mine.at ? other : mine), puzzle: mine.puzzle ?? other.puzzle };
}

/** The stored text of a win, made to name its puzzle. */
export function withPuzzle(text: string, puzzle: string): string {
  const { value } = parseSave<Solve | null>(text, SolveSchema, FORMAT);
  return value ? JSON.stringify({ version: FORMAT.version, data: { ...value, puzzle } }) : text;
}

function savedSolve(name: string): Saved<Solve | null> {
  const saved = solves.get(name) ?? new Saved<Solve | null>(name, SolveSchema, null, FORMAT);
  solves.set(name, saved);
  return saved;
}

export function solveOf(game: Game): Solve | null {
  return savedSolve(SOLVE + game.id).value;
}

/** Whether it is solved, and the player may be told so. */
export function isWon({ puzzle, marks, record }: Game): boolean {
  return (settings.value.announceWin || record.won) && standingOf(puzzle, marks).isSolved;
}

/** Enters a won game in the record, or adds to its entry what has become known since. */
export function noteWin(game: Game, at: number): void {
  const known = solveOf(game);
  if (!known && (!isWon(game) || cameSolved(game))) return;
  const { record, help, fingerprint: puzzle } = game;
  const [{ rows, cols }, seconds] = [game.puzzle, game.seconds.value];
  // An imported game may have been won under another id, and its clock stopped then.
  const old = known ?? everyWin().find((win) => win.puzzle === puzzle && win.seconds === seconds);
  const win = old ?? { at, day: dayOf(new Date(at)), rows, cols, seconds, help };
  const [grade, daily] = [old?.grade ?? record.grade, old?.daily ?? record.daily];
  const solve = { ...win, grade, daily, puzzle };
  if (JSON.stringify(solve) !== JSON.stringify(known))
    savedSolve(SOLVE + game.id).update(() => solve, { quietly: true });
}

/** Whether the marks that came with the puzzle were its solution. */
function cameSolved({ puzzle, help, record, position }: Game): boolean {
  if (!help.others.includes('marks') || done(record.history).includes('restart')) return false;
  return standingOf(puzzle, marksAfter(position.moves.slice(0, 1), puzzle.codes.length)).isSolved;
}

/** Enters wins from version 1, or that were not announced, on the day the game was last opened. */
export function noteEarlierWins(): void {
  for (const game of allGames()) noteWin(game, game.record.opened);
}

/** The earliest first. A puzzle may have been won again, on another device or after a delete. */
export function everyWin(): Solve[] {
  for (const name of namesStartingWith(SOLVE)) savedSolve(name);
  return [...solves.values()].flatMap(({ value }) => value ?? []).sort((a, b) => a.at - b.at);
}

/** The first win of each puzzle, on whichever device. The latest comes first. */
export function allSolves(): Solve[] {
  const seen = new Set<string | null>();
  const isFirst = ({ puzzle, daily, grade }: Solve): boolean => {
    // A win of version 1 is known only as a daily, and one by a link only by its puzzle.
    const keys = [puzzle, daily && `${daily} ${grade}`].filter(Boolean);
    const isNew = !keys.some((key) => seen.has(key));
    for (const key of keys) seen.add(key);
    return isNew;
  };
  return everyWin().filter(isFirst).reverse();
}

/** The help had with each puzzle that is not solved, also if its game was deleted. */
export function helpWithUnsolved(): Help[] {
  const helps = new Map(Object.entries(helpByPuzzle.value));
  for (const { fingerprint, help } of allGames()) helps.set(fingerprint, help);
  for (const { puzzle } of everyWin()) helps.delete(puzzle ?? '');
  return [...helps.values()];
}

/** The shortest time without help at a size and a grade. */
export function bestTime(
  among: readonly Solve[],
  { rows, cols, grade }: Pick<Solve, 'rows' | 'cols' | 'grade'>,
): number | undefined {
  const times = among
    .filter((each) => each.grade === grade && each.rows === rows && each.cols === cols)
    .flatMap(({ help, seconds }) => (isUnaided(help) ? seconds : []));
  return times.length > 0 ? Math.min(...times) : undefined;
}
