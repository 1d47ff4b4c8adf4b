import type { JSX } from 'preact';
import { t } from '../../messages/towers.js';

interface CallStackProps {
  /** The calls that are open, outermost first. */
  readonly calls: readonly string[];
  /** Why there is no call, when there is none. */
  readonly whyEmpty?: string;
}

export function CallStack({ calls, whyEmpty }: CallStackProps): JSX.Element {
  return (
    <section class="calls pane" aria-label={t.calls.name()}>
      <h2>{t.calls.name()}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div tabIndex={0}>
        {calls.length === 0 && <p>{whyEmpty}</p>}
        <ol hidden={calls.length === 0}>
          {calls.map((call, depth) => (
            <li key={depth} style={{ '--depth': depth }}>
              {call}
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
