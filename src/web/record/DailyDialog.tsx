import './daily.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { opening } from '../../core/intl.js';
import type { Grade } from '../../hitori/index.js';
import { GRADES } from '../../hitori/internal.js';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/record.js';
import { SearchStatus, useSearch } from '../engine/search.js';
import { type Day, formatDay, today } from '../games/days.js';
import { leaveFor } from '../games/focus.js';
import { allGames, resume, startGame } from '../games/games.js';
import { everyWin, noteEarlierWins } from '../games/solves.js';
import { gradeLabel } from '../games/summary.js';
import { Dialog } from '../ui/Dialog.js';
import { Icon } from '../ui/Icon.js';
import { Calendar } from './Calendar.js';

const SIDES: Record<Grade, number> = { easy: 6, medium: 7, hard: 8, expert: 9 };

export function DailyDialog(): JSX.Element {
  const [day, setDay] = useState(today);
  const search = useSearch();
  useState(noteEarlierWins);
  const wins = everyWin();
  const solvedOn = (date: Day): Grade[] =>
    GRADES.filter((grade) => wins.some((win) => win.daily === date && win.grade === grade));
  const gradeButton = (grade: Grade): JSX.Element => {
    const side = SIDES[grade];
    // A game holds its own grid, so it is the same puzzle whatever the generator makes by now.
    const begun = allGames().find(({ record }) => record.daily === day && record.grade === grade);
    const make = (): void =>
      search.run(
        t.daily.making(),
        // The date is the seed, so every device makes the same puzzle without asking a server.
        (engine) => engine.setting.generate({ rows: side, grade, seed: `daily-${day}` }),
        ({ grid }) => leaveFor(() => startGame({ grid, grade, daily: day, dealt: true })),
      );
    const play = begun ? () => leaveFor(() => resume(begun)) : make;
    const isSolved = solvedOn(day).includes(grade);
    const progress = begun?.marks.some(Boolean) ? t.daily.begun() : `${side} × ${side}`;
    return (
      <button
        key={grade}
        type="button"
        class={`button plain ${isSolved ? 'done' : ''}`}
        onClick={play}
      >
        {gradeLabel(grade)}{' '}
        <small>
          {isSolved && <Icon name="check" />}
          {isSolved ? common.solved() : progress}
        </small>
      </button>
    );
  };
  const weekday = day === today() ? t.daily.today() : formatDay(day, { weekday: 'long' });
  const date = formatDay(day, { day: 'numeric', month: 'long' });
  return (
    <Dialog title={t.daily.title()}>
      <div class="daily">
        <section>
          <h3>{opening(t.daily.heading({ weekday, date }))}</h3>
          <div class="daily-grades">{GRADES.map(gradeButton)}</div>
          <SearchStatus search={search} />
        </section>
        <Calendar day={day} solvedOn={solvedOn} onChange={setDay} />
      </div>
    </Dialog>
  );
}
