import { type Move, type Position, toPosition } from '../position.js';

// A model of the textbook program under a debugger. Steps are numbered from 0, and any step is
// found by walking down from the main program and skipping whole calls, so no run is stored.

/** The lines at which a run stops. They are marked in sources.ts. */
export type LineName =
  | ('create' | 'play' | 'start')
  | ('enter' | 'test' | 'base' | 'first' | 'largest' | 'second')
  | ('pop' | 'push' | 'print');

/** `play` and `moveTo` belong to the form with classes, in which `hanoi` is called `move`. */
export type Routine = 'main' | 'play' | 'hanoi' | 'moveTo';

/** The arguments of a recursive call, and the number of the first move that it makes. */
export interface RecursiveCall {
  readonly n: number;
  readonly source: string;
  readonly target: string;
  readonly spare: string;
  readonly firstMove: number;
}

/** An open call. `moveTo` has the arguments of its caller, and `main` and `play` of their callee. */
export interface Frame extends Invocation {
  /** The line that it is about to run, or at which it waits for the frame above it. */
  readonly line: LineName;
  readonly firstStep: number;
  readonly lastStep: number;
}

/** The state of the program at one step. */
export interface Moment {
  readonly step: number;
  /** Outermost first. The last frame's line is the one that is lit. */
  readonly stack: readonly Frame[];
  /** The call on the lit line, with the steps at which it is about to start and has returned. */
  readonly callee: (Invocation & { readonly before: number; readonly after: number }) | null;
  readonly movesMade: number;
}

/** `over` treats a call as one step, and `out` leaves the present call. */
export type Stride = 'line' | 'over' | 'out';

interface Invocation extends RecursiveCall {
  readonly routine: Routine;
}

interface Statement {
  readonly line: LineName;
  readonly callee?: Invocation;
  /** How many moves are made by the time it has run. */
  readonly moves: number;
}

export function movesFor(disks: number): number {
  return 2 ** disks - 1;
}

export function outermostCall(disks: number): RecursiveCall {
  return { n: disks, source: 'A', target: 'C', spare: 'B', firstMove: 1 };
}

/** The one move that a call makes itself, between its two inner calls. */
export function ownMove(call: RecursiveCall): Move & { number: number } {
  const { n, source, target, firstMove } = call;
  return { disk: n, from: source, to: target, number: firstMove + movesFor(n - 1) };
}

/** The two calls that a call makes, or none in the base case. */
export function innerCalls(call: RecursiveCall): RecursiveCall[] {
  const { n, source, target, spare, firstMove } = call;
  if (n === 1) return [];
  return [
    { n: n - 1, source, target: spare, spare: target, firstMove },
    { n: n - 1, source: spare, target, spare: source, firstMove: ownMove(call).number + 1 },
  ];
}

/** The position after the program's first `moves` moves. */
export function positionAfterMoves(disks: number, moves: number): Position {
  // Disk d makes move 2^(d-1) and every 2^d-th after it, always the same way round the pegs.
  const placement = Uint8Array.from({ length: disks }, (_, index) => {
    const times = Math.floor((moves + 2 ** index) / 2 ** (index + 1));
    const pegsForward = (disks - index) % 2 === 1 ? 2 : 1;
    return (times * pegsForward) % 3;
  });
  return toPosition(placement, 3);
}

export class ProgramRun {
  readonly lastStep: number;
  private readonly main: Invocation;
  private readonly knownSteps = new Map<string, number>();

  constructor(
    disks: number,
    private readonly classes: boolean,
  ) {
    this.main = { ...outermostCall(disks), routine: 'main' };
    this.lastStep = this.stepsIn(this.main) - 1;
  }

  /** `step` is from 0 to `lastStep`. */
  at(step: number): Moment {
    const stack: Frame[] = [];
    let [call, firstStep, movesMade] = [this.main, 0, 0];
    for (;;) {
      const body = this.bodyOf(call);
      let [index, before] = [0, firstStep];
      for (; before + this.stepsFor(body[index]) <= step; index++) {
        before += this.stepsFor(body[index]);
        movesMade += body[index].moves;
      }
      const { line, callee, moves } = body[index];
      stack.push({ ...call, line, firstStep, lastStep: firstStep + this.stepsIn(call) - 1 });
      if (!callee) return { step, stack, callee: null, movesMade };
      const after = before + this.stepsFor(body[index]) - 1;
      if (step === after) movesMade += moves;
      if (step === before || step === after) {
        return { step, stack, callee: { ...callee, before, after }, movesMade };
      }
      [call, firstStep] = [callee, before + 1];
    }
  }

  /** Where a debugger's button leads from `step`, forwards (1) or back (-1). */
  stepFrom(step: number, stride: Stride, direction: 1 | -1): number {
    const { stack, callee } = this.at(step);
    const { firstStep, lastStep } = stack[stack.length - 1];
    let next = step + direction;
    if (stride === 'out') next = direction > 0 ? lastStep + 1 : firstStep - 1;
    if (stride === 'over' && callee) {
      next = direction > 0 ? Math.max(next, callee.after) : Math.min(next, callee.before);
    }
    return Math.max(0, Math.min(this.lastStep, next));
  }

  /** The first step at which `moves` moves have been made. */
  stepAfterMoves(moves: number): number {
    let [low, high] = [0, this.lastStep];
    while (low < high) {
      const middle = low + Math.floor((high - low) / 2);
      if (this.at(middle).movesMade < moves) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The moment at which a recursive call is about to make move `number` itself. */
  beforeMove(number: number): Moment {
    const moment = this.at(this.stepAfterMoves(number) - 1);
    const { routine, firstStep } = moment.stack[moment.stack.length - 1];
    return routine === 'moveTo' ? this.at(firstStep - 1) : moment;
  }

  /** The step at which a recursive call begins. */
  stepOfCall(call: RecursiveCall): number {
    const { stack } = this.beforeMove(ownMove(call).number);
    return stack[stack.length - 1].firstStep;
  }

  private bodyOf(call: Invocation): Statement[] {
    const simple = (line: LineName, moves = 0): Statement => ({ line, moves });
    const calling = (line: LineName, routine: Routine, args: RecursiveCall = call): Statement => ({
      line,
      callee: { ...args, routine },
      moves: routine === 'moveTo' ? 1 : movesFor(args.n),
    });
    const moving = (line: LineName): Statement =>
      this.classes ? calling(line, 'moveTo') : simple(line, 1);

    if (call.routine === 'moveTo') return [simple('pop'), simple('push', 1), simple('print')];
    if (call.routine === 'main' && this.classes) return [simple('create'), calling('play', 'play')];
    if (call.routine !== 'hanoi') return [calling('start', 'hanoi')];
    if (call.n === 1) return [simple('enter'), simple('test'), moving('base')];
    const [first, second] = innerCalls(call);
    return [
      simple('enter'),
      simple('test'),
      calling('first', 'hanoi', first),
      moving('largest'),
      calling('second', 'hanoi', second),
    ];
  }

  /** A line with a call is lit twice: before the call, and when it has returned. */
  private stepsFor({ callee }: Statement): number {
    return callee ? this.stepsIn(callee) + 2 : 1;
  }

  private stepsIn(call: Invocation): number {
    const key = `${call.routine} ${call.n}`;
    const steps =
      this.knownSteps.get(key) ??
      this.bodyOf(call).reduce((sum, statement) => sum + this.stepsFor(statement), 0);
    this.knownSteps.set(key, steps);
    return steps;
  }
}
