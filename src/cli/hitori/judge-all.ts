import type { Marks, Puzzle } from '../../hitori/index.js';
import type { Id } from '../../input/records.js';
import { compileSooner } from '../compiler.js';
import { raiseStatus } from '../exit.js';
import { write } from '../output.js';
import { forEachPuzzle } from './batch.js';
import { type Judge, type JudgeFlags, type Report, reportOn } from './judge.js';
import { reportLine, STATUS_OF_VERDICT, startReport } from './puzzle-command.js';

/** Prints the report on each puzzle of each input, in order. `marksFor` always runs in this thread. */
export async function judgeAll(
  judge: Judge,
  inputs: readonly string[],
  flags: JudgeFlags,
  marksFor: (puzzle: Puzzle) => Marks | undefined = () => undefined,
): Promise<void> {
  function print(id: Id | undefined, { verdict, text }: Report): void {
    raiseStatus(STATUS_OF_VERDICT[verdict]);
    if (flags.json) write(text);
    else if (judge.isOneLine) reportLine(id, text);
    else {
      startReport(id);
      write(text);
    }
  }
  if (flags.jobs > 1) {
    const { judgeInWorkers } = await import('./judge-shards.js');
    return judgeInWorkers(judge, inputs, flags, marksFor, print);
  }
  compileSooner();
  return forEachPuzzle(inputs, flags, ({ id, puzzle }) =>
    print(id, reportOn(judge, { id, puzzle, marks: marksFor(puzzle) }, flags)),
  );
}
