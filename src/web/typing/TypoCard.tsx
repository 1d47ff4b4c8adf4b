import './typos.css';
import type { JSX } from 'preact';
import { sentences } from '../../core/text.js';
import type { Change, Grid } from '../../hitori/index.js';
import { changedCells } from '../../hitori/internal.js';
import { t as board } from '../../messages/board.js';
import { t } from '../../messages/typing.js';
import { Button } from '../ui/Button.js';
import { Card } from '../ui/Card.js';

interface TypoChoicesProps {
  readonly grid: Grid;
  readonly typos: readonly Change[];
  readonly onChoose: (change: Change) => void;
}

interface TypoCardProps extends TypoChoicesProps {
  /** Which of their cells is on show. */
  readonly at: number;
  readonly onSeek: (at: number) => void;
  readonly onClose?: () => void;
}

/** One suspect cell at a time, with the symbols that would mend the puzzle there. */
export function TypoCard(props: TypoCardProps): JSX.Element {
  const { grid, typos, at, onSeek, onChoose, onClose } = props;
  const suspects = changedCells(typos);
  const [row, col] = suspects[at];
  const changes = typos.filter(({ cell }) => cell[0] === row && cell[1] === col);
  const count = suspects.length;
  const seek = (by: number) => () => onSeek((at + by + count) % count);
  const text = count > 1 ? sentences([t.suspect({ at: at + 1, count }), t.compare()]) : t.compare();
  return (
    <Card tone="hint" title={t.typoAt({ row, col })} text={text} onClose={onClose}>
      <TypoChoices grid={grid} typos={changes} onChoose={onChoose} />
      {count > 1 && <Button kind="bare" icon="back" label={t.previous()} onClick={seek(-1)} />}
      {count > 1 && <Button kind="bare" icon="forward" label={t.next()} onClick={seek(1)} />}
    </Card>
  );
}

/** A button for each change that gives a puzzle one solution. */
export function TypoChoices({ grid, typos, onChoose }: TypoChoicesProps): JSX.Element | null {
  if (typos.length === 0) return null;
  return (
    <div class="typo-choices">
      {typos.map((change) => {
        const [row, col] = change.cell;
        const label = `(${row},${col}) ${grid[row - 1][col - 1] ?? board.blank()} → ${change.symbol}`;
        return <Button key={label} label={label} onClick={() => onChoose(change)} />;
      })}
    </div>
  );
}
