import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Move } from '../../../hanoi/index.js';
import { movesFor, ownMove, type ProgramRun } from '../../../hanoi/internal.js';
import { t as shared } from '../../../messages/disks.js';
import { t } from '../../../messages/recursion.js';
import type { Message } from '../../ui/Card.js';
import type { Lesson } from '../lesson.js';
import { callText } from './narration.js';

/** What was said of the last guess. It holds for as long as the run stays at `step`. */
interface Feedback {
  readonly step: number;
  readonly message: Message;
}

export interface Prediction {
  readonly message: Message;
  /** Grades a legal move, and gives the step to show: after that move, or the call that decides. */
  guess(move: Move): number;
  /** A move that breaks a rule is explained, and does not count as a guess. */
  refuse(text: string): void;
}

/** "Predict the next move": the student makes each move before the program does. */
export function usePrediction(run: ProgramRun, program: Lesson, step: number): Prediction {
  const [feedback, setFeedback] = useState<Feedback>();
  const total = movesFor(program.disks);
  const number = run.at(step).movesMade + 1;
  // A question counts once: at its first guess, or when it is stepped past without one.
  const score = useMemo(
    () => ({ right: 0, asked: 0, number, isCounted: false }),
    [total, program.predict],
  );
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

  return {
    message: feedback?.step === step ? feedback.message : question(number),
    refuse: (text) =>
      setFeedback({ step, message: { tone: 'bad', title: shared.notAllowed(), text } }),
    guess({ from, to }) {
      const deciding = run.beforeMove(number);
      const call = deciding.stack[deciding.stack.length - 1];
      const wanted = ownMove(call);
      const isRight = from === wanted.from && to === wanted.to;
      if (!score.isCounted) {
        score.asked++;
        if (isRight) score.right++;
      }
      score.isCounted = true;
      const title = t.predict.no({ call: callText(call, program) });
      const correction: Message = { tone: 'bad', title, text: t.predict.why(wanted) };
      const next = isRight
        ? { step: run.stepAfterMoves(number), message: question(number + 1, true) }
        : { step: deciding.step, message: correction };
      setFeedback(next);
      return next.step;
    },
  };
}
