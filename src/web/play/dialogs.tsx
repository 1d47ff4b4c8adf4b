// The dialogs behind the first screen's buttons, whose code is fetched when they are first opened.
import { openDialog } from '../ui/Dialog.js';
import { lazy } from '../ui/lazy.js';

const Rules = lazy(async () => (await import('../help/RulesDialog.js')).RulesDialog);
const Daily = lazy(async () => (await import('../record/DailyDialog.js')).DailyDialog);
const Record = lazy(async () => (await import('../record/RecordDialog.js')).RecordDialog);
const Games = lazy(async () => (await import('./GamesDialog.js')).GamesDialog);

export const showRules = (): void => openDialog(<Rules />);
export const showDaily = (): void => openDialog(<Daily />);
export const showRecord = (): void => openDialog(<Record />);
export const showGames = (): void => openDialog(<Games />);
