import { HanoriError } from '../core/errors.js';
import type { Game, Refusal, View } from '../core/game.js';
import { LIMITS, requireWhole } from '../core/limits.js';
import { checkOptions, isRecord } from '../core/options.js';
import { describeValue, listed } from '../core/text.js';
import { GridGame } from '../grid/internal.js';
import { TowersGame } from '../hanoi/internal.js';
import { HitoriGame } from '../hitori/internal.js';

type GameName = 'hitori' | 'hanoi' | 'grid';

const GAMES: Record<GameName, new (task: Readonly<Record<string, unknown>>) => Game> = {
  hitori: HitoriGame,
  hanoi: TowersGame,
  grid: GridGame,
};

export interface EpisodeOptions {
  readonly game: GameName;
  /** A record of `generate`. Only the fields that state the task are read. */
  readonly task: object;
  /** The episode is truncated after this many steps. */
  readonly maxSteps?: number;
  /** How many illegal or unreadable actions are forgiven. 0 unless told. */
  readonly maxFaults?: number;
}

export interface Stepped extends View {
  /** 0 until the episode ends, and then what `check` gives for all of it. */
  readonly reward: number;
  /** The game is won, lost or given up, or has had too many faults. */
  readonly terminated: boolean;
  /** The steps ran out first. */
  readonly truncated: boolean;
  readonly info: {
    readonly steps: number;
    readonly faults: number;
    /** Why this action changed nothing. */
    readonly fault: Refusal | null;
    /** That of `check`, once the episode has ended. */
    readonly verdict: string | null;
  };
}

/**
 * A task, played a turn at a time.
 *
 * @example
 * const episode = new Episode({ game: 'hanoi', task: { disks: 2 } });
 * episode.step('A->B').state; // { position: [[2], [1], []], goal: [[], [], [2, 1]] }
 * episode.step('A->C, B->C').reward; // 1
 */
export class Episode {
  /** The first observation, which states the rules too, and the first state. */
  readonly opening: View;
  readonly #game: Game;
  readonly #maxSteps: number;
  readonly #maxFaults: number;
  #steps = 0;
  #faults = 0;
  #hasEnded = false;

  constructor(options: EpisodeOptions) {
    checkOptions(options, { game: 'any', task: 'any', maxSteps: 'any', maxFaults: 'any' });
    const { game, task } = options;
    if (typeof game !== 'string' || !Object.hasOwn(GAMES, game)) {
      const games = listed(Object.keys(GAMES), 'or');
      throw new HanoriError('usage', `The "game" is ${games}, not ${describeValue(game)}.`);
    }
    if (!isRecord(task)) {
      throw new HanoriError('usage', 'The "task" is a record of generate, such as {"disks": 3}.');
    }
    this.#maxSteps = options.maxSteps ?? LIMITS.episodeSteps;
    this.#maxFaults = options.maxFaults ?? 0;
    requireWhole('"maxSteps"', this.#maxSteps, 1, LIMITS.episodeSteps);
    requireWhole('"maxFaults"', this.#maxFaults, 0);
    this.#game = new GAMES[game](task);
    this.opening = { observation: this.#game.statement(), state: this.#game.view().state };
  }

  /** Plays an action: text with one or more moves or marks. Throws once the episode has ended. */
  step(action: string): Stepped {
    if (this.#hasEnded) throw new HanoriError('usage', 'The episode has ended.');
    if (typeof action !== 'string') {
      throw new HanoriError('usage', `The "action" must be text, not ${describeValue(action)}.`);
    }
    const game = this.#game;
    const refused = game.act(action);
    const fault = refused && { rule: refused.rule, text: refused.text };
    const steps = ++this.#steps;
    const faults = fault ? ++this.#faults : this.#faults;
    const forfeit = faults > this.#maxFaults ? refused : null;
    const terminated = forfeit !== null || game.isOver;
    const truncated = !terminated && steps === this.#maxSteps;
    this.#hasEnded = terminated || truncated;
    const { verdict = null, reward = 0 } = this.#hasEnded ? (forfeit ?? game).grade() : {};
    const { observation, state } = game.view();
    return {
      observation: fault ? `${fault.text} Nothing has changed.\n\n${observation}` : observation,
      state,
      reward,
      terminated,
      truncated,
      info: { steps, faults, fault, verdict },
    };
  }
}
