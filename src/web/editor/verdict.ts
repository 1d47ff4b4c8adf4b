import { useEffect, useState } from 'preact/hooks';
import type { Cell, Change, Graded, Solved } from '../../hitori/index.js';
import { changedCells, SHADED } from '../../hitori/internal.js';
import { t as advice } from '../../messages/advice.js';
import { t } from '../../messages/editor.js';
import { addFlag, DIFFERS, type Looks, MISTAKE, SUSPECT, TARGET } from '../board/looks.js';
import type { Job } from '../engine/client.js';
import { type Answering, useSearch } from '../engine/search.js';
import { draft } from '../games/draft.js';
import { looksOf } from '../games/position.js';
import { drawFrame, solutionWalkthrough, type Walkthrough } from '../walkthrough/walkthrough.js';
import { drawnMarks, lockedCells, placeOf } from './theme.js';

/** What is known of a draft. The verdict comes first; what follows from it may take longer. */
export interface Findings extends Solved {
  readonly graded?: Graded;
  /** Every change of one unlocked cell that leaves one solution. */
  readonly typos?: readonly Change[];
  readonly repair?: readonly Change[] | null;
  readonly whyNone?: Walkthrough;
}

const TYPING_PAUSE_MS = 120;

/** `latest` may be about an earlier draft, while the search catches up. */
export function useFindings(wantsCauses: boolean): Answering<Findings> & { latest?: Findings } {
  const [grid, locked] = [draft.value, lockedCells.value];
  const question = JSON.stringify([grid, locked, wantsCauses]);
  const [found, setFound] = useState<{ findings: Findings; question: string }>();
  const search = useSearch();
  // A search that fails or is dropped never answers, which ends `retry` there.
  const ask = <T>(doing: string, job: Job<T>): Promise<T> =>
    new Promise((answer) => search.run(doing, job, answer));
  const retry = async (): Promise<void> => {
    const solved = await ask(advice.solving(), (engine) => engine.solve(grid));
    const tell = (more: Partial<Findings>): void =>
      setFound({ findings: { ...solved, ...more }, question });
    tell({});
    if (solved.verdict === 'unique')
      return tell({ graded: await ask(advice.grading(), (engine) => engine.grade(grid)) });
    if (solved.verdict === 'unknown' || !wantsCauses) return;
    const typos = await ask(t.doing.typo(), (engine) => engine.setting.typos(grid, locked));
    tell({ typos });
    if (solved.verdict === 'none') {
      const why = await ask(t.doing.reason(), (engine) => engine.explain(grid));
      return tell({ typos, whyNone: solutionWalkthrough(why) });
    }
    const repair = await ask(t.doing.repair(), (engine) => engine.setting.repair(grid, locked));
    // That search is not exhaustive, and may miss a single change.
    tell({ typos, repair: typos.length > 0 && repair?.length !== 1 ? [typos[0]] : repair });
  };
  useEffect(() => {
    search.forget();
    const timer = setTimeout(retry, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [question]);
  const latest = found?.findings;
  return { ...search, retry, latest, answer: found?.question === question ? latest : undefined };
}

export function drawFindings(looks: Looks, findings: Findings, showsSolution: boolean): void {
  const { solutions, differences, typos = [], repair, whyNone } = findings;
  const cols = draft.value[0].length;
  if (whyNone && typos.length === 0) drawFrame(looks, cols, whyNone);
  else if (showsSolution && solutions.length > 0)
    looks.set(looksOf(draft.value, solutions[0]).map((mark) => mark & SHADED));
  else looks.set(drawnMarks.value);
  addFlag(looks, cols, strayMarks(findings), MISTAKE);
  addFlag(looks, cols, differences, DIFFERS);
  addFlag(looks, cols, changedCells(typos), SUSPECT);
  if (typos.length === 0) addFlag(looks, cols, changedCells(repair ?? []), TARGET);
}

/** The drawn marks that the draft's one solution does not have. */
export function strayMarks({ verdict, solutions }: Findings): Cell[] {
  if (verdict !== 'unique') return [];
  const solution = looksOf(draft.value, solutions[0]);
  const drawn = [...drawnMarks.value];
  return drawn.flatMap((mark, cell) => (mark && mark !== solution[cell] ? [placeOf(cell)] : []));
}
