import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/shell.js';
import { Button } from '../ui/Button.js';
import { Icon } from '../ui/Icon.js';
import { messageOf } from '../ui/notices.js';
import { checkIfOutdated, isOutdated, reloadLatest } from '../ui/updates.js';
import { type Job, withEngine } from './client.js';

export interface Search {
  /** What is being done, while it runs. */
  readonly doing?: string;
  readonly error?: string;
  readonly wasCancelled?: boolean;
  /** Only for a search that starts by itself. */
  readonly retry?: () => void;
  /** Starts `job` in place of any other, and calls `then` unless it fails or is cancelled. */
  run<T>(doing: string, job: Job<T>, then: (result: T) => void): void;
  /** The player's wish to stop. */
  cancel(): void;
  /** Drops the work and its status, because the question has changed. */
  forget(): void;
}

/** One cancellable piece of work in a worker, which ends with the component that asked for it. */
export function useSearch(): Search {
  const [status, setStatus] = useState<Pick<Search, 'doing' | 'error' | 'wasCancelled'>>({});
  const running = useRef<AbortController | null>(null);
  useLayoutEffect(() => () => running.current?.abort(), []);
  const stop = (next: typeof status): void => {
    running.current?.abort();
    setStatus(next);
  };
  return {
    ...status,
    async run(doing, job, then) {
      stop({ doing });
      running.current = new AbortController();
      const { signal } = running.current;
      try {
        const result = await withEngine(job, signal);
        setStatus({});
        then(result);
      } catch (error) {
        if (signal.aborted) return;
        setStatus({ error: messageOf(error) });
        void checkIfOutdated();
      }
    },
    cancel: () => stop({ wasCancelled: true }),
    forget: () => stop({}),
  };
}

export type Answering<T> = Search & { readonly answer?: T };

/** A search that starts by itself whenever `question` changes, given a job. The old answer goes at once. */
export function useAnswer<T>(question: unknown, doing: string, job: Job<T> | false): Answering<T> {
  const [held, hold] = useState<{ question: unknown; answer: T }>();
  const search = useSearch();
  const retry = (): void => {
    if (job) search.run(doing, job, (answer) => hold({ question, answer }));
  };
  useLayoutEffect(retry, [question]);
  return { ...search, answer: held?.question === question ? held?.answer : undefined, retry };
}

/** A search that starts by itself has no button of its own, so a cancelled one gets one here. */
export function SearchStatus({ search }: { search: Search }): JSX.Element | null {
  const { wasCancelled, retry } = search;
  if (wasCancelled && retry) return <Button label={t.searchAgain()} onClick={retry} />;
  if (search.error && isOutdated.value) {
    return (
      <>
        <Problem text={t.outdated({ error: search.error })} />
        <Button label={common.reload()} onClick={reloadLatest} />
      </>
    );
  }
  if (search.error) return <Problem text={search.error} />;
  if (!search.doing) return null;
  return (
    <div class="busy" role="status">
      <span class="spinner" />
      <span>{search.doing}…</span>
      <Button label={common.cancel()} onClick={search.cancel} />
    </div>
  );
}

export function Problem({ text }: { readonly text: string }): JSX.Element {
  return (
    <p class="problem" role="alert">
      <Icon name="warning" />
      <span>{text}</span>
    </p>
  );
}
