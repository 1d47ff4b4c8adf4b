import type { JSX } from 'preact';
import { cellAt } from '../../core/cell.js';
import { sentences } from '../../core/text.js';
import type { Fault } from '../../hitori/index.js';
import { t } from '../../messages/play.js';
import { Card } from '../ui/Card.js';
import { Command } from '../ui/Command.js';
import { thenFocus } from './focus.js';
import { MARK_NAMES } from './marking.js';
import { type Action, DEEPEST_TRIAL, type Position, supposition } from './trials.js';

interface TrialCardProps {
  readonly position: Position;
  readonly cols: number;
  readonly fault?: Fault;
  readonly onCommand: (command: Action) => void;
  /** In a drill a trial cannot be accepted, and is ruled out only once a rule has broken. */
  readonly isDrill?: boolean;
}

/** What the innermost trial supposes, and the ways to end it. */
export function TrialCard(props: TrialCardProps): JSX.Element {
  const { position, cols, fault, onCommand, isDrill } = props;
  const depth = position.trials.length;
  const first = supposition(position);
  const canRefute = first !== undefined && (!isDrill || fault !== undefined);
  const button = (label: string, key: string, command: Action, isOn = true): JSX.Element => (
    <Command
      kind={fault && command === 'refute' ? 'primary' : 'plain'}
      label={label}
      shortcut={key}
      run={isOn && thenFocus(() => onCommand(command))}
    />
  );

  const name = depth > 1 ? t.trial.nested({ depth }) : t.trial.name();
  let text = t.trial.start();
  if (first) {
    const [row, col] = cellAt(first.cell, cols);
    const supposed = { row, col, mark: MARK_NAMES[first.mark] };
    text = fault ? sentences([fault.text, t.trial.refuted(supposed)]) : t.trial.suppose(supposed);
  }
  return (
    <Card tone={fault ? 'bad' : 'hint'} title={fault ? t.trial.broken({ name }) : name} text={text}>
      {isDrill
        ? button(t.trial.deeper(), 'T', 'suppose', depth < DEEPEST_TRIAL)
        : button(t.trial.accept(), 'A', 'accept')}
      {button(t.trial.retract(), 'B', 'retract')}
      {button(t.trial.refute(), 'R', 'refute', canRefute)}
    </Card>
  );
}
