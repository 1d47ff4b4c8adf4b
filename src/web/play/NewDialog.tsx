import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../core/limits.js';
import { GRADES } from '../../hitori/explain/deduction.js';
import { type Search, SearchStatus, useSearch } from '../engine/search.js';
import { changeSettings, type Settings, settings } from '../shell/settings.js';
import { Button } from '../ui/Button.js';
import { closeDialog, Dialog } from '../ui/Dialog.js';
import { Choice, Form, range, Select } from '../ui/fields.js';
import { focusStage } from '../ui/Screen.js';
import { startGame } from './games.js';

export type Order = Pick<Settings, 'rows' | 'cols' | 'grade'>;

const USUAL_SIDES = [5, 6, 7, 8, 10, 12, 15, 20];
const SIDES = range(2, LIMITS.hitoriHumanSide);

const GRADE_NOTES: Record<Order['grade'], string> = {
  easy: 'Pairs, sandwiches and what follows from them.',
  medium: 'Adds patterns, and keeping the board in one piece.',
  hard: 'Needs a short what-if.',
  expert: 'Needs a long what-if, or one inside another.',
};

export function newSeed(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('');
}

/** Makes a puzzle to order and puts it on the board, with the keyboard on it. */
export function deal(search: Search, order: Order): void {
  search.run(
    'Making a puzzle',
    (engine) => engine.generate({ ...order, seed: newSeed() }),
    ({ grid, grade }) => {
      closeDialog();
      startGame({ grid, grade, dealt: true });
      setTimeout(focusStage);
    },
  );
}

export function NewDialog(): JSX.Element {
  const { rows, cols, grade } = settings.value;
  const [order, setOrder] = useState<Order>({ rows, cols, grade });
  const search = useSearch();
  const start = (): void => {
    changeSettings(order);
    deal(search, order);
  };
  return (
    <Dialog title="New puzzle">
      <Form onSubmit={start}>
        <OrderFields order={order} onChange={setOrder} />
        <SearchStatus search={search} />
        <div class="row end">
          <small class="aside">A game in progress stays under Your puzzles.</small>
          <Button kind="primary" label="Play" />
        </div>
      </Form>
    </Dialog>
  );
}

interface OrderFieldsProps {
  readonly order: Order;
  readonly onChange: (order: Order) => void;
}

export function OrderFields({ order, onChange }: OrderFieldsProps): JSX.Element {
  const { rows, cols, grade } = order;
  const change = (part: Partial<Order>): void => onChange({ ...order, ...part });
  return (
    <>
      <Choice
        label="Size"
        options={USUAL_SIDES}
        value={rows === cols ? rows : 0}
        onChange={(side) => change({ rows: side, cols: side })}
      />
      <div class="row">
        <Select
          label="Rows"
          options={SIDES}
          value={rows}
          onChange={(side) => change({ rows: side })}
        />
        <Select
          label="Columns"
          options={SIDES}
          value={cols}
          onChange={(side) => change({ cols: side })}
        />
      </div>
      <Choice
        label="Grade"
        options={GRADES}
        value={grade}
        onChange={(chosen) => change({ grade: chosen })}
      />
      <p class="muted">{GRADE_NOTES[grade]}</p>
    </>
  );
}
