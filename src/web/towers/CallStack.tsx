import type { JSX } from 'preact';
import { listed, plural } from '../../core/text.js';
import type { Call } from '../../hanoi/index.js';

/** The recursive calls that are open, outermost first. */
export function CallStack({ calls }: { readonly calls: readonly Call[] }): JSX.Element {
  return (
    <section class="calls" aria-label="Call stack">
      <h2>Call stack</h2>
      {calls.length === 0 && <p class="muted">No recursive call is open.</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div tabIndex={0}>
        <ol>
          {calls.map(({ disks, from, to, via }, depth) => (
            <li key={depth} style={{ '--depth': depth }}>
              {plural(disks, 'disk')} from {from} to {to}
              {via.length > 0 && ` via ${listed(via)}`}
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
