import {
  type FaultyLine,
  faultyLines,
  type ProgramRun,
  toMistake,
} from '../../../hanoi/internal.js';
import { t } from '../../../messages/recursion.js';
import type { Message } from '../../ui/Card.js';
import type { Lesson } from '../lesson.js';

/** Where a student's program and the textbook's first do different things. */
export interface Parting {
  readonly step: number;
  readonly lines: readonly FaultyLine[];
  readonly message: Message;
}

/** Mistakes are written for the plain form of the program. */
export function partingOf(run: ProgramRun, lesson: Lesson): Parting | undefined {
  const { mistake, language, disks, classes } = lesson;
  if (!mistake || classes) return;
  const lines = faultyLines(mistake.program, language, disks);
  const text = toMistake(mistake)?.text;
  const message: Message = { tone: 'bad', title: t.mistake.parting(), text };
  for (let step = 0; lines.length > 0 && step <= run.lastStep; step++) {
    const { line, n } = run.at(step).stack.at(-1) ?? {};
    // Two tests for the base case agree until the smallest disk.
    const differs = line !== 'test' || n === 1;
    if (differs && lines.some((fault) => fault.line === line)) return { step, lines, message };
  }
  return undefined;
}
