import { computed, signal } from '@preact/signals';
import type * as v from 'valibot';
import type { Call } from '../../hanoi/index.js';
import type { Engine } from '../engine/client.js';
import type { Review } from '../engine/review.js';
import { done, NO_HISTORY, stepped } from '../storage/history.js';
import { Saved } from '../storage/saved.js';
import { type Game, type GameLog, gamesOf, logSchemas, type Turn, withTurn } from './turns.js';

/** Frame `k` is the position after `k` moves. */
interface Solution<Move, Position> {
  readonly frames: readonly { position: Position; next: Move | null; calls?: readonly Call[] }[];
  /** Why the task has no solution to show. */
  readonly whyNone?: string;
}

/** Moves to watch. */
export interface Replay<Setup, Move, Position> extends Solution<Move, Position> {
  readonly title: string;
  readonly setup: Setup;
  /** The frame at which it waits. Without one, it plays from the first. */
  readonly start?: number;
  /** It goes on from the player's position, and not from the start of `setup`. */
  readonly continuesGame?: boolean;
  /** Only for moves that somebody wrote. */
  readonly review?: Review;
}

/** All that differs between the Towers and the Grid. */
interface Rules<Setup, Move, Position> {
  readonly setupSchema: v.GenericSchema<unknown, Setup>;
  readonly moveSchema: v.GenericSchema<unknown, Move>;
  /** How long a move of a replay takes. */
  readonly moveMs: number;
  /** Whether the app can show it. */
  fits(setup: Setup): boolean;
  startOf(setup: Setup): Position;
  tryMove(position: Position, move: Move, setup: Setup): { position: Position | null };
  solve(engine: Engine, setup: Setup, start: Position): Promise<Solution<Move, Position>>;
  describeNext(move: Move): string;
}

/** What is shown over a game, until the game changes. */
interface Overlay<Shown> {
  readonly refusal?: string;
  readonly wantsHint?: boolean;
  /** One solution, or the answers that were checked together. */
  readonly replays?: readonly Shown[];
  readonly replay?: Shown;
}

/** The saved game of the Towers or the Grid, and the ways to change it. */
export class DiskGame<Setup, Move, Position> {
  private readonly saved: Saved<GameLog<Setup, Move>>;
  private readonly laid = signal<Overlay<Replay<Setup, Move, Position>> & { over?: object }>({});
  private readonly played = computed(() => {
    const game = gamesOf(this.log.setup, done(this.log.history)).at(-1) as Game<Setup, Move>;
    const positions = this.positionsOf(game);
    return { ...game, positions, position: positions[game.moves.length] };
  });

  constructor(
    name: string,
    setup: Setup,
    readonly rules: Rules<Setup, Move, Position>,
  ) {
    const isLegal = (game: Game<Setup, Move>) => rules.fits(game.setup) && this.positionsOf(game);
    const older = logSchemas(rules.setupSchema, rules.moveSchema, isLegal);
    this.saved = new Saved(name, older[2], { setup, history: NO_HISTORY }, { version: 2, older });
  }

  /** A new object after every turn, undo and restart. */
  get log(): GameLog<Setup, Move> {
    return this.saved.value;
  }

  get now(): Game<Setup, Move> & { positions: Position[]; position: Position } {
    return this.played.value;
  }

  get overlay(): Overlay<Replay<Setup, Move, Position>> {
    return this.laid.value.over === this.log ? this.laid.value : {};
  }

  show(change: Overlay<Replay<Setup, Move, Position>>): void {
    this.laid.value = { ...this.overlay, ...change, over: this.log };
  }

  take(turn: Turn<Setup, Move>): void {
    const { log } = this;
    // Moves are legal in the game on the screen, so they are added to that and not to another tab's.
    this.saved.update((latest) => withTurn(turn.setup ? latest : log, turn));
  }

  /** Undoes turns for a negative `by`, and redoes them for a positive one. */
  step(by: number): void {
    this.saved.update((old) => ({ ...old, history: stepped(old.history, by) }));
  }

  /** Undoes the turns that hold the last `moves` moves. */
  takeBack(moves: number): void {
    const turns = done(this.log.history);
    for (let left = moves; left > 0; ) left -= turns.pop()?.moves.length ?? left;
    this.step(turns.length - this.log.history.at);
  }

  /** The start, and the position after each move. Throws at an illegal one. */
  private positionsOf({ setup, moves }: Game<Setup, Move>): Position[] {
    const positions = [this.rules.startOf(setup)];
    for (const move of moves) {
      const { position } = this.rules.tryMove(positions[positions.length - 1], move, setup);
      if (!position) throw new Error('The game has an illegal move.');
      positions.push(position);
    }
    return positions;
  }
}

export type AnyDiskGame = Omit<DiskGame<unknown, unknown, unknown>, 'saved'>;
