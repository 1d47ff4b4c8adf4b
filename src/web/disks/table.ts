import { useLayoutEffect, useState } from 'preact/hooks';
import type { Engine } from '../engine/client.js';
import { type Search, useSearch } from '../engine/search.js';

/** State that belongs to one game record: a move, an undo or a new game wipes it at once. */
export function usePassing<T>(record: object): [T | null, (value: T | null) => void] {
  const [held, setHeld] = useState<{ record: object; value: T | null }>();
  return [held?.record === record ? held.value : null, (value) => setHeld({ record, value })];
}

interface Outlook<T> {
  readonly outlook: T | null;
  readonly search: Search;
  readonly retry: () => void;
}

/** What the library says of the position, asked again at each change of `record`. */
export function useOutlook<T>(record: object, job: (engine: Engine) => Promise<T>): Outlook<T> {
  const [outlook, setOutlook] = usePassing<T>(record);
  const search = useSearch();
  const retry = (): void => search.run('Looking ahead', job, setOutlook);
  useLayoutEffect(retry, [record]);
  return { outlook, search, retry };
}
