import { TIME_OPTIONS, type TimeOptions } from '../core/budget.js';
import { HanoriError } from '../core/errors.js';
import { inLanguage, type LanguageOptions } from '../core/language.js';
import { checkOptions } from '../core/options.js';
import { t } from '../messages/moves.js';
import type { Board } from './board.js';
import { findDeadEnd } from './dead-ends.js';
import { Effort } from './effort.js';
import type { Move } from './moves.js';
import { boardOf, type Position } from './position.js';
import { type SearchResult, search } from './search.js';

type Options = TimeOptions & LanguageOptions;

/** What `hint` knows about a position. */
export interface Hinted {
  /** `solvable` and `stuck` are both proved. `unknown` never happens on boards up to 3x3. */
  readonly verdict: 'solved' | 'solvable' | 'stuck' | 'unknown';
  /** When solvable: the first move of a complete way to the goal. */
  readonly next: Move | null;
  /** When stuck: why, in a sentence. */
  readonly reason: string | null;
  /** When stuck: the disk that the reason names, if it names one. */
  readonly disk: number | null;
}

/**
 * A good next move, or why there is none, or `unknown`.
 *
 * @example
 * hint(startPosition(5, 3)).next; // { disk: 1, from: [1, 1], to: [2, 1] }
 */
export function hint(position: Position, options: Options = {}): Hinted {
  const board = boardOf(position);
  const result = searchUnder(options, board);
  const nothing = { next: null, reason: null, disk: null };
  if (board.solved) return { verdict: 'solved', ...nothing };
  if (result.verdict !== 'solvable') return { ...nothing, ...result };
  const [next] = result.moves;
  return { verdict: 'solvable', ...nothing, next };
}

/**
 * The moves that finish a game, starting with the one that `hint` gives. Throws with the code
 * `impossible` where `hint` says `stuck`, and `timeout` where it says `unknown`.
 *
 * @example
 * [...finish({ rows: 2, cols: 2, cells: [[1, 2], [1, 1]] })].length; // 3
 */
export function finish(position: Position, options: Options = {}): Generator<Move, void> {
  const result = searchUnder(options, boardOf(position));
  if (result.verdict === 'solvable') return result.moves;
  if (result.verdict === 'stuck') throw new HanoriError('impossible', result.reason);
  throw new HanoriError('timeout', inLanguage(options.lang, t.grid.undecided));
}

function searchUnder(options: Options, board: Board): SearchResult {
  checkOptions(options, { lang: ['string'], ...TIME_OPTIONS });
  return inLanguage(options.lang, () => searchFrom(board, options.timeout));
}

export function searchFrom(board: Board, timeout?: number): SearchResult {
  const effort = new Effort(timeout);
  const deadEnd = findDeadEnd(board, effort);
  return deadEnd ? { verdict: 'stuck', ...deadEnd } : search(board, effort);
}
