import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { activate } from '../../core/catalogue.js';
import { type Shading, toGrid } from '../../hitori/index.js';
import { t } from '../../messages/embed.js';
import { Game } from './Game.js';
import type { Speech } from './language.js';
import { Note } from './Note.js';
import { puzzleIn } from './source.js';

// These names are promised in docs/embedding.md.
export const SOLVED = 'hanori-solved';
export const ATTRIBUTES = ['puzzle', 'title', 'author', 'hints', 'theme', 'lang'];

/** The box that `host` shows: a heading, and the game or the reason that there is none. */
export function Embed({ host, speech }: { host: HTMLElement; speech: Speech }): JSX.Element {
  const [source, title, author, hints] = ATTRIBUTES.map((name) => host.getAttribute(name)?.trim());
  activate(speech.catalogue);
  const found = useMemo(() => puzzleIn(source ?? ''), [source, speech.lang]);
  const aspect = typeof found === 'string' ? 0 : found.rows / found.cols;
  const report = (shading: Shading): void => {
    const event = new CustomEvent(SOLVED, { bubbles: true, composed: true, detail: { shading } });
    // A listener may set the next puzzle, which must wait until this one is drawn.
    queueMicrotask(() => host.dispatchEvent(event));
  };
  // The empty title stops the element's own from becoming a tooltip over every cell.
  return (
    <div class="box" title="" lang={speech.lang} style={{ '--aspect': aspect }}>
      <div class="inside">
        <div class="layout">
          {(title || author) && (
            <p class="heading">
              <b dir="auto">{title}</b>
              {author && (
                <span>
                  {t.by()} <bdi>{author}</bdi>
                </span>
              )}
            </p>
          )}
          {typeof found === 'string' ? (
            <Note tone="bad" title={t.cannotShow()} text={found} />
          ) : (
            <Game
              key={JSON.stringify(toGrid(found))}
              puzzle={found}
              label={title || t.board()}
              speech={speech}
              hasHints={!/^(?:off|false|no|0)$/i.test(hints ?? '')}
              onSolved={report}
            />
          )}
        </div>
      </div>
    </div>
  );
}
