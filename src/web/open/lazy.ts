import { lazy } from '../ui/lazy.js';

export const OpenDialog = lazy(async () => (await import('./OpenDialog.js')).OpenDialog);
