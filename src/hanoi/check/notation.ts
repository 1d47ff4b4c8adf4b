// The ways of writing a move that need no learning: English sentences, signs, and data formats.
import { fieldsIn, RECORD } from '../../input/answers/fields.js';
import { matchesOf, type Phrase, phraseOf } from '../../input/answers/grammar.js';
import { ENGLISH_NAMES, isNumber } from './roles.js';

export const NOTATIONS = [
  'sentence',
  'arrow',
  'list',
  'pairs',
  'table',
  'json',
  'pddl',
  'positions',
] as const;

/** A way of writing moves. docs/grading.md shows each. */
export type Notation = (typeof NOTATIONS)[number];

/** A move as it was written, with its pegs by the answer's own names, in lower case. */
export interface Written {
  readonly disk?: number;
  /** Left out by a move that names its disk and only where it goes. */
  readonly from?: string;
  readonly to: string;
  /** The third peg, as in `using B`. */
  readonly spare?: string;
  /** No word that we know says which of its parts is which. */
  readonly isBare?: boolean;
}

const anyOf = (words: string) => `(?:${words.replaceAll(' ', '|')})`;

const VERB = `\\b${anyOf('move[sd]? moving transfer shift take put place goes drop lift slide')}\\b`;
const DISK_NOUN = anyOf('dis[ck] ring plate');
export const PEG_NOUN = anyOf(
  'peg rod pole tower post stack pillar needle column pin stick spindle',
);
const THE = '(?:the )?(?:top(?:most)? (?:of )?|empty )?';
const ROLE = anyOf(ENGLISH_NAMES);
/** A small "a" before a word is an article. `@0` stands for a name that was learnt, or given. */
export const NAME = `(?:@\\d+|(?<![\\d@.])\\d+(?!\\d|\\.\\d| ${DISK_NOUN})|(?<![A-Za-z])(?:${ROLE}|[A-Zb-z]|a(?! (?!to|on|and|then|using|via)[a-z]{2}))(?![A-Za-z\\d\\u00c0-\\u024f]))`;
const peg = (end: string) =>
  `${THE}(?:(?:${ROLE} )?${PEG_NOUN} ?#?|[PpTt](?=\\d))?(?<${end}>${NAME}|(?<=${PEG_NOUN})[A-Za-z]\\b)(?: ${PEG_NOUN}\\b(?! ${NAME}))?`;
const [FROM, TO] = [peg('from'), peg('to')];
const DISK = `(?:${DISK_NOUN} ?(?:#|of size |number )?|\\b[Dd])(?<disk>\\d+)(?!\\d)`;
const SIZE = '(?<size>small(?:est)?|medium|large(?:st)?|big(?:gest)?)';
const OBJECT = `(?:${THE}(?:${SIZE} )?(?:${DISK}|(?:(?:a|one|1) )?(?:top )?${DISK_NOUN}\\b(?! ?#?\\d))|(?<bare>\\d+)(?= from| to [A-Z@]))`;
/** A verb with or without its object, or a disk with or without its verb. */
const SUBJECT = `(?:${VERB}:? ?${OBJECT}?|${DISK.replace('<disk>', '<subject>')}(?:(?: is| was)? ${VERB})?)(?: ?[:,-])? ?`;
const ONTO = `,? ?(?:(?:and |then )?${VERB} (?:it )?)?(?:→|(?:on ?to|into|to|on)\\b):? ?`;
const START = '(?<![A-Za-z\\d@\\u00c0-\\u024f])';
const SUPPORT = (end: string) =>
  `(?:${PEG_NOUN} ?|[Pp](?=\\d))?(?<${end}>[Dd]\\d+|${NAME}|(?<=[a-z])\\d+)`;

/** Each has a quick test that spares most lines its pattern. */
const FORMS = (
  [
    // (move d1 d2 peg3): the disk, what it stands on, and what it lands on.
    ['pddl', /\(move/, `\\(move(?:-disk)? ${DISK} ${SUPPORT('from')} ${SUPPORT('to')} ?\\)`],
    // [1, 0, 2], (A, C), move(1, A, C); but hanoi(3, 0, 2) is a call.
    [
      'list',
      /[[({]/,
      `(?:\\bmove ?|(?<![a-z]))[[({] ?(?:(?:${DISK}|(?<bare>\\d+))(?: ?, ?| ))?${FROM}(?: ?, ?| )${TO} ?,? ?[\\])}]`,
    ],
    // Move disk 1 from A to C; Disk 1: peg 0 → peg 2; take disk 1 off A and put it on C.
    [
      'sentence',
      /[a-z]{3}|[Dd]\d/,
      `${SUBJECT}(?:(?:from|off|on):? ?|\\()?${FROM}${ONTO}${TO}(?: (?:using|via) ${peg('spare')})?`,
    ],
    // Move disk 1 to C from A; Disk 1 → C.
    ['sentence', /to|→/, `${SUBJECT}(?:→|(?:on ?to|into|to)\\b) ?${TO}(?:,? from ${FROM})?`],
    ['sentence', /[a-z]{3}/, `${VERB} (?:${DISK},? )?${FROM},? ${TO}$`],
    ['arrow', /^\d+:/, `^(?<bare>\\d+): ?${FROM} → ${TO}$`],
    // A → C, A -2→ C, A → C (disk 2)
    ['arrow', /[→>]/, `${START}${FROM}(?: ?-+ ?(?<bare>\\d+))? ?[→>] ?${TO}(?: \\(${DISK}\\))?`],
    ['arrow', /<[-=]|←/, `${START}${TO} ?(?:<[-=]+|←) ?${FROM}`],
    // A to C; but "3 disks from peg A to peg C" is a tower.
    [
      'arrow',
      /to\b/,
      `${START}(?<!disks (?:from (?:the )?(?:${PEG_NOUN} )?)?)(?:from:? )?${FROM},? to:? ${TO}`,
    ],
    ['arrow', /[A-Z]/, `${START}(?<from>[A-Z])(?: ?- ?|(?<joined>))(?<to>[A-Z])(?![\\w>-])`],
  ] as const
).map(([notation, sign, source]) => ({ notation, sign, pattern: new RegExp(source, 'g') }));

const PEG_VALUE = new RegExp(`^${TO}$`);
const CELL = '(?:\\d+|[A-Za-z]|@\\d+)';
const ROW = new RegExp(
  `^(?:(\\d+)( ?[,;|] ?| )(?=\\w+\\2\\w+\\2))?(?:(\\d+)(?: ?[,;|] ?| ))?(${CELL})(?: ?[,;|] ?| |-)(${CELL})$`,
);
/** A line that starts with an order to move a numbered disk, with a peg and an arrow, or as a list. */
export const OPENING = `^${VERB} ${DISK_NOUN} ?\\d|^(?:[A-Z]|@?\\d+) ?(?:→|-$)|^\\[ ?[[(]\\d+, ?\\w+, ?\\w+[\\])]|^[{⟨].*\\bfrom|^\\d+,\\w*,\\w*$`;

/** The moves in a line. */
export function findMoves(line: string, pegs: number, disks: number): Phrase<Written>[] {
  // Capitals stay only where they may be pegs, and the length stays the same.
  const text = line.replace(/(?!\b[A-H]{2}\b)[A-Z][A-Za-z]+/g, (word) => word.toLowerCase());
  const rows = findRows(text);
  if (rows.length > 0) return rows;
  const found = findRecords(text);
  for (const { notation, sign, pattern } of FORMS) {
    if (!sign.test(text)) continue;
    for (const match of matchesOf(text, pattern)) {
      const { groups = {} } = match;
      const { joined, from, to } = groups;
      const move = moveOf(groups, from, to, disks);
      const isPastPegs = (name: string) =>
        /^\d/.test(name) ? Number(name) > pegs : name.charCodeAt(0) - 65 >= pegs;
      // Two capitals may be a word, and two numbers a range.
      const isVague = joined === '' || /^(?:from )?\d+ to \d+$/.test(match[0]);
      if (!move || (isVague && [from, to].some(isPastPegs))) continue;
      // In `[1, source, target]`, the names are variables of a program.
      if (notation === 'list' && groups.bare && /source|target|aux|src|dest/.test(match[0]))
        continue;
      // A pair among triples has lost a number, so it is a notation of its own.
      const isPair = notation === 'list' && move.disk === undefined;
      found.push(phraseOf(match, isPair ? 'list of pairs' : notation, [move]));
      // Whatever else might be found would lie inside a move that fills its line.
      if (match[0].length === text.length) return found;
    }
  }
  return found;
}

function moveOf(
  { disk, subject, bare, size, spare }: Record<string, string | undefined>,
  from: string | undefined,
  to: string,
  disks: number,
): Written | undefined {
  const number = disk ?? subject ?? bare;
  const bySize = size && diskOfSize(size, disks);
  if (size && (!bySize || (number && Number(number) !== bySize))) return;
  const named = number ? Number(number) : bySize || undefined;
  const isMixed = from && isNumber(from) !== isNumber(to) && !/(?:^| )d\d/i.test(`${from} ${to}`);
  if (isMixed || (from ?? named) === undefined) return;
  const isBare = bare !== undefined || (named === undefined && isNumber(to));
  return {
    disk: named,
    from: from && pegNamed(from),
    to: pegNamed(to),
    spare: spare && pegNamed(spare),
    isBare,
  };
}

/** The disk that "the small disk" can only mean, if there is one. */
function diskOfSize(size: string, disks: number): number | undefined {
  if (size === 'medium') return disks === 3 ? 2 : undefined;
  if (disks > 3 && !size.endsWith('est')) return;
  return size.startsWith('small') ? 1 : disks;
}

export const pegNamed = (name: string): string => name.toLowerCase().replace(/^0+(?=\d)/, '');

/** The names of the pegs in some moves, in the order in which they first come. */
export function namesUsed(moves: readonly Written[]): string[] {
  const names = new Set<string>();
  for (const { from, to } of moves) names.add(from ?? to).add(to);
  return [...names];
}

/** `{"disk": 1, "from": "A", "to": "C"}`, `disk=1 from=A to=C`, or a row under its header. */
function findRecords(text: string): Phrase<Written>[] {
  return matchesOf(text, RECORD).flatMap((match) => {
    const fields = fieldsIn(match[0]);
    const [from, to] = [fields.from, fields.to].map((peg) => PEG_VALUE.exec(peg ?? '')?.groups?.to);
    const disk = /^(?:(?:dis[ck]|[Dd]) ?)?(\d+)$/.exec(fields.disk ?? '')?.[1];
    if (!from || !to || (fields.disk && !disk)) return [];
    const move = { disk: disk ? Number(disk) : undefined, from: pegNamed(from), to: pegNamed(to) };
    const notation = text[match.index] === '⟨' ? 'table' : 'json';
    return { ...phraseOf(match, notation, [move]), step: fields.step };
  });
}

/** `1 3`, `1,0,2`, `7 1 A C` with its step number, or several such as `1-2, 1-3`. */
function findRows(text: string): Phrase<Written>[] {
  const body = text.replace(/^[|{ ]{1,9}|[.,;|} ]{1,9}$/g, '');
  if (!/^(?:[\d@]|[A-Za-z]\b)/.test(body) || /[a-z]{2}/.test(body)) return [];
  for (const separator of ['\n', ';', ',', '|', ' ']) {
    const moves = body.split(separator).map((row) => {
      const [, , , bare, from, to] = ROW.exec(row.trim()) ?? [];
      return to ? moveOf({ bare }, from, to, 0) : undefined;
    });
    const hasDisk = moves[0]?.disk !== undefined;
    const [notation, step] = [hasDisk ? 'table' : 'pairs', ROW.exec(body)?.[1]];
    if (moves.every((move): move is Written => !!move && (move.disk !== undefined) === hasDisk))
      return [{ start: 0, end: text.length, items: moves, notation, step }];
  }
  return [];
}
