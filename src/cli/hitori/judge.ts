// `solve`, `grade` and `explain` each turn a puzzle into a verdict and a report, with no effect on
// anything else, so the same code runs in this thread or in many.
import { printableJson } from '../../core/text.js';
import type { Marks, Puzzle, Solved, Verdict } from '../../hitori/index.js';
import type { Id } from '../../input/records.js';
import { namedLine, type SearchFlags, STATUS_OF_VERDICT, titleLine } from './puzzle-command.js';

export interface JudgeFlags extends SearchFlags {
  readonly jobs: number;
  readonly lang?: string;
}

export interface Judge<
  Flags = JudgeFlags,
  Result extends { verdict: Verdict } = { verdict: Verdict },
> {
  readonly command: 'solve' | 'grade' | 'explain';
  /** Whether the text for people is one line, which starts with the puzzle's id. */
  readonly isOneLine?: boolean;
  run(puzzle: Puzzle, flags: Flags, marks?: Marks): Result;
  /** A faster way than `JSON.stringify` to the rest of a line after `opening`, which has the id. */
  json?(opening: string, result: Result, puzzle: Puzzle): Report['text'];
  describe(puzzle: Puzzle, result: Result, flags: Flags): string;
}

export interface Case {
  readonly id?: Id;
  readonly puzzle: Puzzle;
  readonly marks?: Marks;
}

export interface Report {
  readonly status: number;
  /** As UTF-8, it lasts only until the next report. */
  readonly text: string | Uint8Array;
}

/** Whether an empty line stands between two reports. */
export function isParagraph({ isOneLine }: Judge, { json }: JudgeFlags): boolean {
  return !json && !isOneLine;
}

export function reportOn(judge: Judge, { id, puzzle, marks }: Case, flags: JudgeFlags): Report {
  const result = judge.run(puzzle, flags, marks);
  const status = STATUS_OF_VERDICT[result.verdict];
  if (flags.json) {
    const opening = id === undefined ? '{' : `{"id":${printableJson(id)},`;
    const text = judge.json?.(opening, result, puzzle);
    return { status, text: text ?? `${opening}${printableJson(result).slice(1)}\n` };
  }
  const text = judge.describe(puzzle, result, flags);
  return { status, text: judge.isOneLine ? namedLine(id, text) : titleLine(id) + text };
}

/** Marks need no escapes, and joining them takes a quarter of the time of `JSON.stringify`. */
export function marksJson(marks: Marks): string {
  return `["${marks.join('","')}"]`;
}

export function solvedFields({ verdict, solutions, differences }: Solved): string {
  const cells = differences.map((cell) => `[${cell}]`);
  return `"verdict":"${verdict}","solutions":[${solutions.map(marksJson)}],"differences":[${cells}]`;
}
