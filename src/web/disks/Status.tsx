import type { ComponentChildren, JSX } from 'preact';
import { Figures, type NamedFigures } from '../ui/Figures.js';

interface StatusProps {
  readonly figures: NamedFigures;
  readonly aim: string;
  /** It takes the place of the aim, and of the figures too if it has controls. */
  readonly card: JSX.Element | null;
  /** How the searches stand. */
  readonly children: ComponentChildren;
}

/** What the message slot of the Towers and the Grid holds. */
export function Status({ figures, aim, card, children }: StatusProps): JSX.Element {
  return (
    <>
      <Figures figures={figures} />
      {children}
      {card ?? <p class="muted aim">{aim}</p>}
    </>
  );
}
