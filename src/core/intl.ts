// What compiled messages call. Each formatter is built at its first use, which takes milliseconds.

/** Words that bend to their sentence. A message names the form: `{cells, phrase, dative}`. */
export type Phrase = (form: string) => string;

function cached<Value>(make: (key: string) => Value): (key: string) => Value {
  const made = new Map<string, Value>();
  return (key) => made.get(key) ?? (made.set(key, make(key)).get(key) as Value);
}

const numbers = cached((locale) => new Intl.NumberFormat(locale));
const plurals = cached((locale) => ({ rules: new Intl.PluralRules(locale), few: [] as string[] }));
const lists = {
  and: cached((locale) => new Intl.ListFormat(locale, { type: 'conjunction' })),
  or: cached((locale) => new Intl.ListFormat(locale, { type: 'disjunction' })),
};

export function number(locale: string, value: number | bigint): string {
  // Most numbers have nothing to group, and a command that prints only those starts sooner.
  return /^\d{1,3}$/.test(`${value}`) ? `${value}` : numbers(locale).format(value);
}

/** The plural category. Explanations ask about the same small counts again and again. */
export function plural(locale: string, count: number | bigint): string {
  const { rules, few } = plurals(locale);
  const value = Number(count);
  if (value > 100) return rules.select(value);
  few[value] ??= rules.select(value);
  return few[value];
}

/** The last argument holds what joins a list of two, and the earlier and last items of a longer one. */
export function list(
  locale: string,
  items: readonly string[],
  type: 'and' | 'or',
  [ofTwo, earlier, last]: readonly string[],
): string {
  if (items.length < 2) return items.join('');
  const end = items.length - 1;
  // Spanish changes "and" before some words, but not before numbers, of which most lists are made.
  if (type === 'or' || !/^[\d(]/.test(items[end])) return lists[type](locale).format(items);
  let text = items[0];
  for (let place = 1; place < end; place++) text += earlier + items[place];
  return text + (end === 1 ? ofTwo : last) + items[end];
}

/** With a capital, to open a sentence. */
export function opening(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
