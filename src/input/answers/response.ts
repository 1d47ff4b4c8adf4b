// The text of a response, without its scratch work.
import { HanoriError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { isRecord } from '../../core/options.js';
import { recordTooLong } from '../lines.js';

export interface ChatMessage {
  readonly role?: string;
  /** Any but `final` is scratch work. */
  readonly channel?: string | null;
  /** Text, or a list of parts such as `{ type: 'text', text }`. */
  readonly content?: string | readonly unknown[] | null;
}

/** What a student, a program or a model answered. Of a chat, the last assistant message counts. */
export type ResponseInput = string | ChatMessage | readonly ChatMessage[] | null;

const THINK = '(?:\\w{1,12}:)?(?:think|thinking|thoughts?|reason(?:ing)?|scratchpad)';
/** What opens scratch work, and what closes it. Some servers strip the tokens of a channel. */
const SCRATCH = [
  [`[<[◁]${THINK}(?: ?[>\\]▷]| \\w+=[^<>]{1,99}>)`, `[<[◁]/${THINK} ?[>\\]▷]`],
  [
    '<\\|(?:begin_of_thought|start_thinking|inner_prefix)\\|>',
    '<\\|(?:end_of_thought|end_thinking|inner_suffix)\\|>',
  ],
  ['<\\|channel>', '<channel\\|>'],
  [
    '<\\|channel\\|>(?!final)|^\\s{0,9}analysis(?=\\w)|assistant(?:analysis|commentary)',
    '<\\|channel\\|>final(?:[^\\n]{0,40}?<\\|message\\|>)?|assistantfinal',
  ],
];
/** Each of those has one of these, which are far quicker to look for. */
const SCRATCH_SIGN = /[<[◁]|analysis|assistant/i;
const SCRATCH_TAG = new RegExp(`(${SCRATCH.flat().join(')|(')})`, 'gi');

export function isResponse(value: unknown): value is ResponseInput {
  const isMessage = (one: unknown) => isRecord(one) && ('role' in one || 'content' in one);
  return value === null || typeof value === 'string' || [value].flat().every(isMessage);
}

/** A response as text, with `\n` for every line end. */
export function responseText(response: ResponseInput): string {
  if (!isResponse(response)) {
    throw new HanoriError('usage', 'The answer must be text, chat messages or null.');
  }
  const text = typeof response === 'string' ? response : lastMessage([response ?? []].flat());
  if (text.length > LIMITS.recordBytes) throw recordTooLong(1);
  return text.replace(/\r\r?\n?/g, '\n');
}

function lastMessage(chat: readonly ChatMessage[]): string {
  const { content, channel } =
    chat.findLast(({ role = 'assistant' }) => role === 'assistant') ?? {};
  if (channel && channel !== 'final') return '';
  const textOf = (part: unknown) =>
    isRecord(part) && /^(?:output_)?text$/.test(`${part.type ?? 'text'}`) ? part.text : part;
  const texts = [content].flat().map(textOf);
  return texts.filter((text) => typeof text === 'string').join('\n');
}

/** Blanks out scratch work, also where either end of it is missing. Every line keeps its number. */
export function withoutScratch(text: string): string {
  if (!SCRATCH_SIGN.test(text)) return text;
  const blank = (scratch: string) => `${'\n'.repeat(occurrences(scratch, '\n'))} `;
  let [settled, kept, from] = ['', '', 0];
  let awaited: number | undefined;
  for (const { 0: tag, index, ...groups } of text.matchAll(SCRATCH_TAG)) {
    const kind = SCRATCH.flat().findIndex((_, at) => groups[at + 1] !== undefined);
    if (awaited !== undefined && kind !== awaited) continue;
    const [before, opens] = [text.slice(from, index), kind % 2 === 0];
    if (opens) kept += before;
    else if (awaited !== undefined) kept += blank(before);
    else [settled, kept] = [settled + blank(kept + before), ''];
    [from, awaited] = [index + tag.length, opens ? kind + 1 : undefined];
  }
  return settled + kept + (awaited === undefined ? text.slice(from) : '');
}

export function occurrences(text: string, sign: string): number {
  let count = 0;
  for (let at = text.indexOf(sign); at >= 0; at = text.indexOf(sign, at + 1)) count++;
  return count;
}
