// Learns what a program calls its pegs. Its lines are all `before FROM between TO after`, so the
// names are what varies in two places.

import { escaped } from '../../input/answers/markup.js';
import type { Puzzle } from '../task.js';
import { isLetter, wordsForPegs } from './roles.js';

const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}]/u;

/** A word, or one character of a script that has no spaces or joins its endings to a name. */
const TOKEN = new RegExp(`(?:(?!${UNSPACED.source})[\\p{L}\\p{M}])+|\\S`, 'gu');
const LETTER = '[\\p{sc=Latn}\\p{sc=Cyrl}\\p{sc=Grek}\\p{sc=Arab}\\p{sc=Hebr}]';
const LONE_CAPITAL = /(?<!\p{sc=Latn})[A-Z](?!\p{sc=Latn})/u;
const LONGEST_NAME = 5;
const MOST_WORDINGS = 40;

/** `Quelle: [3, 2]` shows a peg, and is no move. */
const mayMove = (lines: readonly string[]): string[] =>
  lines.filter((line) => line && !/[:=] ?\[[\d, ]*\]/.test(line));

/** The names of the pegs in the first family of lines that has any. Lone letters need no learning. */
export function learnNames(lines: readonly string[], pegs: number): string[] {
  const wordings = new Set(mayMove(lines).map((line) => line.toLowerCase().replace(/\d+/g, '0')));
  const left = new Set(
    [...wordings].slice(0, MOST_WORDINGS).map((line) => line.match(TOKEN) ?? []),
  );
  for (const seed of left) {
    const family = [seed];
    left.delete(seed);
    for (const member of family) {
      for (const other of left) {
        if (differInOneName(member, other) && left.delete(other)) family.push(other);
      }
    }
    const names = family.length >= 3 ? namesIn(family, pegs) : [];
    if (names.length > 0) return names.filter((name) => !isLetter(name));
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

/** A faulty program may vary too little to learn its names from, but words that we know may read more. */
export function knownNames(lines: readonly string[], movesRead: number, puzzle: Puzzle) {
  // In "from source A to target C" the letters are the names.
  const worded = mayMove(lines)
    .filter((line) => !LONE_CAPITAL.test(line))
    .map((line) => line.toLowerCase());
  const readings = wordsForPegs(puzzle).map((words) => {
    const stems = words.map((all) => all.replace(/ (?:from|to|using)\b/g, '').split(' '));
    const anyName = new RegExp(`(?<![a-z])(?:${stems.flat().join('|')})[a-z]*`, 'g');
    const moves = worded
      .map((line) => line.match(anyName) ?? [])
      .filter(({ length }) => length === 2);
    return { moves: moves.length, names: [...moves.flat(), ...stems.map(([usual]) => usual)] };
  });
  const [best] = readings.sort((one, other) => other.moves - one.moves);
  return best?.moves > Math.max(movesRead, mayMove(lines).length / 2)
    ? [...new Set(best.names)]
    : undefined;
}

/** A text with `@0`, `@1`... in place of each name that is more than a letter or a number. */
export function withNumbersFor(names: readonly string[], text: string): string {
  const long = names.filter((name) => !/^(?:[a-z]|\d+)$/.test(name));
  let numbered = text;
  for (const name of long.sort((one, other) => other.length - one.length)) {
    const words = escaped(name).replaceAll(' ', '[ _]+');
    // The name comes first, since a pattern that starts by looking behind is tried at every place.
    const whole = UNSPACED.test(name) ? words : `${words}(?<!${LETTER}${words})(?!${LETTER})`;
    numbered = numbered.replace(new RegExp(whole, 'giu'), `@${names.indexOf(name)}`);
  }
  return numbered;
}
