// `--jobs`: this thread reads the puzzles and prints the reports, and workers do all in between.
import { HanoriError } from '../../core/errors.js';
import type { ErrorEntry, Marks, Puzzle } from '../../hitori/index.js';
import { type Item, runBatch } from '../batch.js';
import { raiseStatus } from '../exit.js';
import { writeEncoded } from '../output.js';
import { inWorkers } from '../workers.js';
import { type InputEntry, openEach } from './batch.js';
import { isParagraph, type Judge, type JudgeFlags } from './judge.js';
import { type PackedCase, type PackedShard, type Run, refusalOf } from './judge-worker.js';
import { startReport } from './puzzle-command.js';

type MarksFor = (puzzle: Puzzle) => Marks | undefined;

/** Shards start small, so that a few slow puzzles are shared out too, and grow to this many cells. */
const MOST_CELLS = { solve: 2 ** 17, grade: 2 ** 15, explain: 2 ** 13 };
const GROWTH = 1.3;

export async function judgeInWorkers(
  judge: Judge,
  inputs: readonly string[],
  flags: JudgeFlags,
  marksFor: MarksFor,
): Promise<void> {
  const shards = shardsOf(judge, inputs, flags, marksFor);
  const advice = () => 'All reports before this line are whole. Try fewer --jobs.';
  for await (const { source, parts } of inWorkers('judge', shards, flags.jobs, advice)) {
    const items = parts.map((part) =>
      'code' in part
        ? { ...part, error: new HanoriError(part.code, part.reason, part.place) }
        : part,
    );
    runBatch<Run & Item & { error?: undefined }>(items, { json: flags.json, source }, (run) => {
      raiseStatus(run.status);
      if (isParagraph(judge, flags)) startReport(undefined);
      writeEncoded(run.bytes);
    });
  }
}

async function* shardsOf(
  { command }: Judge,
  inputs: readonly string[],
  flags: JudgeFlags,
  marksFor: MarksFor,
): AsyncGenerator<PackedShard> {
  let room = 1;
  for await (const { source, entries } of openEach(inputs, flags)) {
    let shard: ShardBuilder | undefined;
    for (const entry of entries) {
      // A record that could not be read counts as one cell, so that a shard stays bounded.
      const cells = entry.puzzle?.codes.length ?? 1;
      if (!shard || cells > shard.room) {
        if (shard) yield { command, flags, source, ...shard.packed() };
        room = Math.min(MOST_CELLS[command], Math.ceil(Math.max(room * GROWTH, cells)));
        shard = new ShardBuilder(Math.max(room, cells));
      }
      shard.room -= cells;
      shard.add(entry, marksFor);
    }
    if (shard) yield { command, flags, source, ...shard.packed() };
  }
}

/** Copies each puzzle at once, so that it is garbage while collecting it is still cheap. */
class ShardBuilder {
  private readonly cases: PackedCase[] = [];
  private readonly codes: Int32Array;
  private end = 0;

  constructor(public room: number) {
    this.codes = new Int32Array(room);
  }

  add(entry: InputEntry | ErrorEntry, marksFor: MarksFor): void {
    const { id, line } = entry as InputEntry;
    try {
      if (entry.error) throw entry.error;
      const { rows, cols, symbols, codes } = entry.puzzle;
      this.cases.push([rows, cols, symbols, id, line, marksFor(entry.puzzle)]);
      this.codes.set(codes, this.end);
      this.end += codes.length;
    } catch (error) {
      if (!(error instanceof HanoriError) || error.code === 'usage') throw error;
      this.cases.push(refusalOf(error, id, line));
    }
  }

  packed(): Pick<PackedShard, 'cases' | 'codes'> {
    return { cases: JSON.stringify(this.cases), codes: this.codes };
  }
}
