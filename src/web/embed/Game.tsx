import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { activate } from '../../core/catalogue.js';
import { hint, type Puzzle, type Shading, toGrid } from '../../hitori/index.js';
import { encodeMarks, encodeShading, SHADED, UNDECIDED } from '../../hitori/internal.js';
import { t as advised } from '../../messages/advice.js';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/embed.js';
import { Board } from '../board/Board.js';
import { type Move, marking, marksAfter } from '../games/marking.js';
import { standingOf } from '../games/position.js';
import { done, type History, NO_HISTORY, recorded, stepped } from '../storage/history.js';
import { Button } from '../ui/Button.js';
import type { IconName } from '../ui/Icon.js';
import { keyName } from '../ui/keys.js';
import { adviceIn, remarkOn } from '../walkthrough/advice.js';
import { useAdviser } from '../walkthrough/adviser.js';
import { type Speech, speaking } from './language.js';
import { Note } from './Note.js';

interface GameProps {
  readonly puzzle: Puzzle;
  readonly label: string;
  readonly speech: Speech;
  readonly hasHints: boolean;
  /** Called once, at the first win. */
  readonly onSolved: (shading: Shading) => void;
}

/** A page cannot start a worker from another origin, so a hint holds the page for at most this long. */
const HINT_SECONDS = 2;

const SpeakingBoard = speaking(Board);

/** One game, which lives in memory alone. */
export function Game({ puzzle, label, speech, hasHints, onSolved }: GameProps): JSX.Element {
  activate(speech.catalogue);
  const { rows, cols, codes } = puzzle;
  const grid = useMemo(() => toGrid(puzzle), []);
  const root = useRef<HTMLDivElement>(null);
  const [history, setHistory] = useState<History<Move>>(NO_HISTORY);
  const marks = useMemo(() => marksAfter(done(history), codes.length), [history]);
  const standing = useMemo(() => standingOf(puzzle, marks, { showErrors: true }), [marks, speech]);
  const { looks, fault, isTrivial, isSolved } = standing;

  const play = (move: Move): void => {
    const changes = move.filter(([cell, mark]) => marks[cell] !== mark);
    if (changes.length > 0) setHistory((old) => recorded(old, [changes]));
  };
  const [undo, redo] = [-1, 1].map((by) => () => setHistory((old) => stepped(old, by)));
  const restart = (): void => play(Array.from(marks, (_, cell) => [cell, UNDECIDED]));

  const hasReported = useRef(false);
  useLayoutEffect(() => {
    if (!isSolved || hasReported.current) return;
    hasReported.current = true;
    onSolved(encodeShading(marks, rows, cols));
  }, [marks]);

  const adviser = useAdviser(marks, cols, play);
  const { advice, playback } = adviser;
  const canHint = hasHints && !isSolved && !isTrivial;
  useLayoutEffect(adviser.close, [speech, canHint]);
  const askForHint = (): void => {
    activate(speech.catalogue);
    if (adviser.advance()) return;
    adviser.give(adviceIn(hint(puzzle, encodeMarks(marks, cols), { timeout: HINT_SECONDS })));
  };

  const focusBoard = (): void =>
    root.current?.querySelector<HTMLElement>('.board')?.focus({ preventScroll: true });
  const close = (): void => {
    adviser.close();
    focusBoard();
  };
  const [back, forward] = [-1, 1].map((by) => () => playback.seek(playback.at + by));
  const shortcuts: Record<string, (() => void) | false> = {
    'ctrl+z': undo,
    'ctrl+y': redo,
    'ctrl+shift+z': redo,
    h: canHint && askForHint,
    escape: advice !== null && close,
    ',': playback.last > 0 && back,
    '.': playback.last > 0 && forward,
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const action = shortcuts[keyName(event)];
    if (action) {
      action();
      event.preventDefault();
    }
    // A key that the board has used must not also work one of the page's shortcuts.
    if (event.defaultPrevented) event.stopPropagation();
  };

  const won = isSolved ? ({ tone: 'good', title: common.solved(), text: t.won() } as const) : null;
  const message = advice?.frames[playback.at] ?? won ?? remarkOn(fault, isTrivial);
  const canRedo = history.at < history.entries.length;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside
    <div class="game" ref={root} onKeyDown={onKeyDown}>
      <div class="stage">
        <SpeakingBoard
          key={speech.lang}
          speech={speech}
          label={label}
          grid={grid}
          mode={isSolved ? 'solved' : 'playing'}
          {...adviser.drawnOver(looks)}
          {...marking(marks, SHADED, play)}
        />
      </div>
      {/* biome-ignore lint/a11y: a button pressed by pointer hands the keyboard back to the board */}
      <div class="tools" onClick={({ detail }) => detail > 0 && focusBoard()}>
        {tool('undo', common.undo(), undo, history.at > 0, common.ctrl({ key: 'Z' }))}
        {tool('redo', common.redo(), redo, canRedo, common.ctrl({ key: 'Y' }))}
        {tool('restart', common.restart(), restart, marks.some(Boolean))}
        {hasHints && (
          <Button
            kind={advice?.onward ? 'primary' : 'plain'}
            icon={advice?.onward ? undefined : 'hint'}
            label={advice?.onward ?? common.hint()}
            shortcut="H"
            disabled={!canHint}
            onClick={askForHint}
          />
        )}
      </div>
      <Note {...(message ?? { text: advised.rules() })}>
        {advice && (
          <div class="note-tools">
            {tool('close', common.close(), close, true, 'Esc')}
            {playback.last > 0 && (
              <span>
                {tool('back', common.stepBack(), back, playback.at > 0, ',')}
                {tool('forward', common.stepForward(), forward, playback.at < playback.last, '.')}
              </span>
            )}
          </div>
        )}
      </Note>
    </div>
  );
}

function tool(
  icon: IconName,
  label: string,
  run: () => void,
  isOn: boolean,
  key?: string,
): JSX.Element {
  return (
    <Button kind="bare" icon={icon} label={label} shortcut={key} disabled={!isOn} onClick={run} />
  );
}
