import './grid.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cellAt, indexOf } from '../../core/cell.js';
import type { Move, Position } from '../../grid/index.js';
import { t } from '../../messages/grid-game.js';
import type { Carry } from '../disks/carry.js';
import { Disk } from '../disks/Disk.js';
import { range } from '../ui/fields.js';
import { keyName, movedCursor } from '../ui/keys.js';

interface FieldProps {
  readonly position: Position;
  /** Absent while an animation has the stage. */
  readonly carry?: Carry;
  readonly suggested?: Move | null;
  readonly glideMs: number;
}

/** On a wider board, a tower leaves no room for its corner's caption. */
const MOST_COLUMNS_WITH_ROOM = 4;

export function Field({ position, carry, suggested, glideMs }: FieldProps): JSX.Element {
  const { rows, cols, cells } = position;
  const [cursor, setCursor] = useState(0);
  const places = cells.map((cell) => indexOf(cell, cols));
  const goal = rows * cols - 1;
  const [from, to] = suggested ? [indexOf(suggested.from, cols), indexOf(suggested.to, cols)] : [];
  const arrow = suggested?.from[0] === suggested?.to[0] ? '→' : '↓';

  const onKeyDown = (event: KeyboardEvent): void => {
    const next = movedCursor(keyName(event), cursor, rows, cols);
    if (next === undefined) return;
    event.preventDefault();
    document.querySelector<HTMLElement>(`.squares [data-place="${next}"]`)?.focus();
  };

  return (
    <div
      class="field-of-disks squares"
      style={{ '--rows': rows, '--cols': cols }}
      {...carry?.handlers}
    >
      {range(0, goal).map((place) => {
        const [row, col] = cellAt(place, cols);
        const count = places.filter((at) => at === place).length;
        const end = (place === 0 && 'start') || (place === goal && 'goal') || '';
        const disk = places.indexOf(place) + 1;
        return (
          <button
            key={place}
            type="button"
            tabIndex={place === cursor ? 0 : -1}
            class={`${end && 'end'} ${place === from || place === to ? 'suggested' : ''}`}
            data-place={place}
            data-name={end && captionOf(t[end](), count, cols)}
            data-arrow={place === to ? arrow : ''}
            aria-label={t.cell({ end, row, col, disk, under: Math.max(0, count - 1) })}
            aria-pressed={carry?.lifted === place}
            aria-disabled={!carry}
            onFocus={() => setCursor(place)}
            onKeyDown={onKeyDown}
            onClick={() => carry?.choose(place)}
          />
        );
      })}
      {cells.map(([row, col], index) => {
        const isTop = places.indexOf(places[index]) === index;
        const isLifted = isTop && carry?.lifted === places[index];
        const rest = { x: (100 * (col - 0.5)) / cols, y: (100 * (row - 0.5)) / rows };
        const looks = { rest, carry, isLifted, isCovered: !isTop, glideMs };
        return <Disk key={index} disk={index + 1} disks={cells.length} {...looks} />;
      })}
    </div>
  );
}

function captionOf(name: string, disks: number, cols: number): string {
  if (disks === 0) return name;
  return cols <= MOST_COLUMNS_WITH_ROOM ? `${name} · ${disks}` : '';
}
