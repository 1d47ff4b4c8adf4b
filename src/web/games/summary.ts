import { opening } from '../../core/intl.js';
import type { Grade, Verdict } from '../../hitori/index.js';
import { gradeTitle } from '../../hitori/internal.js';
import { t } from '../../messages/advice.js';
import type { Engine } from '../engine/client.js';
import { useAnswer } from '../engine/search.js';
import type { Game } from './games.js';

export function gradeLabel(grade: Grade): string {
  return opening(gradeTitle(grade));
}

/** A puzzle's size, and its grade or what is wrong with it, as far as that is known. */
export function summaryOf(
  { rows, cols }: { readonly rows: number; readonly cols: number },
  grade?: Grade | null,
  verdict: Verdict = 'unknown',
): string {
  const trouble = (verdict === 'multiple' || verdict === 'none') && t.verdict[verdict]();
  const quality = grade ? gradeLabel(grade) : trouble;
  return `${rows} × ${cols}${quality ? ` · ${quality}` : ''}`;
}

/** A puzzle that came without its grade and effort is graded unseen. */
export function useSummary(game: Game): string {
  const grade = async (engine: Engine): Promise<Verdict> => {
    const graded = await engine.grade(game.grid);
    if (graded.grade) game.amend({ grade: graded.grade, effort: graded.effort });
    return graded.verdict;
  };
  const { answer: verdict } = useAnswer(game, t.grading(), game.record.effort === null && grade);
  return summaryOf(game.puzzle, game.record.grade, verdict);
}
