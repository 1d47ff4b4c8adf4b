import { signal } from '@preact/signals';
import * as v from 'valibot';
import { fromGrid, type Grid, type Puzzle } from '../../hitori/index.js';
import { UNDECIDED } from '../../hitori/internal.js';
import { t } from '../../messages/play.js';
import { done, NO_HISTORY, recorded, stepped, Whole } from '../storage/history.js';
import { attempt, namesStartingWith, PREFIX, uniqueName } from '../storage/local.js';
import { Saved } from '../storage/saved.js';
import { dismissPuzzleNotices, notifyOfPuzzle } from '../ui/notices.js';
import { goTo } from '../ui/route.js';
import { formatDay } from './days.js';
import { type GameRecord, GameSchema, isUnplayed, VERSIONS } from './format.js';
import { type Aid, fingerprintOf, type Help, helpByPuzzle, isUnaided, withAids } from './help.js';
import type { Move } from './marking.js';
import { type Action, type Position, positionAfter } from './trials.js';

/** A puzzle to start a game with. */
interface GameStart
  extends Partial<Pick<GameRecord, 'title' | 'grade' | 'effort' | 'daily' | 'dealt'>> {
  readonly grid: Grid;
  /** A player's marks that came with it. They become a move, which can be undone. */
  readonly marks?: Uint8Array;
}

export const GAME = 'game:';
const TAB_GAME = `${PREFIX}current`;

/** Shown on a first visit, before any worker has loaded. */
const FIRST_PUZZLE: GameStart = {
  grid: ['226156', '142365', '465321', '544232', '123314', '351141'].map((row) =>
    [...row].map(Number),
  ),
  grade: 'easy',
  effort: 46,
  dealt: true,
};

export class Game {
  /** Names its other saves. */
  readonly id: string;
  readonly grid: Grid;
  readonly puzzle: Puzzle;
  /** A record of its own, so that a ticking clock never writes over another tab's move. */
  readonly seconds: Saved<number>;
  private hash?: string;

  constructor(
    readonly name: string,
    private readonly saved: Saved<GameRecord>,
  ) {
    this.id = name.slice(GAME.length);
    this.grid = saved.value.grid;
    this.puzzle = fromGrid(this.grid);
    this.seconds = new Saved(`time:${this.id}`, Whole, 0);
  }

  get record(): GameRecord {
    return this.saved.value;
  }

  get fingerprint(): string {
    this.hash ??= fingerprintOf(this.grid);
    return this.hash;
  }

  get title(): string {
    const { daily, title } = this.record;
    return daily ? t.dailyTitle({ date: formatDay(daily, { dateStyle: 'medium' }) }) : title;
  }

  get help(): Help {
    const { hints = [], others = [] } = helpByPuzzle.value[this.fingerprint] ?? {};
    return withAids(this.record.help, [...hints, ...others]);
  }

  get position(): Position {
    return positionAfter(done(this.record.history), new Uint8Array(this.puzzle.codes.length));
  }

  get marks(): Uint8Array {
    return this.position.marks;
  }

  play(move: Move): void {
    const { marks } = this;
    const changes = move.filter(([cell, mark]) => marks[cell] !== mark);
    if (changes.length > 0) this.act(changes);
  }

  act(action: Action): void {
    this.saved.update((old) => ({ ...old, history: recorded(old.history, [action]) }));
  }

  noteHelp(...aids: Aid[]): void {
    helpByPuzzle.update((old) => ({ ...old, [this.fingerprint]: withAids(this.help, aids) }));
  }

  step(by: number): void {
    this.saved.update((old) => ({ ...old, history: stepped(old.history, by) }));
  }

  /** A move like any other, so it can be undone. */
  restart(): void {
    this.amend({ won: false });
    this.act('restart');
  }

  amend(change: Partial<Omit<GameRecord, 'grid' | 'history' | 'help'>>): void {
    this.saved.update((old) => ({ ...old, ...change }));
  }

  /** Stores it after it was removed. Another tab may have done so first, and played on. */
  store(): void {
    games.set(this.name, this);
    for (const record of [this.saved, this.seconds]) {
      record.follow();
      record.push();
    }
  }

  remove(): void {
    // What an older version counted must outlast the game.
    if (!isUnaided(this.record.help)) this.noteHelp();
    this.saved.remove();
    this.seconds.remove();
    games.delete(this.name);
  }
}

const games = new Map<string, Game>();

/** Every game in this browser, the last opened first. */
export function allGames(): Game[] {
  for (const name of namesStartingWith(GAME)) {
    if (games.has(name)) continue;
    const saved = new Saved<GameRecord | null>(name, GameSchema, null, VERSIONS);
    if (saved.value) games.set(name, new Game(name, saved as Saved<GameRecord>));
  }
  return [...games.values()].sort(byLastOpened);
}

export function byLastOpened(a: Game, b: Game): number {
  return b.record.opened - a.record.opened;
}

function newGame({ grid, title = '', grade = null, effort, dealt = false }: GameStart): Game {
  const name = uniqueName(GAME);
  const start = { grid, title, grade, effort, dealt, opened: Date.now(), history: NO_HISTORY };
  const game = new Game(name, new Saved(name, GameSchema, v.parse(GameSchema, start), VERSIONS));
  games.set(name, game);
  return game;
}

function isSameGrid(one: Grid, other: Grid): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Each tab returns to its own game after a reload, or else to the last one opened in any tab. */
function gameToResume(): Game {
  const all = allGames();
  const own = attempt(() => sessionStorage.getItem(TAB_GAME));
  return all.find(({ name }) => name === own) ?? all[0] ?? newGame(FIRST_PUZZLE);
}

export const currentGame = signal(gameToResume());
resume(currentGame.peek());

export function resume(game: Game): void {
  dismissPuzzleNotices('hitori');
  game.amend({ opened: Date.now() });
  currentGame.value = game;
  attempt(() => sessionStorage.setItem(TAB_GAME, game.name));
}

/** Puts a puzzle on the board. Opening it again returns to its game, and so loses nothing. */
export function startGame(start: GameStart): void {
  const game = allGames().find(({ grid }) => isSameGrid(grid, start.grid)) ?? newGame(start);
  const left = currentGame.peek();
  const isUntouched = left !== game && isDisposable(left);
  if (isUntouched && (start.dealt || isSameGrid(left.grid, FIRST_PUZZLE.grid))) left.remove();
  if (!start.dealt) game.amend({ dealt: false });
  // A day's puzzle may have come before, by a link.
  if (start.daily) game.amend({ daily: start.daily, grade: start.grade });
  resume(game);
  if (start.marks?.some(Boolean)) adoptMarks(game, start.marks);
  goTo('hitori');
}

/** A daily can be opened again, so it must keep its clock. */
function isDisposable({ record, help }: Game): boolean {
  return record.dealt && !record.daily && isUnplayed({ ...record, help });
}

function adoptMarks(game: Game, marks: Uint8Array): void {
  if (game.marks.some((mark, cell) => mark !== UNDECIDED && mark !== marks[cell]))
    notifyOfPuzzle('hitori', t.marksReplaced());
  game.noteHelp('marks');
  game.play(Array.from(marks, (mark, cell) => [cell, mark]));
}

// A game that another tab deletes goes here too, unless it is on this tab's board.
addEventListener('storage', ({ key, newValue }) => {
  if (newValue !== null || !key?.startsWith(PREFIX + GAME)) return;
  const name = key.slice(PREFIX.length);
  if (name === currentGame.peek().name) currentGame.peek().store();
  else games.delete(name);
});
