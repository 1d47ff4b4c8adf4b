import type { JSX } from 'preact';
import { UNDECIDED } from '../../hitori/internal.js';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/editor.js';
import type { Refusal } from '../engine/setting.js';
import { thenFocus } from '../games/focus.js';
import { Button } from '../ui/Button.js';
import { Card, type Message } from '../ui/Card.js';
import { faultFrame } from '../walkthrough/walkthrough.js';
import { cells, drawMarks, drawnFault, drawnMarks, lockedCells, setLocks } from './theme.js';

interface ToolCardProps {
  readonly onClose: () => void;
}

export function LockCard({ onClose }: ToolCardProps): JSX.Element {
  const count = lockedCells.value.length;
  const all = [...cells.value.keys()].filter((cell) => cells.value[cell].symbol !== null);
  const [lock, unlock] = [true, false].map((locked) => () => setLocks(all, locked));
  const title = count > 0 ? t.lock.count({ count }) : t.lock.title();
  const text = all.length > 0 ? t.lock.how() : t.lock.nothing();
  return (
    <Card tone="hint" title={title} text={text} onClose={onClose}>
      <Button label={t.lock.all()} disabled={count === all.length} onClick={lock} />
      <Button label={t.lock.none()} disabled={count === 0} onClick={unlock} />
    </Card>
  );
}

export function ShadeCard({ onClose }: ToolCardProps): JSX.Element {
  const marks = drawnMarks.value;
  const fault = drawnFault.value;
  const usual: Message = { tone: 'hint', title: t.shade.title(), text: t.shade.how() };
  const clear = (): void => drawMarks(Array.from(marks, (_, cell) => [cell, UNDECIDED]));
  return (
    <Card {...(fault ? faultFrame(fault) : usual)} onClose={onClose}>
      <Button label={t.shade.clear()} disabled={!marks.some(Boolean)} onClick={clear} />
    </Card>
  );
}

/** Why a fill failed or, with no `refusal`, that it is still running. */
export function FillCard({ refusal, onClose }: ToolCardProps & { refusal?: Refusal }): JSX.Element {
  if (refusal)
    return <Card tone="bad" title={t.fill.refused()} text={refusal.reason} onClose={onClose} />;
  return (
    <Card tone="hint" title={t.fill.busy()} text={t.fill.slow()} onClose={onClose}>
      <span class="spinner" />
      <Button label={common.cancel()} onClick={thenFocus(onClose)} />
    </Card>
  );
}
