// A game as it is stored.
import * as v from 'valibot';
import { LIMITS } from '../../core/limits.js';
import { fromGrid, type Grid } from '../../hitori/index.js';
import { GRADES, KEPT, SHADED, UNDECIDED } from '../../hitori/internal.js';
import { historyOf, Whole } from '../storage/history.js';
import { accepted, type Schema } from '../storage/saved.js';
import { DaySchema } from './days.js';
import { type Help, HelpSchema, isUnaided, NO_HELP } from './help.js';
import { type Action, COMMANDS } from './trials.js';

export const MarkSchema = v.picklist([UNDECIDED, KEPT, SHADED]);
export const SymbolSchema = v.nullable(v.union([v.number(), v.string()]));
const ActionSchema: Schema<Action> = v.union([
  v.array(v.tuple([Whole, MarkSchema])),
  v.picklist(COMMANDS),
]);

export const GridSchema: Schema<Grid> = v.pipe(
  v.array(v.array(SymbolSchema)),
  accepted((grid) => {
    const { rows, cols } = fromGrid(grid);
    return Math.max(rows, cols) <= LIMITS.hitoriHumanSide;
  }),
);

export const GameSchema = v.pipe(
  v.object({
    grid: GridSchema,
    /** The one that the puzzle came with. */
    title: v.string(),
    grade: v.nullable(v.picklist(GRADES)),
    effort: v.optional(v.nullable(v.number()), null),
    /** The day whose daily puzzle it is. */
    daily: v.optional(v.nullable(DaySchema), null),
    /** What versions 1 and 2 counted. Later help is saved by puzzle. */
    help: v.optional(HelpSchema, NO_HELP),
    /** Whether the app chose the puzzle. The next such puzzle replaces it if it is untouched. */
    dealt: v.boolean(),
    /** Whether the player has been told that it is solved. */
    won: v.optional(v.boolean(), false),
    /** When it was last opened, in milliseconds from 1970. */
    opened: Whole,
    history: historyOf(ActionSchema),
  }),
  v.check(({ grid, history }) =>
    history.entries.every(
      (action) =>
        typeof action === 'string' || action.every(([cell]) => cell < grid.length * grid[0].length),
    ),
  ),
);

export type GameRecord = v.InferOutput<typeof GameSchema>;

const UNCOUNTED: Help = { hints: [], others: ['uncounted'] };

export const VERSIONS = {
  version: 3,
  older: {
    // It held a daily's title in English, and ruled out another cell of some trials.
    2: v.pipe(
      GameSchema,
      v.transform((game) => {
        const { entries, at } = game.history;
        const renamed = entries.map((each): Action => (each === 'refute' ? 'refute-v2' : each));
        const title = game.daily && game.title.startsWith('Daily, ') ? '' : game.title;
        return { ...game, title, history: { entries: renamed, at } };
      }),
    ),
    // It had no trials, and did not count hints.
    1: v.pipe(
      GameSchema,
      v.transform((game) => (isUnplayed(game) ? game : { ...game, help: UNCOUNTED })),
    ),
  },
};

export function isUnplayed({ history, help }: GameRecord): boolean {
  return history.entries.length === 0 && isUnaided(help);
}
