import './setup.css';
import type { JSX } from 'preact';
import { FEWEST_PEGS, VARIANTS } from '../../hanoi/internal.js';
import { t as shared } from '../../messages/disks.js';
import { t } from '../../messages/towers.js';
import { Problem } from '../engine/search.js';
import { Button } from '../ui/Button.js';
import { Choice, fieldsOf, range, Select, TextField } from '../ui/fields.js';
import { changed, problemWith, shuffled, taskOf } from './choices.js';
import {
  allowedMoves,
  goalOf,
  MOST_PEGS,
  mostDisks,
  pegNames,
  rulesOf,
  type Setup,
  startOf,
} from './game.js';
import { Pegs } from './Pegs.js';

interface SetupFieldsProps {
  readonly choices: Setup;
  readonly onChange: (choices: Setup) => void;
}

export function SetupFields({ choices, onChange }: SetupFieldsProps): JSX.Element {
  const { disks, pegs, start } = choices;
  const [rules, goal] = [rulesOf(choices), goalOf(choices)];
  const allowed = choices.allow ?? allowedMoves(choices);
  const change = (part: Partial<Setup>): void => onChange(changed(choices, part));
  const field = fieldsOf({ ...choices, to: goal }, change);
  const chooseRules = (name: typeof rules): void =>
    change(
      name === 'custom'
        ? { variant: undefined, allow: allowed }
        : { variant: name, allow: undefined },
    );
  const shuffle = (): void => change({ start: shuffled(choices) });
  const toggle = (move: string): void =>
    change({
      allow: allowed.includes(move) ? allowed.filter((each) => each !== move) : [...allowed, move],
    });
  const problem = problemWith(choices);
  return (
    <>
      <div class="row">
        <Select label={shared.disks()} options={range(1, mostDisks(choices))} {...field('disks')} />
        <Select label={t.setup.pegs()} options={range(FEWEST_PEGS, MOST_PEGS)} {...field('pegs')} />
        <Select label={t.setup.goal()} options={pegNames(pegs)} {...field('to')} />
      </div>
      <div class="variants">
        <Choice
          label={t.setup.variant()}
          nameOf={(name) => t.variants[name]()}
          options={[...VARIANTS, 'custom']}
          value={rules}
          onChange={chooseRules}
        />
      </div>
      {rules === 'custom' && (
        <fieldset class="move-boxes" aria-label={t.setup.customMoves()} style={{ '--pegs': pegs }}>
          {allowedMoves({ pegs }).map((move) => (
            <label key={move}>
              <input
                type="checkbox"
                aria-label={t.setup.arc({ from: move[0], to: move[1] })}
                checked={allowed.includes(move)}
                onChange={() => toggle(move)}
              />
              {move[0]}→{move[1]}
            </label>
          ))}
        </fieldset>
      )}
      <Choice
        label={t.setup.start()}
        nameOf={(name) => t.setup[name]()}
        options={['tower', 'scattered']}
        value={start === undefined ? 'tower' : 'scattered'}
        onChange={(name) => (name === 'tower' ? change({ start: undefined }) : shuffle())}
      />
      {start !== undefined && (
        <div class="row">
          <TextField label={t.setup.letters()} {...field('start')} value={start} />
          <Button label={t.setup.shuffle()} onClick={shuffle} />
        </div>
      )}
      {problem && <Problem text={problem} />}
      <div class="preview" inert>
        <Pegs
          position={startOf(taskOf(choices) ?? { disks, pegs })}
          captions={{ [goal]: 'goal' }}
          allowed={rules === 'classic' ? undefined : allowed}
          glideMs={0}
        />
      </div>
    </>
  );
}
