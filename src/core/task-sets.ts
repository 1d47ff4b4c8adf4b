// What the three generators share to make a set of tasks: sizes that take turns, a share with no
// solution, and the texts of a record.
import { HanoriError } from './errors.js';
import { LIMITS, requireWhole } from './limits.js';
import { checkOptions, type OptionKinds } from './options.js';
import { Random, type Seed } from './random.js';
import { describeValue } from './text.js';

/** One size, or several, which take turns. */
export type Sizes = number | readonly number[];

/** What a generated record holds besides its task. */
export interface TextOptions {
  /** Add `prompt`: the rules, the task and how to answer. */
  readonly prompt?: boolean;
  /** Add `messages`: the prompt, and a worked solution that ends in a marked answer. */
  readonly trace?: boolean;
  /** The prompt points to a picture of the task, and leaves the task out. */
  readonly pictured?: boolean;
}

export const TEXT_OPTIONS: OptionKinds<TextOptions> = {
  prompt: ['boolean'],
  trace: ['boolean'],
  pictured: ['boolean'],
};

export type PromptOptions = Pick<TextOptions, 'pictured'>;

/** `tasks.map(promptFor)` passes an index, which holds no options. */
export function checkPromptOptions(options: PromptOptions): void {
  if (typeof options !== 'number') checkOptions(options, { pictured: ['boolean'] });
}

export interface Texts {
  /** The prompt counts rows and columns from this. */
  readonly cellBase?: 1;
  readonly prompt?: string;
  readonly messages?: readonly { readonly role: 'user' | 'assistant'; readonly content: string }[];
}

/** What else a generated Hanoi Grid record holds. It stays a valid task. */
export const GRID_RECORD_FIELDS = 'id verdict moves size cellBase prompt messages image'.split(' ');

/** Which tasks of a seed to make. */
export interface RunOptions {
  /** How many tasks. 1 unless told. */
  readonly count?: number;
  /** Which task comes first, from 0. */
  readonly index?: number;
}

export const RUN_OPTIONS: OptionKinds<RunOptions & TextOptions> = {
  count: 'any',
  index: 'any',
  ...TEXT_OPTIONS,
};

/** The tasks of a run, each made when it is asked for. */
export function runOf<Task>(
  { count = 1, index = 0 }: RunOptions,
  taskAt: (index: number) => Task,
): Generator<Task> {
  requireWhole('The count', count, 0);
  requireWhole('The index', index, 0, Number.MAX_SAFE_INTEGER - count);
  return (function* () {
    for (let at = index; at < index + count; at++) yield taskAt(at);
  })();
}

/** The fields that `options` ask for, and with them the `conventions` that the prompt states. */
export function textsOf<Subject>(
  { prompt, trace, pictured }: TextOptions,
  subject: Subject,
  promptFor: (subject: Subject, options: PromptOptions) => string,
  answer: () => string,
  conventions?: Pick<Texts, 'cellBase'>,
): Texts {
  if (!prompt && !trace) return {};
  const question = promptFor(subject, { pictured });
  const messages: Texts['messages'] | false = trace && [
    { role: 'user', content: question },
    { role: 'assistant', content: answer() },
  ];
  return { ...conventions, ...(prompt && { prompt: question }), ...(messages && { messages }) };
}

/** Validates sizes, and lists each once. `what` starts the sentence of a refusal. */
export function sizesOf(what: string, sizes: Sizes, least: number, limit?: number): number[] {
  const list: number[] = Array.isArray(sizes) && sizes.length > 0 ? [...new Set(sizes)] : [sizes];
  for (const size of list) requireWhole(what, size, least, limit);
  return list;
}

export function requireShare(share: unknown): number {
  if (typeof share === 'number' && share >= 0 && share <= 1) return share;
  const given = describeValue(share);
  throw new HanoriError('usage', `The unsolvable share must be from 0 to 1, not ${given}.`);
}

export function requireWorkable(moves: bigint): void {
  requireWhole('The number of moves in a worked solution', Number(moves), 0, LIMITS.workedMoves);
}

const BLOCK = 10;

/**
 * Whether task `index` has no solution, where `kinds` sizes take turns. Each block of ten tasks of
 * one size holds its share, in a shuffled order, so that neither size nor place tells which they are.
 */
export function isUnsolvable(share: number, seed: Seed, index: number, kinds: number): boolean {
  const [kind, round] = [index % kinds, Math.floor(index / kinds)];
  const first = round - (round % BLOCK);
  const order = new Random('order', seed, kind, first).shuffle([...Array(BLOCK).keys()]);
  const place = first + order[round % BLOCK];
  const offset = new Random('offset', seed, kind).fraction();
  return Math.floor((place + 1) * share + offset) > Math.floor(place * share + offset);
}
