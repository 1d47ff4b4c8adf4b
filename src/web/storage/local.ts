// The browser's storage, which may be blocked or full, behind functions that never throw.

export const PREFIX = 'hanori:';

/** What `action` gives, or nothing if it throws. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function readText(name: string): string | null {
  return attempt(() => localStorage.getItem(PREFIX + name)) ?? null;
}

/** Whether it worked. `null` removes the record. */
export function writeText(name: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

export function namesStartingWith(start: string): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}

export function uniqueName(start: string): string {
  return `${start}${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

let hasAsked = false;

/**
 * Asks the browser never to clear the saves by itself. Firefox puts the question to the person, so
 * it waits until they have done something. Only a secure page has `navigator.storage`.
 */
export function askToPersist(): void {
  if (hasAsked || !navigator.userActivation?.hasBeenActive) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}
