import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Grade } from '../../hitori/index.js';
import { GRADES, gradeTitle } from '../../hitori/internal.js';
import { t } from '../../messages/record.js';
import { addDays, type Day, formatDay, today } from '../games/days.js';
import { Button } from '../ui/Button.js';
import { range } from '../ui/fields.js';
import { keyName } from '../ui/keys.js';

interface CalendarProps {
  readonly day: Day;
  readonly solvedOn: (day: Day) => readonly Grade[];
  readonly onChange: (day: Day) => void;
}

/** Enough for any month, so that the buttons hold still from one month to the next. */
const WEEKS = 6;

/** The month of the chosen day, with a dot for each grade. Days to come cannot be chosen. */
export function Calendar({ day, solvedOn, onChange }: CalendarProps): JSX.Element {
  const last = today();
  const first = firstOfMonth(day);
  const monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
  const monthBefore = addDays(first, -1);
  const monthAfter = firstOfMonth(addDays(first, 31));
  const choose = (next: Day): void => onChange(next < last ? next : last);

  const chosen = useRef<HTMLButtonElement>(null);
  const wasKeyed = useRef(false);
  useLayoutEffect(() => {
    if (wasKeyed.current) chosen.current?.focus();
    wasKeyed.current = false;
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    const places: Record<string, Day> = {
      arrowleft: addDays(day, -1),
      arrowright: addDays(day, 1),
      arrowup: addDays(day, -7),
      arrowdown: addDays(day, 7),
      pageup: monthBefore,
      pagedown: monthAfter,
    };
    const next = places[keyName(event)];
    if (!next) return;
    event.preventDefault();
    wasKeyed.current = true;
    choose(next);
  };

  const dayButton = (each: Day): JSX.Element => {
    if (firstOfMonth(each) !== first) return <span key={each} />;
    const solved = solvedOn(each);
    const date = formatDay(each, { dateStyle: 'long' });
    const grades = solved.map(gradeTitle);
    return (
      <button
        key={each}
        ref={each === day ? chosen : undefined}
        type="button"
        tabIndex={each === day ? 0 : -1}
        disabled={each > last}
        aria-label={solved.length > 0 ? t.daily.solvedOn({ date, grades }) : date}
        aria-pressed={each === day}
        aria-current={each === last ? 'date' : undefined}
        onClick={() => choose(each)}
        onKeyDown={onKeyDown}
      >
        {Number(each.slice(-2))}
        <span class="dots">
          {solved.length > 0 &&
            GRADES.map((grade) => <i key={grade} class={solved.includes(grade) ? 'full' : ''} />)}
        </span>
      </button>
    );
  };
  const [earlier, later] = [monthBefore, monthAfter].map((month) => () => choose(month));
  const days = range(0, 7 * WEEKS - 1).map((count) => addDays(monday, count));
  return (
    <div class="calendar">
      <div class="spread">
        <Button kind="bare" icon="back" label={t.daily.before()} onClick={earlier} />
        <h3 aria-live="polite">{formatDay(day, { month: 'long', year: 'numeric' })}</h3>
        <Button
          kind="bare"
          icon="forward"
          label={t.daily.after()}
          disabled={monthAfter > last}
          onClick={later}
        />
      </div>
      <div class="weekdays" aria-hidden="true">
        {days.slice(0, 7).map((each) => (
          <small key={each}>{formatDay(each, { weekday: 'short' })}</small>
        ))}
      </div>
      <div class="days">{days.map(dayButton)}</div>
    </div>
  );
}

function firstOfMonth(day: Day): Day {
  return `${day.slice(0, -2)}01`;
}
