import './editor.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { indexOf } from '../../core/cell.js';
import { LIMITS } from '../../core/limits.js';
import { sentences } from '../../core/text.js';
import type { Change, Grid } from '../../hitori/index.js';
import { changedCells } from '../../hitori/internal.js';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/editor.js';
import { Board } from '../board/Board.js';
import { addFlag, cellsPointedOut, FAULT, LOCKED, SUSPECT } from '../board/looks.js';
import { PrintButton } from '../book/lazy.js';
import { SearchStatus } from '../engine/search.js';
import { draft, editDraft, editPuzzle, edits, resized } from '../games/draft.js';
import { thenFocus } from '../games/focus.js';
import { startGame } from '../games/games.js';
import { SideFields } from '../games/SpecFields.js';
import { summaryOf } from '../games/summary.js';
import { OpenDialog } from '../open/lazy.js';
import { ShareDialog } from '../share/lazy.js';
import { typedKey } from '../typing/caret.js';
import { padRows, SymbolPad } from '../typing/SymbolPad.js';
import { TypoCard } from '../typing/TypoCard.js';
import { Button } from '../ui/Button.js';
import { openDialog } from '../ui/Dialog.js';
import { range, Switch } from '../ui/fields.js';
import { useKeys, useShortcuts } from '../ui/keys.js';
import { usePlayback } from '../ui/Player.js';
import { focusStage, Screen } from '../ui/Screen.js';
import { UndoRedo } from '../ui/UndoRedo.js';
import { WalkthroughCard } from '../walkthrough/WalkthroughCard.js';
import { drawFrame } from '../walkthrough/walkthrough.js';
import { useTyping } from './caret.js';
import { FillDialog } from './FillDialog.js';
import { useFiller } from './fill.js';
import { SymbolField } from './SymbolField.js';
import { FillCard, LockCard, ShadeCard } from './ToolCard.js';
import { cells, drawnFault, drawnMarks, lockedCells } from './theme.js';
import { actionsOf, TOOL_KEYS, type Tool } from './tools.js';
import { VerdictCard } from './VerdictCard.js';
import { drawFindings, useFindings } from './verdict.js';

/** What stands in the pad's place: a tool, the steps to a broken rule, or a suspect cell by its rank. */
type View = Tool | 'why' | number;

/** A second row of keys takes this much from the board, in rem. */
const ROOM_FOR_A_ROW = 2;
const SIDES = range(1, LIMITS.hitoriHumanSide);

export function EditorScreen(): JSX.Element {
  const grid = draft.value;
  const [rows, cols] = [grid.length, grid[0].length];
  const [showsSolution, setShowsSolution] = useState(false);

  // Nearly every half-typed draft has several solutions, so that is said only when the setter asks.
  const blanks = grid.flat().filter((symbol) => symbol === null).length;
  const [askedAbout, setAskedAbout] = useState<Grid>();
  const wantsCauses = blanks === 0 || askedAbout === grid;
  const search = useFindings(wantsCauses);
  const { answer: fresh, latest } = search;
  const isHalfTyped = !wantsCauses && latest?.verdict !== 'unique';
  const told = isHalfTyped ? undefined : fresh;

  const [view, setView] = useState<View>();
  const tool = view === 'lock' || view === 'shade' ? view : undefined;
  const walkthrough = (view === 'why' && told?.whyNone) || null;
  const suspects = changedCells(told?.typos ?? []);
  const suspect = typeof view === 'number' ? suspects[view] : undefined;
  useLayoutEffect(() => {
    if (!fresh && !tool) setView(undefined);
  }, [!fresh]);

  const playback = usePlayback(walkthrough);
  const typing = useTyping(!walkthrough);
  const filler = useFiller();
  const { refusal } = filler;
  const show = (next?: View): void => {
    filler.dismiss();
    setView(next);
    if (typeof next === 'number') typing.moveTo(indexOf(suspects[next], cols));
  };
  const open = (next: View) => thenFocus(() => show(next));
  const toolButton = (each: Tool): JSX.Element => {
    const pressed = tool === each;
    const run = pressed ? close : open(each);
    return (
      <Button kind="tool" icon={each} label={t[each].tool()} pressed={pressed} onClick={run} />
    );
  };
  const close = (): void => show();
  const fill = (): void => {
    setView(undefined);
    filler.fill();
  };
  const mend = (changes: readonly Change[]): void => {
    editDraft({ changes });
    focusStage();
  };
  useShortcuts({ 'ctrl+enter': fill });
  useKeys((event) => {
    const key = typedKey(event);
    if (walkthrough || !(key in TOOL_KEYS)) return false;
    actionsOf(TOOL_KEYS[key]).onTap(typing.cursor, false);
    return true;
  });

  const looks = new Uint32Array(rows * cols);
  const blamed = refusal?.cells ?? (tool === 'shade' ? drawnFault.value?.cells : []);
  if (refusal || tool || !told) looks.set(drawnMarks.value);
  else if (walkthrough) drawFrame(looks, cols, walkthrough, playback.at);
  else if (suspect) addFlag(looks, cols, [suspect], SUSPECT);
  else drawFindings(looks, told, showsSolution);
  addFlag(looks, cols, blamed ?? [], FAULT);
  addFlag(looks, cols, lockedCells.value, LOCKED);

  const message = (): JSX.Element => {
    if (refusal || filler.isSlow) return <FillCard refusal={refusal} onClose={close} />;
    if (tool === 'lock') return <LockCard onClose={close} />;
    if (tool === 'shade') return <ShadeCard onClose={close} />;
    if (walkthrough)
      return <WalkthroughCard walkthrough={walkthrough} playback={playback} onClose={close} />;
    if (suspect) {
      return (
        <TypoCard
          grid={grid}
          typos={told?.typos ?? []}
          at={view as number}
          onSeek={show}
          onChoose={(change) => mend([change])}
          onClose={close}
        />
      );
    }
    const toGo = t.toGo({ count: blanks });
    const isGenerated = blanks === 0 && cells.value.some((cell) => cell.isGenerated);
    return (
      <>
        <SymbolPad grid={grid} typing={typing} />
        {isHalfTyped ? (
          <div class="row end">
            <p class="aside muted">
              {fresh?.verdict === 'none' ? sentences([toGo, t.clash()]) : toGo}
            </p>
            <Button label={t.checkNow()} onClick={thenFocus(() => setAskedAbout(grid))} />
          </div>
        ) : (
          latest && (
            <VerdictCard
              findings={fresh}
              onAnother={isGenerated ? fill : undefined}
              onRepair={mend}
              onShowTypos={open(0)}
              onStepThrough={open('why')}
            />
          )
        )}
        {filler.search.error && <SearchStatus search={filler.search} />}
        {!isHalfTyped && <SearchStatus search={search} />}
      </>
    );
  };

  const play = (): void => startGame({ grid, grade: fresh?.graded?.grade });
  const clear = (): void => {
    editPuzzle(resized([], rows, cols));
    typing.moveTo(0);
    close();
  };
  const chooseFill = (): void => openDialog(<FillDialog onFill={fill} />);
  const showOpen = (): void => openDialog(<OpenDialog />);
  const showShare = (): void => openDialog(<ShareDialog grid={grid} />);
  const scrollToPanel = (): void => document.querySelector('.panel')?.scrollIntoView();
  return (
    <Screen
      title={t.title()}
      subtitle={summaryOf({ rows, cols }, told?.graded?.grade, told?.verdict)}
      action={
        <div class="editor-actions">
          <Button kind="bare" icon="down" label={t.panel()} onClick={scrollToPanel} />
          <Button icon="play" label={t.play()} onClick={play} />
        </div>
      }
      aspect={rows / cols}
      stage={
        <Board
          label={t.draft()}
          mode="editing"
          grid={grid}
          looks={looks}
          cursor={typing.cursor}
          name="draft"
          inView={refusal || walkthrough || askedAbout === grid ? cellsPointedOut(looks) : []}
          onCursor={typing.moveTo}
          {...(tool && actionsOf(tool))}
        />
      }
      tools={
        <>
          <UndoRedo history={edits.value} first={1} onStep={typing.step} />
          <Button kind="tool" icon="trash" label={t.clear()} onClick={clear} />
          {toolButton('lock')}
          {toolButton('shade')}
          <Button kind="tool" icon="wand" label={t.fill.tool()} onClick={chooseFill} />
        </>
      }
      extraRoom={(padRows(grid) - 1) * ROOM_FOR_A_ROW}
      message={message()}
    >
      <div class="row">
        <SideFields rows={rows} cols={cols} sides={SIDES} onChange={typing.resize} />
      </div>
      <SymbolField {...typing} />
      <Switch label={t.showSolution()} value={showsSolution} onChange={setShowsSolution} />
      <div class="menu">
        <Button kind="quiet" icon="open" label={common.open()} onClick={showOpen} />
        <Button kind="quiet" icon="share" label={t.export()} onClick={showShare} />
        <PrintButton grid={grid} />
      </div>
    </Screen>
  );
}
