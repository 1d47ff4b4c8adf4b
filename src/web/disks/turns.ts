import * as v from 'valibot';
import { type History, historyOf, recorded } from '../storage/history.js';
import { accepted } from '../storage/saved.js';

/** One step of undo: a move, a whole drag, a restart, a new game, or the moves kept from a replay. */
export interface Turn<Setup, Move> {
  /** Begins a new game with this setup, before `moves`. */
  readonly setup?: Setup;
  readonly moves: readonly Move[];
  /** The moves come from a replay, and not from the player's hand. */
  readonly watched?: boolean;
}

/** What is saved: the turns of the last few games, so that replacing a game can be undone. */
export interface GameLog<Setup, Move> {
  /** The setup before the first turn. */
  readonly setup: Setup;
  readonly history: History<Turn<Setup, Move>>;
}

export interface Game<Setup, Move> {
  readonly setup: Setup;
  readonly moves: readonly Move[];
  /** How many of the moves came from a replay. */
  readonly watched: number;
}

/** Storage is small, and a watched solution can have thousands of moves. */
const GAMES_KEPT = 10;

export function withTurn<Setup, Move>(
  log: GameLog<Setup, Move>,
  turn: Turn<Setup, Move>,
): GameLog<Setup, Move> {
  const { entries } = recorded(log.history, [turn]);
  const beginnings = entries.flatMap(({ setup }, index) => (setup ? index : []));
  const oldest = beginnings.at(-GAMES_KEPT) ?? 0;
  const setup = oldest > 0 ? (entries[oldest].setup as Setup) : log.setup;
  return { setup, history: { entries: entries.slice(oldest), at: entries.length - oldest } };
}

export function gamesOf<Setup, Move>(
  first: Setup,
  turns: readonly Turn<Setup, Move>[],
): Game<Setup, Move>[] {
  const games = [{ setup: first, moves: [] as Move[], watched: 0 }];
  for (const { setup, moves, watched } of turns) {
    if (setup) games.push({ setup, moves: [], watched: 0 });
    const game = games[games.length - 1];
    game.moves.push(...moves);
    if (watched) game.watched += moves.length;
  }
  return games;
}

/** The stored forms of a log. `isLegal` returns false or throws for a game that breaks a rule. */
export function logSchemas<Setup, Move>(
  setup: v.GenericSchema<unknown, Setup>,
  move: v.GenericSchema<unknown, Move>,
  isLegal: (game: Game<Setup, Move>) => unknown,
): Record<1 | 2, v.GenericSchema<unknown, GameLog<Setup, Move>>> {
  const turn = v.object({
    setup: v.optional(setup),
    moves: v.array(move),
    watched: v.optional(v.boolean()),
  });
  const log: v.GenericSchema<unknown, GameLog<Setup, Move>> = v.pipe(
    v.object({ setup, history: historyOf<Turn<Setup, Move>>(turn) }),
    accepted((found) => gamesOf(found.setup, found.history.entries).every(isLegal)),
  );
  // Version 1 held one game: the fields of its setup, beside a history of single moves.
  const singleGame = v.pipe(
    v.looseObject({ history: historyOf(move) }),
    v.transform(({ history: { entries, at }, ...fields }): unknown => ({
      setup: fields,
      history: { entries: entries.map((entry) => ({ moves: [entry] })), at },
    })),
    log,
  );
  return { 1: singleGame, 2: log };
}
