// What `check` and `hint` share: puzzles, each with an answer or a player's marks.
import { HanoriError } from '../../core/errors.js';
import { check, type Marks, type Puzzle } from '../../hitori/index.js';
import { type FoundMarks, readAnswer, splitAnswers } from '../../hitori/internal.js';
import { sentenceOf } from '../../input/answers/wording.js';
import { runBatch } from '../batch.js';
import { STANDARD_INPUT } from '../input.js';
import { withMarksText } from './answer.js';
import { forEachPuzzle, type InputOptions, type SourcedEntry } from './batch.js';

export interface MarksFlags extends InputOptions {
  readonly shaded?: string;
}

/** Calls `handle` on each puzzle, with the answer that has its place in `answers` if that is given. */
export async function forEachMarked(
  input: string | undefined,
  answers: string | undefined,
  flags: MarksFlags,
  handle: (entry: SourcedEntry, found?: FoundMarks) => void,
): Promise<void> {
  const inputs = input === undefined ? [] : [input];
  if (answers === undefined) return forEachPuzzle(inputs, flags, handle);
  if (input === STANDARD_INPUT && answers === STANDARD_INPUT) {
    throw new HanoriError('usage', 'Standard input can hold the puzzle or the marks, not both.');
  }
  const entries: (SourcedEntry & { at: number })[] = [];
  await forEachPuzzle(inputs, flags, (entry) => entries.push({ ...entry, at: entries.length }));
  // With a puzzle missing, the answers after it would go to the wrong ones.
  if (process.exitCode) return;
  const { length } = entries;
  const texts = length > 1 ? withMarksText(answers, (text) => splitAnswers(text, length)) : [];
  runBatch<(typeof entries)[0]>(entries, { json: flags.json }, (entry) => {
    const found = withMarksText(answers, (text, onNotice) => {
      const { notes = [], ...found } = readAnswer(texts[entry.at] ?? text, entry.puzzle, flags);
      // An answer that only lacks its marker is a well-formed no. Any other flaw is bad input.
      if (found.flaw && found.flaw.code !== 'not-marked')
        throw new HanoriError('invalid', sentenceOf(found.flaw));
      for (const note of notes) onNotice(sentenceOf(note));
      return found;
    });
    handle(entry, found);
  });
}

/** Many players never mark the kept cells, and should still hear that they are done. */
export function keepingTheRestSolves(puzzle: Puzzle, marks: Marks): boolean {
  const allKept = marks.map((row) => row.replaceAll('?', '.'));
  return check(puzzle, allKept).verdict === 'correct';
}
