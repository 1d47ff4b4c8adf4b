import type { Marks, Puzzle } from '../../hitori/index.js';
import { compileSooner } from '../compiler.js';
import { raiseStatus } from '../exit.js';
import { write, writeEncoded } from '../output.js';
import { forEachPuzzle } from './batch.js';
import { isParagraph, type Judge, type JudgeFlags, reportOn } from './judge.js';
import { startReport } from './puzzle-command.js';

/** Prints the report on each puzzle of each input, in order. `marksFor` always runs in this thread. */
export async function judgeAll(
  judge: Judge,
  inputs: readonly string[],
  flags: JudgeFlags,
  marksFor: (puzzle: Puzzle) => Marks | undefined = () => undefined,
): Promise<void> {
  if (flags.jobs > 1) {
    const { judgeInWorkers } = await import('./judge-shards.js');
    return judgeInWorkers(judge, inputs, flags, marksFor);
  }
  compileSooner();
  return forEachPuzzle(inputs, flags, ({ id, puzzle }) => {
    const { status, text } = reportOn(judge, { id, puzzle, marks: marksFor(puzzle) }, flags);
    raiseStatus(status);
    if (isParagraph(judge, flags)) startReport(undefined);
    if (typeof text === 'string') write(text);
    else writeEncoded(text);
  });
}
