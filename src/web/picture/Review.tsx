import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { indexOf } from '../../core/cell.js';
import type { Change } from '../../hitori/index.js';
import { KEPT, SHADED, UNDECIDED } from '../../hitori/internal.js';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/photo.js';
import { Board } from '../board/Board.js';
import { CURSOR, DOUBTFUL, SUSPECT, stylesOf } from '../board/looks.js';
import { BookDialog } from '../book/lazy.js';
import { editPuzzle } from '../games/draft.js';
import { startGame } from '../games/games.js';
import { typedKey } from '../typing/caret.js';
import { SymbolPad } from '../typing/SymbolPad.js';
import { TypoChoices } from '../typing/TypoCard.js';
import { Button } from '../ui/Button.js';
import { Command } from '../ui/Command.js';
import { closeDialog, openDialog } from '../ui/Dialog.js';
import type { IconName } from '../ui/Icon.js';
import { keyName } from '../ui/keys.js';
import { screen } from '../ui/route.js';
import { adviceOn } from './advice.js';
import { doubtAfter, useCorrector } from './corrector.js';
import { Straightened } from './Straightened.js';
import { cellsToCheck, type Find, view } from './session.js';
import { useSoundness } from './soundness.js';

interface ReviewProps {
  readonly find: Find;
  readonly onCorners: () => void;
  readonly onBack: () => void;
}

/** The chosen puzzle beside its picture, to be corrected and then played. */
export function Review({ find, onCorners, onBack }: ReviewProps): JSX.Element {
  const { scan } = find;
  const { grid, marks } = scan;
  const [rows, cols] = [grid.length, grid[0].length];
  const typist = useCorrector(find);
  const { cursor, moveTo } = typist;
  const soundness = useSoundness(scan);
  const toCheck = cellsToCheck(scan);
  const isAsking = toCheck.includes(cursor);
  const typos = toCheck.length > 0 ? [] : (soundness?.typos ?? []);
  const suspects = typos.map(({ cell }) => indexOf(cell, cols));
  const root = useRef<HTMLDivElement>(null);
  const focusBoard = (): void =>
    root.current?.querySelector<HTMLElement>('.board')?.focus({ preventScroll: true });

  const confirm = (): void => {
    if (isAsking) find.revise({ doubtful: scan.doubtful.filter((cell) => cell !== cursor) });
    moveTo(doubtAfter(cursor, find.scan));
    focusBoard();
  };
  const mend = (change: Change): void => {
    find.correct([change]);
    moveTo(indexOf(change.cell, cols));
    focusBoard();
  };
  const toggle = (mark: number, icon: IconName, label: string): JSX.Element => {
    const isOn = marks[cursor] === mark;
    const flip = (): void => find.revise({ marks: marks.with(cursor, isOn ? UNDECIDED : mark) });
    return <Button kind="tool" icon={icon} label={label} pressed={isOn} onClick={flip} />;
  };
  const isForEditor = screen.value === 'editor';
  const finish = (): void => {
    view.value = 'start';
    closeDialog();
    if (isForEditor) editPuzzle(grid);
    else startGame({ grid, marks });
  };
  const print = (): void => openDialog(<BookDialog puzzles={[{ grid }]} />);
  const onKeyDown = (event: KeyboardEvent): void => {
    const key = keyName(event);
    const worksButton = event.target instanceof HTMLButtonElement && ['enter', ' '].includes(key);
    if (event.defaultPrevented || worksButton) return;
    // A held key would answer for every cell in turn, unseen.
    if (event.repeat && key !== 'ctrl+z') return;
    if (key === 'ctrl+z') find.undo();
    else if (key === 'enter') (toCheck.length > 0 ? confirm : finish)();
    else if (!typist.press(typedKey(event))) return;
    event.preventDefault();
  };
  useLayoutEffect(() => {
    moveTo(toCheck[0] ?? 0);
    // The dialog takes the focus when it opens, which is after this.
    queueMicrotask(focusBoard);
  }, []);

  const looks = Uint32Array.from(marks);
  for (const cell of scan.doubtful) looks[cell] |= DOUBTFUL;
  for (const cell of suspects) looks[cell] |= SUSPECT;
  const { tone, title, text } = adviceOn(scan, cursor, soundness);
  const answer = isAsking ? t.check.yes() : common.next();
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys and clicks of the controls inside
    <div
      class="workbench"
      ref={root}
      onKeyDown={onKeyDown}
      onClick={({ detail }) => detail > 0 && focusBoard()}
    >
      <div class="panes" style={{ '--rows': rows, '--cols': cols }}>
        <div>
          <div class="original">
            <div role="img" aria-label={t.check.original()}>
              <Straightened scan={scan} />
              {[...looks.with(cursor, looks[cursor] | CURSOR)].map((look, cell) => (
                // biome-ignore lint/a11y: the board beside it has keys for the same cells
                <span key={cell} class={stylesOf(look)} onClick={() => moveTo(cell)} />
              ))}
            </div>
          </div>
          <Board
            label={t.check.board()}
            mode="editing"
            grid={grid}
            looks={looks}
            cursor={cursor}
            inView={suspects}
            onCursor={moveTo}
          />
        </div>
      </div>
      <div class="controls">
        <div class={`card finding ${tone}`}>
          <Straightened scan={scan} cell={cursor} />
          <div>
            <div role="status">
              <h3 class="card-head">{title}</h3>
              {text && <p>{text}</p>}
            </div>
            <TypoChoices grid={grid} typos={typos} onChoose={mend} />
          </div>
          {toCheck.length > 0 && (
            <Button kind="primary" label={answer} shortcut="Enter" onClick={confirm} />
          )}
          {toCheck.length === 0 && soundness?.verdict === 'unique' && (
            <Button kind="tool" icon="book" label={common.print()} onClick={print} />
          )}
        </div>
        <SymbolPad grid={grid} typing={typist} />
        <div class="tools">
          <Button kind="tool" icon="back" label={t.tools.back()} onClick={onBack} />
          <Button kind="tool" icon="fit" label={t.tools.corners()} onClick={onCorners} />
          <Command icon="undo" label={common.undo()} run={find.canUndo && (() => find.undo())} />
          {toggle(SHADED, 'shade', t.tools.shade())}
          {toggle(KEPT, 'ring', t.tools.circle())}
          <Button
            kind={toCheck.length > 0 ? 'plain' : 'primary'}
            label={isForEditor ? t.tools.edit() : t.tools.play()}
            onClick={finish}
          />
        </div>
      </div>
    </div>
  );
}
