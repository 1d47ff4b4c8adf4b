// What a player is told about a position, stage by stage. It searches for nothing.
import type { Cell } from '../../core/cell.js';
import { opening } from '../../core/intl.js';
import type { Fault, Hinted, Step } from '../../hitori/index.js';
import { techniqueTitle } from '../../hitori/internal.js';
import { t } from '../../messages/advice.js';
import { t as cellWords } from '../../messages/cells.js';
import { AREA, MISTAKE } from '../board/looks.js';
import { type Frame, faultFrame, type Walkthrough, walkthroughOf } from './walkthrough.js';

/** One stage of advice. Most have a single frame. */
export interface Advice extends Walkthrough {
  readonly kind: 'message' | 'mistakes' | 'hint' | 'solution';
  /** The label of the button that leads to `next` or, from a hint's last stage, makes its move. */
  readonly onward?: string;
  readonly next?: Advice;
  /** The technique, once a hint has told it. */
  readonly technique?: string;
  /** Cells that a hint takes as kept, though the player may not have marked them. */
  readonly implied?: readonly Cell[];
}

const MOST_MISTAKES_NAMED = 3;

export function saying(frame: Frame): Advice {
  return { ...walkthroughOf([], [frame]), kind: 'message' };
}

/** What is said of a position unasked. */
export function remarkOn(fault: Fault | undefined, isTrivial: boolean): Frame | undefined {
  if (isTrivial && !fault)
    return { tone: 'hint', title: t.trivial.title(), text: t.trivial.text() };
  return fault && faultFrame(fault);
}

/** What is wrong with the marks or the puzzle, if anything is. */
export function badNewsIn(found: Pick<Hinted, 'verdict' | 'mistakes'>): Advice | undefined {
  const { verdict, mistakes } = found;
  if (mistakes.length > 0) return mistakesAt(mistakes);
  if (verdict !== 'none' && verdict !== 'unknown') return undefined;
  const { title, text } = verdict === 'none' ? t.unsolvable : t.unknown;
  return saying({ tone: 'bad', title: title(), text: text() });
}

/** First how many there are, and then where. */
function mistakesAt(cells: readonly Cell[]): Advice {
  const count = cells.length;
  const places = cells
    .slice(0, MOST_MISTAKES_NAMED)
    .map(([row, col]) => cellWords.place({ row, col }))
    .join(t.wrong.between());
  const where = count > MOST_MISTAKES_NAMED ? t.wrong.some : t.wrong.all;
  const stage = (text: string, flagged?: Frame['flagged']): Advice => ({
    ...saying({ tone: 'bad', title: t.wrong.title(), text, flagged }),
    kind: 'mistakes',
  });
  const next = stage(where({ count, places }), [cells, MISTAKE]);
  return { ...stage(t.wrong.count({ count })), onward: t.wrong.show(), next };
}

/** Where to look, then the technique, then the step, or the few that lead to a cell to shade. */
export function adviceIn(hinted: Hinted): Advice {
  const { step, followUp, implied } = hinted;
  const news = badNewsIn(hinted);
  if (news || !step) return news ?? saying({ tone: 'hint', title: t.stuck(), text: t.choose() });
  const { technique, idea, look } = step;
  const stage = (name: keyof typeof t.after, frames?: Frame[]): Advice => ({
    ...walkthroughOf([step, ...followUp], frames),
    kind: 'hint',
    onward: t.after[name](),
    technique: name === 'look' ? undefined : technique,
    autoplay: true,
    implied,
  });
  const area = { tone: 'hint', flagged: [areaOf(step), AREA] } as const;
  const title = opening(techniqueTitle(technique));
  const next = { ...stage('technique', [{ ...area, title, text: idea }]), next: stage('step') };
  return { ...stage('look', [{ ...area, title: t.where(), text: look }]), next };
}

/** The cells that a step is about, without telling evidence from conclusion. */
export function areaOf({ shade, keep, because, whatIf }: Step): Cell[] {
  return whatIf ? [whatIf.cell] : [...shade, ...keep, ...because];
}
