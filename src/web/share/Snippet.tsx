import './snippet.css';
import type { JSX } from 'preact';
import type { Grid } from '../../hitori/index.js';
import { t } from '../../messages/share.js';
import { Copyable, isOnOwnMachine } from '../ui/Copyable.js';
import { Choice, fieldsOf, Switch, TextField } from '../ui/fields.js';
import { useKept } from '../ui/kept.js';
import { type Embedding, snippetFor } from './snippets.js';

const USUAL: Embedding = { kind: 'element', title: '', author: '', hasHints: true, isDark: false };

/** The HTML for a playable board on someone's own page. */
export function Snippet({ grid }: { readonly grid: Grid }): JSX.Element {
  const [embedding, setEmbedding] = useKept('embedding', USUAL);
  const field = fieldsOf(embedding, setEmbedding);
  const html = snippetFor(grid, embedding, location.href, document.documentElement.lang);
  return (
    <details class="snippet">
      <summary>{t.embed.summary()}</summary>
      <div class="stack">
        <div class="row">
          <TextField label={t.embed.title()} {...field('title')} />
          <TextField label={t.embed.author()} {...field('author')} />
        </div>
        <Switch label={t.embed.hints()} {...field('hasHints')} />
        <Switch label={t.embed.dark()} {...field('isDark')} />
        <Choice
          label={t.embed.as()}
          options={['element', 'iframe']}
          nameOf={(name) => t.embed[name]()}
          {...field('kind')}
        />
        <small>{t.embed.which()}</small>
        <Copyable label={t.embed.html()} rows={3} text={html} />
        {isOnOwnMachine() && <small>{t.embed.local()}</small>}
      </div>
    </details>
  );
}
