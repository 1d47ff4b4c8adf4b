import { setMaxListeners } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { HanoriError } from '../../core/errors.js';
import { packageFile } from '../package.js';
import makeShard, { type MadeShard, type Shard } from './generate-worker.js';

/** A few hundredths of a second of work: enough to be worth a message, and soon interrupted. */
const CELLS_PER_SHARD = 10_000;
const SHARDS_AHEAD_PER_JOB = 4;

/** Makes a run in small shards, and hands them out in order with only a few held in memory. */
export async function* madeShards(run: Shard, jobs: number): AsyncGenerator<MadeShard> {
  if (jobs > 1 && run.count > 1) {
    yield* inWorkers(shardsOf(run, jobs), Math.min(jobs, run.count));
    return;
  }
  for (const shard of shardsOf(run, 1)) {
    yield makeShard(shard);
    // Lets Ctrl-C be heard.
    await setImmediate();
  }
}

function* shardsOf(run: Shard, jobs: number): Generator<Shard> {
  const byWork = CELLS_PER_SHARD / Math.max(run.rows * (run.cols ?? run.rows), 100);
  const size = Math.ceil(Math.min(byWork, run.count / (jobs * SHARDS_AHEAD_PER_JOB)));
  for (let done = 0; done < run.count; done += size) {
    yield { ...run, index: run.index + done, count: Math.min(size, run.count - done) };
  }
}

async function* inWorkers(shards: Iterable<Shard>, jobs: number): AsyncGenerator<MadeShard> {
  const { Tinypool } = await import('tinypool');
  const filename = packageFile('dist/cli/hitori/generate-worker.js').href;
  const pool = new Tinypool({ filename, minThreads: jobs, maxThreads: jobs });
  // The pool would wait for ever on a worker that ends without an error.
  const lost = new AbortController();
  const { signal } = lost;
  setMaxListeners(0, signal);
  for (const worker of pool.threads) worker.once('exit', () => lost.abort());
  pool.on('error', () => lost.abort());
  const running: Promise<MadeShard | HanoriError>[] = [];
  const oldest = async (): Promise<MadeShard> => {
    const result = await (running.shift() as Promise<MadeShard | HanoriError>);
    if (result instanceof HanoriError) throw result;
    return result;
  };
  try {
    for (const shard of shards) {
      running.push(
        pool.run(shard, { signal }).catch((error: Error) => workerFailure(shard, error)),
      );
      if (running.length >= jobs * SHARDS_AHEAD_PER_JOB) yield await oldest();
    }
    while (running.length > 0) yield await oldest();
  } finally {
    await pool.destroy();
  }
}

function workerFailure({ index }: Shard, { message }: Error): HanoriError {
  return new HanoriError('io', `A worker stopped (${message}). Go on with --start ${index}.`);
}
