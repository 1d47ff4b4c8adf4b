/** Why an action was refused: the `rule` that it breaks, or `unreadable`. */
export interface Refusal {
  readonly rule: string;
  readonly text: string;
}

/** What a player sees. It follows from the task and the player's own actions alone. */
export interface View {
  readonly observation: string;
  readonly state: Readonly<Record<string, unknown>>;
}

/** What `check` gives. */
export interface Graded {
  readonly verdict: string;
  readonly reward: number;
}

/** `grade` is for the actions made and this one, should it end the game. */
export interface Refused extends Refusal {
  grade(): Graded;
}

/** One puzzle, played a turn at a time. It is made from a record of `generate`, whose fields may be `null`. */
export interface Game {
  /** The rules, the task and how to write an action. */
  statement(): string;
  view(): View;
  /** Makes all of an action, or none of it. */
  act(action: string): Refused | null;
  /** Whether it is won, provably lost or given up. */
  readonly isOver: boolean;
  grade(): Graded;
}

export function unreadable(text: string): Refused {
  return { rule: 'unreadable', text, grade: () => ({ verdict: 'unreadable', reward: 0 }) };
}
