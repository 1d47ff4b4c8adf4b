import type { Grid } from '../../hitori/index.js';
import { reviseDraft } from '../editor/draft.js';
import { goTo } from '../shell/route.js';

/** Opens a puzzle in the editor, where Undo brings the old draft back. */
export function editPuzzle(grid: Grid): void {
  reviseDraft(() => grid);
  goTo('editor');
}
