import type { JSX } from 'preact';
import { withCommas } from '../../core/text.js';

/** A row of named numbers. One that is not known shows as a dash. */
export function Figures({
  figures,
}: {
  readonly figures: Record<string, number | bigint | null | undefined>;
}): JSX.Element {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value === null || value === undefined ? '–' : withCommas(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
