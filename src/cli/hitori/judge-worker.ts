// What a worker does with a shard of puzzles, and the forms in which both cross between threads.
// One text or one array crosses far more cheaply than many small objects.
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

export type PackedCase =
  | [rows: number, cols: number, symbols: Puzzle['symbols'], id?: Id, line?: number, marks?: Marks]
  | Refusal;

/** A record that failed. An error would lose its class between threads. */
interface Refusal {
  readonly id?: Id;
  readonly line?: number;
  readonly code: ErrorCode;
  readonly reason: string;
  readonly place: Place;
}

/** Reports that follow each other, as UTF-8, and the highest of their exit statuses. */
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

export function judgeShard(judge: Judge, shard: PackedShard): JudgedShard {
  // Only now, since a thread that starts under changed flags compiles Node's own code anew.
  compileSooner();
  const gap = isParagraph(judge, shard.flags) ? '\n' : '';
  const parts: (Run | Refusal)[] = [];
  const reports: Report[] = [];
  function endRun(): void {
    if (reports.length === 0) return;
    const status = reports.reduce((highest, each) => Math.max(highest, each.status), 0);
    const texts = reports.splice(0).map(({ text }) => text);
    parts.push({ status, bytes: new TextEncoder().encode(texts.join(gap)) });
  }
  for (const outcome of outcomesOf(judge, shard)) {
    if ('text' in outcome) reports.push(outcome);
    else {
      endRun();
      parts.push(outcome);
    }
  }
  endRun();
  return { source: shard.source, parts };
}

function outcomesOf(judge: Judge, { flags, cases, codes }: PackedShard): (Report | Refusal)[] {
  let end = 0;
  return (JSON.parse(cases) as PackedCase[]).map((packed) => {
    if (!Array.isArray(packed)) return packed;
    const [rows, cols, symbols, id, line, marks] = packed;
    end += rows * cols;
    const puzzle = { rows, cols, codes: codes.subarray(end - rows * cols, end), symbols };
    try {
      return reportOn(judge, { id: id ?? undefined, puzzle, marks: marks ?? undefined }, flags);
    } catch (error) {
      if (!(error instanceof HanoriError)) throw error;
      return refusalOf(error, id ?? undefined, line ?? undefined);
    }
  });
}
