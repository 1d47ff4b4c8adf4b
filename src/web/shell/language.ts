import { findLanguage, speak } from '../../core/language.js';
import { LANGUAGES } from '../../messages/languages.js';
import { settings } from '../storage/settings.js';
import { notify } from '../ui/notices.js';

/** Speaks the language of the setting, or else the first of the browser's that Hanori has. */
export async function followLanguage(): Promise<void> {
  const wanted = [settings.value.language, ...navigator.languages];
  const language = wanted.map(findLanguage).find(Boolean) ?? 'en';
  try {
    await speak(language);
  } catch {
    // In no catalogue, since it is said when there is none.
    notify(`${LANGUAGES[language]} could not be loaded. Reload the page when you are online.`);
    return;
  }
  document.documentElement.lang = language;
  // The service worker is to keep this catalogue alone. A first visit fetched it past the worker.
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage({ language }));
}
