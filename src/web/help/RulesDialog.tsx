import type { JSX } from 'preact';
import { t } from '../../messages/help.js';
import { Dialog } from '../ui/Dialog.js';
import { type ScreenName, screen } from '../ui/route.js';

/** Nine cells for each rule of Hitori: a symbol, then `#` shaded or `!` at fault. */
const PICTURES: Readonly<Record<string, string>> = {
  twins: '2 1 2# 3 2 1 1 3 2',
  touch: '1 2 3 2#! 2#! 1 3 1 2',
  joined: '1! 3# 3 2# 2 1 2 1 2#',
};

const [move, undo, player, zoom] = ['←↑↓→', 'Ctrl+Z Ctrl+Y', ', . P', '+ -'];

/** The keys of each screen, by what they do. */
const KEYS: Record<ScreenName, Partial<Record<keyof typeof t.keys, string>>> = {
  hitori: {
    move,
    cycle: 'Space',
    mark: 'S K Del',
    play: 'H C N D',
    trial: 'T',
    endTrial: 'A B R',
    undo,
    player,
    zoom,
  },
  learn: { move, answer: 'Space', learn: 'H N', inTrial: 'T B R', player },
  editor: {
    move,
    type: '1-9 a-z',
    nextCell: 'Space Enter',
    erase: 'Backspace',
    blank: '. Del',
    lock: '! #',
    fill: 'Ctrl+Enter',
    undo,
    zoom,
  },
  towers: { peg: '1 2 3', towers: 'H N C', over: 'K L', out: 'I O', undo, player },
  grid: { move, lift: 'Space', grid: 'H N', undo, player },
};

export function RulesDialog(): JSX.Element {
  const name = screen.value;
  const { title, aim, rules } = t[name === 'learn' ? 'hitori' : name];
  return (
    <Dialog title={title()}>
      <p>{aim()}</p>
      <ul class="rules">
        {Object.entries(rules).map(([rule, text]) => (
          <li key={rule}>
            {PICTURES[rule] && <Picture cells={PICTURES[rule].split(' ')} />}
            {text()}
          </li>
        ))}
      </ul>
      <h3>{t.controls()}</h3>
      <p>{t[name].controls()}</p>
      <dl class="keys">
        {Object.entries(KEYS[name]).map(([effect, keys]) => (
          <div key={effect}>
            <dt>
              {keys.split(' ').map((key) => (
                <kbd key={key}>{asOnKeyboard(key)}</kbd>
              ))}
            </dt>
            <dd>{t.keys[effect as keyof typeof t.keys]()}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

function asOnKeyboard(key: string): string {
  return key.replace(/\w{2,}/g, (name) => t.keyNames[name as keyof typeof t.keyNames]());
}

function Picture({ cells }: { readonly cells: readonly string[] }): JSX.Element {
  return (
    <span class="sample" aria-hidden="true">
      {cells.map(([symbol, ...signs], index) => (
        <span
          key={index}
          class={signs.map((sign) => (sign === '#' ? 'shaded' : 'fault')).join(' ')}
        >
          {symbol}
        </span>
      ))}
    </span>
  );
}
