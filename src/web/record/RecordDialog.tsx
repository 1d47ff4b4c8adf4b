import './record.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { opening } from '../../core/intl.js';
import { GRADES, TECHNIQUES, techniqueTitle } from '../../hitori/internal.js';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/record.js';
import { formatDay, formatTime, today } from '../games/days.js';
import { helpInWords, isUnaided } from '../games/help.js';
import {
  allSolves,
  bestTime,
  everyWin,
  helpWithUnsolved,
  noteEarlierWins,
  type Solve,
} from '../games/solves.js';
import { gradeLabel, summaryOf } from '../games/summary.js';
import { Button } from '../ui/Button.js';
import { Dialog } from '../ui/Dialog.js';
import { Figures } from '../ui/Figures.js';
import { lessonAddress } from '../ui/route.js';
import { streaksOf } from './streak.js';

interface SolvesProps {
  readonly solves: readonly Solve[];
}

const SOLVES_AT_FIRST = 5;

export function RecordDialog(): JSX.Element {
  useState(noteEarlierWins);
  const solves = allSolves();
  const days = everyWin().map(({ day }) => day);
  const { current, longest } = streaksOf(days, today());
  const figures = {
    [common.solved()]: solves.length,
    [t.streak()]: t.days({ count: current }),
    [t.longest()]: t.days({ count: longest }),
  };
  return (
    <Dialog title={t.title()}>
      <Figures figures={figures} />
      {solves.length === 0 && <p class="muted">{t.empty()}</p>}
      <BestTimes solves={solves} />
      <HintedTechniques solves={solves} />
      {solves.length > 0 && <LatestSolves solves={solves} />}
    </Dialog>
  );
}

function BestTimes({ solves }: SolvesProps): JSX.Element | null {
  const timed = solves
    .filter(({ grade, help }) => grade && isUnaided(help))
    .sort((a, b) => a.rows * a.cols - b.rows * b.cols);
  const sizes = new Map(timed.map((solve) => [summaryOf(solve), solve]));
  if (sizes.size === 0) return null;
  return (
    <section class="record-part">
      <h3>{t.best()}</h3>
      <table>
        <thead>
          <tr>
            {[t.size(), ...GRADES.map(gradeLabel)].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...sizes].map(([size, { rows, cols }]) => (
            <tr key={size}>
              <th scope="row">{size}</th>
              {GRADES.map((grade) => {
                const best = bestTime(timed, { rows, cols, grade });
                return <td key={grade}>{best === undefined ? '–' : formatTime(best)}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function HintedTechniques({ solves }: SolvesProps): JSX.Element | null {
  const helps = [...solves.map(({ help }) => help), ...helpWithUnsolved()];
  const hints = helps.flatMap((help) => help.hints);
  const countOf = (name: string): number => hints.filter((hint) => hint.technique === name).length;
  const names = TECHNIQUES.map(({ name }) => name).filter(countOf);
  if (names.length === 0) return null;
  const entry = (name: string): JSX.Element => {
    const technique = techniqueTitle(name);
    return (
      <li key={name} class="spread">
        <span>
          {opening(technique)} <small>{t.hints({ count: countOf(name) })}</small>
        </span>
        <a href={lessonAddress(name, 'drill')} aria-label={t.drillOf({ technique })}>
          {t.drill()}
        </a>
      </li>
    );
  };
  return (
    <section class="record-part">
      <h3>{t.hinted()}</h3>
      <ul>{names.sort((a, b) => countOf(b) - countOf(a)).map(entry)}</ul>
    </section>
  );
}

function LatestSolves({ solves }: SolvesProps): JSX.Element {
  const [shown, setShown] = useState(SOLVES_AT_FIRST);
  const showMore = (): void => setShown(shown * 4);
  return (
    <section class="record-part">
      <h3>{t.solves()}</h3>
      <ul>
        {solves.slice(0, shown).map((solve, index) => (
          <li key={index} class="spread">
            <span>
              {summaryOf(solve, solve.grade)}
              {solve.daily && ` · ${t.daily.tag()}`}
              <br />
              <small>
                {formatTime(solve.seconds)} {helpInWords(solve.help)}
              </small>
            </span>
            <small>{formatDay(solve.day, { dateStyle: 'medium' })}</small>
          </li>
        ))}
      </ul>
      {solves.length > SOLVES_AT_FIRST && (
        <Button label={t.more()} disabled={shown >= solves.length} onClick={showMore} />
      )}
    </section>
  );
}
