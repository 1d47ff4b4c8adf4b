// What a worker does with a shard of puzzles, and the forms in which both cross between threads.
// One text or one array crosses far more cheaply than many small objects.
import { joinBytes } from '../../core/bytes.js';
import { type ErrorCode, HanoriError, type Place } from '../../core/errors.js';
import type { Marks, Puzzle } from '../../hitori/index.js';
import type { Id } from '../../input/records.js';
import { compileSooner } from '../compiler.js';
import { isParagraph, type Judge, type JudgeFlags, type Report, reportOn } from './judge.js';

export interface PackedShard {
  readonly command: Judge['command'];
  readonly flags: JudgeFlags;
  /** What messages call the input. */
  readonly source?: string;
  /** `PackedCase[]`, as JSON, which turns `undefined` into `null`. */
  readonly cases: string;
  /** The codes of all its puzzles, end to end. */
  readonly codes: Int32Array;
}

type PackedPuzzle = [
  rows: number,
  cols: number,
  symbols: Puzzle['symbols'],
  id?: Id,
  line?: number,
  marks?: Marks,
];

export type PackedCase = PackedPuzzle | Refusal;

/** A record that failed. An error would lose its class between threads. */
interface Refusal {
  readonly id?: Id;
  readonly line?: number;
  readonly code: ErrorCode;
  readonly reason: string;
  readonly place: Place;
}

/** Reports that follow each other, as UTF-8, and the highest exit status so far. */
export interface Run {
  readonly status: number;
  readonly bytes: Uint8Array;
}

export interface JudgedShard {
  readonly source?: string;
  readonly parts: readonly (Run | Refusal)[];
}

export function refusalOf({ code, reason, place }: HanoriError, id?: Id, line?: number): Refusal {
  return { id, line, code, reason, place };
}

export function judgeShard(
  judge: Judge,
  { flags, source, cases, codes }: PackedShard,
): JudgedShard {
  // Only now, since a thread that starts under changed flags compiles Node's own code anew.
  compileSooner();
  const parts: (Run | Refusal)[] = [];
  const texts: Buffer[] = [];
  let highest = 0;
  function endRun(): void {
    if (texts.length > 0) parts.push({ status: highest, bytes: joinBytes(texts.splice(0)) });
  }
  let end = 0;
  for (const packed of JSON.parse(cases) as PackedCase[]) {
    const outcome = Array.isArray(packed) ? outcomeOf(packed) : packed;
    if ('code' in outcome) {
      endRun();
      parts.push(outcome);
      continue;
    }
    if (texts.length > 0 && isParagraph(judge, flags)) texts.push(Buffer.from('\n'));
    texts.push(Buffer.from(outcome.text));
    highest = Math.max(highest, outcome.status);
  }
  endRun();
  return { source, parts };

  function outcomeOf([rows, cols, symbols, id, line, marks]: PackedPuzzle): Report | Refusal {
    end += rows * cols;
    const puzzle = { rows, cols, codes: codes.subarray(end - rows * cols, end), symbols };
    try {
      return reportOn(judge, { id: id ?? undefined, puzzle, marks: marks ?? undefined }, flags);
    } catch (error) {
      if (!(error instanceof HanoriError)) throw error;
      return refusalOf(error, id ?? undefined, line ?? undefined);
    }
  }
}
