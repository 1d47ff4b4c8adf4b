// Each rule on a board of its own, and then a whole puzzle with a guide.
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { sentences } from '../../core/text.js';
import { explain, fromGrid } from '../../hitori/index.js';
import { decodeMarks, KEPT, SHADED, UNDECIDED } from '../../hitori/internal.js';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/learn.js';
import { MARK_BITS, MISTAKE } from '../board/looks.js';
import { type Move, marking, moveOf } from '../games/marking.js';
import { standingOf } from '../games/position.js';
import { Button } from '../ui/Button.js';
import { Card } from '../ui/Card.js';
import { announce } from '../ui/notices.js';
import { lessonAddress, rewriteAddress } from '../ui/route.js';
import { drawFrame, faultFrame, walkthroughOf } from '../walkthrough/walkthrough.js';
import { COURSE, isLearned, notePass, partsOf, RULES } from './course.js';
import { LessonFrame } from './LessonFrame.js';
import { Onward } from './Onward.js';
import { FIRST_PUZZLE, RULE_BOARDS } from './rules.js';

export function Rule({ part }: { readonly part: string }): JSX.Element {
  const at = partsOf(RULES).indexOf(part);
  const { rule, grid, marks: given } = RULE_BOARDS[at];
  const { title, task, praise } = t.rules[rule];
  const puzzle = fromGrid(grid);
  const [chosen, setChosen] = useState<number>();
  const start = decodeMarks(puzzle, given);
  const marks = chosen === undefined ? start : start.with(chosen, SHADED);
  const { looks, fault, isSolved } = standingOf(puzzle, marks, { showErrors: true });
  const onTap = (cell: number): boolean => {
    setChosen(cell === chosen || start[cell] === SHADED ? undefined : cell);
    return true;
  };
  const onKey = (cell: number, key: string) => [' ', 'enter', 's'].includes(key) && onTap(cell);
  const mode = isSolved ? 'solved' : 'playing';
  const onward = at + 1 < RULE_BOARDS.length ? t.rules.next() : t.rules.solvePuzzle();
  return (
    <LessonFrame name={RULES} part={part} board={{ grid, looks, mode, onTap, onKey }}>
      {isSolved ? (
        <Card tone="good" title={t.right()} text={praise()}>
          <Onward label={onward} to={lessonAddress(RULES, partsOf(RULES)[at + 1])} />
        </Card>
      ) : fault ? (
        <Card {...faultFrame(fault)} text={sentences([fault.text, t.rules.tapAnother()])} />
      ) : (
        <Card tone="hint" title={marks === start ? title() : t.rules.repeats()} text={task()} />
      )}
    </LessonFrame>
  );
}

/** Its marks are `made`, a digit for each cell, and stay in the address for a reload. */
export function FirstPuzzle({ made }: { readonly made: string }): JSX.Element {
  const { grid, shading } = FIRST_PUZZLE;
  const puzzle = fromGrid(grid);
  const { cols } = puzzle;
  const { steps } = useMemo(() => explain(puzzle), []);
  const solution = decodeMarks(puzzle, shading);
  const [marks, setMarks] = useState<Uint8Array>(
    solution.map((_, cell) => [SHADED, KEPT].find((mark) => `${mark}` === made[cell]) ?? UNDECIDED),
  );
  const { isSolved } = standingOf(puzzle, marks);
  useEffect(() => {
    if (isSolved && !isLearned(RULES)) notePass(RULES);
  }, [isSolved]);

  // Only a rightly shaded cell rings its neighbours: a cell is also shaded on its way to a ring.
  const right = marks.map((mark, cell) => (mark === solution[cell] ? mark : UNDECIDED));
  const known = standingOf(puzzle, right, { keepNeighbours: true }).looks;
  const looks = known.map((look, cell) => marks[cell] || look);
  const step = steps.find((each) =>
    moveOf([each], cols).some(([cell, mark]) => (known[cell] & MARK_BITS) !== mark),
  );
  const asked = moveOf(step ? [step] : [], cols).map(([cell]) => cell);
  const stray = marks.findIndex((mark, cell) => mark !== right[cell] && !asked.includes(cell));
  if (stray >= 0) looks[stray] |= MISTAKE;
  else if (step && !isSolved) drawFrame(looks, cols, walkthroughOf([step]), 0, 'suggestions');

  const play = ([[cell, mark]]: Move): void => {
    setMarks(marks.with(cell, mark));
    rewriteAddress(`${lessonAddress(RULES, 'solve')}&marks=${marks.with(cell, mark).join('')}`);
  };
  const { onTap, onKey } = marking(marks, SHADED, play, announce);
  const mode = isSolved ? 'solved' : 'playing';
  const task = step?.shade.length ? t.rules.shade({ cells: asked.length }) : t.rules.keep();
  return (
    <LessonFrame name={RULES} part="solve" board={{ grid, looks, mode, onTap, onKey }}>
      {isSolved ? (
        <Card tone="good" title={common.solved()} text={t.rules.won()}>
          <Button label={t.playPuzzle()} href="#hitori" />
          <Onward label={t.nextLesson()} to={lessonAddress(COURSE[1])} />
        </Card>
      ) : stray >= 0 ? (
        <Card tone="bad" title={t.rules.stray.title()} text={t.rules.stray.text()} />
      ) : (
        <Card tone="hint" title={task} text={step?.text} />
      )}
    </LessonFrame>
  );
}
