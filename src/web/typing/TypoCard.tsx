import type { JSX } from 'preact';
import type { Change, Grid } from '../../hitori/index.js';
import { changedCells } from '../../hitori/internal.js';
import { Button } from '../ui/Button.js';
import { Card } from '../ui/Card.js';
import { TypoChoices } from './TypoChoices.js';

interface TypoCardProps {
  readonly grid: Grid;
  readonly typos: readonly Change[];
  /** Which of their cells is on show. */
  readonly at: number;
  readonly onSeek: (at: number) => void;
  readonly onChoose: (change: Change) => void;
  readonly onClose?: () => void;
}

/** One suspect cell at a time, with the symbols that would mend the puzzle there. */
export function TypoCard(props: TypoCardProps): JSX.Element {
  const { grid, typos, at, onSeek, onChoose, onClose } = props;
  const suspects = changedCells(typos);
  const [row, col] = suspects[at];
  const changes = typos.filter(({ cell }) => cell[0] === row && cell[1] === col);
  const seek = (by: number) => () => onSeek((at + by + suspects.length) % suspects.length);
  const count = suspects.length > 1 ? `Suspect ${at + 1} of ${suspects.length}. ` : '';
  return (
    <Card
      tone="hint"
      title={`A typo at row ${row}, column ${col}?`}
      text={`${count}Check it against your source. Any change below leaves one solution.`}
      onClose={onClose}
    >
      <TypoChoices grid={grid} changes={changes} onChoose={onChoose} />
      {suspects.length > 1 && (
        <>
          <Button kind="bare" icon="back" label="Previous suspect" onClick={seek(-1)} />
          <Button kind="bare" icon="forward" label="Next suspect" onClick={seek(1)} />
        </>
      )}
    </Card>
  );
}
