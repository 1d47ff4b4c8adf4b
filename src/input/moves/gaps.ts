// What the text beside a run of moves may hide: moves left out, or one that cannot be read.
import { plural, quote } from '../../core/text.js';
import { DISCUSSES, OMITS, OUTLINES, STATES_TASK } from './cues.js';
import { type Phrase, type Script, withoutComment } from './lines.js';
import type { Prose } from './runs.js';

/** A place where a list may stop being a plain run of moves. */
export interface Gap {
  /** Moves left out, a move that cannot be read, or the end of an answer that was cut off. */
  readonly kind: 'omission' | 'garbled' | 'cut';
  /**
   * A `certain` gap ends the replay. A `likely` one explains any failure from there on, and a
   * `possible` one only a failure at that very move. Neither spoils a solution.
   */
  readonly force: 'certain' | 'likely' | 'possible';
  /** How many moves come before it. */
  readonly after: number;
  readonly line: number;
  readonly text: string;
}

/** What the stages that all puzzles share need to know of one. */
export interface Dialect<Move> {
  /** The length that a whole answer has at least. */
  readonly shortest: number;
  couldBeFirst(move: Move): boolean;
  /** Whether two moves could be one, written in two ways. */
  isSame(one: Move, other: Move): boolean;
  /** Whether a move could as well be part of a drawing of the position. */
  mayBeDrawing(move: Move, notation: string): boolean;
  /** How surely a line with no readable move was meant as one. */
  resemblesMove(text: string): Gap['force'] | undefined;
}

/** Where prose stands: inside a list, or at one of its ends. */
export interface Setting<Move> {
  readonly previous?: Phrase<Move>;
  readonly next?: Phrase<Move>;
  /** It is on the line of a move of the list, or on the next or the one before. */
  readonly isAdjacent: boolean;
  readonly isInBrackets: boolean;
  readonly endsAnswer: boolean;
}

/** A comma that leads from a move to a bracket stays with the bracket. */
const CLAUSE_END = /(?!^, [([])[.,;] |\b(?:and|then|now|next|finally) /i;
/** A sentence, or the further cells of a path. */
const IS_WHOLE = /[.!]$|^, ?\([^→]*\)$/;
const LONGEST_MOVE = 200;
const SHORTEST_SENTENCE = 10;
/** A slip of the fingers changes no more characters than this. */
const LONGEST_TYPO = 3;

/** What is wrong with a piece of prose, or `undefined` for one that is plainly a remark. */
export function gapIn<Move>(
  prose: Prose<Move>,
  setting: Setting<Move>,
  dialect: Dialect<Move>,
): Pick<Gap, 'kind' | 'force'> | undefined {
  const { previous, next, isInBrackets, endsAnswer } = setting;
  const isInside = Boolean(previous && next);
  const text = prose.text.slice(0, LONGEST_MOVE);
  const code = withoutComment(text).replace(/\( ?[a-z…][^()]*\)/gi, '');
  if (
    previous &&
    /(?:^|[^\p{L}])…(?!\p{L})/u.test(code) &&
    (prose.line || code !== '…') &&
    (!isInside || !/^… \p{L}/u.test(code) || isInBrackets)
  ) {
    return { kind: 'omission', force: isInside && !/\p{L}/u.test(code) ? 'certain' : 'likely' };
  }
  if (previous && (OMITS.test(text) || (isInBrackets && /^[\W]*…/.test(text)))) {
    return { kind: 'omission', force: 'likely' };
  }
  const elements = previous ? code : code.replace(/^[^[]*\[/, '');
  if (isInBrackets && /[[({][^[\](){}]*(?:,[^[\](){}]*[\])}]|\d[^[\](){}]*$)/.test(elements)) {
    const isCut = /[[({][^\])}]*$/.test(elements);
    return { kind: isCut ? 'cut' : 'garbled', force: 'certain' };
  }
  const force = forceOfDamage(prose, setting, dialect);
  if (force)
    return { kind: endsAnswer && previous && !IS_WHOLE.test(text) ? 'cut' : 'garbled', force };
  return previous && !next && text.includes('…')
    ? { kind: 'omission', force: 'possible' }
    : undefined;
}

function forceOfDamage<Move>(
  { text, line, mention }: Prose<Move>,
  { previous, next, isAdjacent, endsAnswer }: Setting<Move>,
  dialect: Dialect<Move>,
): Gap['force'] | undefined {
  const whole = withoutComment((line?.text ?? text).slice(0, LONGEST_MOVE));
  const shape = shapeOf(whole);
  if (!shape || OUTLINES.test(whole)) return;
  const isNear = isAdjacent || Boolean(previous && next);
  const models = [previous, next]
    .flatMap((move) => (move ? [move.text, move.line.slice(0, LONGEST_MOVE)] : []))
    .map(shapeOf);
  const begun = shape.replace(/(?<=.)[-=]+$/, '');
  const isCut = previous && (line || endsAnswer) && models.some((model) => model.startsWith(begun));
  if (isCut || (line && models.some((model) => isTypoOf(shape, model)))) {
    // A lone number may be a count, and a line that keeps coming back part of a drawing.
    const isSure = shape.length > 1 && (line?.count ?? 0) < 3;
    if (isNear) return isSure ? 'certain' : 'possible';
    if (shape.length > SHORTEST_SENTENCE) return 'likely';
  }
  if (!isNear) return;
  // A move as short as `A->B` keeps little of its shape when it is mistyped.
  const isScrap =
    /^(?!.*(?:\p{L}{3}|[:=[\]|]))(?=.*[0a]).{3,5}$/u.test(shape) && (line?.count ?? 0) < 3;
  if (isScrap && models[0].length <= 5) return 'likely';
  // The first move, after a prompt that hides it.
  if (
    !previous &&
    line &&
    (shape.endsWith(models[0]) || isTypoOf(shape.replace(/^[^:?]*[:?] ?/, ''), models[0])) &&
    !DISCUSSES.test(whole) &&
    !STATES_TASK.test(whole)
  )
    return 'likely';
  if (mention && next && dialect.isSame(mention, next.move)) return;
  if (mention && previous) return next ? 'certain' : 'likely';
  const isAlike = line && models.some((model) => sharesWords(shape, model));
  // A sentence that makes several moves may word only some of them as expected.
  const hidesMove = !line && whole.split(CLAUSE_END).some((part) => dialect.resemblesMove(part));
  let force = dialect.resemblesMove(whole) ?? (isAlike || hidesMove ? 'likely' : undefined);
  // A disk and two pegs, as in the moves around it, are a move in other words.
  const slots = slotsOf(shape);
  if (force && previous && next && slots.includes('0aa') && slots === slotsOf(models[0]))
    force = 'certain';
  if (!force || whole.endsWith(':') || DISCUSSES.test(whole)) return;
  if (previous && next) return force;
  if ((isAlike || hidesMove) && force === 'likely') return force;
  // At the ends of a list stand titles and totals, which often name pegs.
  return force === 'certain' ? (previous || whole.startsWith('{') ? force : 'likely') : undefined;
}

/** The wording of a line: what is left when its numbers and lone letters are made alike. */
function shapeOf(text: string): string {
  return text
    .replace(/(?:\[[\d, ]*\] ?){3,}/, '')
    .replace(/^[ ,;.]+|[ ,;.]+$/g, '')
    .replace(/\d+/g, '0')
    .replace(/(?<![a-z])[a-z](?![a-z])/gi, 'a')
    .toLowerCase();
}

function slotsOf(shape: string): string {
  return shape.match(/0|(?<!\p{L})a(?!\p{L})/gu)?.join('') ?? '';
}

/** Whether two shapes differ in one short stretch at most. */
function isTypoOf(shape: string, model: string): boolean {
  const shorter = Math.min(shape.length, model.length);
  let shared = 0;
  while (shared < shorter && shape[shared] === model[shared]) shared++;
  for (let back = 1; shared < shorter && shape.at(-back) === model.at(-back); back++) shared++;
  const differing = Math.max(shape.length, model.length) - shared;
  return differing <= LONGEST_TYPO && shared > Math.max(1, differing);
}

/** Whether two shapes have as many words, and most of them in the same places. */
function sharesWords(shape: string, model: string): boolean {
  const [own, other] = [shape.split(' '), model.split(' ')];
  const shared = own.filter((word, at) => word === other[at]).length;
  return own.length === other.length && shared >= 3 && 2 * shared > own.length;
}

/** How many of a list's moves can be played before its text is surely broken. */
export function playableMoves(gaps: readonly Gap[], moves: number): number {
  return gaps.find(({ force }) => force === 'certain')?.after ?? moves;
}

/** The gap that decides a replay which made `legalMoves`, if one does. */
export function decidingGap(
  gaps: readonly Gap[],
  legalMoves: number,
  isSolved: boolean,
): Gap | undefined {
  const reached = gaps.filter(({ after }) => after <= legalMoves);
  if (isSolved) return reached.find(({ force }) => force === 'certain');
  return (
    reached.find(({ force }) => force !== 'possible') ??
    reached.find(({ after }) => after === legalMoves)
  );
}

export function judgeGap({ kind, after, line, text }: Gap) {
  if (kind === 'garbled') {
    const reason = `What may be move ${after + 1}, on line ${line}, cannot be read${text && `: ${quote(text)}`}.`;
    return { verdict: 'unreadable', reason } as const;
  }
  const what = kind === 'cut' ? 'is cut off' : 'leaves moves out';
  const reason = `The answer ${what} on line ${line}, after ${plural(after, 'legal move')}.`;
  return { verdict: 'truncated', reason } as const;
}

/** Why a text has no moves, with the first line that comes close to being one. */
export function whyNoMoves<Move>({ lines, places }: Script<Move>, dialect: Dialect<Move>): string {
  const at = lines
    .slice(0, 1000)
    .findIndex(({ text }) => dialect.resemblesMove(text.slice(0, LONGEST_MOVE)) === 'certain');
  const near = at < 0 ? '' : ` Cannot read ${quote(lines[at].text)} on line ${places[at]} as one.`;
  return `No moves were found in the answer.${near}`;
}
