import type { JSX } from 'preact';
import type { ProgramRun, Stride } from '../../../hanoi/internal.js';
import { t } from '../../../messages/recursion.js';
import { Command } from '../../ui/Command.js';
import type { Playback } from '../../ui/Player.js';

interface StepButtonsProps {
  readonly run: ProgramRun;
  readonly playback: Playback;
}

const BUTTONS: readonly [icon: keyof typeof t.steps, shortcut: string, Stride, 1 | -1][] = [
  ['backOut', 'I', 'out', -1],
  ['backOver', 'K', 'over', -1],
  ['back', ',', 'line', -1],
  ['forward', '.', 'line', 1],
  ['stepOver', 'L', 'over', 1],
  ['stepOut', 'O', 'out', 1],
];

/** A debugger's three ways to step, in both directions. */
export function StepButtons({ run, playback: { at, seek } }: StepButtonsProps): JSX.Element {
  const buttons = BUTTONS.map(([icon, shortcut, stride, direction]) => {
    const to = run.stepFrom(at, stride, direction);
    const go = to !== at && (() => seek(to));
    return <Command key={icon} icon={icon} label={t.steps[icon]()} shortcut={shortcut} run={go} />;
  });
  return <div class="tools step-buttons">{buttons}</div>;
}
