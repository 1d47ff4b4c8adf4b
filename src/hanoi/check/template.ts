// Learns a program's wording from its lines. Lines with the same constant text are lined up, and
// the parts that vary are a counter, a disk and two pegs. No word of any language is needed.

import { countLines } from '../../input/answer.js';
import { OUTLINES } from '../../input/moves/cues.js';
import type { Found, Line } from '../../input/moves/lines.js';
import { escaped, SOFT_BREAK } from '../../input/plain-text.js';
import { pegNamed, type Written } from './notation.js';

/** What may vary: a learnt name, a number, a lone letter, or either half of a line like `02`. */
const SLOT =
  /^\w(?=\w$)|(?<=^\w)\w$|@\d+|\d+|(?<!\p{sc=Latn})[A-Za-z](?!\p{sc=Latn})|(?<=[a-z]{2})[A-Z](?!\p{sc=Latn})/gu;
/** `[3, 2] [1] []`, which some programs print after each move. */
const POSITION = /\[?(?:(?:\w ?[:=] ?)?\[[\d, ]*\][, ]*){3,}\]?/;
const LONGEST_LINE = 160;
const MOST_SLOTS = 8;
const MOST_RUN_ON_LINES = 20;
/** So many different lines show which column is which. */
const MOST_ROWS = 90;

export interface Template {
  readonly pattern: RegExp;
  /** The slots that hold the parts of a move. */
  readonly from: number;
  readonly to: number;
  readonly disk: number | undefined;
  readonly isSure: boolean;
  /** How many lines it was learnt from. */
  readonly count: number;
}

/** Lines of one wording: its constant parts, and what stands between them in each line. */
interface Family {
  readonly parts: readonly string[];
  readonly rows: string[][];
  /** The first row, with its capitals. */
  readonly written: readonly string[];
  /** What the fixed notations made of the first line. */
  readonly known: Written | undefined;
  count: number;
}

interface Task {
  readonly pegs: number;
  readonly disks: number;
  couldBeFirst(move: Written): boolean;
}

/**
 * The template of the commonest family of lines that are moves, if it has more than `rivals` lines.
 * A program may word its base case differently, which makes a second template with one line fewer.
 */
export function learnTemplates(
  lines: readonly Line<Written>[],
  task: Task,
  rivals: number,
): Template[] {
  const families = new Map<string, Family>();
  const texts = lines.map(({ text }) =>
    text.length > LONGEST_LINE ? '' : text.replace(POSITION, '').replace(/[ .,;]+$/, ''),
  );
  for (const [at, { phrases, count }] of lines.entries()) {
    const text = withoutPrompt(texts[at], texts.slice(at + 1, at + 3));
    const slots = text.match(SLOT) ?? [];
    if (slots.length < 2 || slots.length > MOST_SLOTS || phrases.length > 1 || OUTLINES.test(text))
      continue;
    const parts = partsOf(text);
    const key = parts.join('\n');
    const family = families.get(key) ?? {
      parts,
      rows: [],
      written: slots,
      known: phrases[0]?.move,
      count: 0,
    };
    families.set(key, family);
    family.count += count;
    if (family.rows.length < MOST_ROWS) family.rows.push(slots.map((slot) => slot.toLowerCase()));
  }
  const [first, second] = [...families.values()]
    .flatMap((family) => templateOf(family, task) ?? [])
    .sort((one, other) => other.count - one.count);
  if (!first) return [];
  const templates = second && first.count === second.count + 1 ? [first, second] : [first];
  // Beside moves in a fixed notation, a template counts only as the other half of their program.
  return first.count > rivals || (first.count === rivals - 1 && first.disk !== undefined)
    ? templates
    : [];
}

function partsOf(text: string): string[] {
  return text.split(SLOT).map((part) => part.trim().toLowerCase() || part);
}

/** A line without the question that it opens with, if the rest is worded like a line below. */
function withoutPrompt(text: string, below: readonly string[]): string {
  const rest = text.replace(/^[^:?]*[:?] ?/, '');
  if (rest === text) return text;
  const wording = partsOf(rest).join();
  return below.some((next) => partsOf(next).join() === wording) ? rest : text;
}

function templateOf(
  { parts, rows, written, known, count }: Family,
  task: Task,
): Template | undefined {
  const columns = rows[0].map((_, at) => rows.map((row) => row[at]));
  const varying = [...columns.keys()].filter((at) => new Set(columns[at]).size > 1);
  const isNumeric = (at: number) => columns[at].every((value) => /^\d/.test(value));
  // One line shows nothing that varies, so only the single move of one disk is read from it.
  const mayBeAlone = task.disks === 1 && rows.length === 1 && rows[0].includes('1');
  // Beside capitals, a small letter is a word, such as the Spanish "a".
  const letter = written.some((slot) => /[A-Z]/.test(slot)) ? /^[A-Z@]/ : /^\D/;
  const slots = mayBeAlone ? [...columns.keys()].filter((at) => letter.test(written[at])) : varying;
  if (mayBeAlone && slots.length !== 2) return;

  const readings = slots.flatMap((from) =>
    slots
      .filter((to) => to > from)
      .flatMap((to) => {
        const names = new Set([...columns[from], ...columns[to]]);
        const stays = rows.filter((row) => row[from] === row[to]).length;
        const others = slots.filter((at) => at !== from && at !== to);
        const sizes = others.filter((at) => !isCounter(columns[at]) || columns[at].length < 3);
        const isMove =
          isNumeric(from) === isNumeric(to) && names.size <= task.pegs && 5 * stays <= rows.length;
        if (!isMove || !others.every(isNumeric) || sizes.length > (rows.length < 3 ? 2 : 1))
          return [];
        const agrees =
          known?.from === undefined ||
          [known.from, known.to].sort().join() ===
            [rows[0][from], rows[0][to]].map(pegNamed).sort().join();
        const opens = task.couldBeFirst({
          from: pegNamed(rows[0][from]),
          to: pegNamed(rows[0][to]),
        });
        return agrees ? { from, to, disk: sizes.at(-1), rank: 2 * stays + (opens ? 0 : 1) } : [];
      }),
  );
  // Where two readings fit, the disk more often comes before the pegs.
  const [best, next] = readings.reverse().sort((one, other) => one.rank - other.rank);
  if (!best) return;
  const isReversed = known?.from
    ? known.from !== pegNamed(rows[0][best.from])
    : /\b(?:from|off)\b/.test(parts[best.to]) && !/\b(?:from|off)\b/.test(parts[best.from]);
  const [from, to] = isReversed ? [best.to, best.from] : [best.from, best.to];
  // The first disk to move is the smallest. A column that starts higher is a depth, or the like.
  const sizes = best.disk === undefined ? [] : columns[best.disk].map(Number);
  const disk = sizes.length > 0 && sizes[0] === Math.min(...sizes) ? best.disk : undefined;
  return { pattern: patternOf(parts), from, to, disk, isSure: best.rank !== next?.rank, count };
}

/** Whether nearly every number is above the one before it, or nearly every one below. */
function isCounter(column: readonly string[]): boolean {
  const steps = column.slice(1).map((value, at) => Math.sign(Number(value) - Number(column[at])));
  return 10 * Math.abs(steps.reduce((sum, step) => sum + step, 0)) >= 7 * steps.length;
}

function patternOf(parts: readonly string[]): RegExp {
  const source = parts
    .map((part) => (part === ' ' ? part : escaped(part).replaceAll(' ', ' ?')))
    .join(' ?(@\\d+|\\d+|[a-z]) ?');
  const isWorded = /\p{L}/u.test(parts.join(''));
  // A line of signs alone could be found inside anything, so it may follow only a prompt.
  const [start, end] = isWorded
    ? ['(?<![a-z\\d@])', '(?![a-z\\d])']
    : ['(?<=^|[:?] ?)', '(?=[ .,;]*$| : | \\[)'];
  return new RegExp(`${start}(?! )${source}${end}`, 'giu');
}

/** A program that prints no line ends starts each move with the same word, where a line can begin. */
export function breakRunOn(text: string): string {
  if (countLines(text) > MOST_RUN_ON_LINES) return text;
  return text.replace(
    /^(?:.{0,80}?[:?] ?(?=\p{Lu}))?(\p{Lu}\p{Ll}{2,}|\p{sc=Han}).{60,}$/gmu,
    (line, word) => {
      const moves = line.split(word);
      const lengths = moves.slice(1, 4).map(({ length }) => length);
      const isEven = lengths.length === 3 && Math.max(...lengths) - Math.min(...lengths) < 10;
      return isEven ? moves.join(SOFT_BREAK + word) : line;
    },
  );
}

export function findLearnt(text: string, templates: readonly Template[]): Found<Written>[] {
  return templates.flatMap(({ pattern, from, to, disk, isSure }) =>
    Array.from(text.matchAll(pattern), ({ 0: words, index: start, length, ...slots }) => ({
      move: {
        disk: disk === undefined ? undefined : Number(slots[disk + 1]),
        from: pegNamed(slots[from + 1]),
        to: pegNamed(slots[to + 1]),
        isBare: true,
        learnt: isSure ? 'sure' : 'unsure',
      },
      notation: 'sentence',
      start,
      end: start + words.length,
      form: 'order',
    })),
  );
}
