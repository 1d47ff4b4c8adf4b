import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { sentences } from '../../core/text.js';
import { describeTechnique } from '../../hitori/internal.js';
import { t } from '../../messages/learn.js';
import { Board, type BoardProps } from '../board/Board.js';
import { cellsPointedOut } from '../board/looks.js';
import { Button } from '../ui/Button.js';
import { Icon } from '../ui/Icon.js';
import { type LessonPart, lessonAddress } from '../ui/route.js';
import { focusStage, Screen } from '../ui/Screen.js';
import { COURSE, isLearned, lessonAfter, type Place, partsOf, RULES, titleOf } from './course.js';

interface LessonFrameProps extends Place {
  /** None while it is being made. */
  readonly board?: Omit<BoardProps, 'label'>;
  readonly extraRoom?: number;
  /** The message. */
  readonly children: ComponentChildren;
}

/** What every part of every lesson shows. */
export function LessonFrame(props: LessonFrameProps): JSX.Element {
  const { name, part, board, extraRoom, children } = props;
  // A diagram takes no answer, and a cursor on it would look like part of the idea.
  useEffect(() => board?.onKey && focusStage(), []);
  const number = t.place({ number: COURSE.indexOf(name) + 1, all: COURSE.length });
  const [before, after] = [lessonAfter(name, -1), lessonAfter(name)];
  const [title, text, subtitle, aside] = notesOn(props);
  return (
    <Screen
      title={titleOf(name)}
      subtitle={isLearned(name) ? `${number} · ${t.learned()}` : number}
      action={<Button icon="list" label={t.lessons()} href="#learn" />}
      aspect={board && board.grid.length / board.grid[0].length}
      stage={board && <Board label={t.board()} inView={cellsPointedOut(board.looks)} {...board} />}
      tools={
        <nav class="lesson-parts segments" aria-label={t.partsOfLesson()}>
          {partsOf(name).map((each) => (
            <a
              key={each}
              href={lessonAddress(name, each)}
              aria-current={each === part ? 'step' : undefined}
            >
              {name === RULES ? rulePartTitle(each) : t.parts[each as LessonPart]()}
            </a>
          ))}
        </nav>
      }
      message={children}
      extraRoom={extraRoom}
    >
      <div class="lesson-links">
        {before && (
          <Button kind="quiet" icon="back" label={titleOf(before)} href={lessonAddress(before)} />
        )}
        {after && (
          <a class="button quiet" rel="next" href={lessonAddress(after)}>
            {titleOf(after)}
            <Icon name="forward" />
          </a>
        )}
      </div>
      <div class="lesson-notes">
        <h2>{title}</h2>
        <p>{text}</p>
        <h2>{subtitle}</h2>
        <p class={name === RULES ? '' : 'muted'}>{aside}</p>
      </div>
    </Screen>
  );
}

function rulePartTitle(part: string): string {
  return part === 'solve' ? t.rules.solve() : t.rules.part({ number: part });
}

/** Two paragraphs for the panel, each after its heading. */
function notesOn({ name, part }: Place): string[] {
  if (name === RULES)
    return [t.rules.aimTitle(), t.rules.aim(), t.rules.marksTitle(), t.rules.marks()];
  const { cue, rule } = describeTechnique(name);
  if (part !== 'idea') return [t.idea(), rule, t.reading(), t.legend()];
  return [t.cue(), cue, t.reading(), sentences([t.legend(), t.anySymbol()])];
}
