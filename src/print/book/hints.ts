import { HanoriError } from '../../core/errors.js';
import { inLanguage } from '../../core/language.js';
import { printable, sentences } from '../../core/text.js';
import { explain, type Puzzle, type Step } from '../../hitori/index.js';
import { TECHNIQUES, techniqueTitle } from '../../hitori/internal.js';
import { t } from '../../messages/pages.js';
import { t as printing } from '../../messages/printing.js';
import { MUTED } from '../drawing.js';
import type { PageEntry } from '../entry.js';
import type { Settings } from '../options.js';
import {
  type Block,
  type Format,
  flow,
  heading,
  type Leaf,
  labelled,
  onOnePage,
  paragraph,
  space,
} from '../pages/flow.js';
import { span } from '../pages/page.js';

/** Where to start, and then where and how to get past the hardest step. Neither marks a cell. */
export function hintFor(puzzle: Puzzle, { timeout, lang }: Settings): string[] {
  const { verdict, steps } = explain(puzzle, { timeout, lang });
  if (verdict === 'unknown') throw new HanoriError('timeout', printing.book.hintTimeout());
  const [first] = steps;
  if (!first) return [];
  const hardest = steps.reduce((a, b) => (isHarder(b, a) ? b : a));
  const before = steps.slice(0, steps.indexOf(hardest));
  const decided = before.reduce((sum, { shade, keep }) => sum + shade.length + keep.length, 0);
  return inLanguage(lang, () => {
    const start = [t.firstStep({ technique: techniqueTitle(first.technique) }), first.look];
    const crux = t.hardestStep({ technique: techniqueTitle(hardest.technique), decided });
    const lines =
      hardest === first
        ? [[...start, first.idea], [t.noHarderStep()]]
        : [start, [crux, hardest.look, hardest.idea]];
    return lines.map((line) => printable(sentences(line).normalize()));
  });
}

/** Nobody is stuck on an easy step that is routine. Of two what-ifs, the longer is harder. */
function isHarder(step: Step, other: Step): boolean {
  if (step.routine && step.grade === 'easy') return false;
  const rank = ({ technique }: Step): number =>
    TECHNIQUES.findIndex(({ name }) => name === technique);
  const length = ({ whatIf }: Step): number => whatIf?.chain.length ?? 0;
  return (rank(step) - rank(other) || length(step) - length(other)) > 0;
}

/** The section of hints, and the leaf on which each puzzle's begins. */
type HintPages = Record<'leaves' | 'leafOf', Leaf[]>;

export function hintPages(format: Format, entries: readonly PageEntry[]): HintPages {
  const size = format.noteSize;
  const style = { size, leading: 1.45 };
  const indent = format.headingType.width(String(entries.length), size) + size;
  const starts = new Set<Block>();
  const hints = entries.flatMap(({ hint = [] }, i) => {
    const text = hint.flatMap((line) => paragraph(format, line, { ...style, indent }));
    const blocks = onOnePage(format, labelled(format, i + 1, text, style));
    starts.add(blocks[0]);
    return [space(format, 0.55), ...blocks];
  });
  const about = paragraph(format, t.aboutHints(), { size, ink: MUTED });
  const leaves = flow(format, [heading(format, t.hints()), ...about, ...hints], t.hints());
  const leafOf: Leaf[] = [];
  for (const leaf of leaves) {
    const first = leafOf.length + 1;
    for (const block of leaf.blocks) if (starts.has(block)) leafOf.push(leaf);
    if (leafOf.length >= first) leaf.heading &&= t.hintsTo(span(first, leafOf.length));
  }
  return { leaves, leafOf };
}
