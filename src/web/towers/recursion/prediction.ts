import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Position, tryMove } from '../../../hanoi/index.js';
import { movesFor, ownMove, type ProgramRun } from '../../../hanoi/internal.js';
import { t as shared } from '../../../messages/disks.js';
import { t } from '../../../messages/recursion.js';
import type { Carry } from '../../disks/carry.js';
import type { Message } from '../../ui/Card.js';
import type { Lesson } from '../lesson.js';
import { usePegCarry } from '../peg-carry.js';
import { callText } from './narration.js';

/** "Predict the next move": the student makes each move before the program does. */
export function usePrediction(
  run: ProgramRun,
  lesson: Lesson,
  position: Position,
  seek: (step: number) => void,
): { message: Message; carry?: Carry } {
  const { disks, predict, step } = lesson;
  // What was said of the last guess. It holds for as long as the run stays at its step.
  const [feedback, setFeedback] = useState<{ step: number; message: Message }>();
  const total = movesFor(disks);
  const number = run.at(step).movesMade + 1;
  // A question counts once: at its first guess, or when it is stepped past without one.
  const score = useMemo(() => ({ right: 0, asked: 0, number, isCounted: false }), [total, predict]);
  if (number !== score.number) {
    if (number > score.number && !score.isCounted) score.asked++;
    Object.assign(score, { number, isCounted: false });
  }
  // Once the run has moved on, the feedback would give an old score.
  useLayoutEffect(() => setFeedback((old) => (old?.step === step ? old : undefined)), [step]);
  useLayoutEffect(() => setFeedback(undefined), [score]);

  const question = (next: number, wasRight = false): Message => {
    const { moved, rewind, right, ask } = t.predict;
    const tally = t.predict.tally(score);
    if (next > total)
      return { tone: 'good', title: moved(), text: score.asked > 0 ? tally : rewind() };
    const title = t.predict.question({ number: next, all: total });
    return wasRight
      ? { tone: 'good', title: right({ question: title }), text: tally }
      : { tone: 'hint', title, text: ask() };
  };
  const say = (at: number, message: Message): void => {
    setFeedback({ step: at, message });
    seek(at);
  };
  const carry = usePegCarry(position, predict && number <= total, (guess) => {
    const { move, fault } = tryMove(position, guess);
    // A move that breaks a rule is explained, and does not count as a guess.
    if (fault) return say(step, { tone: 'bad', title: shared.notAllowed(), text: fault.text });
    const deciding = run.beforeMove(number);
    const call = deciding.stack[deciding.stack.length - 1];
    const wanted = ownMove(call);
    const isRight = move.from === wanted.from && move.to === wanted.to;
    if (!score.isCounted) score.asked++;
    if (!score.isCounted && isRight) score.right++;
    score.isCounted = true;
    if (isRight) return say(run.stepAfterMoves(number), question(number + 1, true));
    const title = t.predict.no({ call: callText(call, lesson) });
    say(deciding.step, { tone: 'bad', title, text: t.predict.why(wanted) });
  });
  return { message: feedback?.step === step ? feedback.message : question(number), carry };
}
