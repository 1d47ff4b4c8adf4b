import { Budget } from '../core/budget.js';
import { HanoriError } from '../core/errors.js';
import { type Game, type Graded, type Refused, unreadable, type View } from '../core/game.js';
import { bareLine } from '../input/answers/markup.js';
import { sentenceOf } from '../input/answers/wording.js';
import { puzzleToCheck } from './check/check.js';
import { findMoves } from './check/notation.js';
import { namePegs, type PegBase } from './check/pegs.js';
import { type Exercise, isGoal, play, type Verdict } from './check/play.js';
import { type FoundMoves, readMoves } from './check/read.js';
import { usualPeg } from './check/roles.js';
import { distanceOf, rewardOf } from './check/score.js';
import { type Placement, pegName, toPosition } from './position.js';
import { HOW_TO_ACT, observationOf, statementOf } from './prompt.js';
import { type Puzzle, statedTask } from './task.js';

/** Text with no markup, marker or second line, which can only be read as it stands. */
const PLAIN_LINE = /^[A-Z][\w >-]{1,40}$/;

/** The Towers, a turn at a time. */
export class TowersGame implements Game {
  private readonly puzzle: Exercise;
  private placement: Placement;
  private moves = 0;
  /** The first action with numbered pegs settles where they count from. */
  private pegBase: PegBase | undefined;

  constructor(record: Record<string, unknown>) {
    this.puzzle = puzzleToCheck(statedTask(record), {});
    this.placement = this.puzzle.start;
    if (this.isOver)
      throw new HanoriError('invalid', 'The start is the goal, so there is nothing to play.');
  }

  get isOver(): boolean {
    return isGoal(this.puzzle, this.placement);
  }

  statement(): string {
    return `${statementOf(this.puzzle)}\n\n${HOW_TO_ACT}`;
  }

  view(): View {
    const { goal: end, pegs } = this.puzzle;
    const [position, goal] = [this.placement, end].map((each) => toPosition(each, pegs));
    return { observation: observationOf(position, goal), state: { position, goal } };
  }

  act(action: string): Refused | null {
    const rest = { ...this.puzzle, start: this.placement };
    const read = readOneMove(action, rest) ?? readMoves(action, rest);
    const moves = read.moves.map((move) => ({
      ...move,
      from: move.from && this.withoutRole(move.from),
      to: this.withoutRole(move.to),
    }));
    // Legal moves have shown which number is which.
    const found = { ...read, moves, isConfirmed: this.pegBase !== undefined };
    const naming = namePegs(found, rest, { pegBase: this.pegBase });
    const { verdict, why, fault, replay } = play(rest, found, naming);
    if (!replay || verdict === 'unreadable' || verdict === 'truncated')
      return unreadable(sentenceOf(why));
    const { placement, legalMoves } = replay;
    if (fault)
      return { ...fault, grade: () => this.score('illegal', placement, this.moves + legalMoves) };
    this.placement = placement;
    this.moves += legalMoves;
    this.pegBase ??= replay.naming.base ?? undefined;
    return null;
  }

  grade(): Graded {
    return this.score(this.isOver ? 'solved' : 'unfinished', this.placement, this.moves);
  }

  private score(verdict: Verdict, placement: Placement, moves: number): Graded {
    const budget = new Budget();
    const [shortest, remaining] = [this.puzzle.start, placement].map(
      (start) => distanceOf({ ...this.puzzle, start }, budget).length,
    );
    return { verdict, reward: rewardOf(verdict, moves, shortest, remaining) };
  }

  /** A word such as "target" names its peg in the task, and not in the position that is reached. */
  private withoutRole(name: string): string {
    const peg = /^[a-z]{2}/.test(name) ? usualPeg(name, this.puzzle, 0) : -1;
    return peg < 0 ? name : pegName(peg).toLowerCase();
  }
}

/** Most actions are one move and nothing else, so no answer has to be searched for. */
function readOneMove(action: string, { pegs, start }: Puzzle): FoundMoves | undefined {
  if (!PLAIN_LINE.test(action)) return;
  const { body } = bareLine(action);
  const move = findMoves(body, pegs, start.length).find(
    (phrase) =>
      phrase.end - phrase.start === body.length && /^(?:sentence|arrow)$/.test(phrase.notation),
  );
  if (!move) return;
  const { items: moves, notation } = move;
  return { text: action, moves, lines: [1], notation, number: 1, count: 1 };
}
