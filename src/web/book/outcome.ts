import { signal } from '@preact/signals';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/printForm.js';
import type { Job } from '../engine/client.js';
import type { Fault, Report } from '../engine/pdf.js';
import type { Search } from '../engine/search.js';
import { type Draft, draft } from './draft.js';

/** What the last action did and what may follow it, or what stopped it. */
interface Outcome {
  readonly text?: string;
  readonly warnings?: readonly string[];
  readonly actions?: Readonly<Record<string, () => void>>;
  readonly fault?: Fault;
}

const last = signal<Outcome & { about?: Draft }>({});

/** It holds until the next edit, which an Undo would otherwise take with it. */
export function outcome(): Outcome {
  return last.value.about === draft.value ? last.value : {};
}

export function tell(told: Outcome): void {
  last.value = { ...told, about: draft.value };
}

/** The dialog's actions. Each ends the one before it. */
export class Actions {
  constructor(private readonly search: Search) {}

  /** Runs a job of the worker, and tells its fault or warnings, and what `then` says was done. */
  run<T>(doing: string, job: Job<Report<T>>, then: (result: T) => Outcome | undefined): void {
    tell({});
    this.search.run(doing, job, (report) =>
      tell(report.fault ? report : { ...then(report), warnings: report.warnings }),
    );
  }

  /** Replaces whole parts of the draft, in a step that can be undone. */
  replace(parts: Partial<Draft>, text: string): Outcome {
    const before = draft.value;
    const undo = (): void => {
      draft.update(() => before);
      tell({ text: t.undone() });
    };
    draft.update((old) => ({ ...old, ...parts }));
    this.search.forget();
    tell({ text, actions: { [common.undo()]: undo } });
    return outcome();
  }
}
