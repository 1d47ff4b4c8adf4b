import { lazy } from '../ui/lazy.js';

export const BookDialog = lazy(async () => (await import('./BookDialog.js')).BookDialog);
