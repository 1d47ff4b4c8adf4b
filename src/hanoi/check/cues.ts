// What the prose around moves says about them. Every pattern runs in linear time.

const words = (...choices: string[]) => new RegExp(`\\b(?:${choices.join('|')})`, 'i');

const CORRECTION = [
  'final (?:answer|solution|list|sequence)',
  'actually|instead|wait\\b|oops|mistake|wrong|incorrect|correct(?:ed|ion)|revised|redo|restart',
  '(?:try|start|it) (?:\\w{1,9} )?(?:again|over)',
];

/** A line that opens with "For 2 disks:" or "With n = 2:". */
const OTHER_SIZE = '(?<=^|\\n\\W{0,9})(?:for |with )(?:n ?= ?)?\\d{1,9}(?: dis[ck]s?)?\\**:';

/** The list that follows is meant as the answer. */
export const ANSWERS = words(...CORRECTION, 'answer');

/** The list that follows only illustrates. */
export const ILLUSTRATES = words(
  'example|e\\.g\\.|for instance|such as|excerpt|recap|key moves',
  '(?:first|last|final|opening) (?:few|\\d{1,9}|two|three|four|five|ten) ',
  '(?:begins|starts|ends) with',
  'in general|the pattern',
  OTHER_SIZE,
);

/** The list that follows goes through an answer that was already given. */
export const EXPLAINS = words('verif|explanation|walk.?through|breakdown|visuali|trace\\b');

/** The list that follows is only the beginning of a solution. */
export const BEGINNING = words(
  'first (?:few|\\d{1,9}) (?:moves|steps)',
  '(?:initial|opening) moves',
);

/** The list that follows is only the end of one. */
export const ENDING =
  /\b(?:last (?:few|\d{1,9})|final few)\b[^.,;]{0,40}$|\n[ \t]*(?:\.\.\.|…)[\s,]*$/i;

/** The moves before were a mistake, a draft or a warm-up. */
export const CORRECTS = words(...CORRECTION, '(?:think|thinking|answer)>', OTHER_SIZE);

/** The moves that follow may be another telling of the solution. */
export const STARTS_OVER = words(
  'answer|attempt|alternative|summar|recap|verif|example|in short|explanation|key moves',
  '(?:why|how) (?:it|this) works|strategy|the idea|in general|(?<![a-z] )the pattern',
  '(?:full|complete|entire|whole|correct) (?:move )?(?:list|sequence|solution)',
);

/** The moves that follow carry on from those before. */
export const CARRIES_ON = words(
  '(?:phase|stage|part|steps?) \\d|next|then|now\\b|continu|finally|remaining',
);

/** The same for a list in brackets, which is whole unless it plainly says otherwise. */
export const EXTENDS = /\+=\s*$|\.extend\(\s*$|\b(?:continued|part [2-9])\b[^.]{0,60}$/i;

/** The line that follows opens a list. */
export const INTRODUCES = /\b(?:moves|solution|sequence|steps)\b[^\n.]{0,60}[:=\n][^a-z]{0,40}$/i;

/** A step of the recursion, not a move: "move the top 2 disks to B". */
export const OUTLINES = /\bmov[^.\n]{0,40}(?:dis[ck]s|n ?[-−] ?1)[^.\n]{0,40}(?:\bto\b|->|→)/i;

/** The pegs that come next on the line are those of a whole tower: "3 disks, from", "Goal:". */
export const STATES_TASK = words(
  '(?:dis[ck]s|rings|(?:whole|entire) \\w{1,9})\\b(?:[^a-z:.]|and|from){0,20}$',
  '(?:goal|task|objective|problem|rules)\\W{0,3}:[^:.]*$',
  'hanoi\\b[^.]*$|solution \\($|source\\W{0,3}:\\W{0,3}$',
);

/** The list that follows is numbered from 0. */
export const ITEM_ZERO = /\b0[.:)][\s*]*$/;

/** The move before only shows the notation. */
export const DEFINES = /^\W{0,4}(?:means|denotes|represents|stands for)\b/;

/** A line is a heading. */
export const HEADING = /^\s*(?:#{2,6} |\*\*)/;

/** The answer starts on the same line. */
export const LABELS_ANSWER = /(?:<\w{1,20}>|\b(?:answer|output|solution|moves)\**:)[\s*]*$/i;

/** Moves have been left out. */
export const OMITS = words(
  'and so (?:on|forth)|etc\\b|omit|truncat|skipp|brevity|too long|more (?:moves|steps)|same pattern',
  '(?:continu|repeat)\\w{0,3} (?:\\w{1,9} ){0,3}(?:pattern|process|way|until|similarly|recursi)',
  '(?:pattern|process|sequence) (?:continues|repeats)',
);

/** What is left after the last whole move when an answer stops in the middle of the next. */
export const HALF_A_MOVE =
  /^[\s.,;*)]{0,9}(?:[-*] )?(?:(?:step )?\d{1,9}[.):]? ?)?(?:\**(?:mo?v?e?|(?:move |dis[ck])[^.\n]{0,40})|[[({][^\])}\n]{0,40}|[\d, ]{1,12}|\w ?(?:->?|→)? ?)$/i;

/** The last line of prose before a list, with whatever code follows it. */
export function lastWords(lead: string): string {
  const lines = lead.split('\n');
  const isProse = (line: string) => /[a-z]{3}/i.test(line) && !/^\s*(```|\w+\s*=)/.test(line);
  return lines.slice(Math.max(0, lines.findLastIndex(isProse))).join('\n');
}
