// Reasons and notes as a code and its values. Most are never shown, so they are worded last.
import { option, quote, sentences, withAdvice } from '../../core/text.js';
import { t } from '../../messages/answers.js';

export type Code = Exclude<keyof typeof t, 'advice'>;

/** The option that would settle a doubt, and an example of its value. */
const ADVICE: Partial<Record<Code, readonly [keyof typeof t.advice, string | number]>> = {
  'unclear-move': ['pattern', '{disk} {from} {to}'],
  'unclear-pegs': ['pegNames', 'S,H,D'],
  'other-base': ['cellBase', 0],
  'most-shaded': ['shaded', '#'],
  'guessed-sign': ['shaded', '#'],
};

export interface Message {
  readonly code: Code;
  readonly values?: object;
  /** The line that it is about, in a text that starts on `firstLine`. */
  readonly place?: { readonly text: string; readonly line: number; readonly firstLine: number };
}

export function say<Key extends Code>(code: Key, ...values: Parameters<(typeof t)[Key]>): Message {
  return { code, values: values.at(0) };
}

/** A message about one line of a response, which it quotes. */
export function cite(message: Message, text: string, line = 1, firstLine = 1): Message {
  return { place: { text, line, firstLine }, ...message };
}

export function sentenceOf({ code, values, place }: Message): string {
  const [name, value = ''] = ADVICE[code] ?? [];
  const said = (t[code] as (values?: object) => string)(values);
  const whole = name ? withAdvice(said, t.advice[name]({ option: option(name, value) })) : said;
  const text = place?.text.split('\n', place.line)[place.line - place.firstLine]?.trim();
  return place && text
    ? sentences([t.cited({ line: place.line, text: quote(text) }), whole])
    : whole;
}
