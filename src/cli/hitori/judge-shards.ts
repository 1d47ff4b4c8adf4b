// `--jobs`: this thread reads the puzzles and prints the reports, and workers do all in between.
import { type ErrorCode, HanoriError, type Place } from '../../core/errors.js';
import type { ErrorEntry, Marks, Puzzle } from '../../hitori/index.js';
import type { Id } from '../../input/records.js';
import { type Item, runBatch } from '../batch.js';
import { compileSooner } from '../compiler.js';
import { inWorkers } from '../workers.js';
import { type InputEntry, openEach } from './batch.js';
import { type Judge, type JudgeFlags, type Report, reportOn } from './judge.js';

/** Shards start small, so that a few slow puzzles are shared out too, and grow to this many cells. */
const MOST_CELLS = { solve: 2 ** 17, grade: 2 ** 15, explain: 2 ** 13 };
const GROWTH = 1.3;

/** An error loses its class between threads. */
interface Refusal {
  readonly code: ErrorCode;
  readonly reason: string;
  readonly place: Place;
}

/** One text and one array cross between threads far more cheaply than many small objects. */
export interface PackedShard {
  readonly command: Judge['command'];
  readonly flags: JudgeFlags;
  /** `Packed[]`, as JSON. */
  readonly cases: string;
  /** The codes of all its puzzles, end to end. */
  readonly codes: Int32Array;
}

type Packed = [rows: number, cols: number, Puzzle['symbols'], id: Id | null, marks: Marks | null];

export type JudgedShard = readonly (Report | Refusal)[];

/** The records of one shard. Those with an `error` stay in this thread, and keep their place. */
interface Waiting {
  readonly source?: string;
  readonly items: readonly Item[];
}

export function judgeShard(judge: Judge, { flags, cases, codes }: PackedShard): JudgedShard {
  // Only now, since a thread that starts under changed flags compiles Node's own code anew.
  compileSooner();
  let end = 0;
  return (JSON.parse(cases) as Packed[]).map(([rows, cols, symbols, id, marks]) => {
    end += rows * cols;
    const puzzle = { rows, cols, codes: codes.subarray(end - rows * cols, end), symbols };
    try {
      return reportOn(judge, { id: id ?? undefined, puzzle, marks: marks ?? undefined }, flags);
    } catch (error) {
      if (!(error instanceof HanoriError)) throw error;
      return { code: error.code, reason: error.reason, place: error.place };
    }
  });
}

export async function judgeInWorkers(
  { command }: Judge,
  inputs: readonly string[],
  flags: JudgeFlags,
  marksFor: (puzzle: Puzzle) => Marks | undefined,
  print: (id: Id | undefined, report: Report) => void,
): Promise<void> {
  const waiting: Waiting[] = [];
  let room = 1;

  async function* shards(): AsyncGenerator<PackedShard> {
    for await (const { source, entries } of openEach(inputs, flags)) {
      let shard = new ShardBuilder();
      const finish = (): PackedShard => {
        const { items, packed } = shard.finish();
        waiting.push({ source, items });
        shard = new ShardBuilder();
        room = Math.min(MOST_CELLS[command], Math.max(room, packed.codes.length) * GROWTH);
        return { command, flags, ...packed };
      };
      for (const entry of entries) {
        shard.add(entry, marksFor);
        if (shard.cells >= room) yield finish();
      }
      if (shard.cells > 0) yield finish();
    }
  }

  const advice = () => 'All reports before this line are whole. Try fewer --jobs.';
  for await (const judged of inWorkers('judge', shards(), flags.jobs, advice)) {
    const { source, items } = waiting.shift() as Waiting;
    let next = 0;
    runBatch(items as (Item & { error?: undefined })[], { json: flags.json, source }, ({ id }) => {
      const outcome = judged[next++];
      if ('code' in outcome) throw new HanoriError(outcome.code, outcome.reason, outcome.place);
      print(id, outcome);
    });
  }
}

class ShardBuilder {
  /** A record that could not be read counts as one. */
  cells = 0;
  private readonly items: Item[] = [];
  private readonly cases: Packed[] = [];
  private readonly codes: Int32Array[] = [];

  add(entry: InputEntry | ErrorEntry, marksFor: (puzzle: Puzzle) => Marks | undefined): void {
    const { id, line } = entry as Item;
    this.cells += entry.puzzle?.codes.length ?? 1;
    try {
      if (entry.error) throw entry.error;
      const { rows, cols, symbols, codes } = entry.puzzle;
      this.cases.push([rows, cols, symbols, id ?? null, marksFor(entry.puzzle) ?? null]);
      this.codes.push(codes);
      this.items.push({ id, line });
    } catch (error) {
      if (!(error instanceof HanoriError) || error.code === 'usage') throw error;
      this.items.push({ id, line, error });
    }
  }

  finish(): { items: Item[]; packed: Pick<PackedShard, 'cases' | 'codes'> } {
    const codes = new Int32Array(this.cells);
    let end = 0;
    for (const each of this.codes) {
      codes.set(each, end);
      end += each.length;
    }
    return { items: this.items, packed: { cases: JSON.stringify(this.cases), codes } };
  }
}
