import './pad.css';
import type { JSX } from 'preact';
import type { Grid, HitoriSymbol } from '../../hitori/index.js';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/typing.js';
import { Button } from '../ui/Button.js';
import { range } from '../ui/fields.js';
import type { Typist } from './caret.js';

interface SymbolPadProps {
  readonly grid: Grid;
  readonly typing: Typist;
}

const KEYS_IN_A_ROW = 10;
/** Blank and Backspace. */
const OTHER_KEYS = 2;
const DIGITS = [...'1234567890'];

/** The symbols that get a key each, or `null` if they are too many and are typed digit by digit. */
function symbolsFor(grid: Grid): HitoriSymbol[] | null {
  const used = [...new Set(grid.flat())].filter((symbol) => symbol !== null);
  const words = used.filter((symbol) => typeof symbol === 'string').sort();
  const isWordy = words.length > 0 && words.length === used.length;
  const side = Math.max(grid.length, grid[0].length);
  const larger = used
    .filter((symbol) => typeof symbol === 'number')
    .filter((number) => number > side);
  const symbols = isWordy
    ? words
    : [...range(1, side), ...larger.sort((a, b) => a - b), 0, ...words];
  return symbols.length + OTHER_KEYS <= 2 * KEYS_IN_A_ROW ? symbols : null;
}

export function padRows(grid: Grid): number {
  const symbols = symbolsFor(grid);
  return symbols && symbols.length + OTHER_KEYS <= KEYS_IN_A_ROW ? 1 : 2;
}

/** A keyboard for a touch screen. */
export function SymbolPad({ grid, typing: { fill, press } }: SymbolPadProps): JSX.Element {
  const symbols = symbolsFor(grid);
  const keys: (readonly [label: string, action: () => void])[] = symbols
    ? symbols.map((symbol) => [String(symbol), () => fill(symbol)])
    : [
        ...DIGITS.map((digit) => [digit, () => press(digit)] as const),
        [common.next(), () => press(' ')],
      ];
  const columns = Math.ceil((keys.length + OTHER_KEYS) / padRows(grid));
  const erase = (): boolean => press('Backspace');
  return (
    <div class="pad" style={{ '--columns': columns }}>
      {keys.map(([label, action]) => (
        <Button key={label} label={label} onClick={action} />
      ))}
      <Button kind="bare" icon="blank" label={t.blank()} shortcut="." onClick={() => press('.')} />
      <Button kind="bare" icon="backspace" label={t.backspace()} onClick={erase} />
    </div>
  );
}
