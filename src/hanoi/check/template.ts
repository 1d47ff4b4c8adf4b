// The wording of a program's moves, declared or learnt. To learn it, lines with the same constant
// text are lined up: what varies is a counter, a disk and two pegs. No word of any language is needed.
import { HanoriError } from '../../core/errors.js';
import { matchesOf, type Phrase, phraseOf } from '../../input/answers/grammar.js';
import { escaped, WRAP } from '../../input/answers/markup.js';
import { pegNamed, type Written } from './notation.js';
import { isNumber } from './roles.js';

/** What may vary: a learnt name, a number, a lone letter, or either half of a line like `02`. */
const SLOT =
  /^\w(?=\w$)|(?<=^\w)\w$|@\d+|\d+|(?<!\p{sc=Latn})[A-Za-z](?!\p{sc=Latn})|(?<=[a-z]{2})[A-Z](?!\p{sc=Latn})/gu;
const MOST_SLOTS = 8;
/** Fewer lines do not show what varies, so any sentence about two pegs would be a move. */
const FEWEST_LINES = 3;

export interface Template {
  /** Has the groups `from` and `to`, and perhaps `disk`. */
  readonly pattern: RegExp;
  /** Only the part from one peg to the other, which finds a move whose other words are mistyped. */
  readonly core: RegExp;
  /** The source of a pattern for its first words. */
  readonly opening: string;
  /** The lines that it was learnt from. */
  readonly lines: readonly string[];
}

export const wordingOf = (line: string): string => line.replace(SLOT, '\n').toLowerCase();

/**
 * The templates of the families among `lines`, the commonest first. With `pegsMayStay`, a capital or
 * a number that never changes may be a peg too.
 */
export function learnTemplates(lines: string[], pegs: number, pegsMayStay = false): Template[] {
  const families = new Map<string, string[]>();
  for (const [at, line] of lines.entries()) {
    // An input prompt may stand before the first move.
    const rest = line.replace(/^[^:?=]*[:?=] ?/, '');
    const text = wordingOf(rest) === wordingOf(lines[at + 1] ?? '') ? rest : line;
    const family = families.get(wordingOf(text)) ?? [];
    families.set(wordingOf(text), family);
    family.push(text);
  }
  return [...families.values()]
    .filter((family) => family.length >= FEWEST_LINES)
    .flatMap((family) => templateOf(family, pegs, pegsMayStay) ?? [])
    .sort((one, other) => other.lines.length - one.lines.length);
}

function templateOf(lines: string[], pegs: number, pegsMayStay: boolean): Template | undefined {
  const rows = lines.map((line) => line.match(SLOT) ?? []);
  if (rows[0].length > MOST_SLOTS) return;
  const columns = rows[0].map((_, at) => rows.map((row) => row[at]));
  const firstOf = (at: number) => columns.findIndex((column) => `${column}` === `${columns[at]}`);
  const isNumeric = (at: number) => columns[at].every(isNumber);
  // Beside capitals, a small letter is a word, such as the Spanish "a".
  const mayVary = (at: number) =>
    new Set(columns[at]).size > 1 || (pegsMayStay && /^[A-Z@\d]/.test(rows[0][at]));
  const slots = [...columns.keys()].filter(
    (at) => mayVary(at) && (firstOf(at) === at || !isNumeric(at)),
  );
  const readings = slots.flatMap((from, at) => slots.slice(at + 1).map((to) => [from, to]));
  const stays = ([from, to]: number[]) => rows.filter((row) => row[from] === row[to]).length;
  const fits = ([from, to]: number[]) =>
    isNumeric(from) === isNumeric(to) &&
    new Set([...columns[from], ...columns[to]]).size <= pegs &&
    slots.every((at) => at === from || at === to || isNumeric(at));
  // Where two readings fit, the disk more often comes before the pegs.
  const [best] = readings
    .filter(fits)
    .reverse()
    .sort((one, other) => stays(one) - stays(other));
  if (!best) return;
  const rises = (at: number) =>
    columns[at].every((n, row) => row === 0 || +n > +columns[at][row - 1]);
  const numbers = [...columns.keys()].filter((at) => isNumeric(at) && !best.includes(at));
  const sizes = numbers.filter((at) => !rises(at));
  const disk = sizes.find((at) => slots.includes(at)) ?? sizes.at(-1);
  if (sizes.some((at) => slots.includes(at) && `${columns[at]}` !== `${columns[disk ?? at]}`))
    return;

  const parts = lines[0].split(SLOT);
  const [before, after] = best.map((at) => /\b(?:from|off)\b/i.test(parts[at]));
  const [from, to] = after && !before ? best.toReversed() : best;
  const slotAt = (at: number) => {
    const name = at === from ? 'from' : at === to ? 'to' : at === disk ? 'disk' : '';
    if (name) return `(?<${name}>${isNumeric(at) ? '\\d+' : '@\\d+|[a-z]'})`;
    if (disk !== undefined && sizes.includes(at) && firstOf(at) === disk) return '\\k<disk>';
    if (at === numbers.find(rises)) return '(?<step>\\d+)';
    return mayVary(at) ? '\\d+' : escaped(rows[0][at] ?? '');
  };
  const pieces = parts.flatMap((part, at) => [escaped(part), ...(columns[at] ? [slotAt(at)] : [])]);
  const pattern = (source: string) => new RegExp(`(?<![a-z\\d@])${source}(?![a-z\\d])`, 'giu');
  const core = pieces
    .slice(2 * best[0] + 1, 2 * best[1] + 2)
    .join('')
    .replace('\\k<disk>', '\\d+');
  const isWorded = /\p{L}/u.test(parts.join(''));
  return {
    // Signs alone could be found inside anything, so they must fill the line.
    pattern: pattern(isWorded ? pieces.join('') : `^${pieces.join('')}`),
    core: pattern(isWorded ? core : '(?!)'),
    opening: /\p{L}/u.test(parts[0]) ? `^${pieces[0]}(?:\\d|[a-z@]\\b)` : '(?!)',
    lines,
  };
}

export function findLearnt(line: string, pattern: RegExp, notation: string): Phrase<Written>[] {
  return matchesOf(line, pattern).map((match) => {
    const { disk, from, to } = match.groups ?? {};
    const [number, isBare] = [disk ? Number(disk) : undefined, notation !== 'declared'];
    return phraseOf(match, notation, [
      { disk: number, from: pegNamed(from), to: pegNamed(to), isBare },
    ]);
  });
}

/** The pattern for a wording such as `Move {disk} from {from} to {to}`. */
export function declaredPattern(wording: string): RegExp {
  const slots = wording
    .match(/\{\w+\}/g)
    ?.sort()
    .join('');
  if (slots !== '{from}{to}' && slots !== '{disk}{from}{to}') {
    const reason = 'A pattern has {from} and {to} once each, and may have {disk} and {*}.';
    throw new HanoriError('usage', reason);
  }
  const slotOf = (name: string) =>
    name === '*' ? '.*?' : `(?<${name}>${name === 'disk' ? '\\d+' : '@\\d+|[\\p{L}\\p{M}\\d]+?'})`;
  const source = wording
    .trim()
    .split(/\{(\w+|\*)\}/)
    .map((part, at) => (at % 2 ? slotOf(part) : escaped(part).replace(/\s+/g, `[ \\t${WRAP}]+`)));
  return new RegExp(`^${source.join('')}$`, 'giu');
}
