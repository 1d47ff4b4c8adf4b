import { wrap } from 'comlink';
import { t } from '../../messages/shell.js';
import type { Tasks } from './worker.js';

/** Each task, and each task of a group, as the page calls it. */
type Remote<T> = T extends (...args: infer Args) => infer Result
  ? (...args: Args) => Promise<Awaited<Result>>
  : { [Name in keyof T]: Remote<T[Name]> };

export type Engine = Remote<Tasks>;
export type Job<T> = (engine: Engine) => Promise<T>;

interface Runner {
  readonly worker: Worker;
  readonly engine: Engine;
  readonly ready: Promise<unknown>;
  readonly failure: Promise<never>;
}

let idle: Runner | undefined;

/** Runs `job` with a worker to itself. A search cannot be interrupted, so aborting ends the worker. */
export async function withEngine<T>(job: Job<T>, signal: AbortSignal): Promise<T> {
  const runner = idle ?? startRunner();
  idle = undefined;
  const aborted = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
  });
  try {
    const work = runner.ready.then(() => job(runner.engine));
    const result = await Promise.race([work, runner.failure, aborted]);
    if (idle) runner.worker.terminate();
    else idle = runner;
    return result;
  } catch (error) {
    // Also after a mere error: a worker never retries a module that once failed to load.
    runner.worker.terminate();
    throw error;
  }
}

function startRunner(): Runner {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => reject(new Error(t.cannotStart())));
  });
  const engine = wrap(worker) as unknown as Engine;
  const { lang } = document.documentElement;
  // An answer in English is better than none.
  const ready = lang === 'en' ? Promise.resolve() : engine.speak(lang).catch(() => {});
  return { worker, engine, ready, failure };
}
