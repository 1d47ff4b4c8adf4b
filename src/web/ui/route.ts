import { signal } from '@preact/signals';

export const SCREEN_NAMES = ['hitori', 'learn', 'editor', 'towers', 'grid'] as const;
export type ScreenName = (typeof SCREEN_NAMES)[number];

/**
 * The screen that the address names, as `#towers` or `#towers?disks=3`. It is in the fragment so
 * that any static host serves every screen.
 */
export function screenInAddress(): ScreenName | undefined {
  return SCREEN_NAMES.find((name) => location.hash.split('?')[0] === `#${name}`);
}

export const screen = signal(screenInAddress() ?? 'hitori');

function queryInAddress(): URLSearchParams {
  const query = location.hash.replace(/^[^?]*\??/, '');
  return new URLSearchParams(query.replace(/(?:^|&)\w+/g, (name) => name.toLowerCase()));
}

/** The query of the link that was last followed. Rewriting the address leaves it as it is. */
export const followed = signal(queryInAddress());

/** The fragment that describes what is on show. */
let shown = location.hash;

// This listener comes before all others. To them, an address that was put back has not changed.
addEventListener('hashchange', (event) => {
  screen.value = screenInAddress() ?? 'hitori';
  if (location.hash === shown) event.stopImmediatePropagation();
  else followed.value = queryInAddress();
  shown = location.hash;
});

/**
 * Changes the address without following it, and without a new entry for the browser's Back. By
 * default, it puts back the address of what is on show.
 */
export function rewriteAddress(fragment = shown): void {
  shown = fragment;
  if (location.hash !== fragment) history.replaceState(history.state, '', fragment || '#');
}

export function goTo(name: ScreenName): void {
  if (screen.peek() === name) return;
  location.hash = name;
  screen.value = name;
  followed.value = queryInAddress();
}

export const LESSON_PARTS = ['idea', 'example', 'drill'] as const;
export type LessonPart = (typeof LESSON_PARTS)[number];

/** Such as `#learn?lesson=last-exit&part=drill`. */
export function lessonAddress(name: string, part = 'idea'): string {
  const lesson = encodeURIComponent(name.replaceAll(' ', '-'));
  return `#learn?lesson=${lesson}${part === 'idea' ? '' : `&part=${part}`}`;
}
