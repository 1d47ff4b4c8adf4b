import { lazy } from '../ui/lazy.js';

export const ShareDialog = lazy(async () => (await import('./ShareDialog.js')).ShareDialog);
