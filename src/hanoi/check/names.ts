// Learns what a program calls its pegs. Its lines are all `before FROM between TO after`, so the
// names are what varies in two places.

import type { Line } from '../../input/moves/lines.js';
import { escaped } from '../../input/plain-text.js';

/** A word, or one character of a script that has no spaces or joins its endings to a name. */
const TOKEN =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}])[\p{L}\p{M}])+|\d+|\S/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}]/u;
const LONGEST_NAME = 5;
const LONGEST_LINE = 160;
const MOST_WORDINGS = 40;

/** The tokens of a line, with every number as `0`, and how many lines have them. */
interface Wording {
  readonly tokens: readonly string[];
  count: number;
}

/**
 * The names of the pegs in the commonest family of lines that has any, if it has more than `rivals`
 * lines. Lone letters need no learning.
 */
export function learnNames(
  lines: readonly Line<unknown>[],
  pegs: number,
  rivals: number,
): string[] {
  const wordings = new Map<string, Wording>();
  for (const { text, count } of lines) {
    if (text.length > LONGEST_LINE) continue;
    const tokens = text.toLowerCase().replace(/\d+/g, '0').match(TOKEN) ?? [];
    const wording = wordings.get(tokens.join(' ')) ?? { tokens, count: 0 };
    wordings.set(tokens.join(' '), wording);
    wording.count += count;
  }
  const left = new Set(
    [...wordings.values()].sort((one, other) => other.count - one.count).slice(0, MOST_WORDINGS),
  );
  for (const seed of left) {
    const family = [seed];
    left.delete(seed);
    for (const member of family) {
      for (const other of left) {
        if (differInOneName(member.tokens, other.tokens) && left.delete(other)) family.push(other);
      }
    }
    const count = family.reduce((sum, member) => sum + member.count, 0);
    const names =
      family.length >= 3 && count > rivals
        ? namesIn(
            family.map(({ tokens }) => tokens),
            pegs,
          )
        : [];
    if (names.length > 0) return names.filter((name) => !/^[a-z]$/.test(name));
  }
  return [];
}

/** How many tokens all the lines share at their start, and then at their end. */
function sharedEnds(lines: readonly (readonly string[])[]): [number, number] {
  const [first] = lines;
  const shortest = Math.min(...lines.map(({ length }) => length));
  const isShared = (at: number) => lines.every((tokens) => tokens.at(at) === first.at(at));
  let [head, tail] = [0, 0];
  while (head < shortest - 1 && isShared(head)) head++;
  while (head + tail < shortest - 1 && isShared(-1 - tail)) tail++;
  return [head, tail];
}

function differInOneName(one: readonly string[], other: readonly string[]): boolean {
  const [head, tail] = sharedEnds([one, other]);
  const [shorter, longer] = [one.length, other.length].sort((a, b) => a - b);
  const differing = longer - head - tail;
  // A line that only adds words, such as a prompt, names no other peg.
  const onlyAdds = [one, other].some((tokens, at, both) =>
    both[1 - at].join(' ').includes(tokens.join(' ')),
  );
  return !onlyAdds && differing <= LONGEST_NAME && 3 * (head + tail) >= shorter;
}

/** Tries each stretch of the first line as the words between the pegs, the longest first. */
function namesIn(family: readonly (readonly string[])[], pegs: number): string[] {
  const [head, tail] = sharedEnds(family);
  const cores = family.map((tokens) => tokens.slice(head, tokens.length - tail));
  const [first] = cores;
  for (let length = first.length - 2; length >= 0; length--) {
    for (let at = 1; at <= LONGEST_NAME && at + length < first.length; at++) {
      const between = ` ${first.slice(at, at + length).join(' ')} `.replace('  ', ' ');
      const pairs = cores.map((core) => core.join(' ').split(between));
      const names = [...new Set(pairs.flat())];
      const isMove = (pair: string[]) => pair.length === 2 && pair[0] !== pair[1];
      const isName = (name: string) => /^[\p{L}\p{M} -]+$/u.test(name);
      if (pairs.every(isMove) && names.length <= pegs && names.every(isName)) {
        return names.map((name) =>
          UNSPACED.test(name) ? name.replaceAll(' ', '') : name.replaceAll(' - ', '-'),
        );
      }
    }
  }
  return [];
}

/** A function that writes `@0`, `@1`... in place of each name that is more than a letter or a number. */
export function nameReplacer(names: readonly string[]): (text: string) => string {
  const long = names
    .filter((name) => !/^(?:[a-z]|\d+)$/.test(name))
    .sort((a, b) => b.length - a.length);
  if (long.length === 0) return (text) => text;
  const edge = (name: string, look: string) => (UNSPACED.test(name) ? '' : look);
  const letter = '[\\p{sc=Latn}\\p{sc=Cyrl}\\p{sc=Grek}\\p{sc=Arab}\\p{sc=Hebr}]';
  const patterns = long.map(
    (name) =>
      `(${edge(name, `(?<!${letter})`)}${escaped(name).replaceAll(' ', '[ _]+')}${edge(name, `(?!${letter})`)})`,
  );
  const pattern = new RegExp(patterns.join('|'), 'giu');
  return (text) =>
    text.replace(pattern, (_, ...found) => `@${names.indexOf(long[found.findIndex(Boolean)])}`);
}
