import type { JSX } from 'preact';
import { opening } from '../../core/intl.js';
import { sentences } from '../../core/text.js';
import type { Change, Graded } from '../../hitori/index.js';
import { changedCells, effortInWords, gradeTitle, techniqueTitle } from '../../hitori/internal.js';
import { t as advice } from '../../messages/advice.js';
import { t } from '../../messages/editor.js';
import { Button } from '../ui/Button.js';
import { Card, type Message } from '../ui/Card.js';
import { type Findings, strayMarks } from './verdict.js';

interface VerdictCardProps {
  /** Left out when the draft has changed since. The card then holds its place. */
  readonly findings?: Findings;
  /** Given for a draft that Fill made. */
  readonly onAnother?: () => void;
  readonly onRepair: (changes: readonly Change[]) => void;
  readonly onShowTypos: () => void;
  readonly onStepThrough: () => void;
}

const MOST_CHANGES_NAMED = 3;

export function VerdictCard(props: VerdictCardProps): JSX.Element {
  const { findings, onAnother, onRepair, onShowTypos, onStepThrough } = props;
  const { verdict = 'unique', typos = [], repair, whyNone } = findings ?? {};
  const hasTypos = typos.length > 0;
  const button = (label: string, isMain: boolean, run: () => void): JSX.Element => (
    <Button kind={isMain ? 'primary' : 'plain'} label={label} onClick={run} />
  );
  return (
    <Card silent={!findings} {...wordsOf(findings)}>
      {hasTypos && button(t.verdict.findTypo(), !repair, onShowTypos)}
      {repair && button(t.repair.action(), true, () => onRepair(repair))}
      {whyNone && button(t.verdict.why(), !hasTypos, onStepThrough)}
      {onAnother && verdict === 'unique' && (
        <Button kind="primary" label={t.fill.another()} shortcut="Ctrl+Enter" onClick={onAnother} />
      )}
    </Card>
  );
}

function wordsOf(findings?: Findings): Message {
  if (!findings) return { tone: 'hint', title: t.verdict.stale(), text: t.verdict.changed() };
  const { verdict, differences, graded, typos = [], repair, whyNone } = findings;
  const say = (title: string, ...texts: (string | false | undefined)[]): Message => ({
    tone: verdict === 'unique' ? 'good' : 'bad',
    title,
    text: sentences(texts.flatMap((text) => text || [])),
  });
  if (verdict === 'unknown') return say(t.verdict.unknown(), t.verdict.gaveUp());
  const title = graded?.grade
    ? t.verdict.graded({ grade: gradeTitle(graded.grade) })
    : advice.verdict[verdict]();
  if (verdict === 'unique') {
    const count = strayMarks(findings).length;
    return say(title, count > 0 && t.verdict.strays({ count }), graded && describeGrade(graded));
  }
  const typo = typos.length > 0 && t.verdict.typo({ count: changedCells(typos).length });
  if (verdict === 'multiple') {
    const differ = t.verdict.differ({ count: differences.length });
    return say(title, typo, differ, repair !== undefined && describeRepair(repair));
  }
  const fault = whyNone?.frames[whyNone.last].text ?? '';
  return say(title, typo || (whyNone && t.verdict.after({ count: whyNone.steps.length, fault })));
}

function describeGrade({ effort, techniques }: Graded): string {
  if (effort === null) return t.verdict.ungraded();
  const names = Object.keys(techniques ?? {}).map(techniqueTitle);
  const values = { effort: opening(effortInWords(effort)), techniques: names };
  return names.length > 0 ? t.verdict.takes(values) : t.verdict.takesNone(values);
}

function describeRepair(repair: readonly Change[] | null): string {
  if (repair === null) return t.repair.none();
  if (repair.length > MOST_CHANGES_NAMED) return t.repair.many({ count: repair.length });
  const changes = repair.map(({ cell: [row, col], symbol }) =>
    t.repair.change({ row, col, symbol: `${symbol}` }),
  );
  return t.repair.few({ changes });
}
