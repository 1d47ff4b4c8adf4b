/** What a token is. From `WORD` on, each is a class of words. */
export const Token = {
  END: 0,
  NEWLINE: 1,
  NUMBER: 2,
  OPEN: 3,
  CLOSE: 4,
  COMMA: 5,
  SEMICOLON: 6,
  COLON: 7,
  BAR: 8,
  STOP: 9,
  DASH: 10,
  ARROW: 11,
  ELLIPSIS: 12,
  FENCE: 13,
  COMMENT: 14,
  ANGLE: 15,
  SYMBOL: 16,
  WORD: 17,
  CAPITAL: 18,
  SMALL_LETTER: 19,
  TWO_CAPITALS: 20,
  MOVE: 21,
  DISK: 22,
  DISKS: 23,
  PEG: 24,
  FROM: 25,
  TO: 26,
  FILLER: 27,
  CONNECTIVE: 28,
  STEP: 29,
  PEG_NAME: 30,
  NUMBER_WORD: 31,
} as const;

// A peg as an answer writes it. A number stands for itself until the peg base is known.
export const SOURCE = -31;
export const AUXILIARY = -32;
export const TARGET = -33;
export const RIGHTMOST = -34;
/** The answer names the disk and leaves out where it stands. */
export const UNSTATED = -35;
const FIRST_DISK = -100;

/** Turns a letter's index into a written peg, and back again. */
export function flipLetter(value: number): number {
  return -1 - value;
}

export function isLetter(written: number): boolean {
  return written < 0 && written > SOURCE;
}

/** Turns a disk into "the peg of this disk", as PDDL says it, and back again. */
export function flipDisk(value: number): number {
  return FIRST_DISK - value;
}

export function isDisk(written: number): boolean {
  return written <= FIRST_DISK;
}

/** The value of "on", which may say where a disk stands as well as where it goes. */
export const ON = 1;

/** The values of the fillers that give a disk's size. */
export const Size = { SMALLEST: 1, MEDIUM: 2, LARGEST: 3 } as const;

const NUMBER_WORDS = 'one two three four five six seven eight nine ten'.split(' ');

type Meaning = readonly [token: number, words: string, value?: number];

export const VOCABULARY: readonly Meaning[] = [
  [Token.MOVE, 'move moves moved moving transfer shift take put place pick'],
  [Token.MOVE, 'goes went drop set lift remove slide bring movedisk movedisc'],
  [Token.DISK, 'disk disc ring plate piece block'],
  [Token.DISKS, 'disks discs rings'],
  [Token.PEG, 'peg rod pole tower post stack pillar needle column pin stick spindle position'],
  [Token.FROM, 'from off'],
  [Token.TO, 'to onto into'],
  [Token.TO, 'on', ON],
  [Token.ELLIPSIS, 'ldots cdots vdots dots'],
  [Token.STEP, 'step turn'],
  [Token.FILLER, 'small smallest', Size.SMALLEST],
  [Token.FILLER, 'medium mid', Size.MEDIUM],
  [Token.FILLER, 'large largest big biggest', Size.LARGEST],
  [Token.FILLER, 'the top topmost bottom sized empty directly straight across'],
  [Token.FILLER, 'number no id size of back over up it is'],
  [Token.CONNECTIVE, 'and then now next finally lastly firstly secondly thirdly after afterwards'],
  [Token.CONNECTIVE, 'that so we you can will let us just begin by followed'],
  [Token.PEG_NAME, 'source src start origin', SOURCE],
  [Token.PEG_NAME, 'auxiliary aux spare helper temp temporary', AUXILIARY],
  [Token.PEG_NAME, 'target destination dest dst goal end', TARGET],
  [Token.PEG_NAME, 'left leftmost first', flipLetter(0)],
  [Token.PEG_NAME, 'middle center centre second', flipLetter(1)],
  [Token.PEG_NAME, 'third', flipLetter(2)],
  [Token.PEG_NAME, 'right rightmost last', RIGHTMOST],
  ...NUMBER_WORDS.map((word, index): Meaning => [Token.NUMBER_WORD, word, index + 1]),
];
