// What English prose says about the moves beside it. No move is found by these words: they only
// tell a second list from the first, and a remark from an order. Every pattern runs in linear time.

const words = (...choices: string[]) => new RegExp(`\\b(?:${choices.join('|')})`, 'i');

/** A line that opens with "For 2 disks:" or "With n = 2:". */
const OTHER_SIZE = '(?<=^|\\n\\W{0,9})(?:for |with )(?:n ?= ?)?\\d{1,9}(?: dis[ck]s?)?:';

/** The moves before were a mistake, a draft or a warm-up. */
export const RETRACTS = words(
  'final (?:answer|solution|list|sequence)|oops|corrected|correction|revised|redo|restart',
  '(?:sorry|apologi[sz]e)[^:\\n]{0,80}:|fixed (?:version|answer|solution|list|sequence)|I (?:was wrong|was mistaken|forgot|missed)',
  '(?:thats|(?:that|this|it) (?:is|was)) (?:wrong|incorrect|illegal|invalid|an? (?:mistake|error))',
  'made an? (?:mistake|error)|(?:try|start|do it)(?:ing)? (?:\\w{1,9} )?(?:again|over)|attempt \\d|answer[>\\]]',
  OTHER_SIZE,
);

/** They may have been, but such words also stand between right moves. */
export const HESITATES = words('actually|instead|wait\\b|mistake|wrong|incorrect|rather|better');

/** A remark, a strike or a cross that rejects the move on its line. */
export const REJECTS = /\b(?:not?|invalid|illegal|wrong|oops)\b|[?❌✗✘]|~~/i;

/** The words after a move that make it the subject of a sentence, and no order. */
export const RULES_OUT = /^ (?:would|is not|is illegal)\b/;

/** The list that follows is meant as the answer. */
export const ANSWERS = words(RETRACTS.source, HESITATES.source, 'answer');

/** The list that follows goes through an answer that was already given. */
export const EXPLAINS = words('verif|explanation|walk.?through|breakdown|visuali|trace\\b');

/** The moves that follow only illustrate. */
export const ILLUSTRATES = words(
  'example|e\\.g\\.|for instance|such as|excerpt|recap|key (?:moves|steps)|in general',
  '(?:first|last|final|opening) (?:few|\\d{1,9}|two|three|four|five|ten) ',
  '(?:begins|starts|ends) with|(?<![a-z] )the pattern',
);

/** The moves that follow may be another telling of the solution. */
export const RETELLS = words(
  EXPLAINS.source,
  ILLUSTRATES.source,
  'answer|attempt|alternative|summar|in short|(?:why|how) (?:it|this) works|strategy|the idea',
  '(?:full|complete|entire|whole|correct) (?:move )?(?:list|sequence|solution)|notes?:',
);

/** The list that follows is for another task, or in another order than that of play. */
export const DIGRESSES = words('if you|bonus|for comparison|(?:by|per|each) dis[ck]');

/** The list that follows is only the beginning of a solution. */
export const BEGINNING = words('first (?:few|\\d{1,9}) (?:moves|steps)|(?:initial|opening) moves');

/** The list that follows is only the end of one. */
export const ENDING =
  /\b(?:last (?:few|\d{1,9})|final (?:few|moves))\b[^.,;]{0,40}$|…[\s,]*$(?<!\p{L}…)/iu;

/** The moves that follow carry on from those before. */
export const CARRIES_ON = words(
  '(?:phase|stage|part|steps?) \\d|next|then|now\\b|continu|finally|remaining',
);

/** The same for a list in brackets, which is whole unless it plainly says otherwise. */
export const EXTENDS = /\+= ?\[|\.extend\(|\b(?:continued|part [2-9])\b[^.]{0,60}$/i;

/** The line that follows opens a list. */
export const INTRODUCES = /\b(?:moves|solution|sequence|steps)\b[^\n.]{0,60}[:=]\W{0,40}$/i;

/** Moves have been left out. */
export const OMITS = words(
  'and so (?:on|forth)|etc\\b|omit|truncat|skipp|brevity|too long|more (?:moves|steps)|same pattern',
  '(?:continu|repeat)\\w{0,3} (?:\\w{1,9} ){0,3}(?:pattern|process|way|until|similarly|recursi)',
  '(?:pattern|process|sequence) (?:continues|repeats)',
);

/** A step of the recursion, not a move: "move the top 2 disks to B". */
export const OUTLINES =
  /\b(?:mov|transfer|rebuild)[^.\n]{0,40}(?:dis[ck]s|n ?[-−] ?1)[^.\n]{0,40}(?:\bto\b|→)/i;

/** A sentence that speaks of a move, or of the whole task, without making it. */
export const DISCUSSES = words(
  '(?:not|cannot|[cw][ao]nt|dont|never|[cw]ould|if|unless|before|until|later|yet|only|was|been)\\b',
  '(?:note|remember|means|denotes|represents|stands for|like|format|involves|moved|did|all|each)\\b',
  '(?:must|want|goal|task|objective|problem|rules|hanoi|whole|entire|cells|lane)\\b',
  'example|e\\.g|for instance|such as',
);

/** A label that makes the pegs after it those of a whole tower: "Goal:", "3 disks, from". */
export const STATES_TASK = words(
  '(?:dis[ck]s|rings)(?:[ ,(]|and|from|moving){0,20}$',
  '(?:goal|task|objective|problem|rules|source|notation|state) ?:[^:.]*$|hanoi\\b[^.]*$',
);

/** A program's question, which its first move may follow on the same line. */
export const PROMPTS = words('enter\\b|input|how many|number of|\\w ?\\?');

/** Words that may come before an order and change nothing. */
export const LEADS_IN = new RegExp(
  `^(?:[^\\p{L}]|(?:${[
    'and|then|now|next|first|finally|lastly|firstly|secondly|thirdly|after|afterwards|again',
    'that|so|i|we|you|can|will|let|lets|us|just|begin|by|followed|step|move|print',
  ].join('|')})\\b)*$`,
  'iu',
);

/** Whether some prose withdraws the answer before it. */
export function takesBack(text: string): boolean {
  return RETRACTS.test(text) || /\b(?:wait|actually)[,.!…]/i.test(text);
}

/** "Final answer" may point back, and a condition, an offer or a denial admits no mistake. */
const ADMITS_NOTHING = /final \w+|\b(?:if|in case|would you|do you)\b[^.!?\n]*|\bno \w+/gi;

/** The same where no other answer follows. */
export function disowns(text: string): boolean {
  return takesBack(text.replace(ADMITS_NOTHING, '-'));
}

/** A sentence that announces more work. */
const PROMISES =
  /^\W*(?:(?:now|next|so|but|hmm|ok|okay)\W+){0,2}(?:let(?: me|'?s| us)\b(?! know)|(?:I|we) (?:still )?(?:need|have) to)/i;
/** The text ends in an opening, after which stands at most the start of some rows. */
const OPENS = /(?:[,([{]|<answer>|[:=]\**(?:\s*```\w*)?(?:\n(?:(?!\p{L}{2})[^`])*)?)$/u;
/** It ends in two items of a list that does without full stops. */
const BARE_ITEMS = /\p{L}\n(?:[-*•]|\d+\.) .*\p{L}$/u;
/** It ends in a field, such as "Time taken: 3 ms". */
const FIELD = /(?:^|\n)(?!.*\b(?:row|col|cell|step))[\p{L} ]{3,30}: .{1,30}$/iu;
/** A last sentence that takes leave, concludes, or is a program's question. */
const CLOSES = words(
  'hope|thank|regards|cheers|sincerely|good luck|let me (?:know|explain if)|(?:generated|written) by',
  'press |enter |y/n|is solved$|is the (?:only |unique )?(?:solution|answer)$|all (?:\\w+ )?rules (?:hold|are)',
);

/** Whether the prose that ends a response breaks off, or announces work that never comes. */
export function isUnfinished(prose: string): boolean {
  const ending = prose.trimEnd().slice(-240);
  const sentence = ending.split(/[.!?]\s|\n/).at(-1) ?? '';
  if (CLOSES.test(sentence)) return false;
  if (PROMISES.test(sentence) || OPENS.test(ending)) return true;
  if (!/[\p{L}\d]$/u.test(ending) || BARE_ITEMS.test(ending) || FIELD.test(ending)) return false;
  // A short line with no full stop is a program's footer.
  const isLong = (ending.match(/\p{L}{2,}/gu)?.length ?? 0) > 6 && /[.!?:]\s/.test(ending);
  return isLong || /^\W*(?:now|next|then|but|so)\b/i.test(sentence);
}

/** The last line of prose before a list, with whatever code follows it. */
export function lastWords(lead: string): string {
  const lines = lead.split('\n');
  const isProse = (line: string) => /[a-z]{3}/i.test(line) && !/^\w+ ?=/.test(line);
  return lines.slice(Math.max(0, lines.findLastIndex(isProse))).join('\n');
}
