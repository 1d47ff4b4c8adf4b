import type { Cell } from '../../core/cell.js';
import { opening } from '../../core/intl.js';
import type { Explained, Fault, Step } from '../../hitori/index.js';
import { KEPT, SHADED, techniqueTitle } from '../../hitori/internal.js';
import { t } from '../../messages/advice.js';
import * as look from '../board/looks.js';
import type { Message } from '../ui/Card.js';
import type { Timeline } from '../ui/Player.js';

type Decision = Partial<Pick<Step, 'shade' | 'keep'>>;

/** One picture of a walkthrough, and its caption. */
export interface Frame extends Message, Decision {
  /** How many of the walkthrough's steps are on the board for good. */
  readonly settled?: number;
  /** What is only supposed so far. It is taken back when its what-if ends. */
  readonly supposed?: readonly Decision[];
  /** The cells that it points at, and the look that it gives them. */
  readonly flagged?: readonly [cells: readonly Cell[], flag: number];
}

/** Steps, shown one frame at a time. */
export interface Walkthrough extends Timeline {
  readonly steps: readonly Step[];
  readonly frames: readonly Frame[];
}

const READING_TIME_MS = 2000;

export function faultFrame({ rule, text, cells }: Fault): Frame {
  return { tone: 'bad', title: t.broken[rule](), text, flagged: [cells, look.FAULT] };
}

export function walkthroughOf(steps: readonly Step[], frames = framesOf(steps)): Walkthrough {
  return { steps, frames, last: frames.length - 1, frameMs: READING_TIME_MS };
}

/** A whole explanation, from the empty board to its verdict. */
export function solutionWalkthrough(explanation: Explained): Walkthrough {
  const { steps } = explanation;
  const end = { ...endingOf(explanation), settled: steps.length };
  return walkthroughOf(steps, [...framesOf(steps), end]);
}

function endingOf({ verdict, fault }: Explained): Frame {
  if (verdict === 'unique') return { tone: 'good', title: t.end.solved(), text: t.end.forced() };
  if (verdict === 'multiple') return { tone: 'hint', title: t.stuck(), text: t.end.ways() };
  if (verdict === 'unknown') return { tone: 'bad', title: t.end.timeout(), text: t.end.gaveUp() };
  return { ...(fault && faultFrame(fault)), tone: 'bad', title: t.verdict.none() };
}

/** A frame for each step, and for each move of a what-if. */
export function framesOf(steps: readonly Step[]): Frame[] {
  return steps.flatMap((step, settled) => [...unfold(step, settled, [])]);
}

function* unfold(step: Step, settled: number, outer: readonly Decision[]): Generator<Frame> {
  const { technique, text, shade, keep, because, whatIf } = step;
  const title = opening(techniqueTitle(technique));
  const conclusion: Frame = { tone: 'hint', title, text, settled, supposed: outer, shade, keep };
  if (!whatIf) return yield { ...conclusion, flagged: [because, look.EVIDENCE] };
  const { cell, assume, chain, fault } = whatIf;
  const guess = assume === 'shaded' ? { shade: [cell] } : { keep: [cell] };
  const it = { row: cell[0], col: cell[1], assume };
  let supposed: Decision[] = [...outer, guess];
  yield { tone: 'hint', title: t.whatIf(), text: t.suppose(it), settled, supposed, ...guess };
  for (const link of chain) {
    yield* unfold(link, settled, supposed);
    supposed = [...supposed, link];
  }
  yield { ...faultFrame(fault), settled, supposed };
  yield { ...conclusion, text: t.takeBack(it) };
}

/**
 * Draws a frame over `looks`. A solution is drawn with marks. A hint is drawn as `suggestions`,
 * which look unlike marks and never hide one of the player's own.
 */
export function drawFrame(
  looks: look.Looks,
  cols: number,
  { steps, frames }: Walkthrough,
  at = frames.length - 1,
  as: 'marks' | 'suggestions' = 'marks',
): void {
  const { addFlag, MARK_BITS, TARGET, TO_KEEP, TO_SHADE, TRIAL } = look;
  const { settled = 0, supposed = [], flagged } = frames[at];
  const decide = ({ shade = [], keep = [] }: Decision, flags: number): void => {
    const isSuggested = as === 'suggestions' && !(flags & TRIAL);
    addFlag(looks, cols, shade, (isSuggested ? TO_SHADE : SHADED) | flags);
    addFlag(looks, cols, keep, (isSuggested ? TO_KEEP : KEPT) | flags);
  };
  const before = looks.slice();
  for (const step of steps.slice(0, settled)) decide(step, 0);
  for (const decision of supposed) decide(decision, TRIAL);
  decide(frames[at], supposed.length > 0 ? TARGET | TRIAL : TARGET);
  before.forEach((old, cell) => {
    if (old & MARK_BITS) looks[cell] = (looks[cell] & ~(MARK_BITS | TRIAL)) | old;
  });
  if (flagged) addFlag(looks, cols, ...flagged);
}
