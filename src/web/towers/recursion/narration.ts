import { sentences } from '../../../core/text.js';
import {
  type Frame,
  type Moment,
  movesFor,
  ownMove,
  type RecursiveCall,
  type Routine,
} from '../../../hanoi/internal.js';
import { t } from '../../../messages/recursion.js';
import type { Message } from '../../ui/Card.js';
import type { Lesson } from '../lesson.js';

export type Program = Pick<Lesson, 'language' | 'classes' | 'disks'>;

type Invocation = RecursiveCall & { readonly routine?: Routine };

/** A call as the program spells it, with the values of its arguments: `hanoi(2, A, B, C)`. */
export function callText(call: Invocation, { language, classes }: Program): string {
  const { routine, n, source, target, spare } = call;
  if (routine === 'main') return t.main();
  if (routine === 'play') return language === 'c' ? 'play(&game)' : 'game.play()';
  if (routine === 'moveTo') {
    if (language === 'c') return `move_to(${source}, ${target})`;
    return `${source}.${language.startsWith('java') ? 'moveTo' : 'move_to'}(${target})`;
  }
  return `${classes ? 'move' : 'hanoi'}(${n}, ${source}, ${target}, ${spare})`;
}

/** What the lit line is about to do, or what the call on it has just done. */
export function narrate({ step, stack, callee }: Moment, program: Program): Message {
  const frame = stack[stack.length - 1];
  const [title, text] =
    step === callee?.after ? afterCall(frame, callee, program) : beforeLine(frame, program);
  const isEnd = frame.routine === 'main' && step === frame.lastStep;
  return { tone: isEnd ? 'good' : 'hint', title, text };
}

function beforeLine(frame: Frame, program: Program): [string, string] {
  const { titles } = t;
  const move = () => titles.move({ number: ownMove(frame).number, all: movesFor(program.disks) });
  const begins = () => titles.begins({ call: callText(frame, program) });
  const title = {
    ...titles,
    create: titles.press,
    play: titles.ready,
    start: program.classes ? titles.wholeJob : titles.press,
    enter: begins,
    base: move,
    largest: move,
    pop: begins,
  }[frame.line];
  return [title(frame), t.lines[frame.line]({ ...frame, smaller: frame.n - 1 })];
}

function afterCall(frame: Frame, callee: Invocation, program: Program): [string, string] {
  const { routine, line, n } = frame;
  if (routine === 'main') return [t.titles.done({ moves: movesFor(n) }), t.allReturned()];
  const took = callee.routine === 'moveTo' || callee.n === 1 ? t.tookDisk : t.tookDisks;
  const next = line === 'first' || line === 'largest' ? t.goesOn() : t.doneToo();
  return [
    t.titles.back({ call: callText(frame, program) }),
    sentences([took({ ...callee, call: callText(callee, program) }), next]),
  ];
}
