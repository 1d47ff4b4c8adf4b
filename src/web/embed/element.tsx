import { render } from 'preact';
import { ATTRIBUTES, Embed } from './Embed.js';
import css from './embed.css?inline';
import { ENGLISH, languageOf, type Speech, speechIn } from './language.js';

export const TAG = 'hanori-hitori';

const PX_IN_A_REM = 16;

// A constructed sheet is allowed under any content security policy. Its rem would follow the
// page's font size, which is the one style that a shadow root cannot keep out.
const styles = new CSSStyleSheet();
styles.replaceSync(css.replace(/([\d.]+)rem\b/g, (_, rem) => `${rem * PX_IN_A_REM}px`));

/** It listens to nothing outside itself, so it needs no clean-up, and keeps its game when moved. */
export class HitoriElement extends HTMLElement {
  static readonly observedAttributes = ATTRIBUTES;
  readonly #root = this.attachShadow({ mode: 'open' });

  connectedCallback(): void {
    this.#root.adoptedStyleSheets = [styles];
    this.attributeChangedCallback();
  }

  attributeChangedCallback(): void {
    if (!this.isConnected) return;
    const lang = languageOf(this);
    const draw = (speech: Speech): void =>
      render(<Embed host={this} speech={speech} />, this.#root);
    if (lang === 'en') draw(ENGLISH);
    else speechIn(lang).then((speech) => languageOf(this) === lang && draw(speech));
  }
}
