import type { Change, Verdict } from '../../hitori/index.js';
import { encodeMarks, UNDECIDED } from '../../hitori/internal.js';
import { t } from '../../messages/photo.js';
import type { Engine } from '../engine/client.js';
import type { Scan } from '../engine/picture.js';
import { useAnswer } from '../engine/search.js';
import { hiddenCells } from './session.js';

export interface Soundness {
  readonly verdict: Verdict;
  /** Each change of one cell that leaves one solution. */
  readonly typos: readonly Change[];
}

/** What the solver makes of a reading, once that is known. */
export function useSoundness(scan: Scan): Soundness | undefined {
  const question = JSON.stringify([scan.grid, hiddenCells(scan)]);
  const { answer, error } = useAnswer(question, t.check.solving(), (engine) => judge(engine, scan));
  return error ? { verdict: 'unknown', typos: [] } : answer;
}

async function judge(engine: Engine, scan: Scan): Promise<Soundness> {
  const { grid, marks } = scan;
  const hidden = hiddenCells(scan);
  if (hidden.length === 0) {
    const { verdict } = await engine.solve(grid);
    const isUnsound = verdict === 'none' || verdict === 'multiple';
    return { verdict, typos: isUnsound ? await engine.setting.typos(grid, []) : [] };
  }
  // A blank need not be shaded, so without its shading a right reading has several solutions.
  const shading = marks.map((mark, cell) => (hidden.includes(cell) ? mark : UNDECIDED));
  const { verdict, mistakes } = await engine.review(grid, encodeMarks(shading, grid[0].length));
  return { verdict: mistakes.length > 0 ? 'none' : verdict, typos: [] };
}
